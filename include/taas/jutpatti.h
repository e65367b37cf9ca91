/* Jut Patti's moves, events, options and public facts. The rules are in taas-jutpatti(6). */
#ifndef TAAS_JUTPATTI_H
#define TAAS_JUTPATTI_H

#include "move.h"

#ifdef __cplusplus
extern "C" {
#endif

enum taas_jutpatti_verb {
    TAAS_JUTPATTI_PICK_STOCK,
    TAAS_JUTPATTI_PICK_FLOOR,
    TAAS_JUTPATTI_THROW,
    TAAS_JUTPATTI_CALL,
};

enum taas_jutpatti_phase { TAAS_JUTPATTI_PICKING, TAAS_JUTPATTI_THROWING };

enum taas_jutpatti_event {
    TAAS_JUTPATTI_DEALT,
    TAAS_JUTPATTI_TURNED_UP, /* the card that says which rank is wild */
    TAAS_JUTPATTI_TOOK,      /* from the floor */
    TAAS_JUTPATTI_DREW,      /* from the stock */
    TAAS_JUTPATTI_RESHUFFLED,
    TAAS_JUTPATTI_THREW,
    TAAS_JUTPATTI_CALLED, /* with the whole hand, and its point */
    TAAS_JUTPATTI_STALEMATE,
};

enum { TAAS_JUTPATTI_HAND_SIZE, TAAS_JUTPATTI_TARGET }; /* the options */

enum {
    TAAS_JUTPATTI_MAX_HAND = 11,  /* between turns */
    TAAS_JUTPATTI_MAX_TURNS = 50, /* for each seat */
};

typedef struct taas_jutpatti_board {
    taas_cards floor; /* one card or none; none between a pick and its throw */
    taas_cards dead;
    uint16_t turns_left; /* until a stalemate */
    taas_seat taker;     /* who called */
    taas_card turned;
} taas_jutpatti_board;

extern const struct taas_game taas_jutpatti;

/* The four cards of the rank above the turned card. */
static inline taas_cards taas_jutpatti_wilds(taas_card turned)
{
    return taas_all_of_rank(taas_rank(turned) == TAAS_ACE ? TAAS_TWO : taas_rank(turned) + 1);
}

/* The ranks, as bits, that a hand holds once or three times, wild cards apart. */
static inline unsigned taas_jutpatti_odd_ranks(taas_cards hand, taas_cards wilds)
{
    const taas_cards plain = hand & ~wilds;
    return (unsigned)(plain ^ plain >> 16 ^ plain >> 32 ^ plain >> 48) & 0xffffU;
}

/* How many cards lack a partner once each wild card has taken one. It is below 0 if wild cards are
 * left over. A hand of even size is all pairs unless it is above 0. */
static inline int taas_jutpatti_unpaired(taas_cards hand, taas_cards wilds)
{
    return taas_count(taas_jutpatti_odd_ranks(hand, wilds)) - taas_count(hand & wilds);
}

#ifdef __cplusplus
}
#endif

#endif
