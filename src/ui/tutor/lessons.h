/* Lessons on the real table. */
#ifndef UI_TUTOR_LESSONS_H
#define UI_TUTOR_LESSONS_H

#include "ui/ui.h"

/* From one of the game's lessons to the last. Returns whether the player got to the end. */
bool lessons_teach(ui *screen, const taas_game *game, int first);

#endif
