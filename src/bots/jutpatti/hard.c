#include "bots/jutpatti/hard.h"

#include "bots/compare.h"
#include "bots/jutpatti/policy.h"
#include "bots/jutpatti/sample.h"

typedef struct problem {
    const taas_view *view;
    jutpatti_recall recall;
    taas_move moves[TAAS_MAX_MOVES];
} problem;

/* The viewer plays on as hard and the others as medium. Draws have a stream to themselves, so that
 * they stay in step whichever move came first. */
static bool wins(const problem *self, taas_state state, int choice, uint64_t seed)
{
    jutpatti_recall recall = self->recall;
    taas_chance chance = {.rng.state = seed};
    taas_rng ties = {.state = ~seed};
    for (; state.open.status == TAAS_PLAYING; choice = SEARCH_NO_CHOICE) {
        const int seat = state.open.turn;
        const jutpatti_outlook outlook = {&state.open, &recall, state.hands[seat],
                                          taas_count(state.face_down)};
        const taas_level level = seat == self->view->seat ? TAAS_HARD : TAAS_MEDIUM;
        const taas_move move = choice == SEARCH_NO_CHOICE ? jutpatti_policy(&outlook, level, &ties)
                                                          : self->moves[choice];
        jutpatti_recall_move(&recall, &state.open, outlook.stock_size, move);
        taas_jutpatti.apply(&state, seat, move, &chance, NULL);
    }
    return state.open.board.jutpatti.taker == self->view->seat;
}

static void play_out(const void *context, search_batch *batch)
{
    const problem *self = context;
    jutpatti_sampler sampler;
    float values[SEARCH_MAX_CHOICES] = {0};
    jutpatti_sampler_start(&sampler, self->view, &self->recall, &batch->rng);
    while (search_wants_world(batch)) {
        const taas_state *world = jutpatti_sample(&sampler, &batch->rng);
        const uint64_t seed = taas_rng_next(&batch->rng);
        for (int i = 0; i < batch->size; i++)
            values[i] = wins(self, *world, batch->choices[i], seed);
        search_record(batch, values);
    }
}

/* Whether nothing that the viewer knows tells two ranks apart. */
static bool are_alike(const problem *self, int rank, int other)
{
    const taas_view *view = self->view;
    const jutpatti_recall *recall = &self->recall;
    const taas_cards one = taas_all_of_rank(rank);
    const taas_cards another = taas_all_of_rank(other);
    const taas_cards places[] = {
        recall->wilds, taas_view_hand(view), view->open.board.jutpatti.dead,
        recall->pool & ~taas_view_hand(view), jutpatti_unseen(recall, view)};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        if (taas_count(places[i] & one) != taas_count(places[i] & another))
            return false;
    for (int seat = 0; seat < view->open.players; seat++)
        if (seat != view->seat &&
            (taas_count(recall->known[seat] & one) != taas_count(recall->known[seat] & another) ||
             !(recall->settled[seat] & one) != !(recall->settled[seat] & another)))
            return false;
    return true;
}

static bool come_to_the_same(const problem *self, taas_move move, taas_move other)
{
    return move.verb == other.verb &&
           (move.verb != TAAS_JUTPATTI_THROW ||
            are_alike(self, taas_rank(taas_first(move.cards)), taas_rank(taas_first(other.cards))));
}

/* Moves that come to the same are one choice, or luck would put one of them ahead. */
static int choice_for(problem *self, search *task, taas_move move)
{
    for (int i = 0; i < task->choices; i++)
        if (come_to_the_same(self, self->moves[i], move))
            return i;
    self->moves[task->choices] = move;
    return task->choices++;
}

/* The first choice is that of hard's rules of thumb, which it takes more than noise to overrule. */
static search new_search(problem *self, thinking *work, float benefit_of_doubt)
{
    const jutpatti_outlook outlook = jutpatti_outlook_of(self->view, &self->recall);
    search task = {.context = self,
                   .play = play_out,
                   .prior = {1},
                   .prior_weight = 25,
                   .width = TAAS_MAX_MOVES,
                   .enough_ms = 10};
    taas_move legal[TAAS_MAX_MOVES];
    const int count = taas_legal(self->view, legal);
    choice_for(self, &task, jutpatti_policy(&outlook, TAAS_HARD, &work->rng));
    for (int i = 0; i < count; i++)
        choice_for(self, &task, legal[i]);
    for (int i = 1; i < task.choices; i++)
        task.handicap[i] = benefit_of_doubt;
    return task;
}

taas_move jutpatti_search(thinking *work, const taas_view *view)
{
    problem self = {.view = view, .recall = jutpatti_recall_of(view)};
    const search task = new_search(&self, work, 0.005F);
    return self.moves[self.moves[0].verb == TAAS_JUTPATTI_CALL ? 0 : search_best(&task, work)];
}

/* A throw of another rank that comes to the same as the best is truly the second best. */
static void name_any_twin(const problem *self, verdict *found)
{
    if (found->best.verb != TAAS_JUTPATTI_THROW)
        return;
    const taas_cards same_rank = jutpatti_cards_of_ranks(jutpatti_ranks(found->best.cards));
    for (taas_cards left = taas_view_hand(self->view) & ~same_rank; left;) {
        const taas_move twin = jutpatti_throw_move(taas_take_first(&left));
        if (come_to_the_same(self, found->best, twin)) {
            *found = (verdict){.best = found->best,
                               .chance = found->chance,
                               .other = twin,
                               .other_chance = found->chance};
            return;
        }
    }
}

verdict jutpatti_judge(thinking *work, const taas_view *view, const taas_move *asked)
{
    problem self = {.view = view, .recall = jutpatti_recall_of(view)};
    /* The coach teaches those rules, and goes against them only where they would be a slip. */
    search task = new_search(&self, work, 0.01F);
    verdict found;
    if (asked)
        self.moves[choice_for(&self, &task, *asked)] = *asked;
    compare_moves(&task, work, self.moves, asked, &found);
    if (!asked)
        name_any_twin(&self, &found);
    return found;
}

double jutpatti_prospect(thinking *work, const taas_view *view)
{
    const problem self = {.view = view, .recall = jutpatti_recall_of(view)};
    const search task = {.context = &self, .play = play_out};
    return compare_chance(&task, work, SEARCH_NO_CHOICE);
}
