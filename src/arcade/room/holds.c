#include "arcade/room/holds.h"

#include "arcade/room/chat.h"
#include "arcade/room/seats.h"
#include "base/clock.h"

enum {
    /* Wait three times a deal at most, or one flaky link could stall the table. */
    DROPS_WAITED_FOR = 3,
    TIME_OUTS_TO_BE_AWAY = 2,
    RECONNECT_MS = 10 * 1000, /* many times what a screen takes to find a new hall */
};

static void cover(room *self, int seat, int64_t now)
{
    room_set_covered(self, self->table.covered | taas_seat_bit(seat), now);
    self->changes.details = true;
}

void room_miss(room *self, room_member *member, bool on_purpose, int64_t now)
{
    member->due_ms = on_purpose ? now : now + ROOM_WAIT_MS;
    if (!self->has_started)
        return;
    if (!self->options.waits_for_dropped || ++member->drops > DROPS_WAITED_FOR ||
        !room_is_in_play(self))
        cover(self, member->seat, now);
    /* When the last player goes, the bots hand back the seats that they were minding. Otherwise
     * they would play on for everyone else as soon as the first came back. */
    if (!room_present(self) && room_is_in_play(self) && self->kind != ROOM_QUICK) {
        room_set_covered(self, self->removed, now);
        self->is_adjourned = true;
    }
}

void room_wait_afresh(room *self, int64_t now)
{
    const bool is_worth_waiting = room_is_in_play(self) && self->kind != ROOM_QUICK;
    ROOM_EACH_MEMBER (each, self)
        each->due_ms = now + (is_worth_waiting ? ROOM_WAIT_MS : RECONNECT_MS);
}

static void mark_away(room *self, room_member *member, int64_t now)
{
    member->is_away = true;
    cover(self, member->seat, now);
}

void room_note_time_out(room *self, room_member *member, int64_t now)
{
    if (++member->time_outs >= TIME_OUTS_TO_BE_AWAY)
        mark_away(self, member, now);
}

void room_wake(room *self, room_member *member, int64_t now)
{
    if (member->is_away)
        member->time_outs = 0;
    self->changes.details |= member->is_away;
    member->is_away = false;
    if (member->seat != TAAS_NO_SEAT)
        room_set_covered(self, taas_seats_without(self->table.covered, member->seat), now);
}

static bool may_cover(const room *self, const room_member *asker, const room_member *member,
                      int64_t now, taas_error *error)
{
    if (!room_is_here(member))
        return room_is_host(self, asker) || self->is_adjourned ||
               taas_fail(error, "Until the match is adjourned, only the host may do that.");
    if (self->table.setup.timer_seconds || !taas_is_to_move(room_public(self), member->seat) ||
        !room_is_running(self))
        return taas_fail(error, "A bot can stand in only for someone who has dropped out, or whose "
                                "turn it is with the timer off.");
    return room_is_host(self, asker) || now - self->timers.moved_at >= ROOM_DAWDLE_MS ||
           taas_fail(error, "Until their turn has lasted two minutes, only the host may do that.");
}

bool room_cover(room *self, const room_member *asker, int seat, int64_t now, taas_error *error)
{
    room_member *member = room_member_at(self, seat);
    if (!room_has_seat(self, seat, error))
        return false;
    if (!member || member == asker)
        return taas_fail(error, "That is not another person's seat.");
    if (!room_is_in_play(self))
        return taas_fail(error, "A bot can stand in only during a match.");
    if (asker->seat == TAAS_NO_SEAT && !room_is_host(self, asker))
        return taas_fail(error, "That is for the players to decide.");
    if (!may_cover(self, asker, member, now, error))
        return false;
    if (room_is_here(member))
        mark_away(self, member, now);
    else
        cover(self, seat, now);
    return true;
}

static void set_pause(room *self, bool pauses, int64_t now)
{
    self->is_paused = pauses;
    self->timers.paused_at = now;
    self->timers.may_pause_at = now + ROOM_PAUSE_MS;
    ROOM_EACH_MEMBER (each, self)
        each->asks = false;
    room_wait_afresh(self, now);
    self->changes.details = true;
}

