/* The table's screen: one frame. */
#include <stdio.h>

#include "ui/play/overlay.h"
#include "ui/play/story.h"
#include "ui/widgets/box.h"
#include "ui/widgets/notice.h"

static void draw_header(const play *self, int64_t now)
{
    enum { HURRY_SECONDS = 5 };
    ui *screen = self->scene.screen;
    const taas_public *open = &self->sight.view.open;
    const rect area = self->scene.layout.header;
    char text[TAAS_RULES_TEXT + sizeof "…"];
    ui_fill(screen, area, ON_BAR);
    snprintf(text, sizeof text, " · %s %d", open->game->deal_word, open->deals);
    int left = ui_text(screen, ui_text(screen, 1, 0, open->game->title, ON_BAR, INK_STRONG), 0,
                       text, ON_BAR, INK_PLAIN);

    if (!self->is_saved && self->mode != PLAY_REPLAYING)
        left = ui_text(screen, left + 1, 0, " not saved ", ON_ALARM, INK_STRONG);

    int right = area.width - 1;
    if (play_shows_countdown(self, now)) {
        const int64_t left_ms = self->sight.deadline > now ? self->sight.deadline - now : 0;
        const int seconds = (int)((left_ms + 999) / 1000);
        snprintf(text, sizeof text, " %d:%02d ", seconds / 60, seconds % 60);
        right = area.width - canvas_text_width(text);
        ui_text(screen, right--, 0, text, seconds <= HURRY_SECONDS ? ON_ALARM : ON_BAR, INK_STRONG);
    }
    char whole[TAAS_RULES_TEXT];
    self->game->name_rules(open->rules, whole);
    canvas_shorten(whole, right - left - 2, text, sizeof text);
    const rect place = {right - canvas_text_width(text), 0, canvas_text_width(text), 1};
    ui_text(screen, place.x, 0, text, ON_BAR, INK_FAINT);
    ui_add_target(screen, place, ACTION_RULES, 0);
}

static bool has_log(const play *self)
{
    return self->scene.layout.log.width > 0 && self->scene.layout.log.height > 0;
}

static void draw_log(const play *self)
{
    const layout *parts = &self->scene.layout;
    ui *screen = self->scene.screen;
    if (!has_log(self))
        return;
    ui_fill(screen, parts->log, ON_PANEL);
    rect inside = box_inset(parts->log, 1, 0);
    if (!parts->compact && (screen->colours < 256 || screen->prefs.theme == THEME_MONO)) {
        canvas_fill(screen->frame, (rect){parts->log.x, inside.y, 1, inside.height}, "│",
                    ui_style(screen, ON_PANEL, INK_FAINT));
        inside.x++;
    }
    if (self->online && self->online->chat->length && play_shows_chat(self)) {
        const rect wide = {inside.x - 1, inside.y, inside.width + 1, inside.height};
        const int wanted = prose_height(self->online->chat, wide.width);
        const int rows = wanted < inside.height / 2 ? wanted : inside.height / 2;
        inside.height -= rows;
        const rect below = {parts->log.x, inside.y + inside.height, parts->log.width, rows};
        ui_fill(screen, below, ON_BAR);
        prose_draw_tail(screen, self->online->chat, (rect){wide.x, below.y, wide.width, rows},
                        ON_BAR, PROSE_LEFT);
    }
    prose text = {0};
    /* Enough events to fill it, even if some have no line. */
    story_write_log(self, self->sight.view.history_size - 2 * inside.height - TAAS_MAX_EVENTS,
                    &text);
    prose_draw_tail(screen, &text, inside, ON_PANEL, PROSE_LEFT);
    prose_free(&text);
}

static void draw_curtain(const play *self)
{
    const scene *stage = &self->scene;
    const int next = stage->view->open.turn;
    const rect frame = box_centred(stage->layout.hand, 78, stage->layout.hand.height);
    rect inside = box_inset(frame, 2, 1);
    ui_fill(stage->screen, frame, ON_PANEL);
    box_draw(stage->screen, frame, BOX_HEAVY, ON_PANEL, INK_ACCENT);
    char title[2 * SETUP_NAME_SIZE];
    snprintf(title, sizeof title, "Pass to %s", stage->names[next]);
    scene_draw_banner(stage, (rect){frame.x, frame.y, frame.width, 1}, title, ON_HIGHLIGHT,
                      SCENE_AT_REST);

    prose text = {0};
    const int since = scene_since_turn(stage, next);
    story_write_brief(self, since, &text);
    if (!text.length)
        prose_add(&text, INK_PLAIN, "The cards have been dealt.");
    const int rows = prose_height(&text, inside.width);
    const char *heading = since ? "Since your last turn:" : "So far:";
    if (rows >= inside.height)
        heading = "Lately (the log has more):";
    inside = box_centred(inside, inside.width, rows + 1);
    ui_text(stage->screen, box_centred(inside, canvas_text_width(heading), 1).x, inside.y, heading,
            ON_PANEL, INK_FAINT);
    prose_draw_tail(stage->screen, &text,
                    (rect){inside.x, inside.y + 1, inside.width, inside.height - 1}, ON_PANEL,
                    PROSE_CENTRED);
    prose_free(&text);
}

