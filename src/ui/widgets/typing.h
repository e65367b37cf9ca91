/* A line of text being typed. */
#ifndef UI_WIDGETS_TYPING_H
#define UI_WIDGETS_TYPING_H

#include "ui/ui.h"

/* Takes a key into `text`. Returns ACTION_CONFIRM or ACTION_BACK when it ends the typing, and else
 * ACTION_NONE: a letter is text here, whatever it is bound to. */
action typing_take(char *text, size_t size, ui_input input);

/* Draws as much of its end as fits, and a cursor. */
void typing_draw(ui *screen, const char *text, int x, int y, int width);

#endif
