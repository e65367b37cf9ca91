/* Set positions, written as text. */
#ifndef TESTS_SUPPORT_POSITION_H
#define TESTS_SUPPORT_POSITION_H

#include "support/testing.h"
#include "table/match.h"

typedef struct position {
    const char *rules;
    const char *hands; /* with a slash between seats */
    const char *floor;
    const char *stock;
    int scores[TAAS_MAX_SEATS];
    bool opening; /* otherwise it is seat 0's turn */
    const char *turned;
} position;

/* The match stays valid until the next call. */
match *position_set(const taas_game *game, position wanted);

/* Moves as in "0 play 9H; host remove 2", which must all be accepted. */
void position_play(match *played, const char *moves);

/* Why one such move is refused, which it must be. */
const char *position_refusal(match *played, const char *move);

void assert_hands(const match *played, const char *hands);

/* The same steps, the same state and the same events. */
void assert_same_match(const match *a, const match *b);

#endif
