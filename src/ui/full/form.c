/* A form as rows under a cursor. */
#include "base/text.h"
#include "ui/full/parts.h"
#include "ui/full/wait.h"
#include "ui/widgets/box.h"
#include "ui/widgets/notice.h"

enum { MAX_WIDTH = 60, HELP_ROWS = 3, LEAST_ROWS = 3, STEPS = 4 };

/* A target's value says both which row it is and what a click there does. */
static const action steps[STEPS] = {ACTION_CONFIRM, ACTION_LEFT, ACTION_RIGHT, ACTION_NONE};

static int label_width(const form *self, int width)
{
    int widest = 0;
    for (int i = 0; i < self->row_count; i++) {
        const int wanted = canvas_text_width(self->rows[i].label);
        widest = wanted > widest ? wanted : widest;
    }
    return widest < width / 2 ? widest : width / 2;
}

/* Under a finger each row has a rule below it, as a phone's lists do. */
static void draw_rule(ui *screen, rect place)
{
    style look = ui_style(screen, ON_PANEL, INK_FAINT);
    look.ink = ui_style(screen, ON_BAR, INK_PLAIN).paper;
    canvas_fill(screen->frame, place, "─", look);
}

static void draw_row(const form *self, typing *typed, int index, rect place, int labels)
{
    ui *screen = self->screen;
    const form_row *row = &self->rows[index];
    const bool focused = index == self->cursor;
    const bool is_typed_in = focused && typed;
    const surface on = focused ? ON_HIGHLIGHT : ON_PANEL;
    const int value_x = place.x + labels + 6;
    char text[FORM_TEXT + sizeof "…"];
    ui_add_target(screen, place, ACTION_POINT, index * STEPS);
    ui_fill(screen, (rect){place.x, place.y, labels + 3, 1}, on);
    ui_text(screen, place.x, place.y, focused ? "▶" : "", on, INK_PLAIN);
    ui_text(screen, place.x + 2, place.y, canvas_shorten(row->label, labels, text, sizeof text), on,
            INK_PLAIN);
    const int room = place.x + place.width - value_x - 2;
    const int end = ui_text(screen, value_x, place.y,
                            canvas_shorten(is_typed_in ? "" : row->value, room, text, sizeof text),
                            ON_PANEL, row->has_choices ? INK_ACCENT : INK_PLAIN);
    if (is_typed_in) {
        typing_draw(typed, screen, value_x, place.y, room);
    } else if (focused && row->has_choices) {
        ui_text(screen, value_x - 2, place.y, "◀", ON_PANEL, INK_PLAIN);
        ui_text(screen, end + 1, place.y, "▶", ON_PANEL, INK_PLAIN);
        ui_add_target(screen, (rect){value_x - 3, place.y, 3, 1}, ACTION_POINT, index * STEPS + 1);
        ui_add_target(screen, (rect){end, place.y, 3, 1}, ACTION_POINT, index * STEPS + 2);
    }
}

/* Counting gaps, up to but not including a row. */
static int lines_before(const form *self, int index)
{
    if (self->screen->is_touch)
        return index * ui_row_pitch(self->screen) + (index < self->row_count ? 1 : 0);
    int lines = index;
    for (int i = 0; i <= index && i < self->row_count; i++)
        lines += self->rows[i].after_gap;
    return lines;
}

/* A tap takes the cursor to the nearest row that is hidden, which scrolls to it. */
static void draw_more(ui *screen, int x, int y, const char *arrow, int hidden_row)
{
    ui_text(screen, x, y, arrow, ON_PANEL, INK_FAINT);
    ui_add_target(screen, (rect){x, y, 2, 1}, ACTION_POINT, hidden_row * STEPS + 3);
}

static int within(int value, int least, int most)
{
    value = value > most ? most : value;
    return value < least ? least : value;
}

/* Keys keep the cursor in the middle. Under a finger the rows move only if they must, or a second
 * tap would land on another. */
