#include "arcade/hall/running.h"

#include "arcade/hall/seating.h"
#include "arcade/hall/thought.h"
#include "table/clock.h"
#include "table/luck.h"

enum { KEPT_EMPTY_MS = 10 * 60 * 1000, KEPT_AFTER_RESTART_MS = 24 * 60 * 60 * 1000 };

void running_note_help(room *self)
{
    if (self->allows_help && self->has_started)
        self->table.helped |= room_people(self);
}

static void note_step(room *self)
{
    running_note_help(self);
    self->version++;
    self->has_unsaved_result |= room_public(self)->status == TAAS_MATCH_OVER && self->match_goes_on;
    self->match_goes_on = room_public(self)->status != TAAS_MATCH_OVER;
    room_mark(self, ROOM_TABLE_CHANGED);
}

static void deal(room *self)
{
    taas_error error;
    if (room_public(self)->status == TAAS_MATCH_OVER) {
        for (taas_cards seats = self->removed; seats;)
            setup_seat_bot(&self->table.setup, taas_take_first(&seats), TAAS_MEDIUM);
        self->table.covered &= (taas_seats)~self->removed;
        self->removed = 0;
        self->stored = (stored_match){0};
    }
    table_deal(&self->table, hall_now(self->hall), &error);
    self->deals_begun++;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        self->seats[seat].drops = 0;
    self->ready = 0;
    self->next_deal_ms = TABLE_NEVER;
    note_step(self);
    room_mark(self, ROOM_DETAILS_CHANGED);
}

static void drop_seat(room *self, int dropped)
{
    table_setup *setup = &self->table.setup;
    for (int seat = dropped; seat < setup->players - 1; seat++) {
        setup->seats[seat] = setup->seats[seat + 1];
        self->seats[seat] = self->seats[seat + 1];
        if (self->seats[seat].sitter)
            self->seats[seat].sitter->seat = seat;
    }
    self->seats[--setup->players] = (room_seat){0};
    self->host -= self->host > dropped;
}

void running_start(room *self, bool fill)
{
    for (taas_cards gone = room_people(self) & (taas_seats)~room_present(self); gone;)
        seating_unseat(self, taas_take_first(&gone), "");
    for (int seat = self->table.setup.players - 1; !fill && seat >= 0; seat--)
        if (taas_seats_have(self->open, seat) &&
            self->table.setup.players > self->table.setup.game->min_players)
            drop_seat(self, seat);
    const table_setup setup = self->table.setup;
    taas_error error;
    table_open(&self->table, &setup, luck_from_system(), &error);
    self->has_started = true;
    self->open = 0;
    self->starts_ms = TABLE_NEVER;
    deal(self);
}

bool running_move(room *self, int seat, taas_move move, taas_error *error)
{
    /* While the table waits its clock stands still, and is moved on afterwards. */
    const int64_t now = clock_earlier(hall_now(self->hall), self->paused_ms);
    if (!table_move(&self->table, seat, move, now, error))
        return false;
    note_step(self);
    return true;
}

static taas_seats away(const room *self)
{
    return room_people(self) & (taas_seats) ~(room_present(self) | self->table.covered);
}

taas_seats running_awaited(const room *self)
{
    if (!self->has_started || room_public(self)->status == TAAS_MATCH_OVER)
        return 0;
    return away(self) & room_public(self)->seated;
}

/* Returns when the next of them is due. */
static int64_t deal_with_absence(room *self, int64_t now)
{
    int64_t next = TABLE_NEVER;
    for (taas_cards seats = room_present(self) ? away(self) : 0; seats && !self->is_closed;) {
        const int seat = taas_take_first(&seats);
        if (now < self->seats[seat].due_ms) {
            next = clock_earlier(next, self->seats[seat].due_ms);
        } else if (!self->has_started) {
            seating_unseat(self, seat, "");
        } else if (self->waits_for_dropped && taas_seats_have(running_awaited(self), seat)) {
            room_close(self,
                       "A player did not come back, so the room has closed. The match is stored.");
        } else {
            table_cover(&self->table, self->table.covered | taas_seat_bit(seat), now);
            room_mark(self, ROOM_DETAILS_CHANGED);
        }
    }
    return next;
}

