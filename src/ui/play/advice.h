/* The bottom of the table: what to do now, and the keys that work. */
#ifndef UI_PLAY_ADVICE_H
#define UI_PLAY_ADVICE_H

#include "ui/play/play.h"

/* With the overlay or the score sheet, if there is one. */
void advice_draw(play *self, bool animating);

#endif