static int scroll_for(const form *self, int height)
{
    const int cursor = lines_before(self, self->cursor);
    int scroll = self->screen->is_touch ? self->scroll : cursor - height / 2;
    if (!self->is_swiped)
        scroll = within(scroll, cursor - height + 1, cursor - self->screen->is_touch);
    return within(scroll, 0, lines_before(self, self->row_count) - height);
}

static void draw_rows(form *self, typing *typed, rect area)
{
    const int scroll = self->scroll = scroll_for(self, area.height);
    const int labels = label_width(self, area.width);
    int above = 0;
    int below = 0;
    for (int i = 0; i < self->row_count; i++) {
        const int line = lines_before(self, i) - scroll;
        above += line < 0;
        below += line >= area.height;
        if (self->screen->is_touch && line >= 0 && line + 1 < area.height)
            draw_rule(self->screen, (rect){area.x, area.y + line + 1, area.width - 1, 1});
        if (line >= 0 && line < area.height)
            draw_row(self, typed, i, (rect){area.x, area.y + line, area.width, 1}, labels);
    }
    const int right = area.x + area.width - 1;
    if (above)
        draw_more(self->screen, right, area.y, "▲", above - 1);
    if (below)
        draw_more(self->screen, right, area.y + area.height - 1, "▼", self->row_count - below);
}

/* What the form is waiting for, if not for a row to be chosen. */
typedef struct question {
    const char *request;
    typing *typed; /* the line that is being edited in the row under the cursor; NULL for one key */
} question;

static void offer_keys(const form *self, const question *asked, key_line *offers)
{
    if (asked) {
        if (asked->typed)
            key_line_add(offers, ACTION_CONFIRM, "done");
        key_line_add(offers, ACTION_BACK, "cancel");
        return;
    }
    if (!self->screen->is_touch)
        key_line_add(offers, ACTION_UP, "move");
    if (self->rows[self->cursor].has_choices)
        key_line_add(offers, ACTION_LEFT, "change");
    else if (!self->screen->is_touch)
        key_line_add(offers, ACTION_CONFIRM, "choose");
    for (const form_row *row = self->rows; row < self->rows + self->row_count; row++)
        if (row->shortcut != ACTION_NONE)
            key_line_add(offers, row->shortcut, "%s", action_table[row->shortcut].name);
    key_line_add(offers, ACTION_QUIT, "quit");
    if (!self->is_first)
        key_line_add(offers, ACTION_BACK, "back");
}

/* The complaint, or else what is asked or the help. */
static prose write_below(const form *self, const question *asked)
{
    prose text = {0};
    const char *help = asked ? asked->request : self->rows[self->cursor].help;
    const bool complaining = self->complaint.text[0] != '\0';
    const ink usual = asked && self->screen->is_touch ? INK_STRONG : INK_FAINT;
    char said[sizeof self->complaint.text];
    text_clean(complaining ? self->complaint.text : help, said, sizeof said, (int)sizeof said);
    prose_add(&text, complaining ? INK_BAD : usual, "%s", said);
    return text;
}

static void draw_rows_and_help(form *self, const question *asked, const prose *text, rect room)
{
    const int lines = lines_before(self, self->row_count);
    const int bottom = room.y + room.height;
    room = box_centred(room, MAX_WIDTH, lines + 1 + HELP_ROWS);
    /* In a low window the gap above the help goes first, and then the help's own rows. */
    const int least = lines < LEAST_ROWS ? lines : LEAST_ROWS;
    const int below = room.height - least > HELP_ROWS ? HELP_ROWS + 1 : room.height - least;
    draw_rows(self, asked ? asked->typed : NULL,
              (rect){room.x, room.y, room.width, room.height - below});
    const int help_y = room.y + room.height - (below < HELP_ROWS ? below : HELP_ROWS);
    prose_draw(self->screen, text, (rect){room.x + 2, help_y, room.width - 2, bottom - help_y}, 0,
               ON_PANEL, PROSE_LEFT);
}

