/* Puzzles: the player's own mistakes as they fall due, and then an endless supply. */
#ifndef UI_TUTOR_PUZZLES_H
#define UI_TUTOR_PUZZLES_H

#include <jansson.h>

#include "coach/review.h"
#include "ui/ui.h"

/* All zeros is the usual. */
typedef struct puzzles_options {
    taas_rules rules; /* if a game is given */
    bool is_seeded;   /* then the puzzles follow from `seed` and the answers, not from the diary */
    uint64_t seed;
} puzzles_options;

/* With no game it asks which, and a script gets them all in turn. */
void puzzles_show(ui *screen, const taas_game *game, puzzles_options options);

/* For a review of the player's own seat: keeps its worst mistakes that have one clear answer. */
void puzzles_keep_mistakes(ui *screen, const table *recorded, const review *made);

/* How many of the diary's mistakes are waiting today. */
int puzzles_due(json_t *mistakes);

typedef struct puzzles_count {
    int solved, tried;
    int streak, best_streak;
} puzzles_count;

/* From a game's entry of DIARY_PUZZLES, whose key is the game's name. It may be NULL. */
puzzles_count puzzles_count_of(const json_t *entry);

#endif
