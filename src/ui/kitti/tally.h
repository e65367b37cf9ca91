/* How far the shows have got, from the events in a view. Later ones are unknown here. */
#ifndef UI_KITTI_TALLY_H
#define UI_KITTI_TALLY_H

#include <taas/game.h>

typedef struct kitti_tally {
    taas_cards sets[TAAS_MAX_SEATS][TAAS_KITTI_SETS]; /* that have been turned over */
    int begun;                                        /* shows */
    int decided;
    int winners[TAAS_KITTI_SETS]; /* TAAS_NO_SEAT for a tie, and until it is decided */
    int wins[TAAS_MAX_SEATS];
    int pot;                   /* that this deal is for */
    const taas_event *outcome; /* the pot's, a salami or a kitti, whichever came last; or NULL */
} kitti_tally;

/* Counts the first `events` of the history. */
kitti_tally kitti_tally_at(const taas_view *view, int events);

static inline kitti_tally kitti_tally_of(const taas_view *view)
{
    return kitti_tally_at(view, view->history_size);
}

/* Whether no set that has been turned over beats this seat's. */
bool kitti_is_unbeaten(const kitti_tally *self, const taas_public *open, int seat, int show);

/* What hangs on a show, from the least. */
typedef enum kitti_prize { PRIZE_NONE, PRIZE_SALAMI, PRIZE_POT } kitti_prize;

typedef struct kitti_stakes {
    kitti_prize prize;
    taas_seats contenders; /* who would have it by winning the show */
} kitti_stakes;

/* Of the first show that is not decided. */
kitti_stakes kitti_stakes_of(const kitti_tally *self, const taas_public *open);

#endif
