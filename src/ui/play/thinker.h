/* Runs a bot on a thread of its own, so that thinking never holds up a key or a redraw. */
#ifndef UI_PLAY_THINKER_H
#define UI_PLAY_THINKER_H

#include <pthread.h>

#include <taas/bots.h>

typedef struct thinker {
    taas_bot bot;
    taas_view view; /* fill this before thinker_start */
    taas_move move;
    pthread_t thread;
    bool busy;
    bool on_thread;
    int done[2]; /* a pipe: done[0] is readable once there is a move */
} thinker;

bool thinker_open(thinker *self);
void thinker_close(thinker *self);

void thinker_start(thinker *self, const taas_bot *bot);

/* If the move is ready, makes the thinker idle and returns true. */
bool thinker_finish(thinker *self);

#endif
