#include "ui/play/overlay.h"

#include <stdio.h>

#include "ui/play/assist.h"
#include "ui/play/story.h"
#include "ui/widgets/page.h"

static bool is_used(const play *self, int wanted)
{
    switch (action_table[wanted].use) {
    case USED_BY_SOME_GAMES:
        return self->game->actions >> wanted & 1;
    case USED_AT_HOME:
        return !self->online;
    case USED_IN_REPLAY:
        return self->mode == PLAY_REPLAYING;
    case USED_WITH_HELP:
        return self->help.is_allowed;
    case USED_ONLINE:
        return self->online != NULL;
    default:
        return true;
    }
}

static void write_keys(const play *self, int width, prose *text)
{
    enum { KEY_COLUMN = 6, COLUMN = 36 };
    const bool two_columns = width >= 2 * COLUMN;
    int used[ACTIONS];
    int count = 0;
    for (int i = ACTION_FIRST_BOUND; i < ACTIONS; i++)
        if (is_used(self, i))
            used[count++] = i;
    const int rows = two_columns ? (count + 1) / 2 : count;
    for (int row = 0; row < rows; row++) {
        for (int i = row; i < count; i += rows) {
            char name[ACTION_KEY_TEXT];
            action_key_name(keymap_key(&self->scene.screen->prefs.keys, (action)used[i]), name);
            prose_add_column(text, INK_ACCENT, name, KEY_COLUMN);
            prose_add_column(text, INK_PLAIN, action_table[used[i]].help, COLUMN - KEY_COLUMN);
        }
        prose_add(text, INK_PLAIN, "\n");
    }
}

static void write_help(const play *self, int width, prose *text)
{
    if (self->online)
        prose_append(text, self->online->help);
    prose_add(text, INK_PLAIN, "%s\n\n", self->sight.setup->game->summary);
    write_keys(self, width, text);
    prose_add(text, INK_FAINT,
              "\nThe key under a card plays or selects it, and so does a click. A dot or an "
              "underline marks "
              "a card that has just come to you.\n");
    self->game->write_rules(self->sight.view.open.rules, text);
}

static void write_recent(const play *self, prose *text)
{
    const taas_view *view = &self->sight.view;
    const int seat = view->seat >= 0 ? view->seat : view->open.turn;
    const int since = seat >= 0 ? scene_since_turn(&self->scene, seat) : 0;
    /* With the whole of the seat's own turn, which may be several events. */
    int first = since;
    while (first > 0 && view->history[first - 1].seat == seat)
        first--;
    story_write_log(self, first, text);
}

static void write_leaving(const play *self, prose *text)
{
    prose_add(text, INK_PLAIN, "Leave the table?\n");
    if (self->online)
        prose_append(text, self->online->help);
    else if (self->scene.is_one_deal)
        prose_add(text, INK_PLAIN, "You would start this deal afresh.");
    else
        prose_add(text, INK_PLAIN, "This %s %s.", self->sight.setup->game->match_word,
                  self->is_saved ? "is saved, and will wait for you" : "is not saved");
}

static const char *write_overlay(const play *self, int width, prose *text)
{
    switch (self->overlay) {
    case OVERLAY_HELP:
        write_help(self, width, text);
        return "Help";
    case OVERLAY_RULES:
        self->game->write_rules(self->sight.view.open.rules, text);
        return "Rules";
    case OVERLAY_LOG:
        story_write_log(self, 0, text);
        if (self->online && self->online->chat->length) {
            prose_add(text, INK_ACCENT, "\n\nChat\n");
            prose_append(text, self->online->chat);
        }
        return "Log";
    case OVERLAY_RECENT:
        write_recent(self, text);
        return "Last round";
    case OVERLAY_MEMORY:
        assist_write_memory(self, text);
        return "Memory";
    case OVERLAY_SURE:
        return self->game->write_question(&self->scene, self->questioned.seat, text);
    case OVERLAY_LEAVING:
        write_leaving(self, text);
        return self->questioned.kind == PLAY_MENU ? "Menu" : "Quit";
    case OVERLAY_NONE:
        break;
    }
    return "";
}

static void draw_page(play *self, const char *title, prose *text, key_line *offers)
{
    const layout *parts = &self->scene.layout;
    rect area = parts->middle;
    if (self->overlay == OVERLAY_SURE && !parts->compact)
        area = parts->felt; /* the hand stays in view */
    else if (!self->online || self->overlay != OVERLAY_NONE)
        area.height += parts->prompt.height;
    if (!text->length)
        prose_add(text, INK_FAINT, "Nothing has happened yet.");
    /* On a replay's score sheet, up and down go from deal to deal. */
    if (page_draw(self->scene.screen, area, title, text, &self->scroll) &&
        (self->mode != PLAY_REPLAYING || self->overlay != OVERLAY_NONE))
        key_line_add(offers, ACTION_UP, "scroll");
    prose_free(text);
}

void overlay_draw(play *self, key_line *offers)
{
    prose text = {0};
    const char *title = write_overlay(self, page_text_width(self->scene.layout.middle), &text);
    draw_page(self, title, &text, offers);
    if (self->overlay != OVERLAY_SURE && self->overlay != OVERLAY_LEAVING) {
        key_line_add(offers, ACTION_BACK, "back to the table");
        return;
    }
    key_line_add(offers, ACTION_YES, "yes");
    if (self->overlay == OVERLAY_LEAVING && self->questioned.kind == PLAY_QUIT)
        key_line_add(offers, ACTION_MENU, "to the menu");
    key_line_add(offers, ACTION_NO, "no, play on");
}

void overlay_draw_sheet(play *self, key_line *offers)
{
    const taas_public *open = &self->sight.view.open;
    prose text = {0};
    char title[64];
    if (open->status == TAAS_MATCH_OVER)
        snprintf(title, sizeof title, "Result of the %s", open->game->match_word);
    else
        snprintf(title, sizeof title, "Scores after %s %d", open->game->deal_word, open->deals);
    ui_fill(self->scene.screen, self->scene.layout.middle, ON_FELT);
    self->game->write_sheet(&self->scene, page_text_width(self->scene.layout.middle), &text);
    if (self->guide) {
        prose_add(&text, INK_PLAIN, "\n");
        prose_append(&text, &self->guide->aside);
    }
    draw_page(self, title, &text, offers);
}
