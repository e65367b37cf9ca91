/* Kitti's part of table/plausible.h: it plays the history again by the rules, with spare cards in
 * place of the hidden ones, and expects the same view. */
#include <string.h>

#include "rules/kitti/play.h"
#include "table/plausible.h"

static taas_cards cards_seen_with(const taas_view *view, int seat)
{
    taas_cards cards = view->hands[seat];
    for (int i = 0; i < TAAS_KITTI_SETS; i++)
        cards |= view->piles[seat][i];
    return cards;
}

static taas_cards first_of(taas_cards cards, int count)
{
    taas_cards taken = 0;
    while (cards && count-- > 0)
        taken |= taas_only(taas_take_first(&cards));
    return taken;
}

static bool begin(const taas_view *view, taas_state *state, taas_events *events)
{
    const taas_public *open = &view->open;
    taas_deal deal = taas_empty_deal();
    taas_error error;
    deal.first = 0; /* is not sent, and makes no difference */
    deal.stock = TAAS_DECK;
    for (int seat = 0; seat < open->players; seat++)
        deal.stock &= ~(deal.hands[seat] = cards_seen_with(view, seat));
    for (int seat = 0; seat < open->players; seat++)
        if (!deal.hands[seat])
            deal.stock &= ~(deal.hands[seat] = first_of(deal.stock, TAAS_KITTI_HAND));
    return taas_start(state, open->game, open->players, open->rules, NULL, &error) &&
           taas_begin(state, &deal, events, &error);
}

/* Sets the scores and the pot to what they were before the deal. */
static bool restore_stakes(const taas_view *view, taas_public *before)
{
    uint8_t *pot = &before->board.kitti.pot;
    memcpy(before->scores, view->open.scores, sizeof before->scores);
    *pot = view->open.board.kitti.pot;
    for (const taas_event *event = view->history; event < view->history + view->history_size;
         event++) {
        if (event->kind == TAAS_KITTI_KITTI)
            --*pot;
        else if (event->kind == TAAS_KITTI_TOOK)
            *pot = event->points;
        if (event->points && (event->seat < 0 || before->scores[event->seat] < event->points))
            return false;
        if (event->points)
            before->scores[event->seat] = (int16_t)(before->scores[event->seat] - event->points);
    }
    return *pot > 0 && *pot <= TAAS_KITTI_MAX_POT;
}

/* Whether the events are the next in the history. Moves `*at` past them. */
static bool come_next(const taas_view *view, const taas_events *events, int *at)
{
    if (*at + events->count > view->history_size)
        return false;
    for (int i = 0; i < events->count; i++) {
        const taas_event made = taas_event_seen_by(events->list[i], view->seat);
        const taas_event *told = &view->history[(*at)++];
        if (made.kind != told->kind || made.seat != told->seat || made.cards != told->cards ||
            made.count != told->count || made.points != told->points)
            return false;
    }
    return true;
}

static bool lay(const taas_view *view, const taas_event *event, taas_state *state,
                taas_events *events)
{
    const int seat = event->seat;
    if (!taas_is_to_move(&state->open, seat))
        return false;
    taas_cards set = event->cards;
    if (!set)
        set = view->piles[seat][state->open.board.kitti.laid[seat]];
    if (!set)
        set = first_of(state->hands[seat], TAAS_KITTI_SET_SIZE);
    return !taas_play(state, seat, kitti_set_move(set), &(taas_chance){0}, events);
}

static bool looks_the_same(const taas_view *view, const taas_state *state)
{
    const taas_kitti_board *board = &view->open.board.kitti;
    const taas_kitti_board *played = &state->open.board.kitti;
    const bool is_over = state->open.status != TAAS_PLAYING;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        const bool is_shown = is_over || seat == view->seat || view->seat == TAAS_REFEREE;
        if (board->laid[seat] != played->laid[seat] ||
            view->hand_sizes[seat] != taas_count(state->hands[seat]) ||
            (is_shown
                 ? memcmp(view->piles[seat], state->piles[seat], sizeof state->piles[seat]) != 0
                 : cards_seen_with(view, seat) != 0))
            return false;
    }
    return view->open.status == state->open.status && view->open.turn == state->open.turn &&
           view->open.seated == state->open.seated && view->open.winners == state->open.winners &&
           board->taker == played->taker && board->pot == played->pot &&
           view->face_down_size == taas_count(state->face_down);
}

bool kitti_is_plausible(const taas_view *view)
{
    taas_state state;
    taas_events events = {0};
    int at = 0;
    if (!begin(view, &state, &events) || !come_next(view, &events, &at) ||
        !restore_stakes(view, &state.open))
        return false;
    while (at < view->history_size) {
        if (!lay(view, &view->history[at], &state, &events) || !come_next(view, &events, &at))
            return false;
    }
    return looks_the_same(view, &state);
}
