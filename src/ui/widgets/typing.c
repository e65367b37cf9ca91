#include "ui/widgets/typing.h"

#include <string.h>
#include <utf8proc.h>

#include "base/text.h"

/* How far a key reaches from the cursor. */
typedef enum reach { GRAPHEME, WORD, SPACED_WORD, LINE } reach;

typedef struct binding {
    key_code key;
    bool alt;
    enum { MOVE, ERASE, KILL } deed;
    enum { BACK, FORWARD } direction;
    reach reach;
} binding;

/* Readline's. */
static const binding bindings[] = {
    {KEYS_LEFT, false, MOVE, BACK, GRAPHEME},
    {KEYS_CTRL_B, false, MOVE, BACK, GRAPHEME},
    {KEYS_RIGHT, false, MOVE, FORWARD, GRAPHEME},
    {KEYS_CTRL_F, false, MOVE, FORWARD, GRAPHEME},
    {KEYS_LEFT, true, MOVE, BACK, WORD},
    {'b', true, MOVE, BACK, WORD},
    {KEYS_RIGHT, true, MOVE, FORWARD, WORD},
    {'f', true, MOVE, FORWARD, WORD},
    {KEYS_HOME, false, MOVE, BACK, LINE},
    {KEYS_CTRL_A, false, MOVE, BACK, LINE},
    {KEYS_END, false, MOVE, FORWARD, LINE},
    {KEYS_CTRL_E, false, MOVE, FORWARD, LINE},
    {KEYS_BACKSPACE, false, ERASE, BACK, GRAPHEME},
    {KEYS_DELETE, false, ERASE, FORWARD, GRAPHEME},
    {KEYS_CTRL_D, false, ERASE, FORWARD, GRAPHEME},
    {KEYS_BACKSPACE, true, KILL, BACK, WORD},
    {KEYS_DELETE, true, KILL, FORWARD, WORD},
    {'d', true, KILL, FORWARD, WORD},
    {KEYS_CTRL_W, false, KILL, BACK, SPACED_WORD},
    {KEYS_CTRL_U, false, KILL, BACK, LINE},
    {KEYS_CTRL_K, false, KILL, FORWARD, LINE},
};

void typing_start(typing *self, size_t size, size_t max_characters)
{
    *self = (typing){.size = size < TYPING_MAX_SIZE ? size : TYPING_MAX_SIZE,
                     .max_characters = max_characters};
}

static size_t grapheme_after(const char *text, size_t at)
{
    return at + text_grapheme_bytes(text + at);
}

/* Graphemes can only be told apart from the start of the text. */
static size_t grapheme_before(const char *text, size_t at)
{
    size_t start = 0;
    for (size_t next = 0; next < at; next = grapheme_after(text, next))
        start = next;
    return start;
}

static bool is_in_word(const char *grapheme, reach kind)
{
    int32_t first = 0;
    utf8proc_iterate((const uint8_t *)grapheme, -1, &first);
    const char class = utf8proc_category_string(first)[0];
    return kind == SPACED_WORD ? first != ' ' : class == 'L' || class == 'M' || class == 'N';
}

/* A word's reach takes in whatever lies between the cursor and that word. */
static size_t place_reached(const typing *self, const binding *bound)
{
    const char *text = self->text;
    const bool forward = bound->direction == FORWARD;
    const size_t end = forward ? strlen(text) : 0;
    if (bound->reach == LINE)
        return end;
    size_t at = self->cursor;
    for (bool has_met_word = false; at != end;) {
        const size_t next = forward ? grapheme_after(text, at) : grapheme_before(text, at);
        if (bound->reach == GRAPHEME)
            return next;
        const bool in_word = is_in_word(text + (forward ? at : next), bound->reach);
        if (has_met_word && !in_word)
            break;
        has_met_word = in_word;
        at = next;
    }
    return at;
}

static void splice_in(char *text, size_t at, const char *added, size_t length)
{
    memmove(text + at + length, text + at, strlen(text + at) + 1);
    memcpy(text + at, added, length);
}

