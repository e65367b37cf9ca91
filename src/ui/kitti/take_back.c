/* Kitti's events, run backwards. */
#include "ui/kitti/parts.h"
#include "ui/kitti/tally.h"

/* The shows put a seat's sets in order of strength. */
static void restore_order_of_laying(taas_view *picture, int seat)
{
    int laid = 0;
    for (int i = 0; i < picture->history_size; i++) {
        const taas_event *event = &picture->history[i];
        if (event->seat == seat &&
            (event->kind == TAAS_KITTI_LAID || event->kind == TAAS_KITTI_LAID_LAST))
            picture->piles[seat][laid++] = event->cards;
    }
}

static void turn_face_down(taas_view *picture, int seat)
{
    const int show = kitti_tally_of(picture).decided;
    if (show == 0)
        restore_order_of_laying(picture, seat);
    else if (seat != picture->seat && picture->seat != TAAS_REFEREE)
        picture->piles[seat][show] = 0;
}

static void withdraw_points(taas_public *open, const taas_event *event)
{
    open->scores[event->seat] = (int16_t)(open->scores[event->seat] - event->points);
}

void kitti_take_back(taas_view *picture, const taas_event *event)
{
    taas_kitti_board *board = &picture->open.board.kitti;
    switch ((enum taas_kitti_event)event->kind) {
    case TAAS_KITTI_DEALT:
        game_screen_withdraw_cards(picture, event->seat, event);
        picture->face_down_size += event->count;
        break;
    case TAAS_KITTI_LAID:
    case TAAS_KITTI_LAID_LAST:
        game_screen_return_cards(picture, event->seat, event);
        picture->piles[event->seat][--board->laid[event->seat]] = 0;
        break;
    case TAAS_KITTI_SHOWED:
        turn_face_down(picture, event->seat);
        break;
    case TAAS_KITTI_WON:
    case TAAS_KITTI_TIED:
        break;
    case TAAS_KITTI_TOOK:
        withdraw_points(&picture->open, event);
        board->pot = event->points;
        board->taker = TAAS_NO_SEAT;
        break;
    case TAAS_KITTI_SALAMI:
        withdraw_points(&picture->open, event);
        break;
    case TAAS_KITTI_KITTI:
        board->pot--;
        break;
    }
}
