/* Two Dhumbal players. Both choose a throw and its pick together. */
#include <math.h>

#include "rivals/rival.h"

enum { TOTALS = 11 }; /* no higher total can call or catch */

typedef struct memory {
    const taas_view *view;
    taas_cards hand;
    taas_cards unseen;
    taas_cards known[TAAS_MAX_SEATS]; /* taken from the floor and still held */
    int ceiling[TAAS_MAX_SEATS];      /* its last single throw, which was likely its highest card */
    bool drew[TAAS_MAX_SEATS];        /* after that throw */
} memory;

/* How bad a hand is to be left with. */
typedef double hand_cost(taas_cards hand);

static memory remember(const taas_view *view)
{
    const taas_dhumbal_board *board = &view->open.board.dhumbal;
    memory self = {.view = view, .hand = taas_view_hand(view)};
    self.unseen = TAAS_DECK & ~(self.hand | board->floor | board->thrown | board->dead);
    for (int i = 0; i < view->history_size; i++) {
        const taas_event *event = &view->history[i];
        if (event->kind == TAAS_DHUMBAL_THREW) {
            self.known[event->seat] &= ~event->cards;
            if (event->count == 1)
                self.ceiling[event->seat] = taas_dhumbal_total(event->cards);
        } else if (event->kind == TAAS_DHUMBAL_TOOK || event->kind == TAAS_DHUMBAL_DREW) {
            self.known[event->seat] |= event->cards;
            self.drew[event->seat] = event->kind == TAAS_DHUMBAL_DREW;
        }
    }
    for (int seat = 0; seat < view->open.players; seat++)
        self.unseen &= ~self.known[seat];
    return self;
}

/* Adds an unseen card to the chances of each total. `ceiling` is 0 if any card is as likely. */
static void add_hidden_card(const memory *self, int ceiling, double chances[TOTALS])
{
    double next[TOTALS] = {0};
    double all = 1e-9;
    for (taas_cards rest = self->unseen; rest;) {
        const int value = taas_dhumbal_value(taas_take_first(&rest));
        const double weight = ceiling && value > ceiling ? 0.05 : 1;
        all += weight;
        for (int total = value; total < TOTALS; total++)
            next[total] += weight * chances[total - value];
    }
    for (int total = 0; total < TOTALS; total++)
        chances[total] = next[total] / all;
}

/* The chance that some other hand adds up to `most` or less. */
static double anyone_within(const memory *self, int most)
{
    double nobody = 1;
    for (int seat = 0; seat < self->view->open.players; seat++) {
        const int shown = taas_dhumbal_total(self->known[seat]);
        if (seat == self->view->seat || !self->view->hand_sizes[seat] || shown > most)
            continue;
        double chances[TOTALS] = {0};
        chances[shown] = 1;
        const int hidden = self->view->hand_sizes[seat] - taas_count(self->known[seat]);
        for (int i = 0; i < hidden; i++)
            add_hidden_card(self, i == 0 && self->drew[seat] ? 0 : self->ceiling[seat], chances);
        double within = 0;
        for (int total = 0; total <= most && total < TOTALS; total++)
            within += chances[total];
        nobody *= 1 - within;
    }
    return 1 - nobody;
}

static taas_card card_above(taas_card card)
{
    if (taas_rank(card) == TAAS_KING)
        return TAAS_NO_CARD;
    return taas_card_of(taas_dhumbal_value(card) + 1, taas_suit(card));
}

/* The set or run that sheds most, or else the highest card. */
static taas_cards heaviest_throw(taas_cards hand)
{
    taas_cards best = 0;
    for (taas_cards rest = hand; rest;) {
        const taas_card first = taas_take_first(&rest);
        const taas_cards set = hand & taas_all_of_rank(taas_rank(first));
        taas_cards run = 0;
        for (taas_card card = first; taas_has(hand, card); card = card_above(card))
            run |= taas_only(card);
        if (taas_dhumbal_total(set) > taas_dhumbal_total(best))
            best = set;
        if (taas_count(run) >= 3 && taas_dhumbal_total(run) >= taas_dhumbal_total(best))
            best = run;
    }
    return best;
}

