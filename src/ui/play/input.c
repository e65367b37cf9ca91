/* The table's screen: what keys do to it. */
#include "ui/plain/table.h"
#include "ui/play/assist.h"
#include "ui/widgets/page.h"

static const play_request nothing = {.kind = PLAY_NOTHING};
static const play_request hurry = {.kind = PLAY_HURRY};
static const play_request go_on = {.kind = PLAY_GO_ON};

static play_request open_overlay(play *self, play_overlay overlay)
{
    self->overlay = overlay;
    self->scroll = 0;
    if (overlay == OVERLAY_LOG)
        page_scroll(&self->scroll, (ui_input){.action = ACTION_LAST});
    return nothing;
}

static play_request leave(play *self, action how)
{
    self->questioned = (play_request){.kind = how == ACTION_MENU ? PLAY_MENU : PLAY_QUIT};
    const taas_status status = self->sight.view.open.status;
    if (self->mode == PLAY_REPLAYING || self->guide || status == TAAS_MATCH_OVER ||
        (self->scene.is_one_deal && status != TAAS_PLAYING))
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
    page_scroll(&self->scroll, input);
    if (input.action == ACTION_REVIEW && play_may_review(self))
        return (play_request){.kind = PLAY_REVIEW};
    return input.action == (play_is_at_result(self) ? ACTION_REMATCH : ACTION_CONFIRM) ? go_on
                                                                                       : nothing;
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
