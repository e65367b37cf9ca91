/* Jut Patti's part of table/plausible.h: it follows the cards and the turns through the history. */
#include "table/plausible.h"
#include "rules/jutpatti/play.h"
#include "table/card_trail.h"

typedef struct account {
    const taas_public *open;
    card_trail cards;
    taas_cards turned;
    taas_cards pool; /* what the stock was last made from, less what has been shown since */
    int turn;
    int turns_left;
    int taker;
    bool has_picked;
    bool is_over;
} account;

static bool follow_turning_up(account *self, taas_cards card)
{
    const bool is_due = !self->turned && self->cards.dealt == self->open->seated;
    self->turned = card;
    return is_due && card_trail_turn_up(&self->cards, card);
}

static bool follow_pick(account *self, const taas_event *event)
{
    card_trail *cards = &self->cards;
    const bool could_pick = event->kind == TAAS_JUTPATTI_TOOK
                                ? card_trail_take(cards, event)
                                : !(event->cards & ~self->pool) && card_trail_draw(cards, event);
    cards->dead |= cards->floor;
    cards->floor = 0;
    self->has_picked = true;
    return could_pick;
}

static bool follow_throw(account *self, const taas_event *event)
{
    self->cards.floor = event->cards;
    self->has_picked = false;
    self->turn = taas_seat_after(self->open->seated, self->turn);
    self->turns_left--;
    return event->count == 1 && card_trail_throw(&self->cards, event);
}

static bool follow_call(account *self, const taas_event *event)
{
    const taas_cards known = self->cards.known[event->seat];
    self->is_over = true;
    self->taker = event->seat;
    return taas_count(event->cards) == self->cards.sizes[event->seat] &&
           (event->cards & self->cards.placed) == known && event->points == 1 &&
           taas_jutpatti_unpaired(event->cards, taas_jutpatti_wilds(taas_first(self->turned))) <= 0;
}

static bool follow(account *self, const taas_event *event)
{
    const bool is_under_way = self->turned && self->turns_left > 0;
    const bool is_in_turn = is_under_way && event->seat == self->turn;
    switch ((enum taas_jutpatti_event)event->kind) {
    case TAAS_JUTPATTI_DEALT:
        return event->seat >= 0 && !self->turned &&
               card_trail_deal(&self->cards, event, jutpatti_hand_size(self->open));
    case TAAS_JUTPATTI_TURNED_UP:
        return event->seat < 0 && follow_turning_up(self, event->cards);
    case TAAS_JUTPATTI_TOOK:
    case TAAS_JUTPATTI_DREW:
        return is_in_turn && !self->has_picked && follow_pick(self, event);
    case TAAS_JUTPATTI_RESHUFFLED:
        self->pool = event->cards;
        return is_under_way && !self->has_picked &&
               card_trail_reshuffle(&self->cards, event->cards);
    case TAAS_JUTPATTI_THREW:
        self->pool &= ~event->cards;
        return is_in_turn && self->has_picked && follow_throw(self, event);
    case TAAS_JUTPATTI_CALLED:
        return is_in_turn && self->has_picked && follow_call(self, event);
    case TAAS_JUTPATTI_STALEMATE:
        self->is_over = true;
        return self->turns_left == 0;
    }
    return false;
}

static bool board_agrees(const account *self)
{
    const taas_jutpatti_board *board = &self->open->board.jutpatti;
    return self->turned && taas_first(self->turned) == board->turned &&
           self->cards.floor == board->floor && self->cards.dead == board->dead &&
           self->turns_left == board->turns_left && self->taker == board->taker;
}

static bool turn_can_go_on(const account *self)
{
    const taas_public *open = self->open;
    return open->turn == self->turn && self->turns_left > 0 &&
           (open->phase == TAAS_JUTPATTI_THROWING) == self->has_picked &&
           taas_count(self->pool & ~self->cards.placed) >= self->cards.stock;
}

/* The score sheet sorts every hand, so at the end they must all be there. */
static bool hands_are_shown(const account *self, const taas_view *view)
{
    for (int seat = 0; seat < view->open.players; seat++)
        if (!view->hands[seat] ||
            (view->hands[seat] & self->cards.placed) != self->cards.known[seat])
            return false;
    return true;
}

/* A view from the hall does not say who was first. */
static int starter_of(const taas_view *view)
{
    for (int i = 0; i < view->history_size; i++)
        if (view->history[i].kind == TAAS_JUTPATTI_DREW)
            return view->history[i].seat;
    return view->open.turn;
}

bool jutpatti_is_plausible(const taas_view *view)
{
    const taas_public *open = &view->open;
    account self = {.open = open,
                    .cards.stock = TAAS_DECK_SIZE,
                    .pool = TAAS_DECK,
                    .turn = starter_of(view),
                    .turns_left = TAAS_JUTPATTI_MAX_TURNS * open->players,
                    .taker = TAAS_NO_SEAT};
    if (taas_count(open->seated) != open->players || !taas_seats_have(open->seated, self.turn))
        return false;
    for (int i = 0; i < view->history_size; i++)
        if (self.is_over || !follow(&self, &view->history[i]))
            return false;
    return board_agrees(&self) && card_trail_ends_at(&self.cards, view) &&
           self.is_over == (open->status != TAAS_PLAYING) &&
           (self.is_over ? hands_are_shown(&self, view) : turn_can_go_on(&self));
}
