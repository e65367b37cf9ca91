/* How the arcade was started. */
#ifndef ARCADE_OPTIONS_H
#define ARCADE_OPTIONS_H

#include <limits.h>

#include "arcade/address.h"
#include "arcade/limits.h"
#include "arcade/url.h"

/* Within the user's data folder, and within that. */
#define ARCADE_FOLDER "arcade"
#define ARCADE_SOCKET "hall.sock"

typedef struct arcade_options {
    char listen_host[256]; /* empty for every address */
    int port;
    char public_host[256]; /* what friends type, where that is not the same */
    int public_port;
    char invite[320]; /* the ssh command, up to the room's code */
    bool has_web;
    char web_host[256]; /* empty for every address */
    int web_port;
    char public_url[URL_SIZE]; /* empty, or ending in a slash that a room's code may follow */
    address_list proxies;      /* whose word is taken for a client's address */
    char data[PATH_MAX];
    char socket[PATH_MAX];
    char screen_program[PATH_MAX];
    char *const *restart_arguments; /* the gate's program, and what starts it the same way */
    int limits[LIMITS];
    bool test_clock; /* the operator may move the hall's clock on */
} arcade_options;

/* A file in the data folder. Returns `path`. */
char *arcade_path(const arcade_options *options, const char *name, char path[PATH_MAX]);

/* The gate's own socket, which is beside the hall's. Returns `path`. */
char *arcade_control_path(const arcade_options *options, char path[PATH_MAX]);

#endif
