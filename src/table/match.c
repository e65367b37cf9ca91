#include "table/match.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Deal N draws on random stream N, which leaves stream 0 for the rematch. */
enum { REMATCH_STREAM = 0 };

void match_init(match *self, const taas_state *start, taas_rng rng)
{
    *self = (match){.state = *start, .rng = rng};
}

void match_free(match *self)
{
    free(self->steps);
    free(self->history);
    undone_free(&self->undone);
    *self = (match){0};
}

static void *copy_of(const void *items, int count, size_t item_size)
{
    return count
               ? memcpy(memory_zeroed((size_t)count * item_size), items, (size_t)count * item_size)
               : NULL;
}

match match_copy(const match *self)
{
    match copy = *self;
    copy.steps = copy_of(self->steps, self->step_count, sizeof *self->steps);
    copy.step_capacity = self->step_count;
    copy.history = copy_of(self->history, self->history_size, sizeof *self->history);
    copy.history_capacity = self->history_size;
    copy.undone = (undone){0};
    return copy;
}

static void start_rematch(match *self)
{
    taas_rematch(&self->state);
    self->rng = taas_rng_stream(&self->rng, REMATCH_STREAM);
    memset(self->tallies, 0, sizeof self->tallies);
    self->step_count = self->deal_step = self->history_size = self->latest_events = 0;
}

static void tally_event(match *self, const taas_event *event, int change)
{
    const taas_tally *tallies = self->state.open.game->tallies;
    for (int i = 0; tallies[i].name; i++)
        if (tallies[i].event == event->kind)
            self->tallies[event->seat][i] += change;
}

static void count_events(match *self, const taas_events *events)
{
    const taas_game *game = self->state.open.game;
    uint8_t *beats = &self->steps[self->step_count - 1].beats;
    *beats = 0;
    for (int i = 0; i < events->count; i++) {
        const taas_event *event = &events->list[i];
        if (game->events[event->kind].beats > *beats)
            *beats = game->events[event->kind].beats;
        tally_event(self, event, 1);
    }
}

static void add_step(match *self, const match_step *step, const taas_events *events)
{
    if (step->is_deal) {
        self->deal_step = self->step_count;
        self->history_size = 0;
    }
    self->steps =
        memory_reserve(self->steps, &self->step_capacity, self->step_count + 1, sizeof *step);
    self->steps[self->step_count++] = *step;
    self->history = memory_reserve(self->history, &self->history_capacity,
                                   self->history_size + events->count, sizeof *self->history);
    memcpy(self->history + self->history_size, events->list,
           (size_t)events->count * sizeof *self->history);
    self->history_size += events->count;
    self->latest_events = events->count;
    count_events(self, events);
}

static bool begin_deal(match *self, const match_step *step, taas_error *error)
{
    taas_events events;
    const taas_state before = self->state;
    if (!taas_begin(&self->state, &step->deal, &events, error))
        return false;
    self->before_deal = before;
    undone_free(&self->undone);
    add_step(self, step, &events);
    return true;
}

bool match_deal(match *self, taas_error *error)
{
    if (self->state.open.status == TAAS_MATCH_OVER)
        start_rematch(self);
    taas_rng stream = taas_rng_stream(&self->rng, self->state.open.deals + 1U);
    const match_step step = {.is_deal = true, .deal = taas_shuffle(&self->state.open, &stream)};
    return begin_deal(self, &step, error);
}

static bool check_drawn(taas_card stated, taas_card drawn, taas_error *error)
{
    char name[TAAS_CARD_TEXT];
    if (stated == drawn)
        return true;
    if (stated == TAAS_NO_CARD)
        return taas_fail(error, "This move draws a card, but none is named.");
    if (drawn == TAAS_NO_CARD)
        return taas_fail(error, "This move draws no card.");
    return taas_fail(error, "%s is not there to be drawn.", taas_card_format(stated, name));
}

static bool make_move(match *self, match_step step, bool replaying, taas_error *error)
{
    /* A stream for each move, so that a resumed match draws what it would have drawn anyway. */
    const taas_rng deal_stream = taas_rng_stream(&self->rng, self->state.open.deals);
    taas_chance chance = {
        .rng = taas_rng_stream(&deal_stream, (uint64_t)(self->step_count - self->deal_step)),
        .given = step.drawn,
    };
    taas_state next = self->state;
    taas_events events;
    const char *refusal = taas_play(&next, step.seat, step.move, &chance, &events);
    if (refusal)
        return taas_fail(error, "%s", refusal);
    if (replaying && !check_drawn(step.drawn, chance.drawn, error))
        return false;
    self->state = next;
    step.drawn = chance.drawn;
    add_step(self, &step, &events);
    return true;
}

static int draws_before(const match *self, int step)
{
    int count = 0;
    for (int at = self->deal_step + 1; at < step; at++)
        count += self->steps[at].drawn != TAAS_NO_CARD;
    return count;
}

bool match_move(match *self, int seat, taas_move move, taas_error *error)
{
    const match_step step = {.seat = (taas_seat)seat, .move = move};
    /* A draw that was taken back comes again, if its card is there to be drawn. */
    const int number = self->undone.draw_count ? draws_before(self, self->step_count) : 0;
    for (int i = 0; i < self->undone.draw_count; i++) {
        match_step again = step;
        again.drawn = self->undone.draws[i].card;
        if (self->undone.draws[i].number == number && make_move(self, again, true, error))
            return true;
    }
    return make_move(self, step, false, error);
}

bool match_replay(match *self, const match_step *step, taas_error *error)
{
    return step->is_deal ? begin_deal(self, step, error) : make_move(self, *step, true, error);
}

static uint64_t line_before(const match *self, int step, int seat)
{
    taas_rng hash = {.state = (uint64_t)seat};
    for (int at = self->deal_step + 1; at < step; at++) {
        const match_step *made = &self->steps[at];
        const uint64_t parts[] = {made->move.cards, made->move.verb, (uint64_t)made->move.target,
                                  made->drawn};
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
            hash = taas_rng_stream(&hash, parts[i]);
    }
    return hash.state;
}

void match_take_back(match *self, int step_count)
{
    undone kept = self->undone;
    self->undone = (undone){0};
    for (int at = step_count; at < self->step_count; at++) {
        const match_step *step = &self->steps[at];
        undone_add_move(&kept, line_before(self, at, step->seat), step->move);
        /* A seed repeats its draws by itself. */
        if (step->drawn != TAAS_NO_CARD && self->rng.source)
            undone_add_draw(&kept, draws_before(self, at), step->drawn);
    }

    for (int i = 0; i < self->history_size; i++)
        tally_event(self, &self->history[i], -1);
    self->state = self->before_deal;
    self->step_count = self->deal_step;
    for (int at = self->deal_step; at < step_count; at++) {
        const match_step step = self->steps[at];
        taas_error error;
        match_replay(self, &step, &error);
    }
    self->undone = kept;
}

bool match_recall_move(const match *self, int seat, taas_move *move)
{
    return self->undone.move_count &&
           undone_find_move(&self->undone, line_before(self, self->step_count, seat), move);
}

void match_view(const match *self, int seat, taas_view *view)
{
    taas_view_of(&self->state, self->history, self->history_size, seat, view);
}

const taas_event *match_latest(const match *self)
{
    return self->history + self->history_size - self->latest_events;
}
