/* Opponents that share no code with the bots, to measure them against styles they were not tuned
 * on. Each is given its view on its own turn, with the legal moves. */
#ifndef TESTS_RIVALS_RIVAL_H
#define TESTS_RIVALS_RIVAL_H

#include <taas/game.h>

typedef struct rival_turn {
    taas_view view;
    taas_move moves[TAAS_MAX_MOVES];
    int count;
} rival_turn;

taas_move rival_counter(const rival_turn *turn);
taas_move rival_cutter(const rival_turn *turn);
taas_move rival_builder(const rival_turn *turn);
taas_move rival_lurker(const rival_turn *turn);

#endif
