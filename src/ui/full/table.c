/* The full screen's hooks for a table. */
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "ui/full/draw.h"
#include "ui/full/input.h"
#include "ui/full/overlay.h"
#include "ui/full/parts.h"
#include "ui/full/wait.h"

enum { FRAME_MS = 40 };

static void *open_table(ui_seat *shown)
{
    full_table *self = memory_zeroed(sizeof *self);
    self->seat = shown;
    self->deferred_until = TABLE_NEVER;
    /* The menus on the way here took more of it than a table does, and players stay for long. */
    memory_release_stack();
    return self;
}

static void close_table(void *state)
{
    full_table *self = state;
    prose_free(&self->recent.text);
    free(self);
}

/* The Enter that left the last screen, or started the program, may still be down. */
static void resume(void *state)
{
    full_table *self = state;
    self->recent.width = 0;
    repeat_guard_judge(&self->guard, (key_press){.code = KEYS_ENTER}, clock_now_ms());
}

static void refresh(void *state)
{
    full_table *self = state;
    ui_seat *shown = self->seat;
    const int viewer = shown->sight->view.seat;
    self->recent.width = 0;
    if (!shown->turn.goes_on)
        self->deferred_until = TABLE_NEVER;
    /* A stand-in may have made the very move that was being asked about, but nobody said yes. */
    if (self->overlay == OVERLAY_SURE && !shown->turn.goes_on)
        shown->sequel.stage = SEQUEL_NONE;
    if (seat_has_sequel_due(shown)) {
        self->deferred = seat_take_sequel(shown);
        self->is_deferred_firm = shown->turn.hand != 0;
        /* Half an arrangement is not worth watching, while the clock runs on the rest. */
        const int64_t wait = self->is_deferred_firm ? 0 : shown->queue.until - shown->queue.from;
        self->deferred_until = clock_now_ms() + wait;
    }
    /* At one keyboard the memory is not left open for the next person. */
    self->shows_memory &= viewer >= 0;
    if (self->shows_memory && !shown->cue.no_help)
        shown->help.given |= taas_seat_bit(viewer);
    /* Once a stand-in has begun an arrangement, the question is no longer about what is shown. */
    const bool is_overtaken =
        table_is_simultaneous(shown->sight->view.open.game) && !shown->turn.goes_on;
    const bool is_moot =
        self->overlay == OVERLAY_SURE &&
        (is_overtaken || seat_refusal(shown, self->questioned.seat, self->questioned.move));
    /* A live table does not wait, and the rules would hide a deal's whole ending. */
    const bool hides_ending = self->overlay == OVERLAY_RULES && shown->runner->is_live &&
                              seat_is_animating(shown) &&
                              shown->sight->view.open.status != TAAS_PLAYING;
    if (is_moot || hides_ending || self->overlay == OVERLAY_NONE ||
        (self->overlay == OVERLAY_MEMORY && viewer < 0))
        overlay_open(self, OVERLAY_NONE);
}

static bool is_away(const void *state)
{
    const full_table *self = state;
    return (self->overlay != OVERLAY_NONE && self->overlay != OVERLAY_SURE) ||
           seat_activity(self->seat) == ACTIVITY_LOOKING_BACK || !ui_fits(full_screen_of(self));
}

static int64_t present(void *state, int64_t now)
{
    full_table *self = state;
    ui_seat *shown = self->seat;
    const bool is_held = shown->cue.hold.length > 0;
    /* A remark would hide why the table has just stopped. */
    if (is_held && !self->was_held)
        shown->remark.text[0] = '\0';
    self->was_held = is_held;
    draw_table(self, now);

    int64_t next = draw_next_tick(self, now);
    if (is_held && shown->cue.hold_until != TABLE_NEVER && shown->cue.hold_until > now)
        next = clock_earlier(next, clock_next_second(now, shown->cue.hold_until));
    if (!seat_is_animating(shown))
        return next;
    const int frame_ms = shown->runner->frame_ms ? shown->runner->frame_ms : FRAME_MS;
    return clock_earlier(clock_earlier(next, shown->queue.until),
                         is_away(self) ? TABLE_NEVER : now + frame_ms);
}

static ui_input wait_for_key(void *state, int64_t until_ms, int other_fd)
{
    const full_table *self = state;
    return full_wait(full_screen_of(self), clock_earlier(until_ms, self->deferred_until), other_fd);
}

/* A held or doubled key makes one move. */
static table_request take(void *state, ui_input input, int64_t now)
{
    static const table_request nothing = {.kind = REQUEST_NOTHING};
    full_table *self = state;
    const int64_t key_ms = clock_now_ms();
    if (input.key.code == KEYS_NONE && key_ms < self->deferred_until)
        return nothing;
    const bool is_firm = self->is_deferred_firm && self->deferred_until != TABLE_NEVER;
    self->deferred_until = TABLE_NEVER;
    self->is_deferred_firm = false;
    if (input.key.code == KEYS_NONE)
        return self->deferred;

    /* A key calls a sequel off, unless the two moves were confirmed as one arrangement. */
    if (!self->seat->turn.hand)
        self->seat->sequel.stage = SEQUEL_NONE;
    self->recent.width = 0; /* a key can change the order of cards */
    const repeat_verdict kind = repeat_guard_judge(&self->guard, input.key, key_ms);
    if (is_firm)
        return self->deferred;
    /* The key that asked the question neither answers it nor puts it away. */
    if (kind == REPEAT_HELD && self->overlay == OVERLAY_SURE &&
        (input.action == ACTION_CONFIRM || input.action == ACTION_YES))
        return nothing;
    const table_request request = input_handle(self, input, now);
    seat_read_draft(self->seat);
    if (kind == REPEAT_FRESH || (request.kind != REQUEST_MOVE && request.kind != REQUEST_GO_ON)) {
        self->guard.made_a_move = request.kind == REQUEST_MOVE;
        return request;
    }
    if (kind == REPEAT_SUSPECT) {
        self->deferred = request;
        self->deferred_until = key_ms + REPEAT_RATE_MS;
    }
    return nothing;
}

static void alert(void *state, table_alert kind, const char *text)
{
    full_table *self = state;
    if (kind == ALERT_TURN)
        term_bell();
    else
        seat_say(self->seat, INK_PLAIN, "%s", text);
}

static bool has_room_for(const void *state, const prose *aside)
{
    return draw_has_room_for(state, aside);
}

const table_presenter full_table_presenter = {
    .open = open_table,
    .close = close_table,
    .refresh = refresh,
    .resume = resume,
    .present = present,
    .wait = wait_for_key,
    .take = take,
    .alert = alert,
    .is_away = is_away,
    .has_room_for = has_room_for,
};