bool room_pause(room *self, room_member *asker, bool pauses, int64_t now, taas_error *error)
{
    if (!room_is_in_play(self))
        return taas_fail(error, "No match is being played.");
    if (pauses == self->is_paused)
        return taas_fail(error,
                         pauses ? "The match is paused already." : "The match is not paused.");
    if (pauses && self->options.is_listed && now < self->timers.may_pause_at)
        return taas_fail(error, "A listed room plays for five minutes between pauses.");
    const bool decides = room_is_host(self, asker);
    if (decides)
        room_note(self, asker, pauses ? "%s has paused the match." : "%s has ended the pause.",
                  asker->person.name);
    else
        room_note(self, asker, pauses ? "%s asks for a pause." : "%s is ready to go on.",
                  asker->person.name);
    asker->asks = true;
    self->changes.details = true;
    if (decides)
        set_pause(self, pauses, now);
    return true;
}

/* Each of these returns when it next has something to do. */

static int64_t end_long_pause(room *self, int64_t now)
{
    int others = 0;
    int asking = 0;
    ROOM_EACH_MEMBER (each, self) {
        const bool counts =
            each->seat != TAAS_NO_SEAT && room_is_attentive(each) && !room_is_host(self, each);
        others += counts;
        asking += counts && each->asks;
    }
    const bool is_unwanted = self->options.is_listed || 2 * asking >= others;
    if (!self->is_paused || !others || !is_unwanted)
        return TABLE_NEVER;
    if (now < self->timers.paused_at + ROOM_PAUSE_MS)
        return self->timers.paused_at + ROOM_PAUSE_MS;
    room_note(self, NULL, "The pause is over: the others have waited five minutes.");
    set_pause(self, false, now);
    return TABLE_NEVER;
}

static void give_up_on(room *self, room_member *member, int64_t now)
{
    if (!self->has_started) {
        room_stand(self, member, now);
        room_fill_seats(self);
    } else if (!taas_seats_have(room_awaited(self), member->seat) ||
               (self->kind == ROOM_QUICK && !self->options.waits_for_dropped)) {
        cover(self, member->seat, now);
    } else if (!self->is_adjourned) {
        self->is_adjourned = self->changes.details = true;
    }
}

static int64_t wait_for_absent(room *self, int64_t now)
{
    int64_t next = TABLE_NEVER;
    const bool is_waiting = self->has_started ? room_present(self) : room_crowd(self);
    for (taas_cards seats = is_waiting && !self->is_paused ? room_absent(self) : 0; seats;) {
        room_member *member = room_member_at(self, taas_take_first(&seats));
        if (now < member->due_ms)
            next = clock_earlier(next, member->due_ms);
        else
            give_up_on(self, member, now);
    }
    return next;
}

static void stop_or_start_clock(room *self, int64_t now)
{
    const bool must_wait = self->is_paused || room_awaited(self) || !room_present(self);
    if (!self->has_started || must_wait != room_is_running(self))
        return;
    if (!must_wait) {
        table_postpone(&self->table, now - self->timers.still_since);
        self->timers.deals_at = TABLE_NEVER;
        self->timers.moved_at = now;
    }
    self->timers.still_since = must_wait ? now : TABLE_NEVER;
    self->changes.details = true;
}

int64_t room_step_holds(room *self, int64_t now)
{
    const int64_t next = end_long_pause(self, now);
    const int64_t due = wait_for_absent(self, now);
    if (self->is_adjourned && !room_awaited(self)) {
        self->is_adjourned = false;
        self->changes.details = true;
    }
    stop_or_start_clock(self, now);
    return clock_earlier(next, due);
}

int64_t room_adjourns_at(const room *self)
{
    int64_t due = TABLE_NEVER;
    if (self->is_adjourned || self->is_paused || !room_present(self) ||
        (self->kind == ROOM_QUICK && !self->options.waits_for_dropped))
        return due;
    for (taas_cards seats = room_awaited(self); seats;)
        due = clock_earlier(due, room_member_at(self, taas_take_first(&seats))->due_ms);
    return due;
}
