/* The loops that are compiled twice: see bots/hot.h. */
#ifndef BOTS_DONKEY_HOT_H
#define BOTS_DONKEY_HOT_H

#include "bots/donkey/belief.h"
#include "bots/donkey/hunch.h"
#include "bots/hot.h"
#include "bots/search.h"
#include "bots/sprint.h"

/* The context of donkey_play_out, whose choices are the moves. */
typedef struct donkey_problem {
    const taas_view *view;
    donkey_belief belief;
    donkey_hunches hunches;
    taas_move moves[TAAS_MAX_MOVES];
} donkey_problem;

/* Exchanges unknown cards between hands: a Metropolis walk towards what the hunches favour. */
typedef void donkey_stirrer(const donkey_belief *belief, const donkey_hunches *hunches,
                            taas_rng *rng, taas_state *world);

HOT_DECLARE(donkey_stirrer, donkey_stir);
HOT_DECLARE(search_player, donkey_play_out);
HOT_DECLARE(sprint_deal, donkey_sprint);

#endif
