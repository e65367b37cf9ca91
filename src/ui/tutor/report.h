/* A review in words and a graph. */
#ifndef UI_TUTOR_REPORT_H
#define UI_TUTOR_REPORT_H

#include "coach/review.h"
#include "ui/widgets/prose.h"

/* A width of 0 is for plain mode, which has no graph and no columns. The answers are the better
 * moves, with their reasons. */
void report_write(const table *recorded, const review *made, int width, bool with_answers,
                  prose *text);
/* "a slip, which lost 2.1%". */
void report_write_grade(const verdict *found, prose *text);

#endif
