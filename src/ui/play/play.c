/* The table's screen: what it remembers, and what keys do to it. */
#include "ui/play/play.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "table/clock.h"
#include "ui/plain/table.h"
#include "ui/play/assist.h"
#include "ui/widgets/page.h"

/* Online, every frame crosses a network, and one machine draws them for everyone. */
enum { FRAME_MS = 40, ONLINE_FRAME_MS = 230, OTHERS_COUNTDOWN_MS = 10000, SHEET_GUARD_MS = 500 };

static const play_request nothing = {.kind = PLAY_NOTHING};
static const play_request hurry = {.kind = PLAY_HURRY};
static const play_request go_on = {.kind = PLAY_GO_ON};

void play_init(play *self, ui *screen)
{
    memset(self, 0, offsetof(play, sight));
    self->scene = (scene){.screen = screen, .view = &self->sight.view};
    self->held_until = TABLE_NEVER;
    screen->plain.speaker = NULL;
    /* The Enter that came from the menu or the shell may still be down. */
    repeat_guard_judge(&self->guard, (key_press){.code = KEYS_ENTER}, clock_now_ms());
}

static void name_seats(play *self)
{
    scene *stage = &self->scene;
    const taas_seats people = setup_people(stage->setup);
    const int viewer = stage->view->seat;
    const bool shares_keyboard =
        !self->online && !self->guide && self->mode != PLAY_REPLAYING && taas_count(people) > 1;
    stage->shares_keyboard = shares_keyboard;
    for (int seat = 0; seat < stage->setup->players; seat++) {
        const bool is_you = self->mode != PLAY_REPLAYING && seat == viewer && !shares_keyboard;
        canvas_shorten(is_you ? SETUP_NAMELESS : stage->setup->seats[seat].name, SCENE_NAME_CELLS,
                       stage->names[seat], SETUP_NAME_SIZE);
    }
    /* At one keyboard the table does not turn, so that everyone can follow it. */
    if (!shares_keyboard)
        stage->front_seat = viewer >= 0 ? viewer : stage->front_seat;
    else
        stage->front_seat = taas_seat_after(people, TAAS_NO_SEAT);
}

static void start_moment(play *self, int new_events, int64_t now)
{
    static const int percent[TABLE_SPEEDS] = {150, 100, 60, 0};
    const taas_view *view = &self->sight.view;
    self->moment_from = self->moment_until = now;
    for (int i = view->history_size - new_events; i < view->history_size; i++) {
        const int length =
            self->game->moment_ms(&view->history[i]) * percent[ui_speed(self->scene.screen)] / 100;
        if (now + length > self->moment_until) {
            self->moment_until = now + length;
            self->moment = view->history[i];
            self->sheet_from = self->moment_until + SHEET_GUARD_MS;
        }
    }
}

/* A seat other than the viewer's can make only moves that need no card. */
const char *play_refusal(const play *self, int seat, taas_move move)
{
    const taas_view *view = &self->sight.view;
    if (seat == view->seat || view->open.status != TAAS_PLAYING ||
        (view->seat < 0 && !self->scene.shares_keyboard))
        return taas_refusal(view, move);
    return view->open.game->refusal(&view->open, seat, 0, move);
}

void play_show(play *self, play_mode mode, int new_events, int64_t now)
{
    scene *stage = &self->scene;
    const taas_view *view = stage->view;
    self->game = game_screen_of(view->open.game);
    self->mode = mode;
    self->held_until = TABLE_NEVER;
    if (!self->remark_stays || view->open.status != TAAS_PLAYING)
        self->remark[0] = '\0';
    stage->setup = self->sight.setup;
    stage->controls = (controls){0};
    stage->may_move = mode == PLAY_SEATED && view->seat >= 0 && view->open.turn == view->seat &&
                      (!self->guide || self->guide->wants_move);
    self->help.has_hint = self->told.has_prompted = false;
    assist_note_viewer(self);
    name_seats(self);
    start_moment(self, new_events, now);
    if (stage->may_move)
        self->game->start_turn(stage);
    if (self->overlay == OVERLAY_SURE &&
        play_refusal(self, self->questioned.seat, self->questioned.move))
        self->overlay = OVERLAY_NONE;
    if (self->overlay == OVERLAY_MEMORY && view->seat < 0)
        self->overlay = OVERLAY_NONE;
    if (self->overlay == OVERLAY_NONE)
        self->scroll = 0;
}

static play_request open_overlay(play *self, play_overlay overlay)
{
    self->overlay = overlay;
    self->scroll = 0;
    if (overlay == OVERLAY_LOG)
        page_scroll(&self->scroll, (ui_input){.action = ACTION_LAST});
    return nothing;
}

void play_remark(play *self, ink with, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->remark, sizeof self->remark, format, arguments);
    va_end(arguments);
    self->remark_ink = with;
    self->remark_stays = self->remark_is_long = false;
}

