#include "ui/full/overlay.h"

#include <ctype.h>

#include "base/words.h"
#include "ui/seat/assist.h"
#include "ui/seat/story.h"
#include "ui/widgets/page.h"

static void add_text(const ui_seat *shown, runner_text which, const char *heading, prose *text)
{
    prose more = seat_text(shown, which);
    if (more.length)
        prose_add(text, INK_ACCENT, "%s", heading);
    prose_append(text, &more);
    prose_free(&more);
}

static void write_keys(const ui_seat *shown, int width, prose *text)
{
    enum { KEY_COLUMN = 6, COLUMN = 36 };
    const action_set help = (shown->cue.no_help ? 0 : ACTION_BIT(ACTION_HINT)) |
                            (assist_has_memory(shown) ? ACTION_BIT(ACTION_MEMORY) : 0);
    const action_set working = shown->game->actions | shown->runner->actions | help;
    int used[ACTIONS];
    int count = 0;
    for (int i = ACTION_FIRST_BOUND; i < ACTIONS; i++)
        if (action_table[i].use == USED_EVERYWHERE || (working & ACTION_BIT(i)))
            used[count++] = i;
    const int rows = width >= 2 * COLUMN ? (count + 1) / 2 : count;
    for (int row = 0; row < rows; row++) {
        for (int i = row; i < count; i += rows) {
            char name[ACTION_KEY_TEXT];
            action_key_name(keymap_key(&shown->scene.screen->prefs.keys, (action)used[i]), name);
            prose_add_column(text, INK_ACCENT, name, KEY_COLUMN);
            const char *own = shown->game->key_help[used[i]];
            prose_add_column(text, INK_PLAIN, own ? own : action_table[used[i]].help,
                             COLUMN - KEY_COLUMN);
        }
        prose_add(text, INK_PLAIN, "\n");
    }
}

/* Each of these writes an overlay's text, and returns its title. */

static const char *write_rules(const full_table *self, prose *text)
{
    self->seat->game->write_rules(self->seat->picture.open.rules, text);
    return "Rules";
}

static const char *write_help(const full_table *self, prose *text)
{
    const ui_seat *shown = self->seat;
    add_text(shown, TEXT_HELP, "", text);
    prose_add(text, INK_PLAIN, "%s\n\n", shown->picture.open.game->summary);
    if (shown->scene.screen->is_touch) {
        prose_add(
            text, INK_PLAIN,
            "%s The buttons below the table do the rest, and the yellow one is the usual next "
            "step.\n\n",
            shown->picture.open.game->piles_name
                ? "To swap two cards, tap one and then the other, or drag it there."
                : "Tap a card to choose it.");
    } else {
        write_keys(shown, page_text_width(shown->scene.layout.middle), text);
        prose_add(text, INK_FAINT,
                  "\nType a rank to go to that card: 2 to 9, 0 for a ten, j, k, and 1 for an ace. "
                  "For a queen press q twice, as one q asks whether to quit. ");
    }
    prose_add(text, INK_FAINT,
              "A dot or an underline marks a card that has just come to you. A bot's face has "
              "square brackets.\n");
    write_rules(self, text);
    return "Help";
}

static const char *write_log(const full_table *self, prose *text)
{
    story_write_log(self->seat, 0, text);
    add_text(self->seat, TEXT_CHAT, "\n\nChat\n", text);
    return "Log";
}

static const char *write_recent(const full_table *self, prose *text)
{
    const taas_view *view = &self->seat->picture;
    const int seat = view->seat >= 0 ? view->seat : scene_next_person(&self->seat->scene);
    int first = seat >= 0 ? scene_since_turn(&self->seat->scene, seat) : 0;
    /* With the whole of the seat's own turn, which may be several events. */
    while (first > 0 && view->history[first - 1].seat == seat)
        first--;
    story_write_log(self->seat, first, text);
    static char title[KEY_LINE_LABEL];
    words_copy(title, sizeof title, game_screen_recall_label(self->seat->game));
    title[0] = (char)toupper((unsigned char)title[0]);
    return title;
}

static const char *write_memory(const full_table *self, prose *text)
{
    assist_write_memory(self->seat, MEMORY_BY_SUIT, text);
    return "Memory";
}

static const char *write_sure(const full_table *self, prose *text)
{
    return self->seat->game->write_question(&self->seat->scene, self->questioned.seat, text);
}

bool overlay_may_mean_queen(const full_table *self)
{
    const scene *stage = &self->seat->scene;
    return self->overlay == OVERLAY_LEAVING && self->questioned.action == ACTION_QUIT &&
           !stage->screen->is_touch && stage->may_move &&
           (taas_view_hand(stage->view) & taas_all_of_rank(TAAS_QUEEN));
}

static const char *write_leaving(const full_table *self, prose *text)
{
    prose_add(text, INK_PLAIN, "Leave the table?\n");
    add_text(self->seat, TEXT_LEAVING, "", text);
    if (overlay_may_mean_queen(self))
        prose_add(text, INK_ACCENT, "\nMeant your queen? Press Enter.");
    return self->questioned.action == ACTION_MENU ? "Menu" : "Quit";
}