static void obey(typing *self, const binding *bound, bool was_killing)
{
    const size_t reached = place_reached(self, bound);
    if (bound->deed == MOVE) {
        self->cursor = reached;
        return;
    }
    const size_t from = bound->direction == FORWARD ? self->cursor : reached;
    const size_t to = bound->direction == FORWARD ? reached : self->cursor;
    self->is_killing = bound->deed == KILL && (was_killing || from < to);
    if (self->is_killing) {
        /* Kills in a row all come out of one line, so together they fit. */
        if (!was_killing)
            self->killed[0] = '\0';
        splice_in(self->killed, bound->direction == FORWARD ? strlen(self->killed) : 0,
                  self->text + from, to - from);
    }
    memmove(self->text + from, self->text + to, strlen(self->text + to) + 1);
    self->cursor = from;
}

static size_t count_characters(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += (*text & 0xc0) != 0x80;
    return count;
}

static void insert(typing *self, ui *screen, const char *added)
{
    const size_t length = strlen(added);
    /* A mark with nothing before it has no cell in which the cursor could show. */
    if (self->cursor == 0 && canvas_text_width(added) == 0)
        return;
    if (strlen(self->text) + length >= self->size ||
        count_characters(self->text) + count_characters(added) > self->max_characters) {
        ui_nudge(screen, "The line is full.");
        return;
    }
    splice_in(self->text, self->cursor, added, length);
    self->cursor += length;
}

action typing_take(typing *self, ui *screen, ui_input input)
{
    const key_press key = input.key;
    if (key.code == KEYS_NONE || key.is_alt_prefix)
        return ACTION_NONE;
    const bool was_killing = self->is_killing;
    self->is_killing = false;
    for (size_t i = 0; i < sizeof bindings / sizeof *bindings; i++) {
        if (bindings[i].key == keys_lower(key.code) && bindings[i].alt == key.alt) {
            obey(self, &bindings[i], was_killing);
            return ACTION_NONE;
        }
    }
    if (key.alt && key.code != KEYS_ESCAPE)
        return ACTION_NONE;
    if (key.code == KEYS_CTRL_Y) {
        insert(self, screen, self->killed);
    } else if (key.code > 0) {
        uint8_t character[5] = {0};
        utf8proc_encode_char(text_clean_character(key.code), character);
        insert(self, screen, (const char *)character);
    } else if (input.action == ACTION_CONFIRM || input.action == ACTION_BACK) {
        return input.action;
    }
    return ACTION_NONE;
}

/* Moves no more than it must to show the cursor, and to leave no room unused. `room` is what there
 * is beside the cell for an ellipsis or the cursor at the right. */
static void scroll_to_cursor(typing *self, int room)
{
    const char *text = self->text;
    const size_t cursor_end = grapheme_after(text, self->cursor);
    int to_cursor = canvas_bytes_width(text, cursor_end);
    int to_end = canvas_text_width(text);
    size_t start = 0;
    for (;;) {
        const size_t next = grapheme_after(text, start);
        const int shown = room - (start > 0);
        if (next == start || next > self->cursor || to_end <= shown ||
            (start >= self->scroll && to_cursor <= shown))
            break;
        const int passed = canvas_bytes_width(text + start, next - start);
        to_cursor -= passed;
        to_end -= passed;
        start = next;
    }
    self->scroll = start;
}

void typing_draw(typing *self, ui *screen, int x, int y, int width)
{
    const int last_x = x + width - 1;
    screen->controls.text = self->text;
    screen->controls.field = (rect){x, y, width, 1};
    screen->controls.most_characters = (int)self->max_characters;
    scroll_to_cursor(self, width - 1);
    if (self->scroll > 0)
        x = ui_text(screen, x, y, "…", ON_PANEL, INK_FAINT);
    const char *text = self->text;
    size_t at = self->scroll;
    for (const size_t end = at + canvas_fitting_bytes(text + at, strlen(text + at), last_x - x);
         at < end;) {
        const size_t next = grapheme_after(text, at);
        style look = ui_style(screen, ON_PANEL, INK_ACCENT);
        look.effects ^= at <= self->cursor && self->cursor < next ? STYLE_REVERSE : 0;
        x = canvas_bytes(screen->frame, x, y, text + at, next - at, look);
        at = next;
    }
    if (text[at])
        ui_text(screen, x, y, "…", ON_PANEL, INK_FAINT);
    else if (self->cursor == at)
        ui_text(screen, x, y, "_", ON_PANEL, INK_ACCENT);
}