void play_tell_of_time_out(play *self, int seat)
{
    play_remark(self, INK_BAD, "Time ran out, so a move was made for %s.",
                scene_object(&self->scene, seat));
    self->remark_stays = true;
}

static play_request leave(play *self, action how)
{
    self->questioned = (play_request){.kind = how == ACTION_MENU ? PLAY_MENU : PLAY_QUIT};
    const taas_status status = self->sight.view.open.status;
    if (self->mode == PLAY_REPLAYING || self->guide || status == TAAS_MATCH_OVER ||
        (self->is_one_deal && status != TAAS_PLAYING))
        return self->questioned;
    return open_overlay(self, OVERLAY_LEAVING);
}

static play_request answer_question(play *self, action answer)
{
    if (self->overlay == OVERLAY_LEAVING && answer == ACTION_MENU)
        return (play_request){.kind = PLAY_MENU};
    if (answer == ACTION_YES || answer == ACTION_CONFIRM) {
        self->overlay = OVERLAY_NONE;
        return self->questioned;
    }
    if (answer == ACTION_NO || answer == ACTION_BACK)
        self->overlay = OVERLAY_NONE;
    return nothing;
}

static play_overlay overlay_of(action wanted)
{
    switch (wanted) {
    case ACTION_HELP:
        return OVERLAY_HELP;
    case ACTION_RULES:
        return OVERLAY_RULES;
    case ACTION_LOG:
        return OVERLAY_LOG;
    case ACTION_RECALL:
        return OVERLAY_RECENT;
    default:
        return OVERLAY_NONE;
    }
}

static play_request handle_overlay(play *self, ui_input input)
{
    if (self->overlay == OVERLAY_SURE || self->overlay == OVERLAY_LEAVING)
        return answer_question(self, input.action);
    if (page_scroll(&self->scroll, input))
        return nothing;
    if (self->overlay == OVERLAY_MEMORY && input.action == ACTION_MEMORY)
        return open_overlay(self, OVERLAY_NONE);
    const play_overlay wanted = overlay_of(input.action);
    if (wanted != OVERLAY_NONE && wanted != self->overlay)
        return open_overlay(self, wanted);
    if (wanted == self->overlay || input.action == ACTION_BACK || input.action == ACTION_CONFIRM ||
        input.action == ACTION_QUIT)
        open_overlay(self, OVERLAY_NONE);
    return nothing;
}

/* The keys that work in every mode. Returns whether it was one. */
static bool handle_common(play *self, action wanted, play_request *request)
{
    preferences *prefs = &self->scene.screen->prefs;
    *request = nothing;
    if (overlay_of(wanted) != OVERLAY_NONE) {
        open_overlay(self, overlay_of(wanted));
    } else if (wanted == ACTION_QUIT || wanted == ACTION_MENU) {
        *request = leave(self, wanted);
    } else if (wanted == ACTION_HINT) {
        assist_give_hint(self);
    } else if (wanted == ACTION_MEMORY) {
        open_overlay(self, assist_toggle_memory(self));
    } else if (wanted == ACTION_THEME) {
        prefs->theme = (theme)((prefs->theme + 1) % THEMES);
        play_remark(self, INK_PLAIN, "Theme: %s", theme_names[prefs->theme]);
    } else if (wanted == ACTION_SORT) {
        const int orders = self->game->hand_orders;
        prefs->hand_order = (hand_order)(((int)prefs->hand_order % orders + 1) % orders);
        play_remark(self, INK_PLAIN, "Hand order: %s", hand_order_names[prefs->hand_order]);
    } else {
        return false;
    }
    return true;
}

static play_request request_move(play *self, reaction wanted)
{
    const taas_view *view = &self->sight.view;
    const play_request request = {PLAY_MOVE, wanted.move,
                                  view->seat >= 0 ? view->seat : wanted.seat};
    const char *refusal = play_refusal(self, request.seat, request.move);
    if (refusal) {
        play_remark(self, INK_BAD, "%s", refusal);
        return nothing;
    }
    self->questioned = request;
    return wanted.kind == REACTION_MOVE ? self->questioned : open_overlay(self, OVERLAY_SURE);
}

static play_request handle_sheet(play *self, ui_input input)
{
    const bool match_over =
        self->sight.view.open.status == TAAS_MATCH_OVER && !self->guide && !self->is_one_deal;
    page_scroll(&self->scroll, input);
    if (input.action == ACTION_REVIEW && play_may_review(self))
        return (play_request){.kind = PLAY_REVIEW};
    return input.action == (match_over ? ACTION_REMATCH : ACTION_CONFIRM) ? go_on : nothing;
}

