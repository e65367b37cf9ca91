#include "ui/kitti/tally.h"

kitti_tally kitti_tally_at(const taas_view *view, int events)
{
    kitti_tally made = {.winners = {TAAS_NO_SEAT, TAAS_NO_SEAT, TAAS_NO_SEAT},
                        .pot = view->open.board.kitti.pot};
    for (const taas_event *event = view->history; event < view->history + events; event++) {
        switch ((enum taas_kitti_event)event->kind) {
        case TAAS_KITTI_DEALT:
        case TAAS_KITTI_LAID:
        case TAAS_KITTI_LAID_LAST:
            break;
        case TAAS_KITTI_SHOWED:
            made.sets[event->seat][made.decided] = event->cards;
            made.begun = made.decided + 1;
            break;
        case TAAS_KITTI_WON:
            made.wins[event->seat]++;
            made.winners[made.decided++] = event->seat;
            break;
        case TAAS_KITTI_TIED:
            made.decided++;
            break;
        case TAAS_KITTI_TOOK:
            made.pot = event->points;
            made.outcome = event;
            break;
        case TAAS_KITTI_SALAMI:
            made.outcome = event;
            break;
        case TAAS_KITTI_KITTI:
            made.pot--;
            made.outcome = event;
            break;
        }
    }
    return made;
}
