/* What the player has been told, across the top of the screen. It stands in nobody's way: the next
 * key takes it down, and does its usual work too. */
#ifndef UI_WIDGETS_NOTICE_H
#define UI_WIDGETS_NOTICE_H

#include "ui/ui.h"

void notice_draw(ui *screen);

#endif
