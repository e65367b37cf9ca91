#include "arcade/room/room_step.h"

#include "arcade/room/holds.h"
#include "arcade/room/members.h"
#include "arcade/room/seats.h"
#include "base/clock.h"
#include "table/placing.h"

enum {
    UNTIMED_SHEET_SECONDS = 60,
    SHOWING_SECONDS = 16, /* for a screen to turn everyone's piles over, before its score sheet */
};

void room_note_help(room *self)
{
    if (self->options.allows_help && self->has_started)
        self->table.helped |= room_people(self);
}

static void add_to_tally(room *self)
{
    const taas_public *open = room_public(self);
    ROOM_EACH_MEMBER (each, self) {
        if (each->seat == TAAS_NO_SEAT)
            continue;
        bool is_first = true;
        bool is_last = true;
        for (int other = 0; other < open->players; other++) {
            is_first &= placing_against(open, each->seat, other) > 0;
            is_last &= placing_against(open, each->seat, other) < 1;
        }
        each->tally.played++;
        each->tally.first += is_first;
        each->tally.last += is_last && !is_first;
    }
}

static void note_step(room *self, int64_t now)
{
    const match *played = &self->table.match;
    room_note_help(self);
    if (!table_is_simultaneous(self->table.setup.game) ||
        played->steps[played->step_count - 1].is_deal)
        self->timers.moved_at = now;
    self->changes.table = true;
    if (room_is_in_play(self))
        return;
    add_to_tally(self);
    room_unready(self);
    self->is_paused = false;
    self->changes.details = true;
}

void room_unready(room *self)
{
    if (room_is_in_play(self))
        return;
    ROOM_EACH_MEMBER (each, self)
        each->is_ready = each->asks = false;
    self->timers.deals_at = TABLE_NEVER;
    self->changes.details = true;
}

static void deal(room *self, int64_t now)
{
    taas_error error;
    room_grant_claims(self, now);
    table_deal(&self->table, now, &error);
    self->deals_begun++;
    ROOM_EACH_MEMBER (each, self) {
        each->drops = 0;
        each->is_ready = each->asks = false;
    }
    self->timers.deals_at = TABLE_NEVER;
    self->changes.details = true;
    note_step(self, now);
}

static void stand_absent(room *self, int64_t now)
{
    ROOM_EACH_MEMBER (each, self)
        if (!room_is_here(each))
            room_stand(self, each, now);
}

void room_start(room *self, int64_t now)
{
    const table_setup *next = &self->table.setup;
    stand_absent(self, now);
    room_fill_seats(self);
    for (int seat = next->players - 1; self->kind == ROOM_LASTING && seat >= 0; seat--)
        if (taas_seats_have(self->open, seat) && next->players > next->game->min_players)
            room_drop_seat(self, seat);
    const table_setup setup = *next;
    const taas_rng rng = {.state = taas_rng_next(&self->rng), .source = self->rng.source};
    taas_error error;
    table_open(&self->table, &setup, rng, &error);
    self->has_started = true;
    self->has_strangers = self->options.is_listed;
    self->matches_begun++;
    /* Nobody need press a key between matches, so being away in the last says nothing of this. */
    ROOM_EACH_MEMBER (each, self) {
        each->time_outs = 0;
        each->is_away &= each->seat == TAAS_NO_SEAT;
    }
    room_keep_a_host(self);
    self->fillers = self->kind == ROOM_SOLO ? 0 : self->open;
    self->open = 0;
    self->timers.starts_at = TABLE_NEVER;
    deal(self, now);
}

