/* Opening and closing the screen, for the commands that have one. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/command.h"
#include "store/journal.h"
#include "ui/ui.h"

/* A hosted screen is run for someone who has no business with this machine's files or jobs. */
typedef enum session_kind { SESSION_OWN, SESSION_HOSTED } session_kind;

/* Each returns an exit status, and has said why if that is not COMMAND_DONE. */

/* Reads the preferences, and lets the flags win over them. */
int session_prepare(ui *screen, const command_line *given, session_kind kind);
int session_open(ui *screen, session_kind kind);

/* Shows the menu until the player quits, unless they already have; then closes the screen. */
int session_finish(ui *screen);

/* Opens the screen, plays and finishes. Closes the table and the journal. */
int session_play(ui *screen, table *seated, journal *saved);

#endif
