#include "bots/dhumbal/policy.h"

taas_cards dhumbal_biggest_throw(taas_cards hand)
{
    taas_cards throws[DHUMBAL_MAX_THROWS];
    taas_cards biggest = 0;
    int biggest_worth = 0;
    for (int i = dhumbal_throws(hand, throws) - 1; i >= 0; i--) {
        /* Each card fewer in the hand saves a turn later on. */
        const int worth = taas_dhumbal_total(throws[i]) + 2 * taas_count(throws[i]);
        if (worth > biggest_worth) {
            biggest = throws[i];
            biggest_worth = worth;
        }
    }
    return biggest;
}

taas_card dhumbal_cheap_card(taas_cards cards, int most)
{
    for (int value = 1; value <= most; value++) {
        const taas_cards found = cards & taas_all_of_rank(value == 1 ? TAAS_ACE : value);
        if (found)
            return taas_first(found);
    }
    return TAAS_NO_CARD;
}

/* The cards of the hand that make a set or run with one more card. */
static taas_cards meld_mates(taas_cards hand, taas_card card)
{
    const taas_cards lowered = dhumbal_aces_down(hand | taas_only(card));
    const taas_cards starts = lowered & lowered >> 1 & lowered >> 2;
    const taas_cards run = dhumbal_aces_up(starts | starts << 1 | starts << 2);
    return hand & (taas_has(run, card) ? run : taas_all_of_rank(taas_rank(card)));
}

dhumbal_plan dhumbal_by_instinct(const taas_public *open, taas_cards hand)
{
    enum { CHEAP = 3 };
    const taas_cards biggest = dhumbal_biggest_throw(hand);
    const taas_cards floor = dhumbal_pickable(open, open->turn, biggest);
    const bool nearly_done =
        taas_dhumbal_total(hand & ~biggest) < open->board.dhumbal.threshold / 2;
    for (taas_cards rest = nearly_done ? 0 : floor; rest;) {
        const taas_card card = taas_take_first(&rest);
        const taas_cards mates = meld_mates(hand, card);
        if (!mates || mates == hand)
            continue;
        const taas_cards shed = (mates & biggest) ? dhumbal_biggest_throw(hand & ~mates) : biggest;
        if (taas_dhumbal_total(shed) > CHEAP &&
            taas_has(dhumbal_pickable(open, open->turn, shed), card))
            return (dhumbal_plan){.shed = shed, .pick = card};
    }
    return (dhumbal_plan){.shed = biggest, .pick = dhumbal_cheap_card(floor, CHEAP + nearly_done)};
}

static int list_plans(const taas_view *view, dhumbal_plan plans[DHUMBAL_MAX_PLANS])
{
    taas_cards throws[DHUMBAL_MAX_THROWS] = {view->open.board.dhumbal.thrown};
    const int throw_count = throws[0] ? 1 : dhumbal_throws(taas_view_hand(view), throws);
    int count = 0;
    for (int i = 0; i < throw_count; i++) {
        plans[count++] = (dhumbal_plan){.shed = throws[i], .pick = TAAS_NO_CARD};
        for (taas_cards floor = dhumbal_pickable(&view->open, view->seat, throws[i]); floor;)
            plans[count++] = (dhumbal_plan){.shed = throws[i], .pick = taas_take_first(&floor)};
    }
    return count;
}

/* Roughly how far a hand is from a safe call: mostly what its next throw will leave. */
static double burden(taas_cards hand, int threshold)
{
    const int total = taas_dhumbal_total(hand);
    const taas_cards left = hand & ~dhumbal_biggest_throw(hand);
    const double callable = total <= threshold ? 3 : 0;
    return 0.4 * total + 0.6 * taas_dhumbal_total(left) + 1.5 * taas_count(left) - callable;
}

int dhumbal_rank_plans(const taas_view *view, const dhumbal_belief *belief,
                       dhumbal_plan plans[DHUMBAL_MAX_PLANS])
{
    const taas_dhumbal_board *board = &view->open.board.dhumbal;
    const taas_cards stock =
        view->face_down_size ? belief->unplaced & belief->stock_of : board->dead;
    const int count = list_plans(view, plans);
    for (int i = 0; i < count; i++) {
        dhumbal_plan plan = plans[i];
        const taas_cards kept = taas_view_hand(view) & ~plan.shed;
        const taas_cards outcomes = plan.pick ? taas_only(plan.pick) : stock;
        for (taas_cards rest = outcomes; rest;)
            plan.burden += burden(kept | taas_only(taas_take_first(&rest)), board->threshold);
        plan.burden /= taas_count(outcomes);
        int place = i;
        for (; place > 0 && plans[place - 1].burden > plan.burden; place--)
            plans[place] = plans[place - 1];
        plans[place] = plan;
    }
    return count;
}

taas_move dhumbal_plan_move(const taas_view *view, dhumbal_plan plan)
{
    return view->open.phase == TAAS_DHUMBAL_THROWING ? dhumbal_throw_move(plan.shed)
                                                     : dhumbal_pick_move(plan.pick);
}
