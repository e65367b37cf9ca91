/* A turn beside the best one, part by part. It takes the graph's place where a deal is one
 * decision. */
#ifndef UI_TUTOR_COMPARISON_H
#define UI_TUTOR_COMPARISON_H

#include "coach/review.h"
#include "ui/widgets/prose.h"

/* The game must have `break_down`. A width of 0 gives sentences in place of columns. */
void comparison_write(const table_setup *setup, const reviewed_move *move, int width, prose *text);

#endif
