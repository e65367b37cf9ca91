/* Stepping through a match on the real table. */
#ifndef UI_PLAY_REPLAY_H
#define UI_PLAY_REPLAY_H

#include "ui/ui.h"

/* Whether the match has a deal that is over; only those are shown. */
bool replay_check(const table *recorded, taas_error *error);

/* From a seat, or the first person's for TAAS_NO_SEAT. Sets
 * `screen->ended` unless the player leaves for the menu. */
void replay_show(ui *screen, const table *recorded, int seat, bool hands_open);

#endif
