/* Playing a Dhumbal deal to its end in a sampled world, and valuing that for the match. */
#include "bots/dhumbal/features.h"
#include "bots/dhumbal/hot.h"
#include "bots/dhumbal/standing.h"

/* What one world's playouts share, so that they differ by the choice and little else. */
typedef struct setting {
    const dhumbal_problem *problem;
    const dhumbal_sampler *sampler;
    taas_seats experts; /* who play by the network */
    taas_cards stock;
    uint64_t luck;
} setting;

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

static float play_out(const setting *here, taas_state world, int choice)
{
    const dhumbal_problem *problem = here->problem;
    dhumbal_recall recall = problem->belief.recall;
    taas_rng turns = {.state = here->luck};
    taas_chance chance = {.rng.state = ~here->luck};
    dhumbal_plan plan =
        choice == SEARCH_NO_CHOICE ? next_plan(here, &world, &recall) : problem->plans[choice];
    for (;;) {
        /* Each turn has its card, so that one pick from the floor does not shift all later draws.
         */
        const taas_card next = here->stock ? taas_rng_card(&turns, here->stock) : TAAS_NO_CARD;
        chance.given = (world.face_down & ~here->stock) || !world.face_down ? TAAS_NO_CARD : next;
        dhumbal_play_watched(&world, &recall, plan, &chance);
        if (world.open.status != TAAS_PLAYING)
            return dhumbal_match_chance(&world.open, problem->view->seat, problem->target);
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
            values[i] = play_out(&here, world, batch->choices[i]);
        search_record(batch, values);
    }
}
