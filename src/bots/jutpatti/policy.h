/* Rules of thumb for Jut Patti, which play both at the table and in playouts. */
#ifndef BOTS_JUTPATTI_POLICY_H
#define BOTS_JUTPATTI_POLICY_H

#include <taas/bots.h>

#include "bots/jutpatti/recall.h"

/* All that the seat to move goes by. */
typedef struct jutpatti_outlook {
    const taas_public *open;
    const jutpatti_recall *recall;
    taas_cards hand;
    int stock_size;
} jutpatti_outlook;

static inline jutpatti_outlook jutpatti_outlook_of(const taas_view *view,
                                                   const jutpatti_recall *recall)
{
    return (jutpatti_outlook){&view->open, recall, taas_view_hand(view), view->face_down_size};
}

/* Whether the stock may run out before the seat's next turn. */
static inline bool jutpatti_is_reshuffle_near(const jutpatti_outlook *self)
{
    return self->stock_size < self->open->players;
}

/* Suits never count, so one card stands for its rank. */
static inline taas_move jutpatti_throw_of_rank(taas_cards hand, int rank)
{
    return jutpatti_throw_move(taas_first(hand & taas_all_of_rank(rank)));
}

/* How many cards of a rank may yet be drawn. When a reshuffle is near, those are the dead ones:
 * nearly all that have not been seen are in hands. */
int jutpatti_mates(const jutpatti_outlook *self, int rank);

/* `rng` breaks ties, and makes a beginner's lapses. */
taas_move jutpatti_policy(const jutpatti_outlook *self, taas_level level, taas_rng *rng);

#endif
