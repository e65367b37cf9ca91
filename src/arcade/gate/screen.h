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
    wire_command command;
    bool lacks_utf8;
    bool has_terminal;
    bool is_page; /* a browser's, which tells the screen the rest itself */
    int width, height;
} screen_request;

typedef struct screen {
    pid_t pid;
    int pty; /* non-blocking; a socket if the client has no terminal */
} screen;

/* Whether it will take over the terminal, and not write lines. */
bool screen_is_full(const screen_request *wanted);

bool screen_start(screen *self, const arcade_options *options, const screen_request *wanted,
                  const char *address);
void screen_resize(const screen *self, int width, int height);

/* The client has no more to type. Only a screen with no terminal is told. */
void screen_end_input(const screen *self);
/* Hangs up on it. Returns its exit status. */
int screen_end(screen *self);

#endif
