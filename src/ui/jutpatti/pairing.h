/* A hand as its holder would sort it: the pairs, then the wild cards, then the odd cards. */
#ifndef UI_JUTPATTI_PAIRING_H
#define UI_JUTPATTI_PAIRING_H

#include <taas/game.h>

/* A wild card stands for whichever odd card is left at the end, so it gets a partner only once the
 * hand is all pairs. It is then the second of the two. */
typedef struct pairing {
    taas_card cards[TAAS_DECK_SIZE];
    int count;
    int paired; /* the first so many, two by two */
    taas_cards wild, odd;
} pairing;

/* `order` is for taas_cards_sort. */
pairing pairing_of(taas_cards hand, taas_cards wilds, unsigned order);

/* Whether a gap goes before the card at `index`. */
bool pairing_starts_group(const pairing *self, int index);

/* The card's place, or -1. */
int pairing_index_of(const pairing *self, taas_card card);

/* How many more pairs the hand must make, if it throws well. 0 is a hand that may call. */
int pairing_pairs_to_go(taas_cards hand, taas_cards wilds);

#endif
