/* The table's screen: what it remembers, and what keys do to it. */
#include "ui/play/play.h"

#include <stdarg.h>
#include <stdio.h>

#include "ui/widgets/page.h"

enum { FRAME_MS = 40 };

static const play_request nothing = {.kind = PLAY_NOTHING};
static const play_request hurry = {.kind = PLAY_HURRY};
static const play_request go_on = {.kind = PLAY_GO_ON};

void play_init(play *self, ui *screen)
{
    *self = (play){.scene = {.screen = screen, .view = &self->sight.view}};
}

static void name_seats(play *self)
{
    scene *stage = &self->scene;
    const taas_seats people = setup_people(stage->setup);
    const int viewer = stage->view->seat;
    for (int seat = 0; seat < stage->setup->players; seat++) {
        const bool is_you =
            self->mode != PLAY_REPLAYING && seat == viewer && people == taas_seat_bit(seat);
        canvas_shorten(is_you ? SETUP_NAMELESS : stage->setup->seats[seat].name, SCENE_NAME_CELLS,
                       stage->names[seat], SETUP_NAME_SIZE);
    }
    /* At one keyboard the table does not turn, so that everyone can follow it. */
    if (self->mode == PLAY_REPLAYING || taas_count(people) == 1)
        stage->front_seat = viewer >= 0 ? viewer : stage->front_seat;
    else
        stage->front_seat = people ? taas_seat_after(people, TAAS_NO_SEAT) : 0;
}

static void start_moment(play *self, int new_events, int64_t now)
{
    static const int percent[TABLE_SPEEDS] = {150, 100, 60, 0};
    const taas_view *view = &self->sight.view;
    self->moment_from = self->moment_until = now;
    for (int i = view->history_size - new_events; i < view->history_size; i++) {
        const int length = self->game->moment_ms(&view->history[i]) *
                           percent[self->scene.screen->prefs.speed] / 100;
        if (now + length > self->moment_until) {
            self->moment_until = now + length;
            self->moment = view->history[i];
        }
    }
}

void play_show(play *self, play_mode mode, int new_events, int64_t now)
{
    scene *stage = &self->scene;
    const taas_view *view = stage->view;
    self->game = game_screen_of(view->open.game);
    self->mode = mode;
    self->remark[0] = '\0';
    stage->setup = self->sight.setup;
    stage->controls = (controls){0};
    stage->may_move = mode == PLAY_SEATED && view->seat >= 0 && view->open.turn == view->seat;
    name_seats(self);
    start_moment(self, new_events, now);
    if (stage->may_move)
        self->game->start_turn(stage);
    if (self->overlay == OVERLAY_SURE && taas_refusal(view, self->questioned.move))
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
}

static play_request leave(play *self, action how)
{
    self->questioned = (play_request){.kind = how == ACTION_MENU ? PLAY_MENU : PLAY_QUIT};
    if (self->mode == PLAY_REPLAYING || self->sight.view.open.status == TAAS_MATCH_OVER)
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
    const char *refusal = taas_refusal(&self->sight.view, wanted.move);
    if (refusal) {
        play_remark(self, INK_BAD, "%s", refusal);
        return nothing;
    }
    self->questioned = (play_request){PLAY_MOVE, wanted.move};
    return wanted.kind == REACTION_MOVE ? self->questioned : open_overlay(self, OVERLAY_SURE);
}

static play_request handle_sheet(play *self, ui_input input)
{
    const bool match_over = self->sight.view.open.status == TAAS_MATCH_OVER;
    page_scroll(&self->scroll, input);
    return input.action == (match_over ? ACTION_REMATCH : ACTION_CONFIRM) ? go_on : nothing;
}

static play_request handle_table(play *self, ui_input input)
{
    const bool playing = self->sight.view.open.status == TAAS_PLAYING;
    const bool has_controls = playing && self->mode == PLAY_SEATED;
    if (has_controls || (playing && input.action == ACTION_RECALL) ||
        self->scene.controls.recalling) {
        const reaction wanted = self->game->react(&self->scene, input);
        if (wanted.kind == REACTION_HANDLED)
            return nothing;
        if (wanted.kind != REACTION_IGNORED && has_controls)
            return request_move(self, wanted);
    }
    play_request request;
    if (handle_common(self, input.action, &request) || self->mode == PLAY_REPLAYING)
        return request;
    if (!playing)
        return handle_sheet(self, input);
    if (self->mode == PLAY_SEATED)
        return input.action == ACTION_HURRY ? hurry : nothing;
    return input.action == ACTION_BACK ? nothing : go_on;
}

play_request play_handle(play *self, ui_input input, int64_t now)
{
    if (input.key.code == KEYS_NONE || input.key.pasted)
        return nothing;
    self->remark[0] = '\0';
    if (self->overlay != OVERLAY_NONE)
        return handle_overlay(self, input);
    /* The key that skips an animation must not also play, or pass what comes after it. */
    const bool skipping = play_is_animating(self, now);
    self->moment_until = now;
    const play_request request = handle_table(self, input);
    return skipping && (request.kind == PLAY_MOVE || request.kind == PLAY_GO_ON) ? nothing
                                                                                 : request;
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
        return now + FRAME_MS;
    const int64_t deadline = self->sight.deadline;
    if (deadline == TABLE_NEVER || deadline <= now)
        return TABLE_NEVER;
    return now + (deadline - now - 1) % 1000 + 1;
}
