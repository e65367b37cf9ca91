/* What a gate leaves, in the environment, to the program that it becomes in a restart. That may be
 * any later release, so add to this and change nothing. */
#ifndef ARCADE_GATE_HANDOVER_H
#define ARCADE_GATE_HANDOVER_H

#include <taas/cards.h>

typedef enum handover_kind {
    HANDOVER_NONE,  /* an ordinary start */
    HANDOVER_TRIAL, /* the old gate goes on, and asks only whether this program could take over */
    HANDOVER_REAL,
} handover_kind;

typedef enum handover_fd {
    HANDOVER_LOCK,
    HANDOVER_SSH,
    HANDOVER_HALL,
    HANDOVER_CONTROL,
    HANDOVER_PLACES,
    HANDOVER_LOG,
    HANDOVER_ASKER, /* whoever waits to hear how it went */
    HANDOVER_WEB,
} handover_fd;
enum { HANDOVER_FDS = HANDOVER_WEB + 1 };

typedef struct handover {
    handover_kind kind;
    int fds[HANDOVER_FDS]; /* -1 for none */
    int log_writer;        /* a process */
    int places_used;
} handover;

/* Executes `arguments[0]`. Returns only if that fails, with errno set and all as it was. */
void handover_execute(const handover *self, char *const *arguments);

/* Takes it out of the environment. Fails if this program cannot go on from the one that left it. */
bool handover_take(handover *self, taas_error *error);

#endif
