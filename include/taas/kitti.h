/* Kitti's moves, events, options and public facts. The rules are in taas-kitti(6). A seat's sets
 * are its `piles`. */
#ifndef TAAS_KITTI_H
#define TAAS_KITTI_H

#include "move.h"

#ifdef __cplusplus
extern "C" {
#endif

enum taas_kitti_verb { TAAS_KITTI_SET };

enum taas_kitti_phase { TAAS_KITTI_ARRANGING };

/* Each show is a SHOWED for every seat, and then WON or TIED. */
enum taas_kitti_event {
    TAAS_KITTI_DEALT,
    TAAS_KITTI_LAID,
    TAAS_KITTI_LAID_LAST, /* the three cards that were left */
    TAAS_KITTI_SHOWED,
    TAAS_KITTI_WON,    /* a show, with its set */
    TAAS_KITTI_TIED,   /* a show went to nobody */
    TAAS_KITTI_TOOK,   /* the pot, which is its `points` */
    TAAS_KITTI_SALAMI, /* all three shows, for one more point */
    TAAS_KITTI_KITTI,  /* nobody took the pot */
};

/* The options, and then the values of those that are not numbers. */
enum { TAAS_KITTI_WIN, TAAS_KITTI_TWO_THREE_FIVE, TAAS_KITTI_TARGET };
enum { TAAS_KITTI_ANY_TWO, TAAS_KITTI_IN_A_ROW };
enum { TAAS_KITTI_235_OFF, TAAS_KITTI_235_ON };

enum {
    TAAS_KITTI_SET_SIZE = 3,
    TAAS_KITTI_SETS = 3,
    TAAS_KITTI_HAND = TAAS_KITTI_SETS * TAAS_KITTI_SET_SIZE,
    TAAS_KITTI_MAX_POT = 250, /* far above any target */
};

/* From the weakest. */
typedef enum taas_kitti_class {
    TAAS_KITTI_HIGH_CARD,
    TAAS_KITTI_PAIR,
    TAAS_KITTI_COLOUR,
    TAAS_KITTI_RUN,
    TAAS_KITTI_PURE_RUN,
    TAAS_KITTI_TRAIL,
    TAAS_KITTI_235, /* only under that house rule */
} taas_kitti_class;

typedef struct taas_kitti_board {
    uint8_t laid[TAAS_MAX_SEATS]; /* how many sets */
    taas_seat taker;
    uint8_t pot; /* what this deal is worth or, once it is over, the next */
} taas_kitti_board;

extern const struct taas_game taas_kitti;

/* A number for three cards, under the rules in force. The higher one wins a show. */
struct taas_rules;
int taas_kitti_strength(const struct taas_rules *rules, taas_cards set);

static inline taas_kitti_class taas_kitti_class_of(int strength)
{
    return (taas_kitti_class)(strength >> 12);
}

/* "pure run". */
const char *taas_kitti_class_name(taas_kitti_class which);

#ifdef __cplusplus
}
#endif

#endif
