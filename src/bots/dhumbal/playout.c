/* Playing a Dhumbal deal to its end in a sampled world, and valuing that for the match. */
#include <math.h>

#include "bots/dhumbal/features.h"
#include "bots/dhumbal/hot.h"

/* What one world's playouts share, so that they differ by the choice and little else. */
typedef struct setting {
    const dhumbal_problem *problem;
    const dhumbal_sampler *sampler;
    taas_seats experts; /* who play by the network */
    taas_cards stock;
    uint64_t luck;
} setting;

/* Close to e to the x, and the same on every machine. */
static float grown(float x)
{
    const float part = fabsf(x) / 8;
    float result = 1 + part + part * part / 2;
    result *= result;
    result *= result;
    result *= result;
    return x < 0 ? 1 / result : result;
}

/* An estimate of winning the match. A lead counts for more as the end comes nearer. */
static float match_chance(const taas_public *open, int me, int target)
{
    if (open->status == TAAS_MATCH_OVER)
        return taas_seats_have(open->winners, me) ? 1 / (float)taas_count(open->winners) : 0;
    if (!taas_seats_have(open->seated, me))
        return 0;
    int highest = 0;
    for (taas_cards seats = open->seated; seats;) {
        const int score = open->scores[taas_take_first(&seats)];
        highest = score > highest ? score : highest;
    }
    const float spread = 2.3F * sqrtf((float)(target - highest + 15));
    float odds = 1;
    for (taas_cards seats = taas_seats_without(open->seated, me); seats;)
        odds += grown((float)(open->scores[me] - open->scores[taas_take_first(&seats)]) / spread);
    return 1 / odds;
}

static dhumbal_plan next_plan(const setting *here, const taas_state *world,
                              const dhumbal_recall *recall)
{
    const int seat = world->open.turn;
    if (!taas_seats_have(here->experts, seat))
        return dhumbal_by_habit(&world->open, world->hands[seat],
                                here->sampler->suspects[seat].guess.style);
    dhumbal_plan plans[NET_MAX_OPTIONS];
    net_question question;
    const int count = dhumbal_likely_plans(&world->open, world->hands[seat], plans);
    if (count == 1)
        return plans[0];
    dhumbal_question(world, recall, plans, count, &question);
    return plans[net_choose(&dhumbal_net, &question, 0, 0)];
}

static float play_out(const setting *here, taas_state world, dhumbal_plan plan)
{
    const dhumbal_problem *problem = here->problem;
    dhumbal_recall recall = problem->belief.recall;
    taas_rng turns = {.state = here->luck};
    taas_chance chance = {.rng.state = ~here->luck};
    for (;;) {
        /* Each turn has its card, so that one pick from the floor does not shift all later draws.
         */
        const taas_card next = here->stock ? taas_rng_card(&turns, here->stock) : TAAS_NO_CARD;
        chance.given = (world.face_down & ~here->stock) || !world.face_down ? TAAS_NO_CARD : next;
        dhumbal_play_watched(&world, &recall, plan, &chance);
        if (world.open.status != TAAS_PLAYING)
            return match_chance(&world.open, problem->view->seat, problem->target);
        plan = next_plan(here, &world, &recall);
    }
}

static taas_seats choose_experts(const dhumbal_sampler *sampler, taas_rng *rng)
{
    enum { EXPERT_PERCENT = 40 }; /* of those who seem to build sets and runs */
    taas_seats experts = taas_seat_bit(sampler->view->seat);
    for (int seat = 0; seat < sampler->view->open.players; seat++)
        if (sampler->suspects[seat].guess.style.builds && taas_rng_percent(rng, EXPERT_PERCENT))
            experts |= taas_seat_bit(seat);
    return experts;
}

HOT_LOOP void HOT(dhumbal_play_out)(const void *context, search_batch *batch)
{
    const dhumbal_problem *problem = context;
    dhumbal_sampler sampler;
    HOT(dhumbal_sampler_start)(&sampler, problem->view, &problem->belief, &batch->rng);
    while (search_wants_world(batch)) {
        taas_state world;
        float values[SEARCH_MAX_CHOICES];
        HOT(dhumbal_sample)(&sampler, &batch->rng, &world);
        const taas_seats experts = choose_experts(&sampler, &batch->rng);
        const setting here = {problem, &sampler, experts, world.face_down,
                              taas_rng_next(&batch->rng)};
        for (int i = 0; i < batch->size; i++)
            values[i] = play_out(&here, world, problem->plans[batch->choices[i]]);
        search_record(batch, values);
    }
}
