/* Text in several inks, wrapped when it is drawn. The inks lie beside the text and not in it, so
 * no name can pass for markup. A newline ends a line; a tab marks where its wrapped rest begins. */
#ifndef UI_WIDGETS_PROSE_H
#define UI_WIDGETS_PROSE_H

#include "ui/ui.h"

/* A blank at which no line breaks. */
#define PROSE_NO_BREAK "\u00a0"

/* Starts as all zeros. */
typedef struct prose {
    char *text;
    uint8_t *inks; /* one for each byte */
    int length;
    int text_capacity;
    int ink_capacity;
} prose;

typedef enum prose_align { PROSE_LEFT, PROSE_CENTRED } prose_align;

void prose_free(prose *self);

/* Up to 2,000 bytes at a time. */
__attribute__((format(printf, 3, 4))) void prose_add(prose *self, ink with, const char *format,
                                                     ...);
void prose_append(prose *self, const prose *more);

/* Cuts the text to `width` cells, or fills it out to them. */
void prose_add_column(prose *self, ink with, const char *text, int width);

/* Cards as coloured words, or as little cards. Each ends with a blank, since some terminals draw
 * a suit wider than its cell. Punctuation that comes next takes the place of that blank. */
void prose_add_cards(prose *self, taas_cards cards, unsigned order);
void prose_add_chips(prose *self, taas_cards cards, unsigned order);
/* One card with no blank after it. A `mark` of one cell, if not NULL, is part of the card. */
void prose_add_card(prose *self, taas_card card, bool as_chip, const char *mark);
void prose_add_suit_chip(prose *self, int suit);
/* Each suit's chip once, and then its ranks. */
void prose_add_by_suit(prose *self, taas_cards cards, unsigned order, const char *between_suits);
/* Without their suits: "4 4 4, 9, K K". */
void prose_add_ranks(prose *self, taas_cards cards, unsigned order);
/* Text in which each card that is written as "10♥" gets its suit's ink. */
void prose_add_with_cards(prose *self, ink with, const char *text);
/* The suit of the card or chip that a byte is part of, or -1. */
int prose_suit_at(const prose *self, int at);

/* Makes all the plain text so far faint. */
void prose_fade(prose *self);

int prose_height(const prose *self, int width);

/* Of the longest line, before wrapping. */
int prose_width(const prose *self);

void prose_draw(ui *screen, const prose *self, rect area, int first_line, surface on,
                prose_align align);

/* Draws as many of the last lines as fit. */
void prose_draw_tail(ui *screen, const prose *self, rect area, surface on, prose_align align);

#endif
