/* Dhumbal's part of table/plausible.h: it follows the cards through the history. */
#include "table/plausible.h"
#include "bots/dhumbal/belief.h"
#include "table/card_trail.h"

typedef struct account {
    card_trail cards;
    int turns[TAAS_MAX_SEATS];
    taas_cards thrown;
    int thrower;
    int hand_size; /* as dealt */
} account;

static bool follow_turning_up(account *self, taas_cards cards)
{
    const bool is_due = !self->cards.floor;
    self->cards.floor = cards;
    return is_due && card_trail_turn_up(&self->cards, cards);
}

static bool follow_throw(account *self, const taas_event *event)
{
    const bool is_due = self->cards.floor && !self->thrown;
    self->thrown = event->cards;
    self->thrower = event->seat;
    return is_due && card_trail_throw(&self->cards, event) &&
           ++self->turns[event->seat] <= TAAS_DHUMBAL_MAX_TURNS;
}

static bool follow_pick(account *self, const taas_event *event)
{
    card_trail *cards = &self->cards;
    if (!self->thrown || event->seat != self->thrower ||
        !(event->kind == TAAS_DHUMBAL_TOOK ? card_trail_take : card_trail_draw)(cards, event))
        return false;
    cards->dead |= cards->floor;
    cards->floor = self->thrown;
    self->thrown = 0;
    return true;
}

static bool follow(account *self, const taas_event *event)
{
    const bool has_seat = event->seat >= 0;
    switch (event->kind) {
    case TAAS_DHUMBAL_DEALT:
        return has_seat && !self->cards.floor &&
               card_trail_deal(&self->cards, event, self->hand_size);
    case TAAS_DHUMBAL_TURNED_UP:
        return follow_turning_up(self, event->cards);
    case TAAS_DHUMBAL_THREW:
        return has_seat && follow_throw(self, event);
    case TAAS_DHUMBAL_TOOK:
    case TAAS_DHUMBAL_DREW:
        return follow_pick(self, event);
    case TAAS_DHUMBAL_RESHUFFLED:
        return card_trail_reshuffle(&self->cards, event->cards);
    case TAAS_DHUMBAL_STALEMATE:
        return true;
    case TAAS_DHUMBAL_CAUGHT:
        return has_seat && event->other >= 0;
    default:
        return has_seat && event->count <= self->hand_size;
    }
}

/* Whether every unseen card in a hand can be given an unplaced card. Greedy matching is enough:
 * each came from one shuffle of the stock, and no unplaced card can belong to two shuffles. */
static bool secrets_can_be_placed(const taas_view *view)
{
    dhumbal_belief belief;
    dhumbal_believe(view, &belief);
    taas_cards left = belief.unplaced;
    for (int seat = 0; seat < view->open.players; seat++) {
        const dhumbal_seat_history *history = &belief.histories[seat];
        for (int i = 0; i < history->secret_count; i++) {
            if (history->secrets[i].card != TAAS_NO_CARD)
                continue;
            if (!(left & history->secrets[i].one_of))
                return false;
            left &= ~taas_only(taas_first(left & history->secrets[i].one_of));
        }
    }
    return taas_count(left) == view->face_down_size;
}

static bool turn_can_go_on(const account *self, const taas_view *view)
{
    const taas_public *open = &view->open;
    const taas_dhumbal_board *board = &open->board.dhumbal;
    return open->seated == self->cards.dealt && taas_count(open->seated) > 1 &&
           (open->phase == TAAS_DHUMBAL_PICKING) == (self->thrown != 0) &&
           (!self->thrown || open->turn == self->thrower) && board->turns_left > 0 &&
           board->turns_left <= TAAS_DHUMBAL_MAX_TURNS * open->players &&
           board->threshold == taas_rules_number(open->game, open->rules, TAAS_DHUMBAL_THRESHOLD) &&
           secrets_can_be_placed(view);
}

bool dhumbal_is_plausible(const taas_view *view)
{
    const taas_dhumbal_board *board = &view->open.board.dhumbal;
    account self = {.cards.stock = TAAS_DECK_SIZE, .hand_size = dhumbal_hand_size(&view->open)};
    for (int i = 0; i < view->history_size; i++)
        if (!follow(&self, &view->history[i]))
            return false;
    return self.cards.floor && self.cards.floor == board->floor && self.thrown == board->thrown &&
           self.cards.dead == board->dead && card_trail_ends_at(&self.cards, view) &&
           (view->open.status != TAAS_PLAYING || turn_can_go_on(&self, view));
}