/* A phone's keyboard leaves room for little more than the question and a wide field. */
static void draw_question_alone(ui *screen, typing *typed, const prose *text, rect room)
{
    enum { FIELD_ROWS = 3 };
    const rect column = box_centred(room, room.width < MAX_WIDTH ? room.width - 2 : MAX_WIDTH, 1);
    const int wanted = prose_height(text, column.width);
    const int rows = within(wanted, 0, room.height - FIELD_ROWS);
    const int y = room.y + (rows + FIELD_ROWS < room.height);
    prose_draw(screen, text, (rect){column.x, y, column.width, rows}, 0, ON_PANEL, PROSE_LEFT);
    typing_draw(typed, screen, column.x, y + rows + 1, column.width);
}

static void draw(form *self, const question *asked)
{
    ui *screen = self->screen;
    if (!ui_begin_frame(screen))
        return;
    const int width = screen->frame->width;
    const int height = screen->frame->height;
    ui_fill(screen, (rect){0, 0, width, 1}, ON_BAR);
    ui_text(screen, 1, 0, self->title, ON_BAR, INK_STRONG);

    rect room = {0, 1, width, height - 2};
    room.width -= self->draw_aside ? self->draw_aside(self, room) : 0;
    const int crest = self->draw_crest ? self->draw_crest(self, room) : 0;
    room = (rect){1, 1 + crest, room.width - 2, room.height - crest};
    prose text = write_below(self, asked);
    if (screen->is_touch && asked && asked->typed)
        draw_question_alone(screen, asked->typed, &text, room);
    else
        draw_rows_and_help(self, asked, &text, room);
    prose_free(&text);
    key_line offers = {0};
    offer_keys(self, asked, &offers);
    if (asked && !asked->typed)
        ui_drop_targets(screen);
    key_line_draw(screen, &offers, (rect){0, height - 1, width, 1});
    notice_draw(screen);
}

static ui_input draw_and_wait(form *self, const question *asked)
{
    draw(self, asked);
    const ui_input input = full_wait(self->screen, self->wake_ms ? self->wake_ms : INT64_MAX, -1);
    self->wake_ms = 0;
    if (input.key.code != KEYS_NONE)
        self->complaint.text[0] = '\0';
    return input;
}

ui_input full_choose_row(form *menu)
{
    const ui_input input = draw_and_wait(menu, NULL);
    const bool is_wheel = input.key.code == KEYS_WHEEL_UP || input.key.code == KEYS_WHEEL_DOWN;
    if (input.key.code != KEYS_NONE)
        menu->is_swiped = is_wheel && menu->screen->is_touch;
    if (is_wheel && menu->is_swiped) {
        menu->scroll += (input.action == ACTION_UP ? -1 : 1) * ui_row_pitch(menu->screen);
        return (ui_input){0};
    }
    if (input.action != ACTION_POINT)
        return input;
    /* A finger cannot hover, so its first tap on a setting shows the help and changes nothing. */
    const int row = input.value / STEPS;
    const bool only_looks =
        menu->screen->is_touch && row != menu->cursor && menu->rows[row].has_choices;
    menu->cursor = row;
    return (ui_input){.action = only_looks ? ACTION_NONE : steps[input.value % STEPS]};
}

bool full_type_line(form *menu, const char *request, typing *line)
{
    action ending = ACTION_NONE;
    while (form_is_wanted(menu) && ending == ACTION_NONE) {
        const ui_input input = draw_and_wait(menu, &(question){request, line});
        /* With nothing typed yet, a tap on another row is a change of mind. */
        if (input.action == ACTION_POINT && input.value % STEPS == 0 &&
            input.value / STEPS != menu->cursor && !*line->text) {
            form_choose(menu, input.value / STEPS);
            return false;
        }
        ending = typing_take(line, menu->screen, input);
    }
    return ending == ACTION_CONFIRM;
}

key_code full_read_key(form *menu, const char *request)
{
    ui_input input = {0};
    while (form_is_wanted(menu) && (input.key.code == KEYS_NONE || input.key.pasted))
        input = draw_and_wait(menu, &(question){request, NULL});
    menu->screen->nudge[0] = '\0'; /* any key is an answer here */
    const bool taps_cancel = input.key.code == KEYS_CLICK && input.action == ACTION_BACK;
    return taps_cancel ? KEYS_ESCAPE : input.key.code;
}
