/* Why a table in the arcade stands still, and what the player can do about it. */
#ifndef UI_LOBBY_HOLDS_H
#define UI_LOBBY_HOLDS_H

#include "ui/lobby/guest.h"
#include "ui/seat/runner.h"

/* Fills in the cue's hold, and offers the keys that end one or ask for one. */
void holds_cue(const guest *player, table_cue *cue);

/* Whether the hall would refuse this player's move, or a bot is making it for them. */
bool holds_stop_moves(const visit *here);

/* What a picture shows all the time, to tell when it changes. */
typedef struct holds_seen {
    taas_seats present, covered;
    int claim;
    int askers;     /* for a pause */
    int last_asker; /* their number in the room */
    bool is_held, is_away, asks;
} holds_seen;

holds_seen holds_see(const visit *here);

/* Says what has changed, where there is no picture. */
void holds_announce(const guest *player, holds_seen before);

/* When someone has newly asked for a pause, tells them and the host what that waits for. */
void holds_tell_of_asking(const guest *player, holds_seen before, ui_seat *shown);

#endif
