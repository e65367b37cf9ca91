#include "ui/kitti/tally.h"

#include "rules/kitti/play.h"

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

bool kitti_is_unbeaten(const kitti_tally *self, const taas_public *open, int seat, int show)
{
    const int strength = taas_kitti_strength(&open->rules, self->sets[seat][show]);
    for (int other = 0; other < open->players; other++)
        if (self->sets[other][show] &&
            taas_kitti_strength(&open->rules, self->sets[other][show]) > strength)
            return false;
    return true;
}

kitti_stakes kitti_stakes_of(const kitti_tally *self, const taas_public *open)
{
    taas_seats contenders = 0;
    for (int seat = 0; seat < open->players && self->decided < TAAS_KITTI_SETS; seat++) {
        unsigned won = 0;
        for (int show = 0; show < self->decided; show++)
            won |= (unsigned)(self->winners[show] == seat) << show;
        if (kitti_takes_pot(&open->rules, won))
            return (kitti_stakes){PRIZE_SALAMI, taas_seat_bit(seat)};
        if (kitti_takes_pot(&open->rules, won | 1U << self->decided))
            contenders |= taas_seat_bit(seat);
    }
    return (kitti_stakes){contenders ? PRIZE_POT : PRIZE_NONE, contenders};
}
