#include "ui/full/draw.h"

#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "ui/full/advice.h"
#include "ui/full/curtain.h"
#include "ui/present/presenter.h"
#include "ui/scene/plate.h"
#include "ui/seat/assist.h"
#include "ui/seat/story.h"
#include "ui/widgets/box.h"
#include "ui/widgets/notice.h"

enum { OTHERS_COUNTDOWN_MS = 10000 };

/* At a live table, another player's clock is shown only for its last seconds. */
static bool shows_countdown(const ui_seat *shown, int64_t now)
{
    const taas_view *view = &shown->sight->view;
    const bool is_anothers = shown->runner->is_live && view->open.status == TAAS_PLAYING &&
                             !taas_is_to_move(&view->open, view->seat);
    return shown->sight->deadline != TABLE_NEVER && !seat_is_animating(shown) &&
           (!is_anothers || shown->sight->deadline - now <= OTHERS_COUNTDOWN_MS);
}

int64_t draw_next_tick(const full_table *self, int64_t now)
{
    const int64_t deadline = self->seat->sight->deadline;
    if (deadline == TABLE_NEVER || deadline <= now || seat_is_animating(self->seat))
        return TABLE_NEVER;
    return shows_countdown(self->seat, now) ? clock_next_second(now, deadline)
                                            : deadline - OTHERS_COUNTDOWN_MS;
}

/* Where the last " · " is, or NULL. */
static char *last_part(char *text)
{
    char *last = NULL;
    for (char *at = text; (at = strstr(at, " · ")); at++)
        last = at;
    return last;
}

static void draw_header(const ui_seat *shown, int64_t now)
{
    enum { HURRY_SECONDS = 5 };
    ui *screen = shown->scene.screen;
    const taas_public *open = &shown->picture.open;
    const rect area = shown->scene.layout.header;
    char text[TAAS_RULES_TEXT + sizeof "…"];
    table_heading heading = {0};
    shown->runner->heading(shown->context, &heading);
    ui_fill(screen, area, ON_BAR);
    snprintf(text, sizeof text, " · %s", heading.text);
    int left = ui_text(screen, 1, 0, open->game->title, ON_BAR, INK_STRONG);
    left = ui_text(screen, left, 0, text, ON_BAR, INK_PLAIN);
    if (heading.warning) {
        snprintf(text, sizeof text, " %s ", heading.warning);
        left = ui_text(screen, left + 1, 0, text, ON_ALARM, INK_STRONG);
    } else if (heading.note) {
        snprintf(text, sizeof text, " · %s", heading.note);
        left = ui_text(screen, left, 0, text, ON_BAR, INK_ACCENT);
    }
    int right = area.width - 1;
    if (shows_countdown(shown, now)) {
        const int seconds = clock_seconds_left(now, shown->sight->deadline);
        snprintf(text, sizeof text, " %d:%02d ", seconds / 60, seconds % 60);
        right = area.width - canvas_text_width(text);
        ui_text(screen, right--, 0, text, seconds <= HURRY_SECONDS ? ON_ALARM : ON_BAR, INK_STRONG);
    }
    char whole[TAAS_RULES_TEXT];
    const int room = right - left - 2;
    /* Rules that are cut short would mislead, so whole parts go: first the target, which bears on
     * no move, and then those at the end. */
    shown->game->name_rules(open->rules, !shown->scene.is_one_deal, whole);
    if (canvas_text_width(whole) > room)
        shown->game->name_rules(open->rules, false, whole);
    for (char *last = NULL; canvas_text_width(whole) > room && (last = last_part(whole));)
        *last = '\0';
    canvas_shorten(whole, canvas_text_width(whole) > room ? 0 : room, text, sizeof text);
    const rect place = {right - canvas_text_width(text), 0, canvas_text_width(text), 1};
    ui_text(screen, place.x, 0, text, ON_BAR, INK_FAINT);
    ui_add_target(screen, place, ACTION_RULES, 0);
}

static layout layout_of(const ui_seat *shown, bool needs_log)
{
    const ui *screen = shown->scene.screen;
    return layout_table(screen->frame->width, screen->frame->height,
                        (layout_wishes){shown->game->has_long_hands, shown->game->has_hand_in_rows,
                                        needs_log, screen->is_touch});
}

/* The log's place, with a line down its side where colour cannot set it apart. */
static bool log_has_rule(const ui *screen, const layout *parts)
{
    return parts->log.x > 0 && (screen->colours < 256 || screen->prefs.theme == THEME_MONO);
}

static rect inside_log(const ui *screen, const layout *parts)
{
    rect inside = box_inset(parts->log, 1, 0);
    inside.x += log_has_rule(screen, parts);
    return inside;
}

