/* Cards laid out side by side to be chosen from: a hand, or the cards on the floor. A click or a
 * label gives ACTION_POINT with the card as its value. */
#ifndef UI_WIDGETS_SPREAD_H
#define UI_WIDGETS_SPREAD_H

#include "ui/widgets/card.h"

typedef struct spread {
    taas_cards cards;
    taas_cards choosable; /* these get labels; if there are any, the others are dimmed */
    taas_cards raised;
    taas_cards fresh;
    unsigned order; /* for taas_cards_sort */
    bool group_suits;
    taas_card focus;
} spread;

/* How wide the cards lie when given at most `room`; more than that if they cannot fit. */
int spread_width(const spread *self, card_size size, int room);

/* Uses the row above `y` for raised cards and the row below the cards for labels. */
void spread_draw(ui *screen, const spread *self, card_size size, int x, int y, int room);

/* For a hand too large for that: one row for each suit, and one for its labels. */
void spread_draw_by_suit(ui *screen, const spread *self, rect area);

/* The choosable card that an arrow, Home or End leads to from the focus. */
taas_card spread_step(const spread *self, action direction);

#endif
