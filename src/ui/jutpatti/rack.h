/* Draws a sorted hand: each pair overlaps and has a brace under it, and the rest stand apart. */
#ifndef UI_JUTPATTI_RACK_H
#define UI_JUTPATTI_RACK_H

#include "ui/jutpatti/pairing.h"
#include "ui/widgets/card.h"

typedef struct rack {
    pairing hand;
    int shown; /* of its cards, from the first; the rest lie face down */
    int most;  /* cards to allow for, so that their size stays the same all through a deal */
    taas_cards fresh, raised;
    taas_card focus;
    bool takes_clicks; /* as ACTION_POINT, with the card as its value */
} rack;

/* As large as `area` allows, with cards no larger than `largest`, in one row or two. */
void rack_draw(ui *screen, const rack *self, card_size largest, rect area);

/* A card by itself, with a tag if it is one of `wilds`. */
void rack_draw_card(ui *screen, rect place, taas_card card, taas_cards wilds, unsigned marks);

#endif
