/* Measuring moves against each other. It uses fresh worlds, since whichever move won a search was
 * partly lucky in that search's worlds. */
#ifndef BOTS_COMPARE_H
#define BOTS_COMPARE_H

#include "bots/search.h"
#include "bots/verdict.h"

/* `moves` has the first move of each choice; several may share one. Fills in all but `then` and
 * `is_sure`, and returns the best choice. */
int compare_moves(const search *problem, thinking *work, const taas_move *moves,
                  const taas_move *asked, verdict *found);

/* The chance of one choice alone. */
double compare_chance(const search *problem, thinking *work, int choice);

#endif
