/* Moves as people type them: "9h", "ask meera", "throw 4h 5h 6h", "queen of spades". */
#ifndef UI_PLAIN_TYPED_MOVE_H
#define UI_PLAIN_TYPED_MOVE_H

#include "ui/play/play.h"

/* The move need not be legal. */
bool typed_move_parse(const play *shown, const char *line, taas_move *move, taas_error *error);
/* Adds the shortest way to type a move. */
void typed_move_write(const play *shown, taas_move move, prose *text);
/* A seat other than `own`, by its name, or by a beginning that no other name has. */
bool typed_move_find_seat(const table_setup *setup, int own, const char *name, int *seat,
                          taas_error *error);

#endif
