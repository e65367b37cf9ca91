/* Counting the connections at both doors, and turning away those over a limit. */
#ifndef ARCADE_GATE_ADMISSION_H
#define ARCADE_GATE_ADMISSION_H

#include <signal.h>
#include <sys/socket.h>

#include "arcade/options.h"
#include "arcade/wire.h"

enum { ADMISSION_LINGERING = 32 };

/* After a restart, the old program's connections still write to these. */
typedef struct admitted {
    pid_t pid;                        /* 0 for a free place */
    char address[WIRE_ADDRESS_SIZE];  /* empty for a proxy that has not said whose it is */
    volatile sig_atomic_t has_screen; /* set by the connection's own process */
} admitted;

typedef struct admission {
    const int *limits;
    admitted *places; /* in memory that the connections' processes share */
    int file;         /* behind that memory, so that it outlives a restart */
    int capacity;
    int used; /* how many have ever been */
    int lingering[ADMISSION_LINGERING];
    int refusals;
    int64_t refused_ms; /* the latest */
} admission;

bool admission_open(admission *self, const int *limits);

/* Goes on from the `file` and `used` of the program before a restart. */
bool admission_adopt(admission *self, const int *limits, int file, int used);
void admission_close(admission *self);

/* A place whose `pid` the caller fills in; or NULL, and why not. `from` is NULL for a trusted
 * proxy, whose own address is not counted. */
admitted *admission_admit(admission *self, const struct in6_addr *from, const char **refusal);

/* For a proxied connection's own process, once it knows its client. Returns NULL, or why not. */
const char *admission_claim(const admission *self, admitted *place, const struct in6_addr *client);

/* Takes the socket of a client that has been sent a refusal. */
void admission_linger(admission *self, int socket);

void admission_release(admission *self, pid_t pid);

/* Returns how many connections there are. A signal of 0 only counts them. */
int admission_signal_all(const admission *self, int signal);

/* Closes the sockets of clients that were turned away, once they have had time to read why.
 * Returns whether any are still open. */
bool admission_sweep(admission *self);

/* For a new process, which must not hold other clients' sockets open. */
void admission_drop_lingering(admission *self);

#endif
