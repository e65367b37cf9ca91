#include "bots/dhumbal/hard.h"

#include <math.h>

#include "bots/dhumbal/policy.h"
#include "bots/search.h"

enum { PLANS_TRIED = 8 };

typedef struct problem {
    const taas_view *view;
    dhumbal_belief belief;
    int target;
    dhumbal_plan plans[DHUMBAL_MAX_PLANS];
    int plan_count; /* the choice after the last plan is the call */
} problem;

static void sample(const void *context, taas_rng *rng, taas_state *world)
{
    const problem *self = context;
    dhumbal_sample(self->view, &self->belief, rng, world);
}

/* An estimate of winning the match. A lead counts for more as the end comes nearer. */
static double match_chance(const taas_public *open, int me, int target)
{
    if (open->status == TAAS_MATCH_OVER)
        return taas_seats_have(open->winners, me) ? 1.0 / taas_count(open->winners) : 0;
    if (!taas_seats_have(open->seated, me))
        return 0;
    int highest = 0;
    for (int seat = 0; seat < open->players; seat++)
        if (taas_seats_have(open->seated, seat) && open->scores[seat] > highest)
            highest = open->scores[seat];
    const double spread = 2.5 * sqrt(target - highest + 20);
    double odds = 0;
    for (int seat = 0; seat < open->players; seat++)
        if (taas_seats_have(open->seated, seat))
            odds += exp((open->scores[me] - open->scores[seat]) / spread);
    return 1 / odds;
}

/* A careful player does not call on a middling total while someone is down to a card or two. */
static bool calls(const taas_state *world, bool careful)
{
    const taas_public *open = &world->open;
    const int total = taas_dhumbal_total(world->hands[open->turn]);
    if (total > open->board.dhumbal.threshold)
        return false;
    for (int seat = 0; careful && seat < open->players; seat++)
        if (seat != open->turn && world->hands[seat] &&
            total > 3 + 2 * taas_count(world->hands[seat]))
            return false;
    return true;
}

static double play_out(const void *context, int choice, taas_state *world, taas_chance *chance)
{
    const problem *self = context;
    const int me = self->view->seat;
    const taas_seats careful = (taas_seats)taas_rng_next(&chance->rng) | taas_seat_bit(me);
    if (choice == self->plan_count) {
        dhumbal_show_hands(world, me, NULL);
    } else {
        if (world->open.phase == TAAS_DHUMBAL_THROWING)
            dhumbal_throw(world, self->plans[choice].shed, NULL);
        dhumbal_pick(world, self->plans[choice].pick, chance, NULL);
    }
    while (world->open.status == TAAS_PLAYING) {
        const int seat = world->open.turn;
        if (calls(world, taas_seats_have(careful, seat))) {
            dhumbal_show_hands(world, seat, NULL);
            break;
        }
        const dhumbal_plan plan = dhumbal_by_instinct(&world->open, world->hands[seat]);
        dhumbal_throw(world, plan.shed, NULL);
        dhumbal_pick(world, plan.pick, chance, NULL);
    }
    /* Playouts are noisy, so counting has a say: it settles the plans that they cannot tell apart.
     */
    const double weight_of_counting = 0.003;
    const double handicap =
        choice == self->plan_count ? 0 : self->plans[choice].burden - self->plans[0].burden;
    return match_chance(&world->open, me, self->target) - weight_of_counting * handicap;
}

taas_move dhumbal_search(const taas_bot *bot, const taas_view *view, taas_rng *rng)
{
    const taas_move call = {.verb = TAAS_DHUMBAL_CALL};
    problem self = {.view = view, .target = dhumbal_target(&view->open)};
    dhumbal_believe(view, &self.belief);
    self.plan_count = dhumbal_rank_plans(view, &self.belief, self.plans);
    if (self.plan_count > PLANS_TRIED)
        self.plan_count = PLANS_TRIED;
    const search task = {&self, self.plan_count + !taas_refusal(view, call), sample, play_out};
    const int best = search_best(&task, bot, rng);
    return best == self.plan_count ? call : dhumbal_plan_move(view, self.plans[best]);
}
