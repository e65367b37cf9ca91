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

/* The cards that may yet be drawn. The dead ones count when a reshuffle is near. */
taas_cards jutpatti_live(const jutpatti_outlook *self);

/* `rng` breaks ties, and makes a beginner's lapses. */
taas_move jutpatti_policy(const jutpatti_outlook *self, taas_level level, taas_rng *rng);

#endif
