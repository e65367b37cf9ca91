#include "term/filter.h"

#include <string.h>
#include <utf8proc.h>

enum { ESCAPE = 0x1b, MAX_DIGITS = 4, OLD_MOUSE_LENGTH = 6 };

static void keep(filter *self, uint8_t byte)
{
    if (self->length == FILTER_MAX_TOKEN - 1) {
        self->overlong = true;
        return;
    }
    self->token[self->length++] = (char)byte;
    self->token[self->length] = '\0';
}

static filter_result finish(filter *self, bool known)
{
    self->state = FILTER_GROUND;
    return known && !self->overlong ? FILTER_TOKEN : FILTER_NOTHING;
}

/* How many short numbers stand before the final byte, or -1 if anything else does. */
static int count_parameters(const char *text)
{
    int count = 0;
    while (text[1]) {
        const size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > MAX_DIGITS)
            return -1;
        text += digits;
        count++;
        if (text[1] && (*text++ != ';' || !text[1]))
            return -1;
    }
    return count;
}

static filter_result finish_csi(filter *self)
{
    const char *body = self->token + 2;
    const char final = self->token[self->length - 1];
    if (self->overlong)
        return finish(self, false);
    if (strcmp(body, "200~") == 0 || strcmp(body, "201~") == 0) {
        self->pasting = body[2] == '0';
        return finish(self, false);
    }
    if (*body == '<')
        return finish(self, final == 'M' && count_parameters(body + 1) == 3);
    const int count = count_parameters(body);
    /* Only the editing keys: for 27, libtermkey reads a third number whether or not there is one.
     */
    if (final == '~')
        return finish(self, (count == 1 || count == 2) && *body >= '1' && *body <= '8' &&
                                strchr(";~", body[1]));
    return finish(self, strchr("ABCDFHZ", final) && count >= 0 && count <= 2);
}

static filter_result begin(filter *self, uint8_t byte)
{
    self->length = 0;
    self->overlong = false;
    keep(self, byte);
    if (byte != ESCAPE && (byte < 0xc2 || byte > 0xf4))
        return finish(self, byte > 0 && byte < 0x80);
    self->state = byte == ESCAPE ? FILTER_AFTER_ESCAPE : FILTER_IN_CHARACTER;
    return FILTER_NOTHING;
}

static filter_result continue_character(filter *self, uint8_t byte)
{
    if ((byte & 0xc0) != 0x80)
        return begin(self, byte);
    keep(self, byte);
    const uint8_t *bytes = (const uint8_t *)self->token;
    if (self->length < (size_t)utf8proc_utf8class[bytes[0]])
        return FILTER_NOTHING;
    int32_t character = 0;
    utf8proc_iterate(bytes, (utf8proc_ssize_t)self->length, &character);
    return finish(self, character >= 0xa0);
}

static filter_result continue_sequence(filter *self, uint8_t byte)
{
    if (byte < ' ' || byte > '~')
        return begin(self, byte);
    keep(self, byte);
    if (byte < '@')
        return FILTER_NOTHING;
    if (self->state == FILTER_IN_SS3)
        return finish(self, self->length == 3 && strchr("ABCDFHM", byte));
    if (self->state == FILTER_IN_CONSOLE_KEY)
        return finish(self, false);
    /* Two forms go on past what looks like their end: the mouse report of terminals that lack
     * the SGR one, and the Linux console's function keys. */
    if (self->length == 3 && (byte == 'M' || byte == '[')) {
        self->state = byte == 'M' ? FILTER_IN_OLD_MOUSE : FILTER_IN_CONSOLE_KEY;
        return FILTER_NOTHING;
    }
    return finish_csi(self);
}

filter_result filter_push(filter *self, uint8_t byte)
{
    switch (self->state) {
    case FILTER_GROUND:
        return begin(self, byte);
    case FILTER_IN_CHARACTER:
        return continue_character(self, byte);
    case FILTER_AFTER_ESCAPE:
        /* libtermkey would read a quick Escape and x as Alt-x; here they stay two keys. */
        if (byte != '[' && byte != 'O') {
            self->state = FILTER_GROUND;
            return FILTER_ESCAPE_FIRST;
        }
        keep(self, byte);
        self->state = byte == '[' ? FILTER_IN_CSI : FILTER_IN_SS3;
        return FILTER_NOTHING;
    case FILTER_IN_OLD_MOUSE:
        if (byte < ' ')
            return begin(self, byte);
        keep(self, byte);
        return self->length < OLD_MOUSE_LENGTH ? FILTER_NOTHING : finish(self, true);
    case FILTER_IN_CSI:
    case FILTER_IN_SS3:
    case FILTER_IN_CONSOLE_KEY:
        return continue_sequence(self, byte);
    }
    return FILTER_NOTHING;
}

bool filter_give_up(filter *self)
{
    const bool lone_escape = self->state == FILTER_AFTER_ESCAPE && !self->pasting;
    self->state = FILTER_GROUND;
    self->pasting = false;
    return lone_escape;
}
