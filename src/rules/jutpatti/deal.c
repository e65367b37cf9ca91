/* Dealing. */
#include "rules/dealing.h"
#include "rules/jutpatti/hooks.h"
#include "rules/jutpatti/play.h"
#include "rules/race.h"
#include "rules/report.h"

bool jutpatti_resume_scores(taas_public *open, taas_error *error)
{
    return race_check_scores(open, jutpatti_target(open), error);
}

void jutpatti_deal(const taas_public *open, const taas_card *deck, taas_rng *rng, taas_deal *deal)
{
    deal->turned = dealing_give_hands(open, deck, jutpatti_hand_size(open), deal);
    deal->stock &= ~taas_only(deal->turned);
    deal->first = dealing_choose_starter(open, rng);
}

bool jutpatti_check_deal(const taas_public *open, const taas_deal *deal, taas_error *error)
{
    const int size = deal->set_position ? taas_count(deal->hands[0]) : jutpatti_hand_size(open);
    if (size % 2 == 0 || size > TAAS_JUTPATTI_MAX_HAND)
        return taas_fail(error, "Seat 0 has %d cards: a hand has an odd number, up to %d.", size,
                         TAAS_JUTPATTI_MAX_HAND);
    for (int seat = 0; seat < open->players; seat++)
        if (taas_count(deal->hands[seat]) != size)
            return taas_fail(error, "Seat %d has %d cards: every hand has %d.", seat,
                             taas_count(deal->hands[seat]), size);
    if (taas_count(deal->floor) > deal->set_position)
        return taas_fail(error, deal->set_position ? "The floor has one card at most."
                                                   : "The floor starts empty.");
    if (deal->swap_with != TAAS_NO_SEAT)
        return taas_fail(error, "Jut Patti has no swap.");
    return dealing_check_starter(open, deal, error);
}

void jutpatti_begin(taas_state *state, const taas_deal *deal, taas_events *events)
{
    taas_public *open = &state->open;
    open->board.jutpatti = (taas_jutpatti_board){
        .floor = deal->floor,
        .dead =
            dealing_outside_hands(deal) & ~(deal->floor | deal->stock | taas_only(deal->turned)),
        .turns_left = (uint16_t)(TAAS_JUTPATTI_MAX_TURNS * open->players),
        .taker = TAAS_NO_SEAT,
        .turned = deal->turned,
    };
    open->first = open->turn = dealing_starter(deal);
    report_hands(events, TAAS_JUTPATTI_DEALT, state);
    report(events, TAAS_JUTPATTI_TURNED_UP, TAAS_NO_SEAT, taas_only(deal->turned));
}
