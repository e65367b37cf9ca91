/* The runner that lessons and retries share: a table with a guide beside it. */
#ifndef UI_TUTOR_GUIDED_H
#define UI_TUTOR_GUIDED_H

#include "ui/present/play.h"

typedef struct guide {
    char heading[64];
    prose aside;     /* in place of the log, or under a score sheet */
    prose prompt;    /* in place of the game's */
    key_line offers; /* besides the game's; ACTION_CONFIRM is for going on */
    bool wants_move;
    bool allows_help;
} guide;

typedef struct guided {
    ui *screen;
    table table;
    int seat;
    guide guide;
    play *play;
    table_sight sight;
} guided;

/* The table starts as all zeros. */
guided *guided_new(ui *screen, int seat);
void guided_free(guided *self);

/* After a change to the table, or to whether the guide wants a move. */
void guided_show(guided *self, int new_events);

/* Presents, and waits once, until `until_ms` at most. Every way of leaving comes as ACTION_MENU. */
table_request guided_wait(guided *self, int64_t until_ms);

/* After a REQUEST_MOVE: the move that came with it, where the two are one decision; or all zeros.
 */
taas_move guided_take_sequel(guided *self);

#endif
