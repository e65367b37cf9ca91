/* Solo and hot-seat play: the table runs in this process. */
#ifndef UI_PLAY_LOCAL_H
#define UI_PLAY_LOCAL_H

#include "store/journal.h"
#include "ui/ui.h"

/* Plays at a table that is new or under way, with rematches, until the player leaves. Sets
 * `screen->ended` unless they left for the menu. Closes the journal. With no journal it
 * plays one deal. */
void local_play(ui *screen, table *seated, journal *saved);

#endif
