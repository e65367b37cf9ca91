#include "ui/play/advice.h"

#include "ui/play/overlay.h"
#include "ui/play/story.h"
#include "ui/widgets/box.h"

static void advise_replay(const play *self, prose *prompt, key_line *offers)
{
    const taas_view *view = &self->sight.view;
    prose_add(prompt, INK_STRONG, "%s", self->position);
    if (view->seat >= 0)
        prose_add(prompt, INK_PLAIN, ", as %s saw it.", self->scene.setup->seats[view->seat].name);
    else
        prose_add(prompt, INK_PLAIN, ", with all hands open.");
    key_line_add(offers, ACTION_LEFT, "move");
    key_line_add(offers, ACTION_UP, "%s", view->open.game->deal_word);
    key_line_add(offers, ACTION_VIEWPOINT, "next seat");
    key_line_add(offers, ACTION_OPEN_HANDS, view->seat >= 0 ? "open hands" : "hide hands");
}

static void advise_guided(const play *self, prose *prompt, key_line *offers)
{
    const controls *state = &self->scene.controls;
    if (self->guide->wants_move)
        self->game->advise(&self->scene, prompt, offers);
    /* Once a move is under way, what the game says of it matters more. */
    if (!self->guide->wants_move ||
        (!state->selected && !state->choosing_seat && !state->recalling)) {
        prompt->length = 0;
        prose_append(prompt, &self->guide->prompt);
    }
    if (!self->guide->wants_move || (!state->choosing_seat && !state->recalling))
        key_line_append(offers, &self->guide->offers);
}

static void advise_seated(const play *self, prose *prompt, key_line *offers)
{
    const scene *stage = &self->scene;
    const bool is_busy = stage->controls.recalling || stage->controls.choosing_seat;
    self->game->advise(stage, prompt, offers);
    if (self->help.is_allowed && stage->may_move && !is_busy) {
        key_line_add(offers, ACTION_HINT, "hint");
        key_line_add(offers, ACTION_MEMORY, "memory");
    }
    if (!self->online && stage->setup->seats[stage->view->open.turn].is_bot && !is_busy)
        key_line_add(offers, ACTION_HURRY, "fast-forward");
    if (!layout_has_log(&stage->layout))
        key_line_add(offers, ACTION_LOG, "log");
}

static void advise(const play *self, bool animating, prose *prompt, key_line *offers)
{
    const scene *stage = &self->scene;
    const taas_public *open = &stage->view->open;
    if (self->mode == PLAY_REPLAYING) {
        advise_replay(self, prompt, offers);
    } else if (self->online && self->online->hold->length) {
        prose_append(prompt, self->online->hold);
        if (open->status == TAAS_MATCH_OVER)
            key_line_add(offers, ACTION_REMATCH, "rematch");
    } else if (self->online && stage->view->seat < 0 && open->status != TAAS_PLAYING) {
        key_line_add(offers, ACTION_MENU, "menu");
    } else if (animating && (open->status != TAAS_PLAYING || self->mode != PLAY_SEATED)) {
        key_line_add(offers, ACTION_CONFIRM, "skip");
    } else if (self->guide) {
        advise_guided(self, prompt, offers);
    } else if (open->status != TAAS_PLAYING) {
        play_offer_going_on(self, offers);
        if (open->status == TAAS_DEAL_OVER)
            key_line_add(offers, ACTION_RECALL, "last round");
    } else if (self->mode == PLAY_CURTAIN && !stage->controls.recalling) {
        prose_add(prompt, INK_PLAIN, "%s: press a key when nobody else is looking.",
                  stage->names[open->turn]);
        key_line_add(offers, ACTION_CONFIRM, "show my hand");
    } else if (self->mode == PLAY_HANDING_OVER && !stage->controls.recalling) {
        prose_add(prompt, INK_PLAIN, "%s: your new card is marked. Press a key to hide your hand.",
                  stage->names[stage->view->seat]);
        key_line_add(offers, ACTION_CONFIRM, "hide my hand");
    } else {
        advise_seated(self, prompt, offers);
    }
    if (self->online && stage->view->seat >= 0)
        key_line_add(offers, ACTION_CHAT, "chat");
    if (self->online)
        key_line_add(offers, ACTION_PLAYERS, "players");
    key_line_add(offers, ACTION_QUIT, "quit");
    key_line_add(offers, ACTION_HELP, "help");
}

/* A long prompt takes the spare row under the hand, then the keys' rows, and then what it must. */
static rect place_for(const layout *parts, const prose *prompt)
{
    rect place = parts->prompt;
    const int more = prose_height(prompt, place.width - 2) - place.height;
    const int beyond_spare = more - !parts->compact;
    if (more <= 0)
        return place;
    place.y -= more - (beyond_spare < parts->keys.height ? beyond_spare : parts->keys.height);
    place.height += more;
    return place;
}

/* Where there is no log, a row that the prompt leaves over tells what happened last. */
static void draw_prompt(const play *self, const prose *prompt, rect place)
{
    ui *screen = self->scene.screen;
    rect area = box_inset(place, 1, 0);
    ui_fill(screen, place, ON_PANEL);
    ui_add_target(screen, place, ACTION_NONE, 0);
    if (!layout_has_log(&self->scene.layout) && prose_height(prompt, area.width) < area.height) {
        prose latest = {0};
        story_write_log(self, self->sight.view.history_size - TAAS_MAX_EVENTS, &latest);
        prose_draw_tail(screen, &latest, (rect){area.x, area.y, area.width, 1}, ON_PANEL,
                        PROSE_LEFT);
        prose_free(&latest);
        area.y++;
        area.height--;
    }
    prose_draw(screen, prompt, area, 0, ON_PANEL, PROSE_LEFT);
}

void advice_draw(play *self, bool animating)
{
    const layout *parts = &self->scene.layout;
    key_line offers = {0};
    prose prompt = {0};
    if (self->overlay != OVERLAY_NONE) {
        overlay_draw(self, &offers);
    } else {
        if (self->sight.view.open.status != TAAS_PLAYING && !animating && !self->hides_sheet)
            overlay_draw_sheet(self, &offers);
        advise(self, animating, &prompt, &offers);
    }
    if (*self->remark) {
        prompt.length = 0;
        prose_add_with_cards(&prompt, self->remark_ink, self->remark);
    }
    const bool may_grow = self->guide || (*self->remark && self->remark_is_long);
    const rect place = may_grow ? place_for(parts, &prompt) : parts->prompt;
    const int covered = place.y + place.height - parts->keys.y;
    if (prompt.length)
        draw_prompt(self, &prompt, place);
    if (covered < parts->keys.height)
        key_line_draw(
            self->scene.screen, &offers,
            (rect){0, parts->keys.y + covered, place.width, parts->keys.height - covered});
    prose_free(&prompt);
}