void room_gather(room *self, int64_t now)
{
    const table_setup setup = self->table.setup;
    const bool was_finished = !room_is_in_play(self);
    self->changes.replaced = room_match_copy(self);
    table_close(&self->table);
    self->table = (table){.setup = setup};
    self->has_started = self->is_paused = self->is_adjourned = false;
    self->timers.still_since = TABLE_NEVER;
    for (taas_cards seats = self->removed; seats;)
        setup_seat_bot(&self->table.setup, taas_take_first(&seats), TAAS_MEDIUM);
    self->open = self->fillers | self->removed;
    self->fillers = self->removed = self->latecomers = 0;
    stand_absent(self, now);
    ROOM_EACH_MEMBER (each, self) {
        each->claim = TAAS_NO_SEAT;
        if (each->sits_out)
            room_stand(self, each, now);
    }
    if (was_finished) {
        room_take_turns(self);
    } else {
        room_fill_seats(self);
        room_unready(self);
    }
    self->changes.details = true;
}

/* Nobody can have read a score sheet while the move that led to it is still among the changes. */
static bool has_been_told(const room *self, taas_error *error)
{
    return !self->changes.table || taas_fail(error, "There is nothing to wait for.");
}

bool room_put_result_away(room *self, int64_t now, taas_error *error)
{
    if (room_is_in_play(self))
        return taas_fail(error, "The match is not over.");
    if (!has_been_told(self, error))
        return false;
    if (self->has_started)
        room_gather(self, now);
    return true;
}

void room_make_quick(room *self, int64_t now)
{
    self->kind = ROOM_QUICK;
    self->timers.starts_at = now + ROOM_QUICK_WAIT_MS;
    self->options = (room_options){.is_listed = true};
    self->changes.details = true;
}

void room_start_alone(room *self, int64_t now)
{
    self->kind = ROOM_SOLO;
    self->has_own_timer = true;
    self->options = (room_options){0};
    room_start(self, now);
}

static bool make_move(room *self, int seat, taas_move move, int64_t now, taas_error *error)
{
    /* While the table waits its clock stands still, and is moved on afterwards. */
    if (!table_move(&self->table, seat, move, clock_earlier(now, self->timers.still_since), error))
        return false;
    note_step(self, now);
    return true;
}

/* A move that was meant for an earlier position must not land in a later one. One that may be made
 * out of turn only has to be meant for this deal, and where seats act at once only the seat's own
 * moves change its position. */
static bool is_timely(const room *self, int seat, taas_move move, int step)
{
    const match *played = &self->table.match;
    const taas_game *game = self->table.setup.game;
    if (step <= played->deal_step || step > played->step_count)
        return false;
    for (; step < played->step_count && !game->verbs[move.verb].out_of_turn; step++)
        if (!table_is_simultaneous(game) || played->steps[step].seat == seat)
            return false;
    return true;
}

bool room_move(room *self, room_member *mover, taas_move move, int step, int64_t now,
               taas_error *error)
{
    if (!self->has_started)
        return taas_fail(error, "The match has not started.");
    if (self->is_paused)
        return taas_fail(error, "The match is paused.");
    if (room_awaited(self))
        return taas_fail(error, "The table is waiting for a player.");
    if (!is_timely(self, mover->seat, move, step))
        return taas_fail(error, "That move came too late.");
    if (!make_move(self, mover->seat, move, now, error))
        return false;
    mover->time_outs = 0;
    return true;
}

bool room_draft(room *self, room_member *member, const table_draft *draft, int step,
                taas_error *error)
{
    if (!self->has_started || !is_timely(self, member->seat, draft->moves[0], step))
        return true;
    if (!table_set_draft(&self->table, member->seat, draft, error))
        return false;
    member->time_outs = 0;
    return true;
}

bool room_rule(room *self, taas_move move, int64_t now, taas_error *error)
{
    return make_move(self, TAAS_NO_SEAT, move, now, error);
}

bool room_ready(room *self, room_member *member, taas_error *error)
{
    if (self->has_started && room_public(self)->status == TAAS_PLAYING)
        return taas_fail(error, "There is nothing to wait for.");
    if (!has_been_told(self, error))
        return false;
    member->is_ready = true;
    self->changes.details = true;
    return true;
}

void room_close(room *self, const char *why)
{
    self->why_closed = why;
    self->changes.details = true;
}

