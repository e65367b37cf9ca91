/* The hall owns every room. It has one thread, but for the bots. Each turn of its loop takes in
 * what has happened, stores it in one transaction, and only then tells anyone. */
#ifndef ARCADE_HALL_HALL_H
#define ARCADE_HALL_HALL_H

#include <sys/queue.h>
#include <uv.h>

#include "arcade/options.h"
#include "store/database.h"
#include "table/setup.h"

enum { HALL_BUCKETS = 4096, HALL_LATENCIES = 4096 };

typedef struct peer peer;
typedef struct room room;

/* What is known of the addresses that share a bucket. */
typedef struct hall_origin {
    int connections;
    allowance guesses;
    allowance new_rooms;
} hall_origin;

typedef struct hall {
    const arcade_options *options;
    uv_loop_t loop;
    database db;
    bool is_saving;
    int64_t clock_offset_ms;
    uint64_t hash_salt;

    LIST_HEAD(, peer) peers;
    LIST_HEAD(, peer) peers_to_flush;
    int peer_count;
    int next_peer_id;
    hall_origin origins[HALL_BUCKETS];

    TAILQ_HEAD(, room) rooms; /* the newest first */
    LIST_HEAD(, room) rooms_by_code[HALL_BUCKETS];
    LIST_HEAD(, room) changed_rooms;
    int room_count;
    int bots_thinking;
    int largest_size; /* peers and rooms together, since memory was last given back */

    uint32_t latencies_us[HALL_LATENCIES]; /* from a move's arrival to its being sent on */
    uint64_t moves;
} hall;

/* Serves the listening socket until SIGTERM, or until `lifeline` is closed. Returns an exit status.
 */
int hall_run(const arcade_options *options, int listener, int lifeline);

int64_t hall_now(hall *self);
size_t hall_bucket(const hall *self, const char *text);

/* Call before any write to the database: it is committed at the end of this turn of the loop. */
database *hall_database(hall *self);

#endif
