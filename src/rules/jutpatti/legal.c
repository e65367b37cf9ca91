/* Which moves are allowed, and why the others are not. */
#include "rules/jutpatti/hooks.h"
#include "rules/jutpatti/play.h"
#include "rules/move_list.h"

static const char *pick_refusal(const taas_public *open, taas_move move)
{
    const taas_cards floor = open->board.jutpatti.floor;
    if (open->phase != TAAS_JUTPATTI_PICKING)
        return "You have picked: now throw a card.";
    if (move.verb == TAAS_JUTPATTI_PICK_STOCK)
        return NULL;
    if (!floor)
        return "The floor is empty: pick from the stock.";
    return move.cards == floor ? NULL : "That card is not on the floor.";
}

const char *jutpatti_refusal(const taas_public *open, int seat, taas_cards hand, taas_move move)
{
    const bool has_picked = open->phase == TAAS_JUTPATTI_THROWING;
    if (seat == TAAS_NO_SEAT)
        return "That move needs a seat to make it.";
    if (open->turn != seat)
        return "It is not your turn.";
    switch ((enum taas_jutpatti_verb)move.verb) {
    case TAAS_JUTPATTI_PICK_STOCK:
    case TAAS_JUTPATTI_PICK_FLOOR:
        return pick_refusal(open, move);
    case TAAS_JUTPATTI_THROW:
        if (!has_picked)
            return "Pick first, then throw.";
        if (taas_count(move.cards) != 1)
            return "Throw one card.";
        return (move.cards & hand) ? NULL : "You do not hold that card.";
    case TAAS_JUTPATTI_CALL:
        if (!has_picked)
            return "Pick first: you call with the picked card in your hand.";
        return jutpatti_may_call(open, hand) ? NULL : "You can call only with nothing but pairs.";
    }
    return "That is not a Jut Patti move.";
}

int jutpatti_legal(const taas_public *open, int seat, taas_cards hand, taas_move *moves)
{
    int count = 0;
    if (open->turn != seat)
        return 0;
    if (open->phase == TAAS_JUTPATTI_PICKING) {
        move_list_add(moves, &count, jutpatti_pick_move(0));
        if (open->board.jutpatti.floor)
            move_list_add(moves, &count, jutpatti_pick_move(open->board.jutpatti.floor));
        return count;
    }
    for (taas_cards left = hand; left;)
        move_list_add(moves, &count, jutpatti_throw_move(taas_take_first(&left)));
    if (jutpatti_may_call(open, hand))
        move_list_add(moves, &count, (taas_move){.verb = TAAS_JUTPATTI_CALL});
    return count;
}
