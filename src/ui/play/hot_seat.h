/* Whose hand may be on the screen, when several people share it. */
#ifndef UI_PLAY_HOT_SEAT_H
#define UI_PLAY_HOT_SEAT_H

#include "table/match.h"

typedef enum hot_seat_stage {
    HOT_SEAT_PLAYING,
    HOT_SEAT_LAST_LOOK, /* the viewer sees the card that they have just gained */
    HOT_SEAT_CURTAIN,   /* no hand is shown until the seat to move is ready */
    HOT_SEAT_GATHERING, /* the shows wait for those who have been looking away */
} hot_seat_stage;

typedef struct hot_seat {
    taas_seats people;
    bool is_open;   /* the people play with their hands open, so there is no curtain */
    int viewer;     /* TAAS_NO_SEAT while no hand is shown */
    bool in_turn;   /* the viewer has more to do, once a bot has answered */
    bool last_look; /* is owed to the viewer */
    int withheld;   /* the deal's last events, which are owed to everyone */
    hot_seat_stage stage;
} hot_seat;

/* At the start of a deal, or on coming back to one. */
void hot_seat_start(hot_seat *self, taas_seats people, bool is_open);

/* Call after each move. */
void hot_seat_note_move(hot_seat *self, const match *played);

/* A key was pressed at the curtain, at the hand-over or before the shows. */
void hot_seat_go_on(hot_seat *self, int turn);

/* Decides what the screen shows now, and sets `viewer` and `stage`. */
void hot_seat_settle(hot_seat *self, const taas_state *state);

/* Finds a forced card that can be played now for the person to move. */
bool hot_seat_find_forced_card(const hot_seat *self, const match *played, taas_move *move);

static inline bool hot_seat_is_shared(const hot_seat *self)
{
    return taas_count(self->people) > 1;
}

static inline bool hot_seat_has_curtain(const hot_seat *self)
{
    return hot_seat_is_shared(self) && !self->is_open;
}

#endif
