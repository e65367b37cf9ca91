/* The best move, why, and what it is worth. */
#ifndef COACH_HINT_H
#define COACH_HINT_H

#include "coach/game_coach.h"

typedef struct hint {
    taas_move move;
    taas_move then; /* as the verdict's */
    reason why;
    char text[COACH_TEXT];
} hint;

/* Searches for the best move and explains it. Call it only on the seat's own turn. */
void hint_give(const table_setup *setup, const taas_view *view, const taas_bot *examiner,
               hint *given);

/* The same from a verdict that has already been reached. */
void hint_explain(const table_setup *setup, const taas_view *view, const verdict *found,
                  hint *given);

/* Why a verdict's other move is worse than its best. */
typedef struct criticism {
    const bad_habit *habit;
    reason why;
    double points;           /* that it costs in this deal, if the game `counts_points` */
    char fault[COACH_TEXT];  /* a sentence that does not name the best move */
    char remedy[COACH_TEXT]; /* one to follow it, which does */
} criticism;

/* The verdict's two moves must differ. It costs a small part of the examiner's playouts. */
void hint_criticize(const table_setup *setup, const taas_view *view, const taas_bot *examiner,
                    const verdict *found, criticism *made);

/* The same as one text, the fault and then the remedy. Returns the habit's title. */
const char *hint_fault(const table_setup *setup, const taas_view *view, const taas_bot *examiner,
                       const verdict *found, char text[COACH_TEXT]);

#endif
