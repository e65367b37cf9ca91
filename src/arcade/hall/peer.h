/* One connection to the hall: a player's screen, or the operator. */
#ifndef ARCADE_HALL_PEER_H
#define ARCADE_HALL_PEER_H

#include "arcade/hall/hall.h"
#include "arcade/wire.h"

enum { PEER_KEY_SIZE = 64 };

struct peer {
    hall *hall;
    uv_pipe_t pipe;
    LIST_ENTRY(peer) link;
    LIST_ENTRY(peer) flush_link;
    LIST_ENTRY(peer) room_link;
    wire_buffer in, out;
    int id;
    unsigned uid;
    bool is_trusted; /* it runs as the arcade's own user, so it may say who it is */
    bool is_greeted;
    bool is_closing;
    char name[SETUP_NAME_SIZE];
    char key[PEER_KEY_SIZE]; /* empty for a guest */
    char address[WIRE_ADDRESS_SIZE];
    hall_origin *origin; /* once greeted */
    int64_t active_ms;
    allowance messages;
    allowance chat;

    room *room;
    int seat;      /* TAAS_NO_SEAT for a spectator */
    int deal_told; /* which of the room's deals, and how many of its events */
    int events_told;
};

void peer_accept(hall *owner, uv_stream_t *listener);

/* These queue a message until the end of the loop's turn. The first releases it. */
void peer_send(peer *self, json_t *message);
void peer_send_text(peer *self, const char *part);
void peer_notify(peer *self, const char *type, const char *text);
void peer_flush_all(hall *owner);

/* Says why, and closes the connection. The peer counts as dropped. */
void peer_dismiss(peer *self, const char *why);

void peer_sweep_idle(hall *owner);

#endif