static play_request handle_table(play *self, ui_input input)
{
    const bool playing = self->sight.view.open.status == TAAS_PLAYING;
    const bool only_reads = self->guide && !self->guide->wants_move;
    const bool has_controls = playing && self->mode == PLAY_SEATED && !only_reads;
    if (has_controls ||
        (playing && (input.action == ACTION_RECALL || self->mode == PLAY_CURTAIN)) ||
        self->scene.controls.recalling) {
        const reaction wanted = self->game->react(&self->scene, input);
        if (wanted.kind == REACTION_HANDLED)
            return nothing;
        if (wanted.kind != REACTION_IGNORED &&
            (has_controls || wanted.kind == REACTION_MOVE_IF_SURE))
            return request_move(self, wanted);
    }
    play_request request;
    if (handle_common(self, input.action, &request) || self->mode == PLAY_REPLAYING)
        return request;
    if (!playing || only_reads)
        return handle_sheet(self, input);
    if (self->mode == PLAY_SEATED)
        return input.action == ACTION_HURRY ? hurry : nothing;
    const bool is_wheel = input.key.code == KEYS_WHEEL_UP || input.key.code == KEYS_WHEEL_DOWN;
    return input.action == ACTION_BACK || is_wheel ? nothing : go_on;
}

play_request play_handle(play *self, ui_input input, int64_t now)
{
    if (input.key.code == KEYS_NONE || input.key.pasted)
        return nothing;
    self->remark[0] = '\0';
    if (self->overlay != OVERLAY_NONE)
        return handle_overlay(self, input);
    /* The key that skips an animation must not also play, or pass what comes after it. */
    const bool skipping = play_is_animating(self, now) ||
                          (now < self->sheet_from && self->sight.view.open.status != TAAS_PLAYING);
    self->moment_until = self->sheet_from = now;
    const play_request request = handle_table(self, input);
    return skipping && (request.kind == PLAY_MOVE || request.kind == PLAY_GO_ON) ? nothing
                                                                                 : request;
}

play_request play_take(play *self, ui_input input, int64_t now, int64_t key_ms)
{
    const bool is_due = key_ms >= self->held_until;
    if (input.key.code == KEYS_NONE && !is_due)
        return nothing;
    self->held_until = TABLE_NEVER;
    if (input.key.code == KEYS_NONE)
        return self->held;
    if (input.line)
        return plain_table_take(self, input);

    const repeat_verdict kind = repeat_guard_judge(&self->guard, input.key, key_ms);
    const play_request request = play_handle(self, input, now);
    if (kind == REPEAT_FRESH || (request.kind != PLAY_MOVE && request.kind != PLAY_GO_ON)) {
        self->guard.made_a_move = request.kind == PLAY_MOVE;
        return request;
    }
    if (kind == REPEAT_SUSPECT) {
        self->held = request;
        self->held_until = key_ms + REPEAT_RATE_MS;
    }
    return nothing;
}

bool play_may_review(const play *self)
{
    return !self->online && !self->guide && self->mode != PLAY_REPLAYING &&
           self->sight.view.open.status != TAAS_PLAYING;
}

void play_offer_going_on(const play *self, key_line *offers)
{
    const taas_public *open = &self->sight.view.open;
    if (self->is_one_deal)
        key_line_add(offers, ACTION_CONFIRM, "your result");
    else if (open->status == TAAS_MATCH_OVER)
        key_line_add(offers, ACTION_REMATCH, "rematch");
    else
        key_line_add(offers, ACTION_CONFIRM, "next %s", open->game->deal_word);
    if (play_may_review(self))
        key_line_add(offers, ACTION_REVIEW, "review");
    if (open->status == TAAS_MATCH_OVER)
        key_line_add(offers, ACTION_MENU, "menu");
}

bool play_shows_chat(const play *self)
{
    return self->scene.layout.log.height >= 2 && self->scene.layout.log.width > 0 &&
           self->sight.view.open.status == TAAS_PLAYING;
}

bool play_is_animating(const play *self, int64_t now)
{
    return now < self->moment_until && !play_is_away(self);
}

bool play_is_away(const play *self)
{
    return (self->overlay != OVERLAY_NONE && self->overlay != OVERLAY_SURE) ||
           self->scene.controls.recalling || !ui_fits(self->scene.screen);
}

int64_t play_next_frame(const play *self, int64_t now)
{
    if (play_is_animating(self, now))
        return clock_earlier(now + (self->online ? ONLINE_FRAME_MS : FRAME_MS), self->moment_until);
    const int64_t deadline = self->sight.deadline;
    if (deadline == TABLE_NEVER || deadline <= now)
        return TABLE_NEVER;
    return play_shows_countdown(self, now) ? clock_next_second(now, deadline)
                                           : deadline - OTHERS_COUNTDOWN_MS;
}

bool play_shows_countdown(const play *self, int64_t now)
{
    const taas_view *view = &self->sight.view;
    const bool is_anothers =
        self->online && view->open.status == TAAS_PLAYING && view->open.turn != view->seat;
    return self->sight.deadline != TABLE_NEVER &&
           (!is_anothers || self->sight.deadline - now <= OTHERS_COUNTDOWN_MS);
}
