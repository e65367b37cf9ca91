#include "ui/full/input.h"

#include "ui/full/draw.h"
#include "ui/full/overlay.h"
#include "ui/seat/assist.h"
#include "ui/widgets/page.h"

enum { SHEET_GUARD_MS = 500 };

static const table_request nothing = {.kind = REQUEST_NOTHING};

static table_request request_of(action wanted)
{
    return (table_request){.kind = wanted ? REQUEST_ACTION : REQUEST_NOTHING, .action = wanted};
}

static table_request ask_first(full_table *self, overlay_kind question, table_request request)
{
    self->questioned = request;
    overlay_open(self, question);
    return nothing;
}

static table_request leave(full_table *self, action how)
{
    prose cost = seat_text(self->seat, TEXT_LEAVING);
    const bool costs_nothing = cost.length == 0;
    prose_free(&cost);
    return costs_nothing ? request_of(how) : ask_first(self, OVERLAY_LEAVING, request_of(how));
}

static table_request answer_question(full_table *self, action answer)
{
    if (self->overlay == OVERLAY_LEAVING && answer == ACTION_MENU)
        return request_of(ACTION_MENU);
    const bool is_yes =
        answer == ACTION_YES || (answer == ACTION_CONFIRM && !overlay_may_mean_queen(self));
    /* The key that asked, pressed again, drops the question: so q q is a way to a queen. */
    const bool is_again = answer == ACTION_QUIT && self->questioned.action == ACTION_QUIT;
    if (answer != ACTION_YES && answer != ACTION_CONFIRM && !is_again && answer != ACTION_NO &&
        answer != ACTION_BACK)
        return nothing;
    if (!is_yes && self->overlay == OVERLAY_SURE)
        self->seat->sequel.stage = SEQUEL_NONE;
    overlay_open(self, OVERLAY_NONE);
    return is_yes ? self->questioned : nothing;
}

static table_request handle_overlay(full_table *self, ui_input input)
{
    if (overlay_is_question(self->overlay))
        return answer_question(self, input.action);
    if (page_scroll(&self->scroll, input))
        return nothing;
    const overlay_kind wanted = overlay_of(input.action);
    if (wanted == self->overlay || input.action == ACTION_BACK || input.action == ACTION_CONFIRM ||
        input.action == ACTION_QUIT)
        overlay_open(self, OVERLAY_NONE);
    else if (wanted != OVERLAY_NONE && wanted != OVERLAY_MEMORY)
        overlay_open(self, wanted);
    return nothing;
}

/* The memory goes from hidden to the log's place, to a page if it needs one, and back. */
static void toggle_memory(full_table *self)
{
    if (!assist_admit_memory(self->seat))
        return;
    prose text = {0};
    assist_write_memory(self->seat, MEMORY_BY_SUIT, &text);
    const bool fits = draw_has_room_for(self, &text);
    prose_free(&text);
    const bool has_panel = fits || draw_has_side_panel(self);
    self->shows_memory = has_panel && !self->shows_memory;
    if (!fits && !self->shows_memory)
        overlay_open(self, OVERLAY_MEMORY);
}

/* The keys that work at every table. Returns whether it was one. */
static bool handle_common(full_table *self, action wanted)
{
    ui_seat *shown = self->seat;
    preferences *prefs = &full_screen_of(self)->prefs;
    if (wanted == ACTION_MEMORY) {
        toggle_memory(self);
    } else if (overlay_of(wanted) != OVERLAY_NONE) {
        overlay_open(self, overlay_of(wanted));
    } else if (wanted == ACTION_HINT) {
        self->shows_whole_hint = self->hint_is_cut;
        assist_give_hint(shown);
    } else if (wanted == ACTION_THEME) {
        prefs->theme = (theme)((prefs->theme + 1) % THEMES);
        seat_say(shown, INK_PLAIN, "Theme: %s", theme_names[prefs->theme]);
    } else if (wanted == ACTION_SORT) {
        const int orders = shown->game->hand_orders;
        prefs->hand_order = (hand_order)(((int)prefs->hand_order % orders + 1) % orders);
        seat_say(shown, INK_PLAIN, "Hand order: %s", hand_order_names[prefs->hand_order]);
    } else {
        return false;
    }
    return true;
}

static table_request request_move(full_table *self, reaction wanted)
{
    const int viewer = self->seat->sight->view.seat;
    const table_request request = {REQUEST_MOVE, wanted.move,
                                   .seat = viewer >= 0 ? viewer : wanted.seat};
    const char *refusal = seat_refusal(self->seat, request.seat, request.move);
    if (refusal) {
        seat_say(self->seat, INK_BAD, "%s", refusal);
        return nothing;
    }
    if (wanted.has_sequel)
        seat_plan_sequel(self->seat, request, wanted.sequel);
    return wanted.kind == REACTION_MOVE ? request : ask_first(self, OVERLAY_SURE, request);
}

