/* The moves that a person would make now, where a hand is laid as piles and they have not yet
 * confirmed it. A draft is as secret as the hand, and is never stored. */
#ifndef TABLE_DRAFT_H
#define TABLE_DRAFT_H

#include <jansson.h>

#include <taas/game.h>

enum { DRAFT_MOVES = TAAS_MAX_PILES - 1 }; /* the last pile is no choice */

/* All zeros for none. */
typedef struct table_draft {
    taas_move moves[DRAFT_MOVES];
    int count;
} table_draft;

bool draft_equal(const table_draft *a, const table_draft *b);

/* Whether the seat, holding that hand, could make all of its moves in turn. */
bool draft_check(const table_draft *self, const taas_public *open, int seat, taas_cards hand,
                 taas_error *error);

/* Drops the moves that need any of these cards. */
void draft_drop_cards(table_draft *self, taas_cards gone);

/* A list of moves as text. What is read has yet to be checked. */
json_t *draft_to_json(const table_draft *self, const taas_game *game);
bool draft_from_json(const json_t *list, const taas_game *game, table_draft *read,
                     taas_error *error);

#endif
