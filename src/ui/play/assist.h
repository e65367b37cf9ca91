/* Help at the table: the hint, and what a good memory would hold. */
#ifndef UI_PLAY_ASSIST_H
#define UI_PLAY_ASSIST_H

#include "ui/play/play.h"

/* Marks the move and says why, or says why there is no hint. */
void assist_give_hint(play *self);
/* The memory goes from hidden to the log's place, to a page if it needs one, and back. Returns the
 * overlay to open. */
play_overlay assist_toggle_memory(play *self);
/* Whether the viewer may have help. If not, it says why. */
bool assist_admit(play *self);
bool assist_shows_memory(const play *self);
/* Counts a viewer who is shown the memory as helped. */
void assist_note_viewer(play *self);
void assist_write_memory(const play *self, prose *text);

#endif
