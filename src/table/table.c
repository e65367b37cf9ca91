#include "table/table.h"

#include <string.h>

#include "base/words.h"

const char *const table_speed_names[TABLE_SPEEDS] = {"slow", "normal", "fast", "instant"};

static const int beat_ms[TABLE_SPEEDS] = {480, 300, 130, 0};

bool table_parse_speed(const char *text, table_speed *speed, taas_error *error)
{
    int chosen = 0;
    if (!words_choose(text, "The speed", table_speed_names, TABLE_SPEEDS, &chosen, error))
        return false;
    *speed = (table_speed)chosen;
    return true;
}

bool table_open(table *self, const table_setup *setup, taas_rng rng, taas_error *error)
{
    taas_state start;
    if (!taas_start(&start, setup->game, setup->players, setup->rules, NULL, error))
        return false;
    *self = (table){.setup = *setup, .speed = TABLE_NORMAL};
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        self->deadlines[seat] = TABLE_NEVER;
    match_init(&self->match, &start, rng);
    return true;
}

void table_close(table *self)
{
    match_free(&self->match);
}

/* Going back replays from the start, which takes no time that anyone could notice. */
void table_rewind(table *self, const table *recorded, int steps)
{
    taas_error error;
    if (!self->setup.game || self->match.step_count > steps) {
        table_close(self);
        table_open(self, &recorded->setup, (taas_rng){0}, &error);
    }
    for (int at = self->match.step_count; at < steps; at++)
        match_replay(&self->match, &recorded->match.steps[at], &error);
}

int table_first_to_move(const taas_public *open, taas_seats among)
{
    const taas_seats seats = taas_to_move(open) & among;
    return seats ? taas_seat_after(seats, TAAS_NO_SEAT) : open->turn;
}

static taas_seats people_to_move(const table *self)
{
    return taas_to_move(&self->match.state.open) & setup_people(&self->setup) &
           (taas_seats)~self->covered;
}

static bool needs_people(const table *self)
{
    return self->match.state.open.status != TAAS_PLAYING || people_to_move(self);
}

static void note_step(table *self, int64_t now)
{
    const int beats = self->match.steps[self->match.step_count - 1].beats;
    self->position++;
    self->is_hurried &= !needs_people(self);
    self->quiet_until = now + (self->is_hurried ? 0 : (int64_t)beats * beat_ms[self->speed]);
}

static void restart_clock(table *self, int seat, int64_t now)
{
    const taas_seats people = people_to_move(self);
    const bool timed = self->setup.timer_seconds && taas_seats_have(people, seat) &&
                       (!self->shares_keyboard || seat == taas_seat_after(people, TAAS_NO_SEAT));
    self->deadlines[seat] = timed ? now + 1000 * (int64_t)self->setup.timer_seconds : TABLE_NEVER;
}

void table_restart_turn(table *self, int64_t now)
{
    for (int seat = 0; seat < self->setup.players; seat++)
        restart_clock(self, seat, now);
}

void table_resume(table *self, int64_t now)
{
    memset(self->drafts, 0, sizeof self->drafts);
    note_step(self, now);
    table_restart_turn(self, now);
}

bool table_deal(table *self, int64_t now, taas_error *error)
{
    if (self->match.state.open.status == TAAS_MATCH_OVER)
        self->helped = 0;
    if (!match_deal(&self->match, error))
        return false;
    table_resume(self, now);
    return true;
}

bool table_move(table *self, int seat, taas_move move, int64_t now, taas_error *error)
{
    const taas_public *open = &self->match.state.open;
    const taas_seats before = taas_to_move(open);
    if (!match_move(&self->match, seat, move, error))
        return false;
    note_step(self, now);
    if (taas_seats_have(before, seat)) {
        draft_drop_cards(&self->drafts[seat], ~self->match.state.hands[seat]);
        self->spare_ms[seat] = self->deadlines[seat] > now ? self->deadlines[seat] - now : 0;
    }
    taas_seats going_on = taas_seats_have(before, seat) ? before & taas_to_move(open) : 0;
    if (!self->setup.game->verbs[move.verb].continues_turn)
        going_on = taas_seats_without(going_on, seat);
    for (int each = 0; each < self->setup.players; each++)
        if (!taas_seats_have(going_on, each) || self->deadlines[each] == TABLE_NEVER)
            restart_clock(self, each, now);
    return true;
}

