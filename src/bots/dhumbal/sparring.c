#include "bots/dhumbal/policy.h"
#include "bots/game_bots.h"

/* After the rule-based agent that won the tournament of arXiv 2510.11736. */
static taas_move play_greedily(const taas_view *view, taas_rng *rng)
{
    enum { LOW_CARD = 4 };
    (void)rng;
    const taas_public *open = &view->open;
    if (open->phase == TAAS_DHUMBAL_PICKING)
        return dhumbal_pick_move(dhumbal_cheap_card(
            dhumbal_pickable(open, view->seat, open->board.dhumbal.thrown), LOW_CARD));
    if (dhumbal_may_call(open, taas_view_hand(view)))
        return (taas_move){.verb = TAAS_DHUMBAL_CALL};
    return dhumbal_throw_move(
        dhumbal_biggest_throw(dhumbal_scale_of(open), taas_view_hand(view), DHUMBAL_USUAL_BONUS));
}

const sparring_bot dhumbal_sparring[] = {
    {"random", sparring_at_random}, {"greedy", play_greedily}, {0}};
