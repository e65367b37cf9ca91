/* An arcade of the test's own, on loopback, and ways of speaking to it. There is one at a time. */
#ifndef TESTS_SUPPORT_ARCADE_H
#define TESTS_SUPPORT_ARCADE_H

#include "arcade/wire.h"
#include "support/terminal.h"

typedef struct running_arcade {
    pid_t pid;
    int port;
    char announcement[1024];
    const char *public_url; /* a test may set it before the start, which opens the web door too */
} running_arcade;

extern running_arcade arcade;

/* In the present sandbox, with a clock that only arcade_advance hurries. `limits` may be empty. */
void arcade_start(const char *limits);

/* Stops any that is running, and starts one in a new sandbox. */
void arcade_start_afresh(const char *limits);

/* The same, with more flags and their values, which have spaces between. */
void arcade_start_afresh_with(const char *limits, const char *flags);

/* With SIGTERM. It must exit 0. */
void arcade_stop(void);

void arcade_advance(int seconds);
json_t *arcade_status(void);

/* How many rooms are only in the database. */
int arcade_stored_rooms(void);
pid_t arcade_hall_pid(void);

/* With SIGKILL. Whatever connects after this reaches the next hall. */
void arcade_kill_hall(void);

/* A bare connection to the SSH port. A read from it fails if nothing comes for a minute. */
int arcade_dial(void);
int arcade_dial_port(int port);

/* OpenSSH's options for reaching it and nothing else, with the key of that name or with none. */
const char *arcade_ssh_options(const char *key);

/* OpenSSH on a pty. `command` may be empty. */
terminal *arcade_ssh(const char *user, const char *key, const char *command);

/* Waits for an invite to ask a newcomer's name, in lines or on the full screen, and keeps the one
 * that is offered. Returns the terminal. */
terminal *arcade_keep_name(terminal *term);

/* The code or PIN that follows some words on the screen. */
void arcade_read_after(const terminal *term, const char *words, char *text, size_t size);

/* A connection straight to the hall. */
typedef struct caller {
    int socket;
    wire_buffer in;
    json_t *message;    /* the last one */
    json_t *transcript; /* all of them, if this is set to an array */
} caller;

void caller_connect(caller *self);

/* Connects, and is welcomed. */
void caller_greet(caller *self, const char *name);
void caller_close(caller *self);

/* JSON, with single quotes for double ones. */
__attribute__((format(printf, 2, 3))) void caller_send(const caller *self, const char *format, ...);

/* Reads up to the next message of a type. A refusal or a goodbye that is not expected fails the
 * test. */
const json_t *caller_await(caller *self, const char *type);

/* The text of such a message. */
const char *caller_await_text(caller *self, const char *type);

#endif