/* Looks two throws ahead, and so prizes cards that leave together. */
static double cost_to_builder(taas_cards hand)
{
    const taas_cards next = hand & ~heaviest_throw(hand);
    const taas_cards later = next & ~heaviest_throw(next);
    const int total = taas_dhumbal_total(hand);
    return 0.45 * total + 0.45 * taas_dhumbal_total(next) + 0.3 * taas_dhumbal_total(later) +
           1.2 * (taas_count(next) + taas_count(later)) - (total < TOTALS ? 5 : 0);
}

static double cost_to_lurker(taas_cards hand)
{
    const taas_cards next = hand & ~heaviest_throw(hand);
    return taas_dhumbal_total(hand) + 0.6 * taas_dhumbal_total(next) + 1.5 * taas_count(next);
}

static double cost_of_pick(const memory *self, taas_cards kept, taas_cards card, hand_cost *cost)
{
    if (card)
        return cost(kept | card);
    const taas_cards stock = self->unseen ? self->unseen : self->view->open.board.dhumbal.dead;
    double sum = 0;
    for (taas_cards rest = stock; rest;)
        sum += cost(kept | taas_only(taas_take_first(&rest)));
    return sum / fmax(taas_count(stock), 1);
}

/* The rules say which floor cards a throw opens up. */
static taas_cards pickable_after(const memory *self, taas_move throw)
{
    const int seat = self->view->seat;
    taas_state thrown = {.open = self->view->open};
    taas_chance chance = {0};
    taas_cards pickable = 0;
    thrown.hands[seat] = self->hand;
    taas_play(&thrown, seat, throw, &chance, NULL);
    for (taas_cards rest = thrown.open.board.dhumbal.floor; rest;) {
        const taas_move pick = {.verb = TAAS_DHUMBAL_PICK_FLOOR,
                                .cards = taas_only(taas_take_first(&rest))};
        taas_state trial = thrown;
        if (!taas_play(&trial, seat, pick, &chance, NULL))
            pickable |= pick.cards;
    }
    return pickable;
}

static double cost_of_move(const memory *self, taas_move move, hand_cost *cost)
{
    if (move.verb != TAAS_DHUMBAL_THROW)
        return cost_of_pick(self, self->hand, move.cards, cost);
    const taas_cards kept = self->hand & ~move.cards;
    double least = cost_of_pick(self, kept, 0, cost);
    for (taas_cards rest = pickable_after(self, move); rest;)
        least = fmin(least, cost(kept | taas_only(taas_take_first(&rest))));
    return least;
}

static taas_move cheapest_move(const rival_turn *turn, const memory *self, hand_cost *cost)
{
    taas_move best = turn->moves[0];
    double least = INFINITY;
    for (int i = 0; i < turn->count; i++) {
        if (turn->moves[i].verb == TAAS_DHUMBAL_CALL)
            continue;
        const double value = cost_of_move(self, turn->moves[i], cost);
        if (value < least) {
            least = value;
            best = turn->moves[i];
        }
    }
    return best;
}

static const taas_move call = {.verb = TAAS_DHUMBAL_CALL};

taas_move rival_builder(const rival_turn *turn)
{
    const memory self = remember(&turn->view);
    if (!taas_refusal(&turn->view, call) &&
        anyone_within(&self, taas_dhumbal_total(self.hand)) < 0.3)
        return call;
    return cheapest_move(turn, &self, cost_to_builder);
}

/* Whether a card on the floor lets the hand stay about as low after this throw. */
static bool stays_low(const memory *self, taas_move throw)
{
    for (taas_cards rest = pickable_after(self, throw); rest;)
        if (taas_dhumbal_value(taas_take_first(&rest)) <= taas_dhumbal_total(throw.cards) + 1)
            return true;
    return false;
}

taas_move rival_lurker(const rival_turn *turn)
{
    const memory self = remember(&turn->view);
    const taas_move move = cheapest_move(turn, &self, cost_to_lurker);
    if (taas_refusal(&turn->view, call))
        return move;
    const bool caller_likely = anyone_within(&self, turn->view.open.board.dhumbal.threshold) > 0.1;
    const bool waits = caller_likely && stays_low(&self, move);
    return waits || anyone_within(&self, taas_dhumbal_total(self.hand)) > 0.15 ? move : call;
}
