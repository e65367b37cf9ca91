/* Dealing, for the games that give everyone as many cards and leave the rest face down. */
#ifndef RULES_DEALING_H
#define RULES_DEALING_H

#include <taas/game.h>

/* Returns the top card of what is left, which is the stock. */
static inline taas_card dealing_give_hands(const taas_public *open, const taas_card *deck, int size,
                                           taas_deal *deal)
{
    deal->stock = TAAS_DECK;
    for (int seat = 0; seat < open->players; seat++) {
        for (int i = 0; taas_seats_have(open->seated, seat) && i < size; i++)
            deal->hands[seat] |= taas_only(*deck++);
        deal->stock &= ~deal->hands[seat];
    }
    return *deck;
}

/* At random for the first deal, and then one seat on each time. */
static inline taas_seat dealing_choose_starter(const taas_public *open, taas_rng *rng)
{
    if (open->deals)
        return taas_seat_after(open->seated, open->first);
    return taas_nth(open->seated, taas_rng_below(rng, taas_count(open->seated)));
}

static inline taas_seat dealing_starter(const taas_deal *deal)
{
    return deal->turn == TAAS_NO_SEAT ? deal->first : deal->turn;
}

static inline bool dealing_check_starter(const taas_public *open, const taas_deal *deal,
                                         taas_error *error)
{
    if (deal->set_position || !open->deals)
        return true;
    const int next = taas_seat_after(open->seated, open->first);
    return dealing_starter(deal) == next ||
           taas_fail(error, "Seat %d begins this deal: the start moves on by one seat.", next);
}

static inline taas_cards dealing_outside_hands(const taas_deal *deal)
{
    taas_cards rest = TAAS_DECK;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        rest &= ~deal->hands[seat];
    return rest;
}

#endif
