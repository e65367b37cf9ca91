/* Dhumbal's events, run backwards. */
#include "ui/dhumbal/parts.h"

/* What lay on the floor during the latest throw: the throw before it, or the card turned up. */
static taas_cards earlier_floor(const taas_view *picture)
{
    int throws = 0;
    for (int i = picture->history_size - 1; i >= 0; i--) {
        const taas_event *event = &picture->history[i];
        if (event->kind == TAAS_DHUMBAL_TURNED_UP ||
            (event->kind == TAAS_DHUMBAL_THREW && ++throws == 2))
            return event->cards;
    }
    return 0;
}

void dhumbal_take_back(taas_view *picture, const taas_event *event)
{
    taas_dhumbal_board *board = &picture->open.board.dhumbal;
    switch ((enum taas_dhumbal_event)event->kind) {
    case TAAS_DHUMBAL_DEALT:
        game_screen_withdraw_cards(picture, event->seat, event);
        picture->face_down_size += event->count;
        break;
    case TAAS_DHUMBAL_TURNED_UP:
        board->floor = 0;
        picture->face_down_size++;
        break;
    case TAAS_DHUMBAL_THREW:
        game_screen_return_cards(picture, event->seat, event);
        board->thrown = 0;
        break;
    case TAAS_DHUMBAL_TOOK:
    case TAAS_DHUMBAL_DREW:
        game_screen_withdraw_cards(picture, event->seat, event);
        if (event->kind == TAAS_DHUMBAL_DREW)
            picture->face_down_size++;
        board->thrown = board->floor;
        board->floor = earlier_floor(picture);
        break;
    case TAAS_DHUMBAL_RESHUFFLED:
        picture->face_down_size = 0;
        break;
    case TAAS_DHUMBAL_CALLED:
    case TAAS_DHUMBAL_STALEMATE:
        board->caller = TAAS_NO_SEAT;
        game_screen_hide_hands(picture);
        break;
    case TAAS_DHUMBAL_CAUGHT:
        break;
    case TAAS_DHUMBAL_SCORED:
        picture->open.scores[event->seat] =
            (int16_t)(picture->open.scores[event->seat] - event->points);
        break;
    case TAAS_DHUMBAL_ELIMINATED:
        picture->open.seated |= taas_seat_bit(event->seat);
        break;
    }
}
