/* Play in which no person has anything to decide. */
#ifndef UI_PLAY_NO_CHOICE_H
#define UI_PLAY_NO_CHOICE_H

#include "table/table.h"

/* Finds the only card that the seat to move can play. An ask only puts that card off, and declaring
 * gives up, so neither counts as a choice; a call does. */
bool no_choice_find_card(const match *played, taas_move *move);

/* Whether the deal goes on with cards in no person's hand or piles. */
bool no_choice_is_left_to_bots(const table *seated);

/* Plays on at once for as long as that is so. */
void no_choice_play_out(table *seated, int64_t now);

#endif
