/* Two Donkey players. Neither asks or declares, and both accept. */
#include <math.h>

#include "rivals/rival.h"

typedef struct memory {
    const taas_view *view;
    const taas_donkey_board *board;
    taas_cards hand;
    taas_cards others;                       /* every card in another hand */
    taas_cards unplaced;                     /* those whose holder is not known */
    taas_cards known[TAAS_MAX_SEATS];        /* seen to go into that hand */
    taas_cards refused[TAAS_MAX_SEATS];      /* suits of which it has only known cards */
    double odds[TAAS_MAX_SEATS][TAAS_SUITS]; /* that it holds one given unplaced card of the suit */
} memory;

static void recall_events(memory *self)
{
    taas_cards led = 0;
    for (int i = 0; i < self->view->history_size; i++) {
        const taas_event *event = &self->view->history[i];
        switch (event->kind) {
        case TAAS_DONKEY_LED:
        case TAAS_DONKEY_DREW:
            led = taas_all_of_suit(taas_suit(taas_first(event->cards)));
            self->known[event->seat] &= ~event->cards;
            break;
        case TAAS_DONKEY_PLAYED:
        case TAAS_DONKEY_CUT:
            self->refused[event->seat] |= event->cards & led ? 0 : led;
            self->known[event->seat] &= ~event->cards;
            break;
        case TAAS_DONKEY_PICKED_UP:
            self->known[event->seat] |= event->cards;
            break;
        case TAAS_DONKEY_SWAPPED:
            self->known[event->other] |= event->cards;
            break;
        case TAAS_DONKEY_ACCEPTED:
            self->known[event->other] |= self->known[event->seat] | event->cards;
            self->refused[event->other] &= self->refused[event->seat];
            self->known[event->seat] = 0;
            break;
        default:
            break;
        }
    }
}

/* Scales the odds by turns to fit each hand's size and each card's having one holder. */
static void fit_odds(memory *self)
{
    const int players = self->view->open.players;
    for (int seat = 0; seat < players; seat++) {
        const int hidden = self->view->hand_sizes[seat] - taas_count(self->known[seat]);
        double expected = 1e-9;
        for (int suit = 0; suit < TAAS_SUITS; suit++)
            expected +=
                self->odds[seat][suit] * taas_count(self->unplaced & taas_all_of_suit(suit));
        for (int suit = 0; suit < TAAS_SUITS; suit++)
            self->odds[seat][suit] *= hidden / expected;
    }
    for (int suit = 0; suit < TAAS_SUITS; suit++) {
        double sum = 1e-9;
        for (int seat = 0; seat < players; seat++)
            sum += self->odds[seat][suit];
        for (int seat = 0; seat < players; seat++)
            self->odds[seat][suit] /= sum;
    }
}

static memory remember(const taas_view *view)
{
    const taas_donkey_board *board = &view->open.board.donkey;
    memory self = {.view = view, .board = board, .hand = taas_view_hand(view)};
    self.others = TAAS_DECK & ~(self.hand | board->table | board->discards | board->out_of_play);
    self.unplaced = self.others;
    recall_events(&self);
    for (int seat = 0; seat < view->open.players; seat++) {
        self.known[seat] &= self.others;
        self.unplaced &= ~self.known[seat];
        for (int suit = 0; suit < TAAS_SUITS; suit++)
            self.odds[seat][suit] =
                seat != view->seat && !(self.refused[seat] & taas_all_of_suit(suit));
    }
    for (int pass = 0; pass < 8; pass++)
        fit_odds(&self);
    return self;
}

/* The chance that a seat has none of some cards of one suit. */
static double lacks(const memory *self, int seat, int suit, taas_cards cards)
{
    if (self->known[seat] & cards)
        return 0;
    return pow(1 - self->odds[seat][suit], taas_count(self->unplaced & cards));
}

typedef struct outlook {
    double picks_up;
    double leads_next;
} outlook;

