/* Endings with two seats left, where each knows the other's hand. */
#ifndef BOTS_DONKEY_ENDING_H
#define BOTS_DONKEY_ENDING_H

#include <taas/game.h>

/* A card of `among` with which the seat to move gets out whatever the other plays, and without
 * needing a lucky draw. TAAS_NO_CARD if there is none, or if none was found within `effort` moves.
 */
taas_card donkey_solve_ending(const taas_state *ending, taas_cards among, int64_t effort);

#endif
