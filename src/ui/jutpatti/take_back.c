/* Jut Patti's events, run backwards. */
#include "ui/jutpatti/parts.h"

static taas_cards latest_throw(const taas_view *picture)
{
    for (int i = picture->history_size - 1; i >= 0; i--)
        if (picture->history[i].kind == TAAS_JUTPATTI_THREW)
            return picture->history[i].cards;
    return 0;
}

void jutpatti_take_back(taas_view *picture, const taas_event *event)
{
    taas_jutpatti_board *board = &picture->open.board.jutpatti;
    switch ((enum taas_jutpatti_event)event->kind) {
    case TAAS_JUTPATTI_DEALT:
        game_screen_withdraw_cards(picture, event->seat, event);
        picture->face_down_size += event->count;
        break;
    case TAAS_JUTPATTI_TURNED_UP:
        board->turned = TAAS_NO_CARD;
        picture->face_down_size++;
        break;
    case TAAS_JUTPATTI_TOOK:
        game_screen_withdraw_cards(picture, event->seat, event);
        board->floor = event->cards;
        break;
    case TAAS_JUTPATTI_DREW:
        game_screen_withdraw_cards(picture, event->seat, event);
        board->floor = latest_throw(picture);
        picture->face_down_size++;
        break;
    case TAAS_JUTPATTI_RESHUFFLED:
        picture->face_down_size = 0;
        break;
    case TAAS_JUTPATTI_THREW:
        game_screen_return_cards(picture, event->seat, event);
        board->floor = 0;
        break;
    case TAAS_JUTPATTI_CALLED:
        picture->open.scores[event->seat] =
            (int16_t)(picture->open.scores[event->seat] - event->points);
        board->taker = TAAS_NO_SEAT;
        game_screen_hide_hands(picture);
        break;
    case TAAS_JUTPATTI_STALEMATE:
        game_screen_hide_hands(picture);
        break;
    }
}
