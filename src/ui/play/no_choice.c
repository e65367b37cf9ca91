#include "ui/play/no_choice.h"

/* Hard's budget for a move that nobody watches. */
enum { QUICK_PLAYOUTS = 200 };

bool no_choice_find_card(const match *played, taas_move *move)
{
    const taas_public *open = &played->state.open;
    if (open->status != TAAS_PLAYING)
        return false;
    taas_move legal[TAAS_MAX_MOVES];
    const int count = open->game->legal(open, open->turn, played->state.hands[open->turn], legal);
    int choices = 0;
    for (int i = 0; i < count; i++) {
        const taas_verb *verb = &open->game->verbs[legal[i].verb];
        if (verb->takes != TAAS_TAKES_SEAT && !verb->out_of_turn) {
            *move = legal[i];
            choices++;
        }
    }
    return choices == 1 && move->cards;
}

bool no_choice_is_left_to_bots(const table *seated)
{
    const taas_state *state = &seated->match.state;
    for (int seat = 0; seat < state->open.players; seat++)
        if (!seated->setup.seats[seat].is_bot &&
            (state->hands[seat] || state->piles[seat][0] || taas_is_to_move(&state->open, seat)))
            return false;
    return state->open.status == TAAS_PLAYING;
}

void no_choice_play_out(table *seated, int64_t now)
{
    taas_bot bot;
    taas_view view;
    taas_move move;
    taas_error error;
    while (no_choice_is_left_to_bots(seated) && table_bot_to_move(seated, now, &bot)) {
        bot.playouts = QUICK_PLAYOUTS;
        match_view(&seated->match, table_bot_seat(seated, now), &view);
        if (!match_recall_move(&seated->match, view.seat, &move))
            taas_bot_choose(&bot, &view, &move);
        if (!table_move(seated, view.seat, move, now, &error))
            return;
    }
}
