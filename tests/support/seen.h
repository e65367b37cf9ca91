/* What each seat has had in its hand or in sight during a deal, worked out from the states and not
 * from the events, so that it can judge them. */
#ifndef TESTS_SUPPORT_SEEN_H
#define TESTS_SUPPORT_SEEN_H

#include "support/testing.h"
#include "table/match.h"

enum { SEEN_BY_SPECTATOR = TAAS_MAX_SEATS };

typedef struct seen {
    taas_cards by[TAAS_MAX_SEATS + 1];
} seen;

/* Call after every step. */
void seen_note(seen *self, const match *played);

/* The cards on the board, none of which may be in two places. */
taas_cards seen_face_up(const taas_public *open);

#endif
