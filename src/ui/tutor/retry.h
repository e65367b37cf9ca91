/* Each mistake of a review, on the table as it stood, to be tried again. */
#ifndef UI_TUTOR_RETRY_H
#define UI_TUTOR_RETRY_H

#include "coach/review.h"
#include "ui/ui.h"

/* Returns after the last, or when the player goes back. There must be one. */
void retry_mistakes(ui *screen, const table *recorded, const review *made, taas_bot examiner);

#endif
