/* One puzzle on the table: the question with its clues, and then the answer. */
#ifndef UI_TUTOR_PUZZLE_TABLE_H
#define UI_TUTOR_PUZZLE_TABLE_H

#include "coach/puzzle.h"
#include "ui/tutor/guided.h"

typedef enum puzzle_reply { PUZZLE_LEFT, PUZZLE_GAVE_UP, PUZZLE_MOVED } puzzle_reply;

/* The caller frees it with guided_free. */
guided *puzzle_table_open(ui *screen, const puzzle *posed, const char *heading);

puzzle_reply puzzle_table_ask(guided *self, taas_move *tried);

/* Marks the move, and shows a few words of `result`, the reason, and `news` of the player's
 * progress. Returns whether to go on to another. */
bool puzzle_table_answer(guided *self, const verdict *answer, const prose *result, const char *why,
                         const char *news);

#endif
