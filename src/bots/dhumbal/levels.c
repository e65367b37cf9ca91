/* The three Dhumbal players. */
#include "bots/dhumbal/hard.h"
#include "bots/dhumbal/policy.h"

static const taas_move call = {.verb = TAAS_DHUMBAL_CALL};

/* A beginner calls the moment it can, takes any low card, and overlooks some sets and runs. */
static taas_move play_easy(const taas_bot *bot, const taas_view *view, taas_rng *rng)
{
    enum { LOOKS_LOW = 5, OVERLOOK_PERCENT = 30 };
    (void)bot;
    const taas_public *open = &view->open;
    if (open->phase == TAAS_DHUMBAL_PICKING)
        return dhumbal_pick_move(dhumbal_cheap_card(
            dhumbal_pickable(open, view->seat, open->board.dhumbal.thrown), LOOKS_LOW));
    if (!taas_refusal(view, call))
        return call;
    if (!taas_rng_percent(rng, OVERLOOK_PERCENT))
        return dhumbal_throw_move(dhumbal_biggest_throw(taas_view_hand(view)));
    taas_card highest_first[TAAS_DECK_SIZE];
    taas_cards_sort(taas_view_hand(view), open->game->card_order | TAAS_HIGH_FIRST, highest_first);
    return dhumbal_throw_move(taas_only(highest_first[0]));
}

static bool call_looks_safe(const taas_view *view, const dhumbal_belief *belief, taas_rng *rng)
{
    enum { WORLDS = 100, ACCEPTABLE_CATCHES = 30 };
    const int total = taas_dhumbal_total(taas_view_hand(view));
    int catches = 0;
    for (int i = 0; i < WORLDS; i++) {
        taas_state world;
        dhumbal_sample(view, belief, rng, &world);
        bool caught = false;
        for (int seat = 0; seat < view->open.players; seat++)
            caught |= seat != view->seat && world.hands[seat] &&
                      taas_dhumbal_total(world.hands[seat]) <= total;
        catches += caught;
    }
    return catches <= ACCEPTABLE_CATCHES;
}

static taas_move play_medium(const taas_bot *bot, const taas_view *view, taas_rng *rng)
{
    dhumbal_belief belief;
    dhumbal_believe(view, &belief);
    if (!bot->stand_in && !taas_refusal(view, call) && call_looks_safe(view, &belief, rng))
        return call;
    dhumbal_plan plans[DHUMBAL_MAX_PLANS];
    dhumbal_rank_plans(view, &belief, plans);
    return dhumbal_plan_move(view, plans[0]);
}

const game_bots dhumbal_bots = {{play_easy, play_medium, dhumbal_search}, dhumbal_sparring};