/* An empty room is kept as its next visitor should find it. */
static void tidy_if_empty(room *self, int64_t now)
{
    if (room_crowd(self) || room_is_in_play(self) || (self->has_started && self->changes.replaced))
        return;
    if (self->has_started)
        room_gather(self, now);
    stand_absent(self, now);
    if (self->kind != ROOM_LASTING)
        room_close(self, "Everyone has left, so the room has closed.");
}

static int seconds_to_deal(const room *self)
{
    const table_setup *setup = &self->table.setup;
    if (!setup->timer_seconds)
        return UNTIMED_SHEET_SECONDS;
    return setup->timer_seconds +
           (self->has_started && setup->game->piles_name ? SHOWING_SECONDS : 0);
}

/* Runs the countdown to a deal while `is_wanted`, and returns whether it has run out. */
static bool count_down(room *self, bool is_wanted, int64_t now)
{
    int64_t *deals_at = &self->timers.deals_at;
    if (is_wanted != (*deals_at != TABLE_NEVER)) {
        *deals_at = is_wanted ? now + seconds_to_deal(self) * INT64_C(1000) : TABLE_NEVER;
        self->changes.details = true;
    }
    return now >= *deals_at;
}

/* The next match is the host's to offer, unless all the other players are waiting for it. */
static void start_if_wanted(room *self, int64_t now)
{
    const room_member *host = room_member_numbered(self, self->host);
    const taas_seats ready = room_ready_seats(self);
    const taas_seats players = room_attentive(self);
    const taas_seats others =
        host && host->seat != TAAS_NO_SEAT ? taas_seats_without(players, host->seat) : players;
    const bool is_offered = host && host->is_ready && players;
    const bool others_wait = others && !(others & ~ready);
    const bool is_unanimous = is_offered && !(players & ~ready);
    const bool is_quick = self->timers.starts_at != TABLE_NEVER && room_present(self) &&
                          (now >= self->timers.starts_at || !self->open);
    if (!count_down(self, is_offered || others_wait, now) && !is_unanimous && !is_quick)
        return;
    if (self->has_started)
        room_gather(self, now);
    if (room_present(self))
        room_start(self, now);
    else
        room_unready(self);
}

/* With everyone away the bots finish the deal, but do not play out the match. */
static void deal_if_wanted(room *self, int64_t now)
{
    const taas_seats players = room_attentive(self);
    const taas_seats ready = room_ready_seats(self);
    const bool is_wanted = players && (self->table.setup.timer_seconds || ready);
    if (count_down(self, is_wanted, now) || (players && !(players & ~ready)))
        deal(self, now);
}

static void play_bot(room *self, int64_t now)
{
    table_bot_move made;
    if (!table_play_bot(&self->table, now, &made))
        return;
    note_step(self, now);
    if (!made.is_stand_in)
        return;
    self->changes.timed_out |= taas_seat_bit(made.seat);
    if (made.is_drafted)
        self->changes.drafts_laid |= taas_seat_bit(made.seat);
    else if (!self->table.setup.game->verbs[made.move.verb].continues_turn ||
             !taas_is_to_move(room_public(self), made.seat))
        room_note_time_out(self, room_member_at(self, made.seat), now);
}

int64_t room_step(room *self, int64_t now)
{
    tidy_if_empty(self, now);
    if (self->why_closed)
        return TABLE_NEVER;
    int64_t next = room_step_holds(self, now);
    if (room_is_running(self))
        play_bot(self, now);
    room_keep_a_host(self);
    if (!room_is_in_play(self))
        start_if_wanted(self, now);
    else if (room_is_running(self) && room_public(self)->status != TAAS_PLAYING)
        deal_if_wanted(self, now);

    if (room_is_running(self))
        next = clock_earlier(next, table_next_alarm(&self->table, now));
    if (room_is_running(self) || !room_is_in_play(self))
        next = clock_earlier(next, self->timers.deals_at);
    return room_present(self) ? clock_earlier(next, self->timers.starts_at) : next;
}

table_task *room_next_task(room *self, int64_t now)
{
    return room_is_running(self) ? table_next_task(&self->table, now) : NULL;
}
