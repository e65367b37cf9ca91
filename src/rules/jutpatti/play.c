/* Making Jut Patti's moves. */
#include "rules/jutpatti/play.h"
#include "rules/jutpatti/hooks.h"
#include "rules/race.h"
#include "rules/report.h"

static taas_cards draw(taas_state *state, taas_chance *chance, taas_events *events)
{
    taas_jutpatti_board *board = &state->open.board.jutpatti;
    if (!state->face_down) {
        report(events, TAAS_JUTPATTI_RESHUFFLED, TAAS_NO_SEAT, board->dead);
        state->face_down = board->dead;
        board->dead = 0;
    }
    const taas_cards card = taas_only(taas_chance_draw(chance, state->face_down));
    state->face_down &= ~card;
    report_secret(events, TAAS_JUTPATTI_DREW, state->open.turn, TAAS_NO_SEAT, card);
    return card;
}

static void pick(taas_state *state, taas_cards card, taas_chance *chance, taas_events *events)
{
    taas_public *open = &state->open;
    if (card)
        report(events, TAAS_JUTPATTI_TOOK, open->turn, card);
    else
        card = draw(state, chance, events);
    state->hands[open->turn] |= card;
    open->board.jutpatti.dead |= open->board.jutpatti.floor & ~card;
    open->board.jutpatti.floor = 0;
    open->phase = TAAS_JUTPATTI_THROWING;
}

static void throw_card(taas_state *state, taas_cards card, taas_events *events)
{
    taas_public *open = &state->open;
    report(events, TAAS_JUTPATTI_THREW, open->turn, card);
    state->hands[open->turn] &= ~card;
    open->board.jutpatti.floor = card;
    open->phase = TAAS_JUTPATTI_PICKING;
    open->turn = taas_seat_after(open->seated, open->turn);
    if (--open->board.jutpatti.turns_left > 0)
        return;
    report(events, TAAS_JUTPATTI_STALEMATE, TAAS_NO_SEAT, 0);
    race_end_deal(open, jutpatti_target(open));
}

static void call(taas_state *state, int seat, taas_events *events)
{
    taas_public *open = &state->open;
    taas_event called = event_of(TAAS_JUTPATTI_CALLED, seat, TAAS_NO_SEAT, state->hands[seat]);
    called.points = 1;
    report_event(events, called);
    open->scores[seat]++;
    open->board.jutpatti.taker = (taas_seat)seat;
    race_end_deal(open, jutpatti_target(open));
}

void jutpatti_apply(taas_state *state, int seat, taas_move move, taas_chance *chance,
                    taas_events *events)
{
    if (move.verb == TAAS_JUTPATTI_THROW)
        throw_card(state, move.cards, events);
    else if (move.verb == TAAS_JUTPATTI_CALL)
        call(state, seat, events);
    else
        pick(state, move.verb == TAAS_JUTPATTI_PICK_FLOOR ? move.cards : 0, chance, events);
}
