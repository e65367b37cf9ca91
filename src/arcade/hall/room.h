/* A room: its seats, who is in it, and once it has started, its table. */
#ifndef ARCADE_HALL_ROOM_H
#define ARCADE_HALL_ROOM_H

#include "arcade/hall/peer.h"
#include "store/stored_match.h"

enum { ROOM_TABLE_CHANGED = 1, ROOM_DETAILS_CHANGED = 2, ROOM_TIME_PASSED = 4 };
enum { ROOM_QUICK_WAIT_MS = 15000 };

typedef struct room_seat {
    peer *sitter; /* NULL for a bot, and for a person who is away */
    char key[PEER_KEY_SIZE];
    char pin[WIRE_PIN_SIZE];
    int64_t due_ms; /* by when a person who is away must be back */
    int drops;      /* in this deal */
    allowance guesses;
} room_seat;

struct room {
    hall *hall;
    TAILQ_ENTRY(room) link;
    LIST_ENTRY(room) code_link;
    LIST_ENTRY(room) changed_link;
    LIST_HEAD(, peer) peers;
    uv_timer_t alarm;
    char code[WIRE_CODE_SIZE];
    unsigned changes; /* since the last turn of the loop */
    bool is_closed;

    table table; /* before the start, only its setup */
    bool has_started;
    room_seat seats[TAAS_MAX_SEATS];
    taas_seats open;      /* before the start: nobody has them yet */
    taas_seats removed;   /* by the host: their people cannot come back */
    taas_seats ready;     /* for the next deal */
    taas_seats timed_out; /* and not yet told so */
    int host;
    int64_t host_kept_until;
    bool is_listed;
    bool waits_for_dropped;
    bool allows_help;
    char barred[TAAS_MAX_SEATS][PEER_KEY_SIZE]; /* the last few whom the host removed */
    int barred_count;
    bool is_restored; /* and nobody has come back to it yet */

    /* Each is TABLE_NEVER unless it is running. */
    int64_t starts_ms;    /* a quick match */
    int64_t next_deal_ms; /* whether or not everyone is ready */
    int64_t closes_ms;
    int64_t paused_ms; /* since */

    int deals_begun; /* rematches included */
    int version;     /* counts the table's changes */
    struct thought *thought;
    uint64_t move_arrived_ns;
    stored_match stored, storing;
    bool match_goes_on;
    bool has_unsaved_details;
    bool has_unsaved_moves;
    bool has_unsaved_result;
};

/* With a new code, unless one is given. It is not stored until it is marked as changed. */
room *room_new(hall *owner, const table_setup *setup, const char *code);
room *room_find(const hall *owner, const char *code);

void room_mark(room *self, unsigned changes);

/* Sends everyone back to the lobby. The match stays stored. */
void room_close(room *self, const char *why);

/* For the hall's loop, once the changes are stored and told. A closed room is freed. */
void room_settled(room *self);
void room_free(room *self);

/* People's seats that are still theirs; and those whose person is here. */
taas_seats room_people(const room *self);
taas_seats room_present(const room *self);

static inline const taas_public *room_public(const room *self)
{
    return &self->table.match.state.open;
}

#endif
