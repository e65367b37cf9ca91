#include "bots/jutpatti/sample.h"

enum { SWAPS_TO_START = 100, SWAPS_A_WORLD = 16 }; /* for each other seat */

/* How well a hand fits its seat's play, against any other hand. A player gathers pairs with each
 * draw, would have called with nothing else, and seldom has an odd card of a settled rank. A wild
 * card counts for less than a pair, since those who hold one soon win. The weights are set so that
 * the sampled hands of medium bots have as many pairs and wild cards as their real ones. */
static double fit(const jutpatti_recall *recall, int seat, taas_cards hand)
{
    enum { MOST_DRAWS = 8 };
    const double draws = recall->draws[seat] < MOST_DRAWS ? recall->draws[seat] : MOST_DRAWS;
    const double per_pair = 1 + draws * (draws + 4) / 10;
    const double per_wild = 1 / (1 + draws * draws / 24);
    const double per_surprise = 0.02;
    const int unpaired = taas_jutpatti_unpaired(hand, recall->wilds);
    if (unpaired < 0 && (recall->draws[seat] || recall->settled[seat]))
        return 0;
    const unsigned surprises =
        taas_jutpatti_odd_ranks(hand, recall->wilds) & jutpatti_ranks(recall->settled[seat]);
    double weight = 1;
    for (int i = (taas_count(hand) - unpaired) / 2; i > 0; i--)
        weight *= per_pair;
    for (int i = taas_count(hand & recall->wilds); i > 0; i--)
        weight *= per_wild;
    for (int i = taas_count(surprises); i > 0; i--)
        weight *= per_surprise;
    return weight;
}

/* The seat that holds a hidden card, or TAAS_NO_SEAT if it is in the stock. */
static int holder_of(const taas_state *world, taas_cards card)
{
    for (int seat = 0; seat < world->open.players; seat++)
        if (world->hands[seat] & card)
            return seat;
    return TAAS_NO_SEAT;
}

/* Offers to swap a hidden card of the seat's with one that is anywhere else. */
static void try_swap(jutpatti_sampler *self, int seat, taas_rng *rng)
{
    enum { GRAIN = 1 << 16 };
    taas_cards *hands = self->world.hands;
    if (!(self->hidden & hands[seat]) || !(self->hidden & ~hands[seat]))
        return;
    const taas_cards out = taas_only(taas_rng_card(rng, self->hidden & hands[seat]));
    const taas_cards in = taas_only(taas_rng_card(rng, self->hidden & ~hands[seat]));
    const int other = holder_of(&self->world, in);
    const bool is_from_stock = other == TAAS_NO_SEAT;
    if (is_from_stock && !(out & self->recall->pool))
        return;
    const double own = fit(self->recall, seat, hands[seat] ^ out ^ in);
    const double others = is_from_stock ? 1 : fit(self->recall, other, hands[other] ^ out ^ in);
    const double before = self->fits[seat] * (is_from_stock ? 1 : self->fits[other]);
    if (before * (1 + taas_rng_below(rng, GRAIN)) > own * others * GRAIN)
        return;
    hands[seat] ^= out | in;
    self->fits[seat] = own;
    if (is_from_stock) {
        self->world.face_down ^= out | in;
    } else {
        hands[other] ^= out | in;
        self->fits[other] = others;
    }
}

static void mix(jutpatti_sampler *self, int swaps, taas_rng *rng)
{
    for (int i = 0; i < swaps; i++)
        for (int seat = 0; seat < self->world.open.players; seat++)
            try_swap(self, seat, rng);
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
    *self = (jutpatti_sampler){.recall = recall, .world.open = view->open, .hidden = unseen};
    self->world.face_down = fill(0, view->face_down_size, unseen & recall->pool, rng);
    unseen &= ~self->world.face_down;
    for (int seat = 0; seat < view->open.players; seat++) {
        self->world.hands[seat] =
            seat == view->seat ? taas_view_hand(view)
                               : fill(recall->known[seat], view->hand_sizes[seat], unseen, rng);
        unseen &= ~self->world.hands[seat];
        self->fits[seat] = fit(recall, seat, self->world.hands[seat]);
    }
    mix(self, SWAPS_TO_START, rng);
}

const taas_state *jutpatti_sample(jutpatti_sampler *self, taas_rng *rng)
{
    mix(self, SWAPS_A_WORLD, rng);
    return &self->world;
}
