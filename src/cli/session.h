/* Opening and closing the screen, for the commands that have one. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/command.h"
#include "store/journal.h"
#include "ui/ui.h"

/* Each returns an exit status, and has said why if that is not COMMAND_DONE. */

/* Reads the preferences, and lets the flags win over them. */
int session_prepare(ui *screen, const command_line *given);
int session_open(ui *screen);

/* Shows the menu until the player quits, unless they already have; then closes the screen. */
int session_finish(ui *screen);

/* Opens the screen, plays and finishes. Closes the table and the journal. */
int session_play(ui *screen, table *seated, journal *saved);

#endif