static void write_open_hand(const scene *stage, int seat, prose *text)
{
    const taas_cards hand = stage->view->hands[seat];
    prose_add_column(text, stage->view->open.turn == seat ? INK_ACCENT : INK_STRONG,
                     stage->setup->seats[seat].name, scene_name_width(stage, 10) + 2);
    prose_add(text, INK_PLAIN, "\t");
    if (stage->view->open.game->card_order & TAAS_BY_RANK) {
        prose_add_chips(text, hand, scene_hand_order(stage));
        return;
    }
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(hand, scene_hand_order(stage), sorted);
    for (int i = 0; i < count; i++) {
        if (i == 0 || taas_suit(sorted[i]) != taas_suit(sorted[i - 1]))
            prose_add_suit_chip(text, taas_suit(sorted[i]));
        prose_add(text, INK_PLAIN, " %s", taas_rank_name(taas_rank(sorted[i])));
        if (i + 1 < count && taas_suit(sorted[i]) != taas_suit(sorted[i + 1]))
            prose_add(text, INK_PLAIN, "  ");
    }
}

static void draw_open_hands(const scene *stage)
{
    prose text = {0};
    for (int seat = 0; seat < stage->setup->players; seat++) {
        if (!stage->view->hands[seat])
            continue;
        write_open_hand(stage, seat, &text);
        prose_add(&text, INK_PLAIN, "\n");
    }
    const rect area = box_inset(stage->layout.hand, 1, 0);
    ui_fill(stage->screen, stage->layout.hand, ON_PANEL);
    prose_draw(stage->screen, &text, box_centred(area, area.width, prose_height(&text, area.width)),
               0, ON_PANEL, PROSE_LEFT);
    prose_free(&text);
}

static void draw_hand_area(const play *self, bool animating)
{
    const scene *stage = &self->scene;
    if (self->mode == PLAY_CURTAIN && !animating)
        draw_curtain(self);
    else if (stage->view->seat == TAAS_REFEREE)
        draw_open_hands(stage);
    else if (taas_view_hand(stage->view))
        self->game->draw_hand(stage);
}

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
    } else if (open->status == TAAS_MATCH_OVER) {
        key_line_add(offers, ACTION_REMATCH, "rematch");
        key_line_add(offers, ACTION_MENU, "menu");
    } else if (open->status == TAAS_DEAL_OVER) {
        key_line_add(offers, ACTION_CONFIRM, "next %s", open->game->deal_word);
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
        self->game->advise(stage, prompt, offers);
        if (!self->online && stage->setup->seats[open->turn].is_bot && !stage->controls.recalling)
            key_line_add(offers, ACTION_HURRY, "fast-forward");
        if (!has_log(self))
            key_line_add(offers, ACTION_LOG, "log");
    }
    if (self->online && stage->view->seat >= 0)
        key_line_add(offers, ACTION_CHAT, "chat");
    if (self->online)
        key_line_add(offers, ACTION_PLAYERS, "players");
    key_line_add(offers, ACTION_QUIT, "quit");
    key_line_add(offers, ACTION_HELP, "help");
}

/* Where there is no log, a row that the prompt leaves over tells what happened last. */
static void draw_prompt(const play *self, const prose *prompt)
{
    ui *screen = self->scene.screen;
    rect area = box_inset(self->scene.layout.prompt, 1, 0);
    ui_fill(screen, self->scene.layout.prompt, ON_PANEL);
    if (!has_log(self) && prose_height(prompt, area.width) < area.height) {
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

static void draw_advice(play *self, bool animating)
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
        prose_add(&prompt, self->remark_ink, "%s", self->remark);
    }
    if (prompt.length)
        draw_prompt(self, &prompt);
    prose_free(&prompt);
    key_line_draw(self->scene.screen, &offers, parts->keys);
}

void play_draw(play *self, int64_t now)
{
    scene *stage = &self->scene;
    if (!ui_begin_frame(stage->screen))
        return;
    const bool animating = play_is_animating(self, now);
    stage->layout = layout_table(stage->screen->frame->width, stage->screen->frame->height,
                                 stage->setup->players + self->game->compact_felt_rows,
                                 self->game->compact_hand_rows);
    stage->moment = animating ? &self->moment : NULL;
    stage->progress = SCENE_AT_REST;
    if (animating)
        stage->progress = (int)((now - self->moment_from) * SCENE_AT_REST /
                                (self->moment_until - self->moment_from));

    draw_header(self, now);
    ui_fill(stage->screen, stage->layout.middle, ON_FELT);
    draw_log(self);
    self->game->draw_felt(stage);
    draw_hand_area(self, animating);
    draw_advice(self, animating);
    notice_draw(stage->screen);
}
