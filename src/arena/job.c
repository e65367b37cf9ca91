#include "arena/job.h"

#include <string.h>

#include "arena/archive.h"
#include "arena/protocol.h"
#include "base/clock.h"
#include "base/words.h"

/* Deals and bots draw on separate streams of the seed, so that a bot's seed tells nothing of the
 * cards. */
enum { DEALS_BRANCH, BOTS_BRANCH };

typedef struct bout {
    int number;
    table seated;
    taas_rng bots_luck;
    ledger_entry *played;
    bool is_broken; /* by a program */
} bout;

static taas_rng stream_of(const arena_plan *plan, uint64_t branch, int number)
{
    const taas_rng parent = taas_rng_stream(&(taas_rng){.state = plan->seed}, branch);
    return taas_rng_stream(&parent, (uint64_t)number);
}

static int entrant_at(const job *self, int number, int seat)
{
    return (seat + self->players - number % self->players) % self->players;
}

/* A program that failed is killed at once. One that was only interrupted by a stop is ended
 * politely, in job_end. */
static bool drop_program(program *player, bout *current)
{
    current->is_broken = !atomic_load(player->stop);
    if (current->is_broken)
        program_end(player, false);
    return false;
}

static bool ask_program(job *self, bout *current, int listed, taas_move *move, taas_error *error)
{
    program *player = &self->programs[listed];
    player->answer_ms = self->plan->answer_ms;
    player->stop = self->plan->stop;
    return ((player->pid || program_start(player, self->entrants[listed].command, error)) &&
            protocol_choose(player, &self->view, move, error)) ||
           drop_program(player, current);
}

/* Puts the match and the entrant before the error. */
static bool blame(const bout *current, const entrant *who, const char *deed, taas_error *error)
{
    return taas_fail(
        error, "In match %d, \"%s%s\" %s%s", current->number + 1, *who->command ? "exec:" : "",
        words_excerpt(*who->command ? who->command : who->seat.name, 80).text, deed, error->text);
}

static bool choose(job *self, bout *current, int listed, taas_rng rng, taas_move *move,
                   taas_error *error)
{
    const entrant *mover = &self->entrants[listed];
    if (*mover->command)
        return ask_program(self, current, listed, move, error);
    if (mover->sparring) {
        *move = mover->sparring->play(&self->view, &rng);
        return true;
    }
    const taas_bot bot = {
        .level = mover->seat.level,
        .seed = rng.state,
        .playouts = mover->playouts ? mover->playouts : self->plan->playouts,
        .think_ms = self->plan->think_ms,
    };
    return taas_bot_choose(&bot, &self->view, move) || taas_fail(error, "found no move.");
}

static bool play_move(job *self, bout *current, taas_error *error)
{
    match *playing = &current->seated.match;
    const int seat = playing->state.open.turn;
    const int listed = entrant_at(self, current->number, seat);
    const entrant *mover = &self->entrants[listed];
    const taas_rng rng = taas_rng_stream(&current->bots_luck, (uint64_t)playing->step_count);
    taas_move move = {0};
    match_view(playing, seat, &self->view);
    const int64_t start = clock_now_ns();
    const bool chosen = choose(self, current, listed, rng, &move, error);
    current->played->lines[listed].nanoseconds += clock_now_ns() - start;
    current->played->lines[listed].moves++;
    return (chosen && match_move(playing, seat, move, error)) ||
           blame(current, mover, chosen ? "chose a move that is not allowed. " : "", error);
}

static bool tell_ending(job *self, bout *current, taas_error *error)
{
    for (int seat = 0; seat < self->players; seat++) {
        const int listed = entrant_at(self, current->number, seat);
        program *player = &self->programs[listed];
        if (!player->wants_endings)
            continue;
        match_view(&current->seated.match, seat, &self->view);
        if (!protocol_tell_ending(player, &self->view, error)) {
            drop_program(player, current);
            return blame(current, &self->entrants[listed], "", error);
        }
    }
    return true;
}

static void raise_to(int *most, int value)
{
    if (value > *most)
        *most = value;
}

static bool play_deal(job *self, bout *current, taas_error *error)
{
    const match *playing = &current->seated.match;
    const taas_public *open = &playing->state.open;
    const taas_public before = *open;
    int tallied[TAAS_MAX_SEATS][TAAS_MAX_TALLIES];
    memcpy(tallied, playing->tallies, sizeof tallied);
    if (!match_deal(&current->seated.match, error))
        return false;
    while (open->status == TAAS_PLAYING) {
        if (atomic_load(self->plan->stop))
            return taas_fail(error, "The run was stopped.");
        if (!play_move(self, current, error))
            return false;
    }
    for (int seat = 0; seat < self->players; seat++) {
        raise_to(&current->played->most_points, open->scores[seat] - before.scores[seat]);
        for (int tally = 0; tally < TAAS_MAX_TALLIES; tally++)
            raise_to(&current->played->most_tallied[tally],
                     playing->tallies[seat][tally] - tallied[seat][tally]);
    }
    return tell_ending(self, current, error);
}

static void enter_result(const job *self, const bout *current)
{
    const match *over = &current->seated.match;
    const taas_public *open = &over->state.open;
    current->played->deals = open->deals;
    for (int seat = 0; seat < self->players; seat++) {
        struct ledger_line *line = &current->played->lines[entrant_at(self, current->number, seat)];
        if (taas_seats_have(open->winners, seat))
            line->wins = LEDGER_WHOLE_WIN / taas_count(open->winners);
        line->points = open->scores[seat];
        for (int tally = 0; tally < TAAS_MAX_TALLIES; tally++)
            line->tallies[tally] = over->tallies[seat][tally];
    }
}

/* Records the match as far as it went, and adds to the error whether that could be done. */
static void keep_broken(const arena_plan *plan, const bout *current, taas_error *error)
{
    taas_error unwritten;
    const bool kept = archive_write(plan, current->number, &current->seated, &unwritten);
    taas_fail(error, "%s %s", error->text, kept ? "The match so far is recorded." : unwritten.text);
}

bool job_play(job *self, int number, ledger_entry *played, taas_error *error)
{
    const arena_plan *plan = self->plan;
    *played = (ledger_entry){.group = number / self->players, .matches = 1};
    table_setup setup = {.game = plan->game, .rules = plan->rules, .players = self->players};
    for (int seat = 0; seat < self->players; seat++)
        setup.seats[seat] = self->entrants[entrant_at(self, number, seat)].seat;
    bout current = {
        .number = number,
        .bots_luck = stream_of(plan, BOTS_BRANCH, number),
        .played = played,
    };
    if (!table_open(&current.seated, &setup, stream_of(plan, DEALS_BRANCH, played->group), error))
        return false;
    bool going = true;
    while (going && current.seated.match.state.open.status != TAAS_MATCH_OVER)
        going = play_deal(self, &current, error);
    const bool done = going && archive_write(plan, number, &current.seated, error);
    if (done)
        enter_result(self, &current);
    else if (current.is_broken && plan->record_folder)
        keep_broken(plan, &current, error);
    table_close(&current.seated);
    return done;
}

void job_end(job *self)
{
    for (int i = 0; i < self->players; i++)
        program_end(&self->programs[i], true);
}
