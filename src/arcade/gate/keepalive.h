/* Telling a client that has gone from one that sits still, or whose link is out for a while. */
#ifndef ARCADE_GATE_KEEPALIVE_H
#define ARCADE_GATE_KEEPALIVE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct keepalive {
    int socket;
    void (*ask)(void *context); /* sends something that the client must answer */
    void *context;
    int64_t outage_ms; /* any shorter one is survived */
    int64_t since_ms;  /* when the client was last heard, or else when it was asked */
    bool has_asked;
    bool is_retransmitting;
} keepalive;

void keepalive_begin(keepalive *self, int socket, int outage_seconds, void (*ask)(void *context),
                     void *context);

/* Something has come from the client. */
void keepalive_hear(keepalive *self);

/* Asks a quiet client for a sign of life. False once it has had long enough to give one. */
bool keepalive_tend(keepalive *self);

/* How long the caller may sleep before it tends again. */
int keepalive_sleep_ms(const keepalive *self);

#endif