bool table_set_draft(table *self, int seat, const table_draft *draft, taas_error *error)
{
    const taas_state *state = &self->match.state;
    if (!draft_check(draft, &state->open, seat, state->hands[seat], error))
        return false;
    self->drafts[seat] = *draft;
    return true;
}

void table_take_back(table *self, int step_count, int64_t now)
{
    match_take_back(&self->match, step_count);
    table_resume(self, now);
}

void table_cover(table *self, taas_seats covered, int64_t now)
{
    const taas_seats changed = self->covered ^ covered;
    self->covered = covered;
    /* A deadline that is already running is kept, or a player could stall the table by dropping and
     * coming back. */
    for (int seat = 0; seat < self->setup.players; seat++)
        if (taas_seats_have(changed, seat) && self->deadlines[seat] == TABLE_NEVER)
            restart_clock(self, seat, now);
}

void table_postpone(table *self, int64_t by)
{
    self->quiet_until += by;
    for (int seat = 0; seat < self->setup.players; seat++)
        if (self->deadlines[seat] != TABLE_NEVER)
            self->deadlines[seat] += by;
}

void table_hurry(table *self)
{
    self->is_hurried = !needs_people(self);
    if (self->is_hurried)
        self->quiet_until = 0;
}

int table_bot_seat(const table *self, int64_t now)
{
    const taas_seats people = people_to_move(self);
    const taas_seats left_to_people =
        people && table_is_simultaneous(self->setup.game) ? setup_people(&self->setup) : people;
    const taas_seats bots = taas_to_move(&self->match.state.open) & (taas_seats)~left_to_people;
    if (bots)
        return taas_seat_after(bots, TAAS_NO_SEAT);
    for (int seat = 0; seat < self->setup.players; seat++)
        if (taas_seats_have(people, seat) && now >= self->deadlines[seat])
            return seat;
    return TAAS_NO_SEAT;
}

/* The step that the seat's next move is. Where seats act at once, it is the one that it would be if
 * they went round in turn, so that it does not depend on who is quickest. */
static int number_of_move(const match *played, int seat)
{
    const taas_public *open = &played->state.open;
    if (!table_is_simultaneous(open->game))
        return played->step_count;
    int number = played->deal_step + 1 + seat;
    for (int at = played->deal_step + 1; at < played->step_count; at++)
        number += played->steps[at].seat == seat ? open->players : 0;
    return number;
}

bool table_bot_to_move(const table *self, int64_t now, taas_bot *bot)
{
    const int seat = table_bot_seat(self, now);
    if (seat == TAAS_NO_SEAT)
        return false;
    const setup_seat *sitter = &self->setup.seats[seat];
    /* A bot's random stream is numbered down from the top, clear of the deals' streams, and by the
     * step, so that it is the same after a resume. */
    const uint64_t stream = UINT64_MAX - (uint64_t)number_of_move(&self->match, seat);
    *bot = (taas_bot){
        .level = sitter->is_bot ? sitter->level : TAAS_MEDIUM,
        .seed = taas_rng_stream(&self->match.rng, stream).state,
        .playouts = self->playouts,
        .stand_in = taas_seats_have(people_to_move(self), seat),
    };
    return true;
}

int64_t table_deadline(const table *self, int seat)
{
    taas_cards seats = people_to_move(self);
    if (taas_is_to_move(&self->match.state.open, seat))
        seats &= taas_seat_bit(seat);
    int64_t last = TABLE_NEVER;
    while (seats) {
        const int64_t deadline = self->deadlines[taas_take_first(&seats)];
        if (last == TABLE_NEVER || (deadline != TABLE_NEVER && deadline > last))
            last = deadline;
    }
    return last;
}

int64_t table_next_alarm(const table *self, int64_t now)
{
    int64_t next = self->quiet_until > now ? self->quiet_until : TABLE_NEVER;
    for (int seat = 0; seat < self->setup.players; seat++)
        if (self->deadlines[seat] > now && self->deadlines[seat] < next)
            next = self->deadlines[seat];
    return next;
}

void table_look(const table *self, int seat, table_sight *sight)
{
    sight->setup = &self->setup;
    sight->deadline = table_deadline(self, seat);
    sight->draft = seat >= 0 ? self->drafts[seat] : (table_draft){0};
    match_view(&self->match, seat, &sight->view);
    recap_of_match(&self->match, &sight->recap);
}
