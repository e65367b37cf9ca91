#include "bots/jutpatti/policy.h"

#include <limits.h>

taas_cards jutpatti_live(const jutpatti_outlook *self)
{
    const bool is_reshuffle_near = self->stock_size < self->open->players;
    return (self->recall->pool | (is_reshuffle_near ? self->open->board.jutpatti.dead : 0)) &
           ~self->hand;
}

static int worth_by_counting(const jutpatti_outlook *self, int rank)
{
    return taas_count(jutpatti_live(self) & taas_all_of_rank(rank));
}

static int worth_by_watching(const jutpatti_outlook *self, int rank)
{
    const taas_public *open = self->open;
    const taas_cards all = taas_all_of_rank(rank);
    const int next = taas_seat_after(open->seated, open->turn);
    return 4 * worth_by_counting(self, rank) + !(self->recall->settled[next] & all);
}

static taas_move choose_pick(const jutpatti_outlook *self, taas_level level, taas_rng *rng)
{
    enum { OVERLOOK_PERCENT = 30 };
    const taas_cards wilds = self->recall->wilds;
    const taas_cards floor = self->open->board.jutpatti.floor;
    if (!(floor & jutpatti_outs(self->hand, wilds)))
        return jutpatti_pick_move(0);
    const bool is_obvious = (floor & wilds) || taas_jutpatti_unpaired(self->hand, wilds) <= 1;
    const bool overlooks =
        level == TAAS_EASY && !is_obvious && taas_rng_percent(rng, OVERLOOK_PERCENT);
    return jutpatti_pick_move(overlooks ? 0 : floor);
}

/* A hand that cannot call has at least two odd ranks, so a pair or a wild card never has to go. */
static taas_move choose_throw(const jutpatti_outlook *self, taas_level level, taas_rng *rng)
{
    unsigned cheapest = 0;
    int least = INT_MAX;
    for (taas_cards odd = taas_jutpatti_odd_ranks(self->hand, self->recall->wilds); odd;) {
        const int rank = taas_take_first(&odd);
        const int worth = level == TAAS_EASY     ? 0
                          : level == TAAS_MEDIUM ? worth_by_counting(self, rank)
                                                 : worth_by_watching(self, rank);
        if (worth <= least)
            cheapest = (worth == least ? cheapest : 0) | 1U << rank;
        least = worth < least ? worth : least;
    }
    return jutpatti_throw_move(taas_rng_card(rng, self->hand & jutpatti_cards_of_ranks(cheapest)));
}

taas_move jutpatti_policy(const jutpatti_outlook *self, taas_level level, taas_rng *rng)
{
    if (self->open->phase == TAAS_JUTPATTI_PICKING)
        return choose_pick(self, level, rng);
    if (taas_jutpatti_unpaired(self->hand, self->recall->wilds) <= 0)
        return (taas_move){.verb = TAAS_JUTPATTI_CALL};
    return choose_throw(self, level, rng);
}
