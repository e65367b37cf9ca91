#include "ui/scene/piles.h"

#include <stdio.h>

#include "ui/widgets/box.h"

void piles_add_target(const scene *self, const ring *seats, rect pile, taas_card value)
{
    enum { CAPTION_WIDTH = 8 };
    const int margin = pile.width < CAPTION_WIDTH ? (CAPTION_WIDTH - pile.width + 1) / 2 : 0;
    pile.height += seats->labels.height;
    ui_add_target(self->screen, box_inset(pile, -margin, 0), ACTION_POINT, value);
}

void piles_draw_stock(const scene *self, const ring *seats, rect place, piles_cursor cursor)
{
    char caption[32];
    snprintf(caption, sizeof caption, "stock %d", self->view->face_down_size);
    card_draw_back(self->screen, place, cursor == PILES_AT_STOCK ? CARD_FOCUSED : 0);
    piles_add_target(self, seats, place, PILES_STOCK);
    if (cursor == PILES_AT_STOCK && place.height > 1)
        ui_text(self->screen, place.x + place.width / 2, seats->labels.y, "▲", ON_FELT, INK_ACCENT);
    piles_draw_caption(self, seats, place, cursor, caption, INK_FAINT);
}

void piles_draw_caption(const scene *self, const ring *seats, rect pile, piles_cursor cursor,
                        const char *words, ink with)
{
    ui_text(self->screen, pile.x + (pile.width - canvas_text_width(words)) / 2,
            seats->labels.y + (seats->labels.height > 1 && cursor != PILES_IDLE), words, ON_FELT,
            with);
}

void piles_draw_drawing(const scene *self, const ring *seats, rect stock)
{
    const rect at_seat = ring_card_at_seat(self, seats, self->moment->seat);
    card_draw_back(self->screen, scene_travel(stock, at_seat, self->progress), 0);
}
