/* Dhumbal's training, by approximate policy iteration. The network plays against copies of itself
 * and heuristic players. Wherever two plans seem close, both are played out with the same draws, as
 * in the search, and it learns the difference. So its scores are in points of the deal. */
#include "bots/dhumbal/features.h"
#include "tools/train/learner.h"

typedef struct training_deal {
    const net *weights;
    dhumbal_style styles[TAAS_MAX_SEATS];
    taas_state world;
    dhumbal_recall recall;
} training_deal;

static dhumbal_plan usual_plan(const training_deal *deal)
{
    const taas_public *open = &deal->world.open;
    const dhumbal_style style = deal->styles[open->turn];
    return style.expert ? dhumbal_by_network(deal->weights, &deal->world, &deal->recall)
                        : dhumbal_by_heuristic(open, deal->world.hands[open->turn], style);
}

/* How many points fewer than the others' mean the mover takes after that plan. */
static float lead_after(training_deal deal, dhumbal_plan plan, taas_rng draws)
{
    const taas_public *open = &deal.world.open;
    const int mover = open->turn;
    const taas_cards stock = deal.world.face_down;
    taas_chance chance = {.rng.state = ~draws.state};
    for (;; plan = usual_plan(&deal)) {
        dhumbal_set_aside(&deal.world, stock, &draws, &chance);
        dhumbal_play_watched(&deal.world, &deal.recall, plan, &chance);
        if (open->status != TAAS_PLAYING)
            break;
    }
    int lead = 0;
    for (int seat = 0; seat < open->players; seat++)
        lead += open->scores[seat] - open->scores[mover];
    return (float)lead / (float)(open->players - 1);
}

static dhumbal_plan study_turn(learner *self, const training_deal *deal, taas_rng *rng)
{
    const float noise = 1.5F;
    const float close = 5;
    const taas_public *open = &deal->world.open;
    dhumbal_plan plans[NET_MAX_OPTIONS];
    net_input features;
    const int count = dhumbal_likely_plans(open, deal->world.hands[open->turn], plans);
    if (count == 1)
        return plans[0];
    dhumbal_features(&deal->world, &deal->recall, plans, count, &features);
    const int first = net_choose(deal->weights, &features, noise, taas_rng_next(rng));
    const int second = net_choose(deal->weights, &features, close, taas_rng_next(rng));
    if (first != second) {
        const taas_rng draws = {.state = taas_rng_next(rng)};
        learner_compare(self, &features, first, second,
                        lead_after(*deal, plans[first], draws) -
                            lead_after(*deal, plans[second], draws));
    }
    return plans[first];
}

/* NOLINTNEXTLINE(readability-non-const-parameter): its type is that of every task */
static void play(learner *self, taas_state *state, taas_chance *chance, float *rewards)
{
    (void)rewards;
    training_deal deal = {learner_net(self), .world = *state, .recall = dhumbal_recall_nothing()};
    for (int seat = 0; seat < state->open.players; seat++)
        deal.styles[seat] = dhumbal_some_style(&chance->rng);
    while (deal.world.open.status == TAAS_PLAYING) {
        const dhumbal_plan plan = deal.styles[deal.world.open.turn].expert
                                      ? study_turn(self, &deal, &chance->rng)
                                      : usual_plan(&deal);
        dhumbal_play_watched(&deal.world, &deal.recall, plan, chance);
    }
}

const training_task training_course = {&taas_dhumbal, 2400000, play, {3, 2, 2, 2, 2}, 2};
