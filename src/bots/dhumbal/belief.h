/* What one seat can tell about the other hands from what it has seen. */
#ifndef BOTS_DHUMBAL_BELIEF_H
#define BOTS_DHUMBAL_BELIEF_H

#include <taas/game.h>

/* A card that a seat holds and that the viewer has not seen. */
typedef struct dhumbal_unknown {
    taas_cards one_of;
    int likely_most; /* its owner threw this little while keeping it */
} dhumbal_unknown;

typedef struct dhumbal_hand_belief {
    taas_cards known;
    dhumbal_unknown unknown[TAAS_DHUMBAL_HAND]; /* the oldest first */
    int unknown_count;
} dhumbal_hand_belief;

typedef struct dhumbal_belief {
    dhumbal_hand_belief hands[TAAS_MAX_SEATS];
    taas_cards unplaced; /* the stock and all the unknown cards */
    taas_cards stock_of; /* the stock is among these */
} dhumbal_belief;

void dhumbal_believe(const taas_view *view, dhumbal_belief *belief);

/* One way in which the cards could lie; likelier ways come up more often. */
void dhumbal_sample(const taas_view *view, const dhumbal_belief *belief, taas_rng *rng,
                    taas_state *world);

#endif
