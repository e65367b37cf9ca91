#include "ui/play/hot_seat.h"

#include "ui/play/no_choice.h"

void hot_seat_start(hot_seat *self, taas_seats people, bool is_open)
{
    *self = (hot_seat){
        .people = people, .is_open = is_open && taas_count(people) > 1, .viewer = TAAS_NO_SEAT};
}

static bool has_gained_in_secret(const match *played, int seat)
{
    const taas_event *events = match_latest(played);
    for (int i = 0; i < played->latest_events; i++)
        if (events[i].secret_to && (events[i].cards & played->state.hands[seat]))
            return true;
    return false;
}

/* The events with which the latest move has turned everyone's piles over. */
static int count_shows(const match *played)
{
    const taas_public *open = &played->state.open;
    if (!open->game->piles_name || open->status == TAAS_PLAYING)
        return 0;
    const taas_event *events = match_latest(played);
    int first = played->latest_events;
    while (first > 0 && !events[first - 1].secret_to)
        first--;
    return played->latest_events - first;
}

void hot_seat_note_move(hot_seat *self, const match *played)
{
    const match_step *step = &played->steps[played->step_count - 1];
    self->withheld = hot_seat_has_curtain(self) ? count_shows(played) : 0;
    if (step->seat != self->viewer)
        return;
    self->in_turn = played->state.open.game->verbs[step->move.verb].continues_turn &&
                    played->state.hands[step->seat];
    self->last_look = has_gained_in_secret(played, step->seat);
}

void hot_seat_go_on(hot_seat *self, int turn)
{
    self->viewer = self->last_look ? TAAS_NO_SEAT : turn;
    self->last_look = false;
    self->withheld = 0;
}

static hot_seat_stage next_stage(hot_seat *self, int turn, taas_seats holding)
{
    if (!hot_seat_is_shared(self)) {
        self->viewer = taas_seat_after(self->people, TAAS_NO_SEAT);
        return HOT_SEAT_PLAYING;
    }
    const bool person_to_move = taas_seats_have(self->people, turn);
    if (self->is_open) {
        if (person_to_move || turn == TAAS_NO_SEAT)
            self->viewer = turn;
        return HOT_SEAT_PLAYING;
    }
    const bool last_person_playing =
        self->viewer >= 0 && (self->people & holding) == taas_seat_bit(self->viewer);
    const bool stays =
        turn != TAAS_NO_SEAT &&
        (turn == self->viewer || (!person_to_move && (self->in_turn || last_person_playing)));
    if (!stays && self->last_look && turn != TAAS_NO_SEAT)
        return HOT_SEAT_LAST_LOOK;
    self->last_look = false;
    if (stays)
        return HOT_SEAT_PLAYING;
    /* The hand goes as soon as the turn is over, so that everyone can watch the bots. */
    self->viewer = TAAS_NO_SEAT;
    self->in_turn = false;
    if (self->withheld)
        return HOT_SEAT_GATHERING;
    return person_to_move ? HOT_SEAT_CURTAIN : HOT_SEAT_PLAYING;
}

void hot_seat_settle(hot_seat *self, const taas_state *state)
{
    taas_seats holding = 0;
    for (int seat = 0; seat < state->open.players; seat++)
        holding |= state->hands[seat] ? taas_seat_bit(seat) : 0;
    self->stage = next_stage(self, table_first_to_move(&state->open, self->people), holding);
}

bool hot_seat_find_forced_card(const hot_seat *self, const match *played, taas_move *move)
{
    const taas_public *open = &played->state.open;
    if (!taas_seats_have(self->people, open->turn) || !no_choice_find_card(played, move))
        return false;
    /* To pass over the curtain would tell everyone that the card was forced. They know that already
     * only of a last card. */
    const bool is_last = move->cards == played->state.hands[open->turn] &&
                         !open->game->verbs[move->verb].continues_turn;
    return self->stage == HOT_SEAT_PLAYING || (self->stage == HOT_SEAT_CURTAIN && is_last);
}
