/* The stock and the floor, in games where a turn picks from one of them. */
#ifndef UI_SCENE_PILES_H
#define UI_SCENE_PILES_H

#include "ui/scene/ring.h"

/* As a cursor's place or a click's value, beside the cards of the floor. */
#define PILES_STOCK TAAS_NO_CARD

/* Whether the viewer is to pick, which leaves a row under the piles for the cursor's mark. */
typedef enum piles_cursor { PILES_IDLE, PILES_AT_STOCK, PILES_AT_FLOOR } piles_cursor;

/* A tap on the pile or on its caption points at `value`. */
void piles_add_target(const scene *self, const ring *seats, rect pile, taas_card value);

/* With its count as a caption. */
void piles_draw_stock(const scene *self, const ring *seats, rect place, piles_cursor cursor);

void piles_draw_caption(const scene *self, const ring *seats, rect pile, piles_cursor cursor,
                        const char *words, ink with);

/* The moment's card, face down, on its way from the stock to the moment's seat. */
void piles_draw_drawing(const scene *self, const ring *seats, rect stock);

#endif
