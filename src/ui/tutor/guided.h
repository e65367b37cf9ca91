/* The table with a guide beside it, for lessons and reviews. */
#ifndef UI_TUTOR_GUIDED_H
#define UI_TUTOR_GUIDED_H

#include "ui/play/play.h"

typedef struct guided {
    table table;
    int seat;
    play_guide guide;
    play play;
} guided;

/* The table starts as all zeros. */
guided *guided_new(ui *screen, int seat);
void guided_free(guided *self);
/* After a change to the table, or to whether the guide wants a move. */
void guided_show(guided *self, int new_events);
/* Draws, and waits once, until `until_ms` at most. Sets `*offer` to whichever of the guide's offers
 * was taken, other than going on, or to ACTION_NONE. Going back and quitting come as PLAY_MENU. */
play_request guided_wait(guided *self, int64_t until_ms, action *offer);

#endif