static const struct {
    const char *(*write)(const full_table *self, prose *text);
    action key; /* opens it, and closes it again; a question has none */
    bool opens_at_end;
} overlays[OVERLAY_KINDS] = {
    [OVERLAY_HELP] = {.write = write_help, .key = ACTION_HELP},
    [OVERLAY_RULES] = {.write = write_rules, .key = ACTION_RULES},
    [OVERLAY_LOG] = {.write = write_log, .key = ACTION_LOG, .opens_at_end = true},
    [OVERLAY_RECENT] = {.write = write_recent, .key = ACTION_RECALL},
    [OVERLAY_MEMORY] = {.write = write_memory, .key = ACTION_MEMORY},
    [OVERLAY_SURE] = {.write = write_sure},
    [OVERLAY_LEAVING] = {.write = write_leaving},
};

overlay_kind overlay_of(action wanted)
{
    for (int kind = 0; kind < OVERLAY_KINDS; kind++)
        if (overlays[kind].key == wanted)
            return (overlay_kind)kind;
    return OVERLAY_NONE;
}

bool overlay_is_question(overlay_kind kind)
{
    return kind != OVERLAY_NONE && overlays[kind].key == ACTION_NONE;
}

void overlay_open(full_table *self, overlay_kind kind)
{
    self->overlay = kind;
    self->scroll = 0;
    if (overlays[kind].opens_at_end)
        page_scroll(&self->scroll, (ui_input){.action = ACTION_LAST});
}

/* A question about a move is asked in the prompt's place, so that it covers nothing that is needed
 * to answer it. */
static void write_as_prompt(const full_table *self, prose *prompt)
{
    overlays[self->overlay].write(self, prompt);
    for (int i = 0; i < prompt->length; i++) {
        prompt->text[i] = prompt->text[i] == '\n' ? ' ' : prompt->text[i];
        prompt->inks[i] = INK_ACCENT;
    }
}

/* The help offers the table's keys that a narrow key line drops, so that a tap can reach them. */
static key_line keys_in_help(const ui_seat *shown)
{
    key_line keys = {0};
    if (key_line_offers(&shown->cue.offers, ACTION_UNDO))
        key_line_add(&keys, ACTION_UNDO, "undo");
    if (!shown->cue.no_help && seat_may_move(shown))
        key_line_add(&keys, ACTION_HINT, "hint");
    if (assist_has_memory(shown) && shown->scene.screen->is_touch)
        key_line_add(&keys, ACTION_MEMORY, "memory");
    if (shown->scene.screen->is_touch) {
        key_line_add(&keys, ACTION_LOG, "log");
        key_line_add(&keys, ACTION_SORT, "sort");
    }
    key_line_append(&keys, &shown->cue.standing);
    key_line_add(&keys, ACTION_MENU, "menu");
    return keys;
}

bool overlay_passes_on(const full_table *self, action wanted)
{
    const key_line keys = keys_in_help(self->seat);
    return self->overlay == OVERLAY_HELP && key_line_offers(&keys, wanted);
}

static void offer_way_back(key_line *offers)
{
    key_line_add(offers, ACTION_BACK, "back to the table");
}

rect overlay_keys_place(const full_table *self)
{
    const layout *parts = &self->seat->scene.layout;
    key_line keys = keys_in_help(self->seat);
    offer_way_back(&keys);
    const int more =
        self->overlay == OVERLAY_HELP &&
        key_line_rows(full_screen_of(self), &keys, parts->keys.width) > parts->keys.height;
    return (rect){0, parts->keys.y - more, parts->keys.width, parts->keys.height + more};
}

static void draw_page(full_table *self, key_line *offers)
{
    const layout *parts = &self->seat->scene.layout;
    rect area = parts->middle;
    area.height = overlay_keys_place(self).y - area.y;
    prose text = {0};
    const char *title = overlays[self->overlay].write(self, &text);
    if (!text.length)
        prose_add(&text, INK_FAINT, "Nothing has happened yet.");
    if (page_draw(full_screen_of(self), area, title, &text, &self->scroll))
        key_line_add(offers, ACTION_UP, "scroll");
    prose_free(&text);
}

void overlay_draw(full_table *self, prose *prompt, key_line *offers)
{
    if (self->overlay == OVERLAY_SURE) {
        ui_drop_targets(full_screen_of(self));
        write_as_prompt(self, prompt);
    } else {
        draw_page(self, offers);
    }
    if (self->overlay == OVERLAY_HELP) {
        const key_line keys = keys_in_help(self->seat);
        key_line_append(offers, &keys);
    }
    if (!overlay_is_question(self->overlay)) {
        offer_way_back(offers);
        return;
    }
    key_line_add(offers, ACTION_YES, "yes");
    if (self->overlay == OVERLAY_LEAVING && self->questioned.action == ACTION_QUIT)
        key_line_add(offers, ACTION_MENU, "to the menu");
    const char *own = self->overlay == OVERLAY_SURE ? self->seat->game->no_label : NULL;
    key_line_add(offers, ACTION_NO, "%s", own ? own : "no, play on");
}
