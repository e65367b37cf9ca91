/* Dealing. */
#include "rules/dealing.h"
#include "rules/dhumbal/hooks.h"
#include "rules/dhumbal/play.h"

void dhumbal_deal(const taas_public *open, const taas_card *deck, taas_rng *rng, taas_deal *deal)
{
    deal->floor = taas_only(dealing_give_hands(open, deck, dhumbal_hand_size(open), deal));
    deal->stock &= ~deal->floor;
    deal->first = dealing_choose_starter(open, rng);
}

bool dhumbal_check_deal(const taas_public *open, const taas_deal *deal, taas_error *error)
{
    const int most = dhumbal_hand_size(open);
    const char *in_words = most == TAAS_DHUMBAL_HAND ? "five" : "seven";
    const int fewest = deal->set_position ? 1 : most;
    for (int seat = 0; seat < open->players; seat++) {
        const int size = taas_count(deal->hands[seat]);
        if (!taas_seats_have(open->seated, seat) && size)
            return taas_fail(error, "Seat %d has reached the target and gets no cards.", seat);
        if (taas_seats_have(open->seated, seat) && (size < fewest || size > most))
            return taas_fail(error, "Seat %d has %d cards: a hand has %s%s.", seat, size,
                             deal->set_position ? "one to " : "", in_words);
    }
    if (!deal->set_position && taas_count(deal->floor) != 1)
        return taas_fail(error, "The floor needs exactly one card.");
    if (!deal->floor || taas_count(deal->floor) > most)
        return taas_fail(error, "The floor needs one to %s cards.", in_words);
    if (deal->swap_with != TAAS_NO_SEAT)
        return taas_fail(error, "Dhumbal has no swap.");
    if (!taas_seats_have(open->seated, dealing_starter(deal)))
        return taas_fail(error, "Seat %d cannot begin: it has no cards.", dealing_starter(deal));
    return dealing_check_starter(open, deal, error);
}

void dhumbal_begin(taas_state *state, const taas_deal *deal, taas_events *events)
{
    taas_public *open = &state->open;
    open->board.dhumbal = (taas_dhumbal_board){
        .floor = deal->floor,
        .dead = dealing_outside_hands(deal) & ~deal->floor & ~deal->stock,
        .turns_left = (uint16_t)(TAAS_DHUMBAL_MAX_TURNS * taas_count(open->seated)),
        .threshold = (uint8_t)taas_rules_number(open->game, open->rules, TAAS_DHUMBAL_THRESHOLD),
        .caller = TAAS_NO_SEAT,
    };
    open->first = open->turn = dealing_starter(deal);

    report_hands(events, TAAS_DHUMBAL_DEALT, state);
    report(events, TAAS_DHUMBAL_TURNED_UP, TAAS_NO_SEAT, deal->floor);
}
