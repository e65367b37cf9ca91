#include "bots/jutpatti/policy.h"

#include <limits.h>

int jutpatti_mates(const jutpatti_outlook *self, int rank)
{
    const taas_cards to_come = jutpatti_is_reshuffle_near(self) ? self->open->board.jutpatti.dead
                                                                : self->recall->pool & ~self->hand;
    return taas_count(to_come & taas_all_of_rank(rank));
}

/* The ranks, as bits, that the next player has shown no need of. */
static unsigned safe_ranks(const jutpatti_outlook *self)
{
    return jutpatti_ranks(self->recall->settled[jutpatti_next_seat(self->open)]);
}

/* A beginner sees any wild card and any card that wins, but misses some other pairs. */
static bool overlooks(const jutpatti_outlook *self, taas_rng *rng)
{
    enum { OVERLOOK_PERCENT = 30 };
    return taas_jutpatti_unpaired(self->hand, self->recall->wilds) > 1 &&
           taas_rng_percent(rng, OVERLOOK_PERCENT);
}

/* Taking a mate means throwing another odd card, which may be the one that wins for the next
 * player. Far behind a lone rival, it is better to draw and hope for a safe card. */
static bool shies(const jutpatti_outlook *self)
{
    enum { FAR_BEHIND = 8 }; /* one's own unpaired cards and the rival's draws, together */
    const taas_cards wilds = self->recall->wilds;
    const int unpaired = taas_jutpatti_unpaired(self->hand, wilds);
    const taas_cards taken = self->hand | self->open->board.jutpatti.floor;
    return self->open->players == 2 && unpaired > 1 &&
           unpaired + self->recall->draws[jutpatti_next_seat(self->open)] >= FAR_BEHIND &&
           !(taas_jutpatti_odd_ranks(taken, wilds) & safe_ranks(self));
}

static taas_move choose_pick(const jutpatti_outlook *self, taas_level level, taas_rng *rng)
{
    const taas_cards wilds = self->recall->wilds;
    const taas_cards out = self->open->board.jutpatti.floor & jutpatti_outs(self->hand, wilds);
    const bool passes = (out & ~wilds) && ((level == TAAS_EASY && overlooks(self, rng)) ||
                                           (level == TAAS_HARD && shies(self)));
    return jutpatti_pick_move(passes ? 0 : out);
}

/* A beginner counts nothing. Hard lets safety decide between cards with as many mates. */
static int worth_keeping(const jutpatti_outlook *self, taas_level level, int rank)
{
    if (level == TAAS_EASY)
        return 0;
    const bool is_risky = level == TAAS_HARD && !(safe_ranks(self) >> rank & 1);
    return 2 * jutpatti_mates(self, rank) + is_risky;
}

/* A hand that cannot call has at least two odd ranks, so a pair or a wild card never has to go. */
static taas_move choose_throw(const jutpatti_outlook *self, taas_level level, taas_rng *rng)
{
    taas_cards cheapest = 0; /* a set of ranks */
    int least = INT_MAX;
    for (taas_cards odd = taas_jutpatti_odd_ranks(self->hand, self->recall->wilds); odd;) {
        const int rank = taas_take_first(&odd);
        const int worth = worth_keeping(self, level, rank);
        if (worth <= least) {
            cheapest = (worth == least ? cheapest : 0) | 1U << rank;
            least = worth;
        }
    }
    return jutpatti_throw_of_rank(self->hand, taas_rng_card(rng, cheapest));
}

taas_move jutpatti_policy(const jutpatti_outlook *self, taas_level level, taas_rng *rng)
{
    if (self->open->phase == TAAS_JUTPATTI_PICKING)
        return choose_pick(self, level, rng);
    if (taas_jutpatti_unpaired(self->hand, self->recall->wilds) <= 0)
        return (taas_move){.verb = TAAS_JUTPATTI_CALL};
    return choose_throw(self, level, rng);
}