static void draw_memory(const ui_seat *self, rect area)
{
    ui *screen = self->scene.screen;
    prose text = {0};
    assist_write_memory(self, MEMORY_BY_SUIT, &text);
    if (prose_height(&text, area.width) > area.height) {
        char key[ACTION_KEY_TEXT];
        const int y = area.y + --area.height;
        screen->presenter->name_action(screen, ACTION_MEMORY, key);
        ui_text(screen, ui_text(screen, area.x, y, key, ON_PANEL, INK_ACCENT), y, " for the rest",
                ON_PANEL, INK_FAINT);
    }
    prose_draw(screen, &text, area, 0, ON_PANEL, PROSE_LEFT);
    prose_free(&text);
}

/* Returns whether the runner has an aside that fits. */
static bool draw_aside(const full_table *self, rect inside)
{
    prose aside = seat_text(self->seat, TEXT_ASIDE);
    const bool is_drawn = aside.length && draw_has_room_for(self, &aside);
    if (is_drawn)
        prose_draw(full_screen_of(self), &aside,
                   box_centred(inside, inside.width, prose_height(&aside, inside.width)), 0,
                   ON_PANEL, PROSE_LEFT);
    prose_free(&aside);
    return is_drawn;
}

static bool log_holds_chat(const full_table *self)
{
    const rect log = layout_of(self->seat, true).log;
    return log.height >= 2 && log.width > 0 && self->seat->picture.open.status == TAAS_PLAYING;
}

/* At the foot of the log. Returns the rows that it took. */
static int draw_chat(const full_table *self, rect inside)
{
    const rect log = self->seat->scene.layout.log;
    prose chat = seat_text(self->seat, TEXT_CHAT);
    const int wanted =
        chat.length && self->chat_is_in_log ? prose_height(&chat, inside.width + 1) : 0;
    const int rows = wanted < inside.height / 2 ? wanted : inside.height / 2;
    const int y = inside.y + inside.height - rows;
    ui_fill(full_screen_of(self), (rect){log.x, y, log.width, rows}, ON_BAR);
    prose_draw_tail(full_screen_of(self), &chat, (rect){inside.x - 1, y, inside.width + 1, rows},
                    ON_BAR, PROSE_LEFT);
    prose_free(&chat);
    return rows;
}

static void draw_log(const full_table *self)
{
    const ui_seat *shown = self->seat;
    const layout *parts = &shown->scene.layout;
    ui *screen = shown->scene.screen;
    if (!layout_has_log(parts))
        return;
    ui_fill(screen, parts->log, ON_PANEL);
    rect inside = inside_log(screen, parts);
    if (log_has_rule(screen, parts))
        canvas_fill(screen->frame, (rect){parts->log.x, inside.y, 1, inside.height}, "│",
                    ui_style(screen, ON_PANEL, INK_FAINT));
    if (draw_aside(self, inside))
        return;
    inside.height -= draw_chat(self, inside);
    if (self->shows_memory && !shown->cue.no_help) {
        draw_memory(shown, inside);
        return;
    }
    prose text = {0};
    /* Enough events to fill it, even if some have no line. */
    story_write_log(shown, shown->picture.history_size - 2 * inside.height - TAAS_MAX_EVENTS,
                    &text);
    prose_draw_tail(screen, &text, inside, ON_PANEL, PROSE_LEFT);
    prose_free(&text);
}

static void draw_hand_area(const ui_seat *shown)
{
    const scene *stage = &shown->scene;
    if (shown->cue.pause.kind == PAUSE_CURTAIN && !seat_is_animating(shown))
        curtain_draw(shown);
    else if (stage->view->seat == TAAS_REFEREE)
        curtain_draw_open_hands(stage);
    else if (taas_view_hand(stage->view))
        shown->game->draw_hand(stage);
}

static bool has_text(const ui_seat *shown, runner_text which)
{
    prose text = seat_text(shown, which);
    const bool has = text.length > 0;
    prose_free(&text);
    return has;
}

bool draw_has_room_for(const full_table *self, const prose *aside)
{
    const layout parts = layout_of(self->seat, true);
    const rect inside = inside_log(full_screen_of(self), &parts);
    return layout_has_log(&parts) && prose_height(aside, inside.width) <= inside.height;
}

bool draw_has_side_panel(const full_table *self)
{
    return layout_of(self->seat, true).log.x > 0;
}

void draw_table(full_table *self, int64_t now)
{
    ui_seat *shown = self->seat;
    scene *stage = &shown->scene;
    if (!ui_begin_frame(stage->screen))
        return;
    self->needs_log = self->needs_log || has_text(shown, TEXT_ASIDE) || has_text(shown, TEXT_CHAT);
    stage->layout = layout_of(shown, self->needs_log || self->shows_memory);
    self->chat_is_in_log = log_holds_chat(self);
    draw_header(shown, now);
    ui_fill(stage->screen, stage->layout.middle, ON_FELT);
    draw_log(self);
    draw_hand_area(shown);
    const ring seats = shown->game->draw_felt(stage);
    self->cards_top = seats.cards.y;
    self->speech_is_on_felt =
        stage->talk.speaker != TAAS_NO_SEAT && plate_can_speak(&seats, stage->talk.speaker);
    advice_draw(self, now);
    notice_draw(stage->screen);
}
