/* The preferences, to and from the settings file. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "ui/ui.h"

/* Applies the file over `screen->prefs`, and tells the player of each bad line. */
void settings_load(ui *screen);

/* Writes only what has changed since `before`, so that a flag never ends up in the file. */
void settings_save(ui *screen, const preferences *before);

#endif
