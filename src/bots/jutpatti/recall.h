/* What anyone who has watched a deal of Jut Patti knows of the cards. */
#ifndef BOTS_JUTPATTI_RECALL_H
#define BOTS_JUTPATTI_RECALL_H

#include "rules/jutpatti/play.h"

typedef struct jutpatti_recall {
    taas_cards wilds;
    taas_cards pool;                  /* not shown since the stock was made, so perhaps in it */
    taas_cards known[TAAS_MAX_SEATS]; /* taken from the floor, and still held */
    /* What each seat has taken, passed over or thrown. Any of these leaves a sensible player with
     * no odd card of that rank, until it draws another, so a reshuffle wipes the slate. */
    taas_cards settled[TAAS_MAX_SEATS];
    uint8_t draws[TAAS_MAX_SEATS];
} jutpatti_recall;

jutpatti_recall jutpatti_recall_of(const taas_view *view);

/* Notes a move that `open->turn` is about to make. */
void jutpatti_recall_move(jutpatti_recall *self, const taas_public *open, int stock_size,
                          taas_move move);

/* The cards whose place the viewer does not know. */
taas_cards jutpatti_unseen(const jutpatti_recall *self, const taas_view *view);

static inline int jutpatti_next_seat(const taas_public *open)
{
    return taas_seat_after(open->seated, open->turn);
}

/* The ranks of these cards, as bits. */
static inline unsigned jutpatti_ranks(taas_cards cards)
{
    return (unsigned)(cards | cards >> 16 | cards >> 32 | cards >> 48) & 0xffffU;
}

/* All four cards of each of these ranks. */
static inline taas_cards jutpatti_cards_of_ranks(unsigned ranks)
{
    return ranks * taas_all_of_rank(0);
}

/* The cards that would bring the hand a pair nearer. */
static inline taas_cards jutpatti_outs(taas_cards hand, taas_cards wilds)
{
    return (jutpatti_cards_of_ranks(taas_jutpatti_odd_ranks(hand, wilds)) | wilds) & ~hand;
}

#endif
