/* A match as the list of its deals and moves, with the state that they lead to. */
#ifndef TABLE_MATCH_H
#define TABLE_MATCH_H

#include <taas/game.h>

#include "table/undone.h"

/* A deal, or a move with the card that it drew. */
typedef struct match_step {
    bool is_deal;
    taas_deal deal;
    taas_seat seat;
    taas_move move;
    taas_card drawn;
    uint8_t beats; /* the longest pause among its events; set by the match */
} match_step;

typedef struct match {
    taas_state state;
    taas_rng rng; /* the parent of every deal's stream */
    match_step *steps;
    int step_count;
    int step_capacity;
    int deal_step;       /* the index of the latest deal in `steps` */
    int latest_events;   /* how many events the latest step made */
    taas_event *history; /* of the latest deal */
    int history_size;
    int history_capacity;
    int tallies[TAAS_MAX_SEATS][TAAS_MAX_TALLIES];
    taas_state before_deal; /* the latest one */
    undone undone;          /* in the latest deal */
} match;

/* `start` comes from taas_start. */
void match_init(match *self, const taas_state *start, taas_rng rng);
void match_free(match *self);

/* A copy with lists of its own, for the caller to free. It recalls nothing that was undone. */
match match_copy(const match *self);

/* Each of these adds one step, or refuses and changes nothing. A deal after the end of the
 * match starts the next match, with no steps but that one. */
bool match_deal(match *self, taas_error *error);
bool match_move(match *self, int seat, taas_move move, taas_error *error);
bool match_replay(match *self, const match_step *step, taas_error *error);

/* Goes back to when there were that many steps, in a deal that is still being played. */
void match_take_back(match *self, int step_count);

/* The move that the seat made in this very position, if it was then taken back. */
bool match_recall_move(const match *self, int seat, taas_move *move);

void match_view(const match *self, int seat, taas_view *view);

/* The first of the latest step's events. */
const taas_event *match_latest(const match *self);

#endif
