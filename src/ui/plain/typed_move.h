/* Moves as people type them: "9h", "ask meera", "throw 4h 5h 6h", "queen of spades". */
#ifndef UI_PLAIN_TYPED_MOVE_H
#define UI_PLAIN_TYPED_MOVE_H

#include "ui/seat/seat.h"

/* The move need not be legal. */
bool typed_move_parse(const ui_seat *shown, const char *line, taas_move *move, taas_error *error);
/* The cards of a line in the order typed, after any verb. None may come twice. */
bool typed_move_parse_cards(const ui_seat *shown, const char *line, taas_card cards[TAAS_DECK_SIZE],
                            int *count, taas_error *error);
/* Adds the shortest way to type a move. */
void typed_move_write(const ui_seat *shown, taas_move move, prose *text);

#endif
