/* Players who come by one of the arcade's doors, each with a screen of their own. A move counts as
 * seen once the row of recent events has changed, in a whole frame: the first of its animation. */
#ifndef TESTS_BENCH_PLAYERS_H
#define TESTS_BENCH_PLAYERS_H

#include "support/load.h"

enum { LOAD_WIDTH = 80, LOAD_HEIGHT = 24 };

/* The keys that are not their own letters. */
#define LOAD_ENTER "\r"
#define LOAD_HOME "\033[H"
#define LOAD_END "\033[F"
#define LOAD_DOWN "\033[B"

typedef struct load_door {
    const char *players; /* as the report calls them */
    const char *flags;   /* for the arcade */

    /* Returns a client that is in the room or, with an empty code, in the lobby. */
    void *(*come_in)(const char *name, const char *code);
    /* For one who has asked for a new room. NULL if the door knows their name already. */
    void (*give_name)(void *client, const char *name);
    void (*leave)(void *client);
    int (*socket_of)(void *client);
    void (*type)(void *client, const char *keys);
    void (*wait_for)(void *client, const char *text);

    /* Takes what has come, without waiting. Returns whether that ended a frame. */
    bool (*read)(void *client);

    /* Valid until the next call. */
    const char *(*text_of)(void *client, int first_row, int rows);
} load_door;

/* A benchmark's main: it measures each of the usual numbers of players, or the one that an argument
 * names, as for a profile. */
int players_run(const load_door *chosen, const int *usual, int usual_count, const char *argument);

#endif
