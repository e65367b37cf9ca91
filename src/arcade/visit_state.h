/* All that a screen knows of its visit to the hall. */
#ifndef ARCADE_VISIT_STATE_H
#define ARCADE_VISIT_STATE_H

#include "arcade/room_info.h"
#include "arcade/roster.h"
#include "table/table.h"

enum { VISIT_MUTED = 16 };

typedef enum visit_place {
    VISIT_ARRIVING,
    VISIT_LOBBY,
    VISIT_CHOOSING, /* at a room's door: who are they? */
    VISIT_WAITING,  /* in a room, between matches */
    VISIT_TABLE,    /* until the player leaves the result, though the others may have */
    VISIT_OVER,
} visit_place;

/* What has come since the screen last cleared them. */
enum {
    NEWS_SIGHT = 1,
    NEWS_CHAT = 2,
    NEWS_TIMED_OUT = 4,
    NEWS_ACCOUNT = 8,
    NEWS_PASSED = 16,
    NEWS_DRAFT_LAID = 32, /* with NEWS_TIMED_OUT */
};

typedef struct visit_chat {
    char *name; /* empty for what the room itself says */
    char *text;
    bool is_old; /* it was said before this player came in */
} visit_chat;

typedef struct visit_reaction {
    int which;
    int64_t at_ms; /* 0 for none */
} visit_reaction;

/* Who the player is to the hall. */
typedef struct visit_account {
    char name[SETUP_NAME_SIZE];
    bool is_named; /* by their own choice */
    bool has_key, has_pass;
    char pass[WIRE_PASS_SIZE];    /* only if it was issued or given during this visit */
    char offered[WIRE_PASS_SIZE]; /* one that the hall has yet to accept */
    json_t *settings;
    char last_room[WIRE_CODE_SIZE];
} visit_account;

/* The invite's link as a QR code. */
typedef struct visit_qr {
    bool is_offered; /* by a hall that knows its own link */
    char asked_for[WIRE_CODE_SIZE];
    char code[WIRE_CODE_SIZE];   /* of the room that it leads to */
    int modules;                 /* along a side; 0 until it comes */
    uint64_t rows[WIRE_QR_MOST]; /* bit x is set where the module is dark */
} visit_qr;

/* Times are those of clock_now_ms, or TABLE_NEVER. */
typedef struct visit {
    const char *socket_path;
    json_t *hello;
    int socket; /* -1 while the hall is away */
    wire_buffer in;
    int64_t lost_ms, retry_ms, sent_ms;
    bool is_returning;
    bool is_ahead; /* of the hall: something has been sent since the last "synced" */

    visit_place place;
    unsigned news;
    taas_error said; /* the hall's last refusal, warning or farewell; the screen clears it */
    char *farewell;  /* the whole of it, once the visit is over */
    char *notice;    /* from the operator; the screen frees it */
    visit_account account;
    char invite[320];
    char link[WIRE_LINK_SIZE]; /* up to the room's code; may be empty */
    visit_qr qr;
    int room_days;
    json_t *lobby;  /* its news; NULL until that comes */
    json_t *answer; /* the last message that has a list or a record; NULL until it comes */

    int64_t room_id;
    room_info info;
    roster people;
    int number, seat; /* the player's own */
    char pin[WIRE_PIN_SIZE];
    bool stands_in;   /* as a member whose own key or pass is not this visit's */
    bool is_admitted; /* at a door: it is not locked to them */
    taas_seats ready, awaited;
    int64_t adjourns_ms, starts_ms;
    bool is_saved;

    table_sight *sight;
    table_setup setup; /* the sight's, which stays while the room's changes */
    int match;         /* which of the room's the sight is of */
    int sittings;      /* counts the times that the sight has become another match's or seat's */
    int step;
    int new_events;

    visit_chat chat[WIRE_CHAT_KEPT]; /* a ring */
    int chat_count;                  /* lines so far */
    int next_line;                   /* by the room's numbers */
    visit_reaction reactions[TAAS_MAX_SEATS];
    char *muted[VISIT_MUTED];
} visit;

bool visit_is_muted(const visit *self, const char *name);
void visit_toggle_mute(visit *self, const char *name);

/* A line of chat by how many have come after it; NULL if there is none, or its speaker is muted. */
const visit_chat *visit_line(const visit *self, int age);

/* The player's own entry. Outside a room it is a blank one. */
const roster_entry *visit_self(const visit *self);

/* Whether the table is waiting for this player's move. */
bool visit_has_turn(const visit *self);

static inline bool visit_is_in_room(const visit *self)
{
    return self->place == VISIT_WAITING || self->place == VISIT_TABLE;
}

#endif
