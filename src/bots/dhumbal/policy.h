/* Ways of taking a turn without searching. */
#ifndef BOTS_DHUMBAL_POLICY_H
#define BOTS_DHUMBAL_POLICY_H

#include "bots/dhumbal/belief.h"
#include "rules/dhumbal/play.h"

/* A throw with the pick that is meant to follow it. */
typedef struct dhumbal_plan {
    taas_cards shed;
    taas_card pick; /* TAAS_NO_CARD for the stock */
    double burden;  /* of the hand that it leaves, once ranked */
} dhumbal_plan;

enum { DHUMBAL_MAX_PLANS = DHUMBAL_MAX_THROWS * (TAAS_DHUMBAL_HAND + 1) };

/* The throw that sheds the most points. The hand must not be empty. */
taas_cards dhumbal_biggest_throw(taas_cards hand);

/* The lowest of these cards if it is worth `most` or less, else TAAS_NO_CARD. */
taas_card dhumbal_cheap_card(taas_cards cards, int most);

/* A quick turn for playouts: sheds the most, but keeps cards that the floor makes a meld of. */
dhumbal_plan dhumbal_by_instinct(const taas_public *open, taas_cards hand);

/* Every way to finish the turn, the best first: by the hand that it leaves, over the cards that
 * can still be in the stock. After the throw, these are the picks alone. */
int dhumbal_rank_plans(const taas_view *view, const dhumbal_belief *belief,
                       dhumbal_plan plans[DHUMBAL_MAX_PLANS]);

/* The next move of a plan. */
taas_move dhumbal_plan_move(const taas_view *view, dhumbal_plan plan);

#endif
