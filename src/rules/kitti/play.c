/* Laying sets, and the shows that follow. */
#include "rules/kitti/play.h"
#include "rules/kitti/hooks.h"
#include "rules/race.h"
#include "rules/report.h"

void kitti_sort_sets(const taas_rules *rules, taas_cards sets[TAAS_KITTI_SETS])
{
    for (int i = 1; i < TAAS_KITTI_SETS; i++) {
        const taas_cards moved = sets[i];
        const int strength = taas_kitti_strength(rules, moved);
        int place = i;
        for (; place > 0 && taas_kitti_strength(rules, sets[place - 1]) < strength; place--)
            sets[place] = sets[place - 1];
        sets[place] = moved;
    }
}

/* Returns who wins it, or TAAS_NO_SEAT. */
static int hold_show(const taas_state *state, int show, taas_events *events)
{
    int winner = TAAS_NO_SEAT;
    int best = 0;
    for (int seat = 0; seat < state->open.players; seat++) {
        const int strength = taas_kitti_strength(&state->open.rules, state->piles[seat][show]);
        report(events, TAAS_KITTI_SHOWED, seat, state->piles[seat][show]);
        if (strength >= best)
            winner = strength > best ? seat : TAAS_NO_SEAT;
        best = strength > best ? strength : best;
    }
    if (winner == TAAS_NO_SEAT)
        report(events, TAAS_KITTI_TIED, TAAS_NO_SEAT, 0);
    else
        report(events, TAAS_KITTI_WON, winner, state->piles[winner][show]);
    return winner;
}

static void score(taas_public *open, int kind, int points, taas_events *events)
{
    const int seat = open->board.kitti.taker;
    taas_event scored = event_of(kind, seat, TAAS_NO_SEAT, 0);
    scored.points = (uint8_t)points;
    report_event(events, scored);
    open->scores[seat] = (int16_t)(open->scores[seat] + points);
}

static void settle(taas_state *state, taas_events *events)
{
    taas_public *open = &state->open;
    taas_kitti_board *board = &open->board.kitti;
    unsigned won[TAAS_MAX_SEATS] = {0};
    for (int seat = 0; seat < open->players; seat++)
        kitti_sort_sets(&open->rules, state->piles[seat]);
    for (int show = 0; show < TAAS_KITTI_SETS; show++) {
        const int winner = hold_show(state, show, events);
        if (winner != TAAS_NO_SEAT && kitti_takes_pot(&open->rules, won[winner] |= 1U << show))
            board->taker = (taas_seat)winner;
    }
    if (board->taker == TAAS_NO_SEAT) {
        report(events, TAAS_KITTI_KITTI, TAAS_NO_SEAT, 0);
        board->pot = (uint8_t)(board->pot + (board->pot < TAAS_KITTI_MAX_POT));
    } else {
        score(open, TAAS_KITTI_TOOK, board->pot, events);
        if (taas_count(won[board->taker]) == TAAS_KITTI_SETS)
            score(open, TAAS_KITTI_SALAMI, 1, events);
        board->pot = 1;
    }
    race_end_deal(open, kitti_target(open));
}

static void lay(taas_state *state, int seat, int kind, taas_cards set, taas_events *events)
{
    state->piles[seat][state->open.board.kitti.laid[seat]++] = set;
    state->hands[seat] &= ~set;
    report_secret(events, kind, seat, TAAS_NO_SEAT, set);
}

void kitti_apply(taas_state *state, int seat, taas_move move, taas_chance *chance,
                 taas_events *events)
{
    (void)chance;
    lay(state, seat, TAAS_KITTI_LAID, move.cards, events);
    if (taas_count(state->hands[seat]) == TAAS_KITTI_SET_SIZE)
        lay(state, seat, TAAS_KITTI_LAID_LAST, state->hands[seat], events);
    const taas_seats arranging = kitti_to_move(&state->open);
    if (arranging)
        state->open.turn = taas_seat_after(arranging, TAAS_NO_SEAT);
    else
        settle(state, events);
}
