#include "bots/dhumbal/belief.h"

#include <string.h>

static void receive(dhumbal_hand_belief *hand, const taas_event *event, taas_cards one_of)
{
    hand->known |= event->cards;
    for (int i = 0; !event->cards && i < event->count; i++)
        hand->unknown[hand->unknown_count++] = (dhumbal_unknown){one_of, TAAS_KING};
}

/* Of the unknown cards that this one can have been, takes the newest: older ones are lower. */
static void reveal(dhumbal_hand_belief *hand, taas_card card)
{
    int place = hand->unknown_count - 1;
    while (place > 0 && !taas_has(hand->unknown[place].one_of, card))
        place--;
    hand->unknown_count--;
    memmove(&hand->unknown[place], &hand->unknown[place + 1],
            (size_t)(hand->unknown_count - place) * sizeof hand->unknown[0]);
}

static void note_throw(dhumbal_hand_belief *hand, taas_cards thrown)
{
    for (taas_cards unseen = thrown & ~hand->known; unseen;)
        reveal(hand, taas_take_first(&unseen));
    hand->known &= ~thrown;
    const int total = taas_dhumbal_total(thrown);
    for (int i = 0; i < hand->unknown_count; i++)
        if (total < hand->unknown[i].likely_most)
            hand->unknown[i].likely_most = total;
}

/* The new stock is exactly these cards, so none of them is in a hand. */
static void note_reshuffle(dhumbal_belief *belief, taas_cards stock)
{
    belief->stock_of = stock;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        for (int i = 0; i < belief->hands[seat].unknown_count; i++)
            belief->hands[seat].unknown[i].one_of &= ~stock;
}

void dhumbal_believe(const taas_view *view, dhumbal_belief *belief)
{
    *belief = (dhumbal_belief){.stock_of = TAAS_DECK};
    for (int i = 0; i < view->history_size; i++) {
        const taas_event *event = &view->history[i];
        switch (event->kind) {
        case TAAS_DHUMBAL_DEALT:
        case TAAS_DHUMBAL_TOOK:
        case TAAS_DHUMBAL_DREW:
            receive(&belief->hands[event->seat], event, belief->stock_of);
            break;
        case TAAS_DHUMBAL_THREW:
            note_throw(&belief->hands[event->seat], event->cards);
            break;
        case TAAS_DHUMBAL_RESHUFFLED:
            note_reshuffle(belief, event->cards);
            break;
        default:
            break;
        }
    }
    const taas_dhumbal_board *board = &view->open.board.dhumbal;
    belief->unplaced = TAAS_DECK & ~(board->floor | board->thrown | board->dead);
    for (int seat = 0; seat < view->open.players; seat++)
        belief->unplaced &= ~belief->hands[seat].known;
}

static taas_card sample_card(const dhumbal_unknown *unknown, taas_cards left, taas_rng *rng)
{
    /* People do keep a high card now and then, hoping for a set or run. */
    enum { KEPT_HIGH_PERCENT = 6, MAX_TRIES = 40 };
    const taas_cards from = (left & unknown->one_of) ? left & unknown->one_of : left;
    taas_card card = taas_rng_card(rng, from);
    for (int tries = 0; tries < MAX_TRIES && taas_dhumbal_value(card) > unknown->likely_most &&
                        !taas_rng_percent(rng, KEPT_HIGH_PERCENT);
         tries++)
        card = taas_rng_card(rng, from);
    return card;
}

void dhumbal_sample(const taas_view *view, const dhumbal_belief *belief, taas_rng *rng,
                    taas_state *world)
{
    *world = (taas_state){.open = view->open, .face_down = belief->unplaced};
    const int players = view->open.players;
    const int first = taas_rng_below(rng, players);
    for (int step = 0; step < players; step++) {
        const int seat = (first + step) % players;
        const dhumbal_hand_belief *hand = &belief->hands[seat];
        world->hands[seat] = hand->known;
        for (int i = 0; i < hand->unknown_count; i++) {
            const taas_card card = sample_card(&hand->unknown[i], world->face_down, rng);
            world->hands[seat] |= taas_only(card);
            world->face_down &= ~taas_only(card);
        }
    }
}
