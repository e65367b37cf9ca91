/* A room: the people who belong to it, its seats, its chat, and the match that is going on in it.
 *
 * Like the table it is a pure state machine. A command and the time go in, and `changes` says what
 * came of it; it does no I/O and reads no clock. The commands are in members.h, seats.h, holds.h,
 * chat.h, room_step.h and room_host.h. One that refuses changes nothing. */
#ifndef ARCADE_ROOM_ROOM_H
#define ARCADE_ROOM_ROOM_H

#include "arcade/room_info.h"
#include "arcade/roster.h"
#include "table/table.h"

enum {
    ROOM_KEY_SIZE = 64,
    ROOM_BARS = 32,
    ROOM_NOBODY = 0,
    ROOM_QUICK_WAIT_MS = 15000,
    ROOM_USUAL_TIMER = 30,
    ROOM_ARRANGING_TIMER = 60,
};

/* Someone who is connected. */
typedef struct room_person {
    int id; /* of the connection; never ROOM_NOBODY */
    char name[SETUP_NAME_SIZE];
    char key[ROOM_KEY_SIZE];      /* empty for a guest */
    char identity[ROOM_KEY_SIZE]; /* the player whom their key or pass stands for */
} room_person;

/* Someone who has been in the room, and whom it remembers. */
typedef struct room_member {
    room_person person; /* its id is ROOM_NOBODY while they are not connected */
    /* Another identity that is let in as them, by their PIN or the host's word, until their own
     * comes back. Results count for their own all the same. */
    char alias[ROOM_KEY_SIZE];
    char pin[WIRE_PIN_SIZE];
    int seat, claim; /* as in a roster_entry, and so are the flags */
    bool is_away, sits_out, is_ready, asks;
    roster_tally tally;

    /* By the room's `ticks`: when they last sat down or stood up, and when they last came in. */
    int moved_at, came_at;
    int first_line; /* of the chat that they may read */
    int64_t due_ms; /* by when they must be back, if they have a seat */
    int drops;      /* in this deal */
    int time_outs;  /* in a row, in this match */
} room_member;

typedef struct room_line {
    char *identity; /* of whom it is by, or about */
    char *name;     /* empty for what the room itself says */
    char *text;
} room_line;

/* Whom a match counts for. */
typedef struct room_lineup {
    int64_t room_id;
    char players[TAAS_MAX_SEATS][ROOM_KEY_SIZE]; /* identities; empty for a bot */
    taas_seats latecomers;
} room_lineup;

typedef struct room_match {
    table table;
    room_lineup lineup;
} room_match;

/* What the commands have done since room_clear_changes. */
typedef struct room_changes {
    bool table;             /* a deal or a move */
    bool details;           /* anything else that players see or that is stored, but for the chat */
    bool members;           /* who belongs to the room, or who plays in its match */
    bool chat;              /* a new line */
    bool unsaid;            /* old lines have been dropped */
    taas_seats timed_out;   /* a move was made for them */
    taas_seats drafts_laid; /* of those, the ones whose own draft it came from */
    room_match *replaced;   /* the match that has just been cleared from the table, or NULL */
    /* Who has lost their place while connected, and must be told and sent out after each command.
     * There are two when someone in the room gives the PIN of someone else in it. */
    struct room_eviction {
        int id;
        const char *why;
    } evictions[2];
} room_changes;

typedef struct room_options {
    bool is_listed;
    bool is_locked;         /* to all but its members */
    bool waits_for_dropped; /* or else a bot plays their seat at once */
    bool allows_help;
} room_options;

typedef struct room_timers {
    /* These three are TABLE_NEVER unless they are running. */
    int64_t starts_at;   /* a quick match */
    int64_t deals_at;    /* whether or not everyone is ready */
    int64_t still_since; /* the table's clock has been stopped, for whatever reason */

    int64_t paused_at;
    int64_t may_pause_at; /* again, in a listed room */
    int64_t moved_at;     /* when the present turns began */
} room_timers;

/* Quick and solo rooms close once they are empty and have no match to finish. */
typedef enum room_kind { ROOM_LASTING, ROOM_QUICK, ROOM_SOLO } room_kind;