static void keep_a_host(room *self, int64_t now)
{
    const taas_seats present = room_present(self);
    /* After a restart the host is given a moment to be the first one back. */
    const bool host_may_return =
        self->host_kept_until > now && taas_seats_have(room_people(self), self->host);
    if (!present || taas_seats_have(present, self->host) || host_may_return)
        return;
    self->host = taas_seat_after(present, self->host);
    room_mark(self, ROOM_DETAILS_CHANGED);
}

static void close_if_deserted(room *self, int64_t now)
{
    if (room_present(self))
        self->closes_ms = TABLE_NEVER;
    else if (self->closes_ms == TABLE_NEVER)
        self->closes_ms = now + (self->is_restored ? KEPT_AFTER_RESTART_MS : KEPT_EMPTY_MS);
    if (now >= self->closes_ms)
        room_close(self, "Everyone has left, so the room has closed.");
}

/* Returns whether the table may go on. */
static bool pause_or_resume(room *self, int64_t now)
{
    const bool must_wait = running_awaited(self) || !room_present(self);
    if (must_wait == (self->paused_ms != TABLE_NEVER))
        return !must_wait;
    if (!must_wait) {
        table_postpone(&self->table, now - self->paused_ms);
        self->next_deal_ms = TABLE_NEVER;
    }
    self->paused_ms = must_wait ? now : TABLE_NEVER;
    room_mark(self, ROOM_DETAILS_CHANGED);
    return !must_wait;
}

static void between_deals(room *self, int64_t now)
{
    /* A rematch is the host's to offer, unless everyone else is waiting for it. */
    const taas_seats others = taas_seats_without(room_present(self), self->host);
    if (room_public(self)->status == TAAS_MATCH_OVER && !taas_seats_have(self->ready, self->host) &&
        (!others || (others & ~self->ready)) && self->next_deal_ms == TABLE_NEVER)
        return;
    if (self->next_deal_ms == TABLE_NEVER) {
        self->next_deal_ms = now + self->table.setup.timer_seconds * INT64_C(1000);
        room_mark(self, ROOM_DETAILS_CHANGED);
    }
    if (now >= self->next_deal_ms || !(room_present(self) & ~self->ready))
        deal(self);
}

static int64_t run_table(room *self, int64_t now)
{
    taas_bot bot;
    taas_move move;
    taas_error error;
    const int turn = room_public(self)->turn;
    if (table_bot_to_move(&self->table, now, &bot) && thought_ready(self, bot, &move) &&
        now >= self->table.quiet_until && running_move(self, turn, move, &error) && bot.stand_in &&
        self->seats[turn].sitter)
        self->timed_out = taas_seat_bit(turn);
    if (room_public(self)->status != TAAS_PLAYING)
        between_deals(self, now);
    /* The next bot thinks during the pause that it must leave anyway. */
    if (table_bot_to_move(&self->table, now, &bot))
        thought_ready(self, bot, &move);
    return clock_earlier(self->next_deal_ms, table_next_alarm(&self->table, now));
}

static void ring(uv_timer_t *alarm)
{
    room_mark(alarm->data, ROOM_TIME_PASSED);
}

void running_advance(room *self)
{
    const int64_t now = hall_now(self->hall);
    int64_t next = self->is_closed ? TABLE_NEVER : deal_with_absence(self, now);
    if (!self->is_closed)
        close_if_deserted(self, now);
    if (self->is_closed)
        return;
    keep_a_host(self, now);
    if (self->starts_ms != TABLE_NEVER && room_present(self) &&
        (now >= self->starts_ms || !self->open))
        running_start(self, true);
    if (self->has_started && pause_or_resume(self, now))
        next = clock_earlier(next, run_table(self, now));

    const int64_t others[] = {self->starts_ms, self->closes_ms, self->host_kept_until};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        next = others[i] > now ? clock_earlier(next, others[i]) : next;
    if (next == TABLE_NEVER)
        uv_timer_stop(&self->alarm);
    else
        uv_timer_start(&self->alarm, ring, (uint64_t)(next - now), 0);
}
