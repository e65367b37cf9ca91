/* Moves as people type them: "9h", "ask meera", "throw 4h 5h 6h", "queen of spades". */
#ifndef UI_PLAIN_TYPED_MOVE_H
#define UI_PLAIN_TYPED_MOVE_H

#include "ui/seat/seat.h"

/* The cards of a line in the order typed, after any verb. */
typedef struct typed_cards {
    const char *line;
    char words[4 * TAAS_MOVE_TEXT];
    int count;
    struct typed_card {
        taas_cards card;  /* empty for a rank with no suit */
        int rank;         /* of such a one */
        const char *word; /* in `words` */
    } cards[TAAS_DECK_SIZE];
    taas_cards named; /* all that have a suit */
} typed_cards;

/* The move need not be legal. */
bool typed_move_parse(const ui_seat *shown, const char *line, taas_move *move, taas_error *error);
/* No card may come twice. */
bool typed_move_read_cards(const ui_seat *shown, const char *line, typed_cards *typed,
                           taas_error *error);
/* Gives a move, which has its verb, `count` of the typed cards. Ranks with no suit must fit just
 * one legal move, and never stand for a card that is `taken`. */
bool typed_move_fit(const ui_seat *shown, const typed_cards *typed, int first, int count,
                    taas_cards taken, taas_move *move, taas_error *error);
/* Adds the shortest way to type a move. */
void typed_move_write(const ui_seat *shown, taas_move move, prose *text);

#endif
