/* Follows the cards through a view's history, for the plausible_check of a game with a stock and a
 * floor. Each step returns whether it could have happened. */
#ifndef TABLE_CARD_TRAIL_H
#define TABLE_CARD_TRAIL_H

#include <taas/game.h>

/* Starts with TAAS_DECK_SIZE in `stock`, and otherwise as all zeros. */
typedef struct card_trail {
    taas_cards known[TAAS_MAX_SEATS];
    int sizes[TAAS_MAX_SEATS];
    taas_cards floor, dead;
    taas_cards placed; /* every card whose place is known */
    taas_seats dealt;
    int stock;
} card_trail;

/* The event of each of these must have a seat. */
bool card_trail_deal(card_trail *self, const taas_event *event, int hand_size);
bool card_trail_draw(card_trail *self, const taas_event *event);
bool card_trail_take(card_trail *self, const taas_event *event);
/* The cards leave the hand, and the caller says where they lie. */
bool card_trail_throw(card_trail *self, const taas_event *event);

/* One card leaves the stock, likewise. */
bool card_trail_turn_up(card_trail *self, taas_cards card);
bool card_trail_reshuffle(card_trail *self, taas_cards cards);

/* Whether the view's hands and stock are where the trail ends. */
bool card_trail_ends_at(const card_trail *self, const taas_view *view);

#endif
