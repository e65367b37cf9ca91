/* Card faces and backs. Nothing depends on colour: focus is a heavy border, a new card has a dot.
 */
#ifndef UI_WIDGETS_CARD_H
#define UI_WIDGETS_CARD_H

#include "ui/ui.h"

typedef struct card_size {
    int width, height;
} card_size;

extern const card_size card_chip; /* one row; its focus takes a column on each side */
extern const card_size card_small;
extern const card_size card_medium;
extern const card_size card_large;

enum { CARD_FOCUSED = 1, CARD_DIMMED = 2, CARD_FRESH = 4 };

static inline rect card_at(int x, int y, card_size size)
{
    return (rect){x, y, size.width, size.height};
}

void card_draw_face(ui *screen, rect place, taas_card card, unsigned marks);
void card_draw_back(ui *screen, rect place, unsigned marks);
void card_draw_slot(ui *screen, rect place, ink with);

/* The heavy border alone, for the part of a card that its neighbour leaves showing. */
void card_draw_focus(ui *screen, rect place);

#endif
