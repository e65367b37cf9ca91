/* Dealing. */
#include "rules/dealing.h"
#include "rules/kitti/hooks.h"
#include "rules/kitti/play.h"
#include "rules/race.h"
#include "rules/report.h"

bool kitti_resume_scores(taas_public *open, taas_error *error)
{
    open->board.kitti.pot = 1;
    return race_check_scores(open, kitti_target(open), error);
}

void kitti_deal(const taas_public *open, const taas_card *deck, taas_rng *rng, taas_deal *deal)
{
    (void)rng;
    dealing_give_hands(open, deck, TAAS_KITTI_HAND, deal);
}

bool kitti_check_deal(const taas_public *open, const taas_deal *deal, taas_error *error)
{
    for (int seat = 0; seat < open->players; seat++)
        if (taas_count(deal->hands[seat]) != TAAS_KITTI_HAND)
            return taas_fail(error, "Seat %d has %d cards: a hand has nine.", seat,
                             taas_count(deal->hands[seat]));
    return (!deal->floor && deal->swap_with == TAAS_NO_SEAT) ||
           taas_fail(error, "Kitti has no floor and no swap.");
}

void kitti_begin(taas_state *state, const taas_deal *deal, taas_events *events)
{
    taas_public *open = &state->open;
    const uint8_t pot = open->deals > 1 ? open->board.kitti.pot : 1;
    open->board.kitti = (taas_kitti_board){.taker = TAAS_NO_SEAT, .pot = pot};
    open->turn = 0;
    state->face_down = dealing_outside_hands(deal);
    report_hands(events, TAAS_KITTI_DEALT, state);
}
