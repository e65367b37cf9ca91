/* What must hold all through a match of any game, whoever plays it. */
#ifndef TESTS_SUPPORT_INVARIANTS_H
#define TESTS_SUPPORT_INVARIANTS_H

#include "support/seen.h"

/* One for each match. It starts as all zeros, but for a seed. */
typedef struct invariants {
    seen seen;
    taas_rng rng;
} invariants;

/* Call after every step. No card is lost or doubled, no event tells a seat of a card that it has
 * not seen, and the match is not endless. */
void invariants_check_step(invariants *self, const match *played);

/* Hundreds of times as slow. Exactly the listed moves work, and a view does not depend on hidden
 * cards and comes back from its JSON. */
void invariants_check_views(invariants *self, const match *played);

#endif