/* For a card that tops the table, if those who follow duck whenever they can. */
static outlook foresee(const memory *self, taas_card card, taas_seats waiting)
{
    const int suit = taas_suit(card);
    outlook result = {.leads_next = 1};
    waiting = taas_seats_without(waiting, self->view->seat);
    for (int seat = self->view->seat; waiting; waiting = taas_seats_without(waiting, seat)) {
        seat = taas_seat_after(waiting, seat);
        result.picks_up += result.leads_next * lacks(self, seat, suit, taas_all_of_suit(suit));
        result.leads_next *= 1 - lacks(self, seat, suit, taas_below(card));
    }
    return result;
}

static double danger_of_leading(const memory *self, taas_cards hand)
{
    double least = hand ? 1 : 0;
    while (hand) {
        const outlook next = foresee(self, taas_take_first(&hand), self->board->holding);
        least = fmin(least, next.picks_up + 0.1 * next.leads_next);
    }
    return least;
}

/* How good it is to be rid of a card: high among those still out, or the last of its suit. */
static double burden(const memory *self, taas_card card)
{
    const taas_cards suit = taas_all_of_suit(taas_suit(card));
    const int out = taas_count(self->others & suit);
    const double height = (taas_count(self->others & taas_below(card)) + 0.5) / (out + 1);
    return height + 0.5 / taas_count(self->hand & suit) + 0.002 * taas_rank(card);
}

static bool would_top(const taas_donkey_board *board, taas_card card)
{
    const taas_card top = board->played[board->top];
    return !board->table_size || (taas_suit(card) == taas_suit(top) && card > top);
}

static bool is_free_round(const memory *self)
{
    return self->board->opening &&
           self->view->open.rules.value[TAAS_DONKEY_FIRST_ROUND] == TAAS_DONKEY_FIRST_FREE;
}

static double worth_to_counter(const memory *self, taas_card card)
{
    const taas_cards rest = self->hand & ~taas_only(card);
    if (!would_top(self->board, card) || is_free_round(self))
        return burden(self, card);
    const outlook next = foresee(self, card, self->board->waiting);
    return burden(self, card) - next.picks_up * (2.5 + 0.5 * self->board->table_size) -
           2 * next.leads_next * danger_of_leading(self, rest);
}

/* Counts no odds: it strips its shortest suit, and plays low only where a cut is plain to see. */
static double worth_to_cutter(const memory *self, taas_card card)
{
    const taas_cards suit = taas_all_of_suit(taas_suit(card));
    const taas_seats after = taas_seats_without(self->board->waiting, self->view->seat);
    const double shortness = -4.0 * taas_count(self->hand & suit);
    if (!would_top(self->board, card) || is_free_round(self))
        return shortness + taas_rank(card);
    bool cut_coming = taas_count(self->others & suit) < taas_count(after);
    for (int seat = 0; seat < self->view->open.players; seat++)
        cut_coming |= taas_seats_have(after, seat) && (self->refused[seat] & suit) &&
                      !(self->known[seat] & suit);
    if (cut_coming)
        return -200 - taas_rank(card);
    if (after && taas_count(self->others & suit) < 2 * taas_count(after) + 1)
        return -100 - taas_rank(card);
    return shortness + taas_rank(card);
}

static taas_move best_card(const rival_turn *turn, double (*worth)(const memory *, taas_card))
{
    if (turn->view.open.phase == TAAS_DONKEY_ANSWERING)
        return (taas_move){.verb = TAAS_DONKEY_ACCEPT};
    const memory self = remember(&turn->view);
    taas_move best = turn->moves[0];
    double most = -INFINITY;
    for (int i = 0; i < turn->count; i++) {
        const taas_move move = turn->moves[i];
        if (move.verb != TAAS_DONKEY_PLAY)
            continue;
        const double value = worth(&self, taas_first(move.cards));
        if (value > most) {
            most = value;
            best = move;
        }
    }
    return best;
}

taas_move rival_counter(const rival_turn *turn)
{
    return best_card(turn, worth_to_counter);
}

taas_move rival_cutter(const rival_turn *turn)
{
    return best_card(turn, worth_to_cutter);
}
