/* The bytes between a client and its screen, whichever door it came by. */
#ifndef ARCADE_GATE_CONDUIT_H
#define ARCADE_GATE_CONDUIT_H

#include "arcade/gate/screen.h"

#define CONDUIT_NO_SCREEN "The arcade has no room for another screen. Try again soon."

enum { CONDUIT_READ_SIZE = 8192 };

typedef struct conduit {
    const arcade_options *options;
    screen screen;
    allowance typing;
    const char *cut_off; /* why the client is being sent away, if it is */

    /* Either end may take less than it is given. */
    wire_buffer to_screen;
    wire_buffer to_client;
} conduit;

/* Makes this process a connection's own. It is ended after `seconds` unless the alarm is put off,
 * wherever a client has brought it to a stop. */
void conduit_begin(conduit *self, const arcade_options *options, int socket, int seconds);

/* Spends some typed bytes' worth of the key rate. False once the client is cut off. */
bool conduit_pay(conduit *self, double bytes);

/* Pays for some input, and keeps it for the screen. */
void conduit_take_keys(conduit *self, const char *bytes, size_t count, double cost);
void conduit_pass_keys_on(conduit *self);

/* Call only when the last output has gone. A frozen client so blocks its own screen, and nothing
 * piles up here. False once the screen has ended. */
bool conduit_read_output(conduit *self);

/* Sets the alarm for the end of the connection. */
void conduit_limit_goodbye(const conduit *self);

/* For a client that has had everything, and should next hang up. */
void conduit_expect_hang_up(void);

#endif
