#include "support/seen.h"

static taas_cards cards_in(const taas_field *field)
{
    if (field->type == TAAS_FIELD_CARD)
        return *field->card ? taas_only(*field->card) : 0;
    return field->cards ? *field->cards : 0;
}

static taas_cards owned_by(const taas_state *state, int seat)
{
    taas_cards all = state->hands[seat];
    for (int i = 0; i < TAAS_MAX_PILES; i++)
        all |= state->piles[seat][i];
    return all;
}

taas_cards seen_face_up(const taas_public *open)
{
    taas_field fields[TAAS_MAX_FIELDS];
    taas_board board = open->board;
    taas_cards all = 0;
    for (int i = open->game->fields(&board, fields) - 1; i >= 0; i--) {
        const taas_cards cards = cards_in(&fields[i]);
        assert_int_equal(all & cards, 0);
        all |= cards;
    }
    return all;
}

void seen_note(seen *self, const match *played)
{
    const taas_state *state = &played->state;
    const match_step *step = &played->steps[played->step_count - 1];
    if (step->is_deal)
        *self = (seen){0};
    if (step->is_deal && step->deal.swap_card)
        self->by[state->open.turn] = taas_only(step->deal.swap_card);
    taas_cards everyone = seen_face_up(&state->open);
    /* Cards that go to a pile go face down. */
    if (!state->open.game->piles_name)
        everyone |= step->move.cards;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        if (state->open.game->shows_hands && state->open.status != TAAS_PLAYING)
            everyone |= owned_by(state, seat);
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        self->by[seat] |= everyone | owned_by(state, seat);
    self->by[SEEN_BY_SPECTATOR] |= everyone;
}
