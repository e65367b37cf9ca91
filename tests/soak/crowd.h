/* What the clients of the churn share: the rooms that they have heard of, and a tally. */
#ifndef TESTS_SOAK_CROWD_H
#define TESTS_SOAK_CROWD_H

#include "soak/plan.h"
#include "support/arcade.h"

enum { CROWD_KEYS = 6, CROWD_TICKETS = 24 };

typedef enum crowd_deed {
    CROWD_CALLERS,
    CROWD_SCREENS,
    CROWD_PLAIN_SCREENS,
    CROWD_JOINS,
    CROWD_MOVES,
    CROWD_DROPS,
    CROWD_FREEZES,
    CROWD_FLOODS,
    CROWD_STALLED_LOGINS,
    CROWD_KICKS,
    CROWD_HALL_KILLS,
    CROWD_DEEDS
} crowd_deed;

/* A seat that someone has had. */
typedef struct crowd_ticket {
    char code[WIRE_CODE_SIZE];
    char pin[WIRE_PIN_SIZE];
    int seat;
} crowd_ticket;

typedef struct crowd {
    taas_rng rng;
    crowd_ticket tickets[CROWD_TICKETS];
    char public_keys[CROWD_KEYS][128];
    int done[CROWD_DEEDS];
} crowd;

/* Makes the keys, in the present sandbox. */
void crowd_init(crowd *self, uint64_t seed);

/* One of the keys, for arcade_ssh_options; or NULL for a guest. */
const char *crowd_any_key(crowd *self, const char **public_key);

/* Some time from now, up to that long. */
int64_t crowd_soon(crowd *self, int most_ms);

/* When a client that freezes now thaws. A few stay frozen for longer than the gate waits. */
int64_t crowd_freeze(crowd *self);

void crowd_report(const crowd *self);

#endif