typedef struct room {
    int64_t id; /* stays when the code changes */
    char code[WIRE_CODE_SIZE];
    room_kind kind;
    table table; /* between matches, only the next one's setup */
    taas_rng rng;
    bool has_started; /* a match is on the table, if only its result */
    bool is_paused, is_adjourned;
    bool has_strangers;     /* it has been listed at some time in this match */
    bool has_own_timer;     /* someone has chosen it, so it does not follow the game */
    const char *why_closed; /* NULL while it is open */
    int matches_begun, deals_begun;
    int ticks; /* orders what members do */

    room_member *members; /* by number. One with no identity is a free place */
    int member_count, member_capacity;
    int host, owner; /* members' numbers, or ROSTER_NONE */

    taas_seats open;       /* between matches: nobody has them yet */
    taas_seats fillers;    /* in a match: were open, and will be again */
    taas_seats removed;    /* by the host, from the match under way */
    taas_seats latecomers; /* were taken over in the match under way */
    int seat_limit;        /* no seat is added beyond it; 0 for the game's own */

    struct room_bars { /* a ring of the identities that the host has removed */
        char (*identities)[ROOM_KEY_SIZE];
        int count;
    } bars;
    struct room_chat { /* a ring of the last WIRE_CHAT_KEPT lines, by their numbers */
        room_line *lines;
        int count;
    } chat;

    room_options options;
    room_timers timers;
    room_changes changes;
} room;

/* Every seat is open. `rng` gives the id, the PINs and the deals. */
void room_init(room *self, const char *code, const table_setup *setup, taas_rng rng);
void room_free(room *self);

void room_clear_changes(room *self);

/* Visits the members, and skips the free places. Start with NULL, and stop at NULL. */
room_member *room_next_member(const room *self, const room_member *after);
#define ROOM_EACH_MEMBER(each, self)                                                               \
    for (room_member * (each) = room_next_member(self, NULL); (each);                              \
         (each) = room_next_member(self, each))

/* These give NULL if there is nobody. */
room_member *room_member_numbered(const room *self, int number);
room_member *room_member_at(const room *self, int seat);
room_member *room_member_connected(const room *self, int id);
/* By their own identity or their alias, whether or not they are connected. */
room_member *room_member_like(const room *self, const char *identity);

/* People's seats that are still theirs; those whose person is connected; and of those, the ones
 * who are not marked away. */
taas_seats room_people(const room *self);
taas_seats room_present(const room *self);
taas_seats room_attentive(const room *self);
taas_seats room_ready_seats(const room *self);

/* People who are not connected and whom no bot stands in for. */
taas_seats room_absent(const room *self);
/* Those of them who are still in the match: the table waits while there are any. */
taas_seats room_awaited(const room *self);

/* As table_cover. A turn that it starts while the table's clock is stopped starts at that time. */
void room_set_covered(room *self, taas_seats covered, int64_t now);

/* How many members are connected, with a seat or without. */
int room_crowd(const room *self);

bool room_has_seat(const room *self, int seat, taas_error *error);
bool room_is_between_matches(const room *self, taas_error *error);

/* Whether someone who gives this member's name must also prove who they are. */
bool room_is_guarded(const room *self, const room_member *member);

/* What anyone may know of it, and what those in it know of one another. */
room_info room_describe(const room *self);
roster_entry room_describe_member(const room *self, const room_member *member);

room_lineup room_lineup_of(const room *self);
room_match *room_match_copy(const room *self);
void room_match_free(room_match *self);

/* In seconds. Laying a whole hand out as piles takes longer than any other turn. */
static inline int room_usual_timer(const taas_game *game)
{
    return game->piles_name ? ROOM_ARRANGING_TIMER : ROOM_USUAL_TIMER;
}

static inline const taas_public *room_public(const room *self)
{
    return &self->table.match.state.open;
}

static inline bool room_is_in_play(const room *self)
{
    return self->has_started && room_public(self)->status != TAAS_MATCH_OVER;
}

static inline int room_number_of(const room *self, const room_member *member)
{
    return member ? (int)(member - self->members) : ROSTER_NONE;
}

static inline bool room_is_here(const room_member *member)
{
    return member && member->person.id != ROOM_NOBODY;
}

static inline bool room_is_attentive(const room_member *member)
{
    return room_is_here(member) && !member->is_away;
}

static inline bool room_is_host(const room *self, const room_member *member)
{
    return member && room_number_of(self, member) == self->host;
}

#endif
