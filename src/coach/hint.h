/* The best move, why, and what it is worth. */
#ifndef COACH_HINT_H
#define COACH_HINT_H

#include "coach/game_coach.h"

typedef struct hint {
    taas_move move;
    reason why;
    char text[COACH_TEXT];
} hint;

/* On the seat's turn. */
void hint_give(const table_setup *setup, const taas_view *view, const taas_bot *examiner,
               hint *given);

/* The same from a verdict that has already been reached. */
void hint_explain(const table_setup *setup, const taas_view *view, const verdict *found,
                  hint *given);

/* As a whole percentage, which is 0 or 100 only if nothing else was ever seen. */
int hint_percent(double chance);

#endif
