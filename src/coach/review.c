#include "coach/review.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

int review_deals(const match *played)
{
    return played->state.open.deals - (played->state.open.status == TAAS_PLAYING);
}

static int step_of_deal(const match *played, int deal)
{
    int step = 0;
    while (step < played->step_count && !(played->steps[step].is_deal && --deal == 0))
        step++;
    return step;
}

int review_work(const match *played, int deal, int seat)
{
    int work = 1;
    for (int step = step_of_deal(played, deal) + 1, end = step_of_deal(played, deal + 1);
         step < end; step++)
        work += played->steps[step].seat == seat;
    return work;
}

taas_move review_sequel(const match *played, int step)
{
    const match_step *begun = &played->steps[step];
    if (played->state.open.game->verbs[begun->move.verb].continues_turn)
        for (step++; step < played->step_count && !played->steps[step].is_deal; step++)
            if (played->steps[step].seat == begun->seat)
                return played->steps[step].move;
    return (taas_move){0};
}

/* The seat's mean chance over many other shuffles: the baseline for how lucky its cards were. */
static double prospect_of_any_cards(const taas_state *before, int seat, taas_bot examiner)
{
    enum { PLAYOUTS_A_SHUFFLE = 16 };
    const uint32_t shuffles = examiner.playouts / PLAYOUTS_A_SHUFFLE + 1;
    taas_rng rng = {.state = 1};
    double sum = 0;
    examiner.playouts = PLAYOUTS_A_SHUFFLE;
    for (uint32_t i = 0; i < shuffles; i++) {
        taas_state state = *before;
        taas_events events;
        taas_error error;
        taas_view view;
        const taas_deal deal = taas_shuffle(&state.open, &rng);
        if (!taas_begin(&state, &deal, &events, &error))
            return 0;
        taas_view_of(&state, events.list, events.count, seat, &view);
        examiner.seed = taas_rng_next(&rng);
        sum += verdict_prospect(&examiner, &view);
    }
    return sum / shuffles;
}

static bool goes_on(const review_request *request)
{
    return !request->goes_on || request->goes_on(request->context);
}

static void judge_move(const review_request *request, const match *shown, review *made)
{
    taas_view view;
    const int step = shown->step_count;
    const taas_move played = request->recorded->match.steps[step].move;
    match_view(shown, made->seat, &view);
    const game_coach *coach = game_coach_of(view.open.game);
    if (!taas_is_to_move(&view.open, made->seat) || !coach->is_choice(&view, played))
        return;
    made->moves =
        memory_reserve(made->moves, &made->capacity, made->count + 1, sizeof *made->moves);
    reviewed_move *move = &made->moves[made->count++];
    *move = (reviewed_move){
        .step = step,
        .number = step - shown->deal_step,
        .found = verdict_of_turn(&request->examiner, &view, played,
                                 review_sequel(&request->recorded->match, step)),
    };
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        move->hands[seat] = shown->state.hands[seat];
        for (int i = 0; i < TAAS_MAX_PILES; i++)
            move->hands[seat] |= shown->state.piles[seat][i];
    }
    if (coach->break_down) {
        const verdict *found = &move->found;
        coach->break_down(&request->examiner, &view, found->other, found->other_then, move->played);
        coach->break_down(&request->examiner, &view, found->best, found->then, move->best);
    }
    if (grade_of(&move->found) >= GRADE_SLIP) {
        hint_criticize(&request->recorded->setup, &view, &request->examiner, &move->found,
                       &move->wrong);
        move->habit = move->wrong.habit->title;
        made->points_lost += fmax(move->wrong.points, 0);
    }
    made->lost += grade_loss(&move->found);
}

static bool judge_deal(const review_request *request, table *shown, review *made)
{
    const match *whole = &request->recorded->match;
    const int first = step_of_deal(whole, made->deal);
    taas_view view;
    table_rewind(shown, request->recorded, first);
    const taas_state before = shown->match.state;
    table_rewind(shown, request->recorded, first + 1);
    match_view(&shown->match, made->seat, &view);
    if (!taas_view_hand(&view))
        return true;
    made->with_any_cards = prospect_of_any_cards(&before, made->seat, request->examiner);
    made->with_these_cards = verdict_prospect(&request->examiner, &view);
    for (int step = first + 1; shown->match.state.open.status == TAAS_PLAYING; step++) {
        if (whole->steps[step].seat == made->seat && !goes_on(request))
            return false;
        if (whole->steps[step].seat == made->seat)
            judge_move(request, &shown->match, made);
        table_rewind(shown, request->recorded, step + 1);
        made->deal_length++;
    }
    match_view(&shown->match, made->seat, &view);
    game_coach_of(view.open.game)->write_outcome(&view, made->outcome);
    made->at_the_end = game_coach_of(view.open.game)->final_chance(&view);
    return true;
}

bool review_deal(const review_request *request, int deal, int seat, review *made)
{
    table shown = {0};
    *made = (review){.seat = seat, .deal = deal};
    const bool whole = goes_on(request) && judge_deal(request, &shown, made);
    table_close(&shown);
    return whole;
}

void review_free(review *self)
{
    free(self->moves);
    *self = (review){0};
}

int review_count(const review *self, grade from)
{
    int count = 0;
    for (int i = 0; i < self->count; i++)
        count += grade_of(&self->moves[i].found) >= from;
    return count;
}

bool review_is_hopeless(const review *self)
{
    const double least_hope = 0.03;
    for (int i = 0; i < self->count; i++)
        if (self->moves[i].found.chance >= least_hope)
            return false;
    return self->count > 0;
}

static takeaway tally_habit(const review *reviews, int count, const bad_habit *habit)
{
    takeaway tally = {.habit = habit};
    for (const review *each = reviews; each < reviews + count; each++) {
        for (int i = 0; i < each->count; i++) {
            const reviewed_move *move = &each->moves[i];
            tally.mistakes += move->wrong.habit != NULL;
            tally.count += move->wrong.habit == habit;
            tally.lost += move->wrong.habit == habit ? grade_loss(&move->found) : 0;
        }
    }
    return tally;
}

takeaway review_takeaway(const review *reviews, int count)
{
    takeaway most = {0};
    for (const review *each = reviews; each < reviews + count; each++) {
        for (int i = 0; i < each->count; i++) {
            if (!each->moves[i].wrong.habit)
                continue;
            const takeaway tally = tally_habit(reviews, count, each->moves[i].wrong.habit);
            if (tally.count > most.count || (tally.count == most.count && tally.lost > most.lost))
                most = tally;
        }
    }
    return most;
}
