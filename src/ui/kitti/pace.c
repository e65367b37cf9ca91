/* The pace of a show: the more hangs on it, the longer its cards lie face down. */
#include "ui/kitti/parts.h"
#include "ui/kitti/tally.h"

/* There is a wait before the first set and, in the show that settles the pot, before the last. */
int kitti_suspense_ms(const taas_view *view, const taas_event *event)
{
    const kitti_tally count = kitti_tally_at(view, (int)(event - view->history));
    const kitti_prize prize = kitti_stakes_of(&count, &view->open).prize;
    const bool is_decider = prize == PRIZE_POT && count.decided == TAAS_KITTI_SETS - 1;
    if (event->seat == 0 && prize != PRIZE_NONE)
        return is_decider ? 1300 : 600;
    return is_decider && event->seat == view->open.players - 1 ? 600 : 0;
}

/* A show takes about as long however many are at the table. */
int kitti_showing_ms(const taas_view *view, const taas_event *event)
{
    return kitti_suspense_ms(view, event) + 200 + 1000 / view->open.players;
}
