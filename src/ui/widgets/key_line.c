#include "ui/widgets/key_line.h"

#include <stdarg.h>

#include "base/words.h"

enum { GAP = 2, KEYS_TEXT = 4 * ACTION_KEY_TEXT };

void key_line_add(key_line *self, action what, const char *format, ...)
{
    if (self->count == KEY_LINE_MAX)
        return;
    struct key_offer *offer = &self->offers[self->count++];
    *offer = (struct key_offer){.action = what};
    va_list arguments;
    va_start(arguments, format);
    words_format(offer->label, sizeof offer->label, format, arguments);
    va_end(arguments);
}

void key_line_add_cursor(key_line *self)
{
    key_line_add(self, ACTION_LEFT, "choose");
    self->offers[self->count - 1].moves_cursor = true;
}

void key_line_add_grid_cursor(key_line *self)
{
    key_line_add_cursor(self);
    self->offers[self->count - 1].is_grid = true;
}

bool key_line_offers(const key_line *self, action what)
{
    for (int i = 0; i < self->count; i++) {
        const action offered = self->offers[i].action;
        if (offered == what || (key_line_is_pair(offered) && offered + 1 == what))
            return true;
    }
    return false;
}

void key_line_append(key_line *self, const key_line *more)
{
    for (int i = 0; i < more->count && self->count < KEY_LINE_MAX; i++)
        if (!key_line_offers(self, more->offers[i].action))
            self->offers[self->count++] = more->offers[i];
}

/* How many actions it stands for, from its own on. */
static int span_of(const struct key_offer *offer)
{
    return offer->is_grid ? ACTION_DOWN - ACTION_LEFT + 1 : 1 + key_line_is_pair(offer->action);
}

static char *keys_of(const ui *screen, const struct key_offer *offer, char text[KEYS_TEXT])
{
    const action what = offer->action;
    char next[ACTION_KEY_TEXT];
    /* In a text field the player's own key may be text, but Enter and Escape always work. */
    action_key_name(ui_has_text_field(screen) ? action_table[what].key
                                              : keymap_key(&screen->prefs.keys, what),
                    text);
    for (int i = 1; i < span_of(offer); i++)
        words_append(
            text, KEYS_TEXT, "%s",
            action_key_name(keymap_key(&screen->prefs.keys, (action)((int)what + i)), next));
    return text;
}

static int width_of(const ui *screen, const struct key_offer *offer)
{
    char names[KEYS_TEXT];
    return canvas_text_width(keys_of(screen, offer, names)) + 1 + canvas_text_width(offer->label);
}

static void draw_offer(ui *screen, const struct key_offer *offer, int x, int y)
{
    char names[KEYS_TEXT];
    const int width = width_of(screen, offer);
    const int after = ui_text(screen, x, y, keys_of(screen, offer, names), ON_BAR, INK_ACCENT);
    ui_text(screen, after + 1, y, offer->label, ON_BAR, INK_FAINT);
    for (int i = 0; i < span_of(offer); i++)
        ui_add_target(screen, (rect){x + i, y, width - i, 1}, (action)((int)offer->action + i), 0);
}

int key_line_rows(const ui *screen, const key_line *line, int width)
{
    int rows = 1;
    for (int i = 0, x = 1; i < line->count && !screen->is_touch; i++) {
        const int wanted = width_of(screen, &line->offers[i]);
        if (x + wanted >= width) {
            x = 1;
            rows++;
        }
        x += wanted + GAP;
    }
    return rows;
}

static void drop(key_line *line, int index)
{
    for (line->count--; index < line->count; index++)
        line->offers[index] = line->offers[index + 1];
}

/* First go the keys that people can do without, or try anyway; then the rest from the end. The ways
 * on and back stay. */
static key_line trimmed(const ui *screen, key_line line, rect area)
{
    static const action spared[] = {
        ACTION_SORT, ACTION_LOG, ACTION_RECALL,         ACTION_SELECT, ACTION_MEMORY,
        ACTION_LEFT, ACTION_UP,  ACTION_THROW_AND_DRAW, ACTION_QUIT};
    if (key_line_rows(screen, &line, area.width) <= area.height)
        return line;
    for (int i = 0; i < COUNT_OF(spared); i++)
        for (int offer = line.count - 2; offer >= 0; offer--)
            if (line.offers[offer].action == spared[i] && !line.offers[offer].stays &&
                key_line_rows(screen, &line, area.width) > area.height)
                drop(&line, offer);
    for (int offer = line.count - 2; offer > 0; offer--)
        if (!line.offers[offer].stays && line.offers[offer].action != ACTION_BACK &&
            line.offers[offer].action != ACTION_CONFIRM &&
            key_line_rows(screen, &line, area.width) > area.height)
            drop(&line, offer);
    /* Cards can be tapped without their key, so even that gives way to the way back. */
    for (int offer = line.count - 2; offer >= 0; offer--)
        if (line.offers[offer].action == ACTION_SELECT &&
            key_line_rows(screen, &line, area.width) > area.height)
            drop(&line, offer);
    return line;
}

/* A pair is its two arrows, since a tap needs no word for moving. */
static void add_buttons(ui *screen, const key_line *line)
{
    screen->controls.button_count = 0;
    for (const struct key_offer *each = line->offers; each < line->offers + line->count; each++) {
        if (each->moves_cursor || each->action == ACTION_SELECT)
            continue;
        if (!key_line_is_pair(each->action)) {
            ui_add_button(screen, each->action, each->label);
            continue;
        }
        const bool is_level = each->action == ACTION_LEFT;
        ui_add_button(screen, each->action, is_level ? "←" : "↑");
        ui_add_button(screen, (action)(each->action + 1), is_level ? "→" : "↓");
    }
}

void key_line_draw(ui *screen, const key_line *offered, rect area)
{
    const key_line line = trimmed(screen, *offered, area);
    ui_fill(screen, area, ON_BAR);
    if (screen->is_touch) {
        add_buttons(screen, &line);
        return;
    }
    for (int i = 0, x = 1, row = 0; i < line.count; i++) {
        const int width = width_of(screen, &line.offers[i]);
        if (x + width >= area.width) {
            x = 1;
            row++;
        }
        if (row < area.height)
            draw_offer(screen, &line.offers[i], area.x + x, area.y + row);
        x += width + GAP;
    }
}
