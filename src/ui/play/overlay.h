/* What lies over the table: help, rules, the log, questions and score sheets. */
#ifndef UI_PLAY_OVERLAY_H
#define UI_PLAY_OVERLAY_H

#include "ui/play/play.h"

/* Both add the keys that work on what they drew. */
void overlay_draw(play *self, key_line *offers);
void overlay_draw_sheet(play *self, key_line *offers);

#endif
