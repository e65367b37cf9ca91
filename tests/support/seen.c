#include "support/seen.h"

taas_cards seen_face_up(const taas_public *open)
{
    taas_field fields[TAAS_MAX_FIELDS];
    taas_board board = open->board;
    taas_cards all = 0;
    for (int i = open->game->fields(&board, fields) - 1; i >= 0; i--) {
        const taas_cards cards = fields[i].cards ? *fields[i].cards : 0;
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
    taas_cards everyone = seen_face_up(&state->open) | step->move.cards;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        if (state->open.game->shows_hands && state->open.status != TAAS_PLAYING)
            everyone |= state->hands[seat];
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        self->by[seat] |= everyone | state->hands[seat];
    self->by[SEEN_BY_SPECTATOR] |= everyone;
}
