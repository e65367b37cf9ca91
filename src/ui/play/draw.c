/* The table's screen: one frame. */
#include <stdio.h>

#include "ui/plain/table.h"
#include "ui/play/advice.h"
#include "ui/play/assist.h"
#include "ui/play/story.h"
#include "ui/widgets/box.h"
#include "ui/widgets/notice.h"

static void draw_header(const play *self, int64_t now)
{
    enum { HURRY_SECONDS = 5, LEAST_RULES_CELLS = 13 };
    ui *screen = self->scene.screen;
    const taas_public *open = &self->sight.view.open;
    const rect area = self->scene.layout.header;
    char text[TAAS_RULES_TEXT + sizeof "…"];
    ui_fill(screen, area, ON_BAR);
    play_name_deal(self, text, sizeof text);
    int left = ui_text(screen, 1, 0, open->game->title, ON_BAR, INK_STRONG);
    left = ui_text(screen, ui_text(screen, left, 0, " · ", ON_BAR, INK_PLAIN), 0, text, ON_BAR,
                   INK_PLAIN);
    if (!self->is_saved && self->mode != PLAY_REPLAYING && !self->guide)
        left = ui_text(screen, left + 1, 0, " not saved ", ON_ALARM, INK_STRONG);

    else if (self->online && self->help.is_allowed)
        left = ui_text(screen, left, 0, " · hints on", ON_BAR, INK_ACCENT);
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
    const int room = right - left - 2;
    canvas_shorten(whole, room < LEAST_RULES_CELLS ? 0 : room, text, sizeof text);
    const rect place = {right - canvas_text_width(text), 0, canvas_text_width(text), 1};
    ui_text(screen, place.x, 0, text, ON_BAR, INK_FAINT);
    ui_add_target(screen, place, ACTION_RULES, 0);
}

/* The log's place, with a line down its side where colour cannot set it apart. */
static bool log_has_rule(const ui *screen, const layout *parts)
{
    return !parts->compact && (screen->colours < 256 || screen->prefs.theme == THEME_MONO);
}

static rect inside_log(const ui *screen, const layout *parts)
{
    rect inside = box_inset(parts->log, 1, 0);
    inside.x += log_has_rule(screen, parts);
    return inside;
}

static void draw_memory(const play *self, rect area)
{
    ui *screen = self->scene.screen;
    prose text = {0};
    assist_write_memory(self, &text);
    if (prose_height(&text, area.width) > area.height) {
        char key[ACTION_KEY_TEXT];
        const int y = area.y + --area.height;
        action_key_name(keymap_key(&screen->prefs.keys, ACTION_MEMORY), key);
        ui_text(screen, ui_text(screen, area.x, y, key, ON_PANEL, INK_ACCENT), y, " for the rest",
                ON_PANEL, INK_FAINT);
    }
    prose_draw(screen, &text, area, 0, ON_PANEL, PROSE_LEFT);
    prose_free(&text);
}

static void draw_log(const play *self)
{
    const layout *parts = &self->scene.layout;
    ui *screen = self->scene.screen;
    if (!layout_has_log(parts))
        return;
    ui_fill(screen, parts->log, ON_PANEL);
    rect inside = inside_log(screen, parts);
    if (log_has_rule(screen, parts))
        canvas_fill(screen->frame, (rect){parts->log.x, inside.y, 1, inside.height}, "│",
                    ui_style(screen, ON_PANEL, INK_FAINT));
    if (self->guide && self->guide->aside.length && play_has_room_for(self, &self->guide->aside)) {
        const int rows = prose_height(&self->guide->aside, inside.width);
        prose_draw(screen, &self->guide->aside, box_centred(inside, inside.width, rows), 0,
                   ON_PANEL, PROSE_LEFT);
        return;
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
    if (assist_shows_memory(self)) {
        draw_memory(self, inside);
        return;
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
    if (stage->view->open.game->card_order & TAAS_BY_RANK)
        prose_add_chips(text, hand, scene_hand_order(stage));
    else
        prose_add_by_suit(text, hand, scene_hand_order(stage), "  ");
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

static layout layout_of(const play *self)
{
    const canvas *frame = self->scene.screen->frame;
    return layout_table(frame->width, frame->height,
                        self->scene.setup->players + self->game->compact_felt_rows,
                        self->game->compact_hand_rows);
}

bool play_has_room_for(const play *self, const prose *aside)
{
    if (self->scene.screen->plain.is_on)
        return true;
    const layout parts = layout_of(self);
    const rect inside = inside_log(self->scene.screen, &parts);
    return layout_has_log(&parts) && prose_height(aside, inside.width) <= inside.height;
}

void play_draw(play *self, int64_t now)
{
    scene *stage = &self->scene;
    if (stage->screen->plain.is_on)
        plain_table_tell(self, now);
    if (!ui_begin_frame(stage->screen))
        return;
    const bool animating = play_is_animating(self, now);
    stage->layout = layout_of(self);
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
    advice_draw(self, animating);
    notice_draw(stage->screen);
}