/* What the game's own controls make of the input. */
static reaction consult_game(ui_seat *shown, ui_input input)
{
    static const reaction ignored = {.kind = REACTION_IGNORED};
    const bool is_playing = shown->picture.open.status == TAAS_PLAYING;
    if (is_playing && shown->stance.takes_moves)
        return shown->game->react(&shown->scene, input);
    /* Without them one can still look back, and at the curtain make a move that needs no card. */
    const bool is_curtain = shown->cue.pause.kind == PAUSE_CURTAIN;
    if (!(is_playing && (input.action == ACTION_RECALL || is_curtain)) &&
        seat_activity(shown) != ACTIVITY_LOOKING_BACK)
        return ignored;
    const reaction wanted = shown->game->react(&shown->scene, input);
    return wanted.kind == REACTION_MOVE ? ignored : wanted;
}

/* The runner's offers come before the game's keys, unless the game is in the middle of something.
 */
static bool takes_offer(const ui_seat *shown, action wanted)
{
    const game_activity doing = seat_activity(shown);
    return key_line_offers(&shown->cue.offers, wanted) && wanted != shown->cue.pause.go_on &&
           (doing == ACTIVITY_NONE || (doing == ACTIVITY_SELECTING && wanted != ACTION_BACK));
}

static bool passes_pause(const table_pause *pause, ui_input input)
{
    const bool is_wheel = input.key.code == KEYS_WHEEL_UP || input.key.code == KEYS_WHEEL_DOWN;
    if (pause->takes_any_key)
        return input.action != ACTION_BACK && !is_wheel;
    return pause->go_on != ACTION_NONE && input.action == pause->go_on;
}

static table_request handle_table(full_table *self, ui_input input)
{
    ui_seat *shown = self->seat;
    if (takes_offer(shown, input.action))
        return request_of(input.action);
    const reaction wanted = consult_game(shown, input);
    if (wanted.kind == REACTION_MOVE || wanted.kind == REACTION_MOVE_IF_SURE)
        return request_move(self, wanted);
    if (wanted.kind == REACTION_REFUSED)
        seat_say(shown, INK_BAD, "%s", wanted.why);
    if (wanted.kind != REACTION_IGNORED)
        return nothing;
    if (input.action == ACTION_QUIT || input.action == ACTION_MENU)
        return leave(self, input.action);
    if (handle_common(self, input.action))
        return nothing;
    if (passes_pause(&shown->cue.pause, input))
        return (table_request){.kind = REQUEST_GO_ON};
    page_scroll(&self->scroll, input);
    return request_of(input.action);
}

static table_request handle_picker(picker *list, ui_input input)
{
    const int picked = picker_take(list, input);
    if (picked != PICKER_NOTHING)
        return (table_request){.kind = REQUEST_PICKED, .picked = picked};
    return input.action == ACTION_BACK ? request_of(ACTION_BACK) : nothing;
}

table_request input_handle(full_table *self, ui_input input, int64_t now)
{
    ui_seat *shown = self->seat;
    const table_cue *cue = &shown->cue;
    if (cue->field)
        return request_of(typing_take(cue->field, full_screen_of(self), input));
    if (input.key.pasted)
        return nothing;
    if (key_line_offers(&cue->standing, input.action)) {
        overlay_open(self, OVERLAY_NONE);
        return request_of(input.action);
    }
    if (cue->picker)
        return handle_picker(cue->picker, input);
    shown->remark.text[0] = '\0';
    if (overlay_passes_on(self, input.action))
        overlay_open(self, OVERLAY_NONE);
    if (self->overlay != OVERLAY_NONE)
        return handle_overlay(self, input);

    /* The key that skips an animation must not also play, or pass the sheet that comes after it.
     * But a player need not watch their own move before making the next. */
    const taas_view *truth = &shown->sight->view;
    const taas_event *moment = shown->scene.moment;
    const bool is_own =
        moment && moment->seat == truth->seat && taas_is_to_move(&truth->open, truth->seat) &&
        shown->queue.shown == truth->history_size && truth->open.game->events[moment->kind].is_move;
    const bool is_skipping = (seat_is_animating(shown) && !is_own) ||
                             (shown->queue.has_moved && now < shown->queue.until + SHEET_GUARD_MS &&
                              truth->open.status != TAAS_PLAYING);
    seat_skip(shown, now);
    const table_request request = handle_table(self, input);
    return is_skipping && (request.kind == REQUEST_MOVE || request.kind == REQUEST_GO_ON) ? nothing
                                                                                          : request;
}
