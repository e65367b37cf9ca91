/* A player's screen process, `taas lobby`, on a pty of its own. */
#ifndef ARCADE_GATE_SCREEN_H
#define ARCADE_GATE_SCREEN_H

#include <sys/types.h>

#include "arcade/options.h"
#include "arcade/wire.h"

/* All that reaches it from the client. */
typedef struct screen_request {
    char user[256];
    char key[3072]; /* empty for a guest */
    char terminal[64];
    char code[WIRE_CODE_SIZE];
    int width, height;
} screen_request;

typedef struct screen {
    pid_t pid;
    int pty; /* non-blocking */
} screen;

bool screen_start(screen *self, const arcade_options *options, const screen_request *wanted,
                  const char *address);
void screen_resize(const screen *self, int width, int height);

/* Hangs up on it. Returns its exit status. */
int screen_end(screen *self);

#endif
