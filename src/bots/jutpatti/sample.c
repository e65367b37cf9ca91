#include "bots/jutpatti/sample.h"

enum { SWAPS_TO_START = 100, SWAPS_A_WORLD = 8 }; /* for each other seat */

/* How well a hand fits its seat's play, against any other hand. A player gathers pairs with each
 * draw, would have called with nothing else, and seldom has an odd card of a settled rank. */
static uint64_t fit(const jutpatti_recall *recall, int seat, taas_cards hand)
{
    const int draws = recall->draws[seat] < 8 ? recall->draws[seat] : 8;
    const int unpaired = taas_jutpatti_unpaired(hand, recall->wilds);
    const int surprises = taas_count(taas_jutpatti_odd_ranks(hand, recall->wilds) &
                                     jutpatti_ranks(recall->settled[seat]));
    if (recall->settled[seat] && unpaired < 0)
        return 0;
    uint64_t weight = 1;
    for (int pairs = (taas_count(hand) - unpaired) / 2; pairs > 0; pairs--)
        weight *= (uint64_t)(1 + draws);
    for (int plain = taas_count(~hand & recall->wilds); plain > 0; plain--)
        weight *= (uint64_t)(1 + draws / 4);
    return weight << (surprises < 2 ? 4 * (2 - surprises) : 0);
}

/* Offers to swap a hidden card of the seat's with one that is anywhere else. */
static void try_swap(jutpatti_sampler *self, int seat, taas_cards hidden, taas_rng *rng)
{
    const jutpatti_recall *recall = self->recall;
    taas_cards *hands = self->world.hands;
    if (!(hands[seat] & hidden) || !(hidden & ~hands[seat]))
        return;
    const taas_cards out = taas_only(taas_rng_card(rng, hands[seat] & hidden));
    const taas_cards in = taas_only(taas_rng_card(rng, hidden & ~hands[seat]));
    const taas_cards both = out | in;
    taas_cards *source = &self->world.face_down;
    double before = (double)fit(recall, seat, hands[seat]);
    double after = (double)fit(recall, seat, hands[seat] ^ both);
    for (int other = 0; other < self->world.open.players; other++) {
        if (hands[other] & in) {
            source = &hands[other];
            before *= (double)fit(recall, other, *source);
            after *= (double)fit(recall, other, *source ^ both);
        }
    }
    enum { GRAIN = 256 };
    if (((in & self->world.face_down) && !(out & recall->pool)) ||
        before * (1 + taas_rng_below(rng, GRAIN)) > after * GRAIN)
        return;
    hands[seat] ^= both;
    *source ^= both;
}

static void mix(jutpatti_sampler *self, int swaps, taas_rng *rng)
{
    const int players = self->world.open.players;
    taas_cards hidden = self->world.face_down;
    for (int seat = 0; seat < players; seat++)
        hidden |= seat == self->viewer ? 0 : self->world.hands[seat] & ~self->recall->known[seat];
    for (int i = 0; i < swaps * players; i++)
        if (i % players != self->viewer)
            try_swap(self, i % players, hidden, rng);
}

/* Adds random cards from `from` until there are `size`, or no more. */
static taas_cards fill(taas_cards cards, int size, taas_cards from, taas_rng *rng)
{
    while (taas_count(cards) < size && (from & ~cards))
        cards |= taas_only(taas_rng_card(rng, from & ~cards));
    return cards;
}

void jutpatti_sampler_start(jutpatti_sampler *self, const taas_view *view,
                            const jutpatti_recall *recall, taas_rng *rng)
{
    taas_cards unseen = jutpatti_unseen(recall, view);
    *self = (jutpatti_sampler){recall, view->seat, {.open = view->open}};
    self->world.face_down = fill(0, view->face_down_size, unseen & recall->pool, rng);
    unseen &= ~self->world.face_down;
    for (int seat = 0; seat < view->open.players; seat++) {
        self->world.hands[seat] =
            seat == view->seat ? taas_view_hand(view)
                               : fill(recall->known[seat], view->hand_sizes[seat], unseen, rng);
        unseen &= ~self->world.hands[seat];
    }
    mix(self, SWAPS_TO_START, rng);
}

const taas_state *jutpatti_sample(jutpatti_sampler *self, taas_rng *rng)
{
    mix(self, SWAPS_A_WORLD, rng);
    return &self->world;
}
