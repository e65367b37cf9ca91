/* Seats, moves and events: the types that all games share. */
#ifndef TAAS_MOVE_H
#define TAAS_MOVE_H

#include "cards.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TAAS_MAX_SEATS = 8,
    TAAS_NO_SEAT = -1, /* nobody; as a viewer, a spectator; as a mover, the host */
    TAAS_REFEREE = -2, /* the viewer who sees every card */
};

/* A seat counts from 0 in playing order; a set of seats has a bit for each. */
typedef int16_t taas_seat;
typedef uint8_t taas_seats;

static inline taas_seats taas_seat_bit(int seat)
{
    return (taas_seats)(seat < 0 ? 0 : 1U << seat);
}

static inline bool taas_seats_have(taas_seats seats, int seat)
{
    return (seats & taas_seat_bit(seat)) != 0;
}

static inline taas_seats taas_seats_without(taas_seats seats, int seat)
{
    return (taas_seats)(seats & ~taas_seat_bit(seat));
}

/* The first of `seats` after `seat` in playing order, or the very first after TAAS_NO_SEAT.
 * The set must not be empty. */
static inline taas_seat taas_seat_after(taas_seats seats, int seat)
{
    const unsigned later = seats & (~0U << (seat + 1));
    return (taas_seat)__builtin_ctz(later ? later : seats);
}

typedef struct taas_move {
    taas_cards cards; /* for a verb that takes cards, else empty */
    taas_seat target; /* for a verb that takes a seat, else 0 */
    uint8_t verb;     /* the game's own number for it */
} taas_move;

static inline bool taas_move_equal(taas_move a, taas_move b)
{
    return a.verb == b.verb && a.cards == b.cards && a.target == b.target;
}

typedef struct taas_event {
    taas_cards cards; /* empty in the view of a seat that may not see them */
    taas_seat seat;
    taas_seat other;
    uint8_t kind;         /* the game's own number for it */
    uint8_t count;        /* how many cards, seen or not */
    uint8_t points;       /* what `seat` scored */
    taas_seats secret_to; /* the only seats that see the cards; empty if everyone does */
} taas_event;

enum {
    TAAS_MAX_MOVES = 84,     /* legal at one time */
    TAAS_MAX_EVENTS = 24,    /* from one move */
    TAAS_MAX_HISTORY = 2304, /* events in one deal; the stalemate rulings bound them */
    TAAS_MOVE_TEXT = 16 + TAAS_CARDS_TEXT,
};

typedef struct taas_events {
    int count;
    taas_event list[TAAS_MAX_EVENTS];
} taas_events;

#ifdef __cplusplus
}
#endif

#endif
