/* A position with one clearly best move, and an endless seeded supply of them. */
#ifndef COACH_PUZZLE_H
#define COACH_PUZZLE_H

#include "coach/grade.h"
#include "table/table.h"

typedef enum puzzle_level { PUZZLE_EASY, PUZZLE_TRICKY, PUZZLE_HARD } puzzle_level;
enum { PUZZLE_LEVELS = PUZZLE_HARD + 1 };

extern const char *const puzzle_level_names[PUZZLE_LEVELS];

typedef struct puzzle {
    table position; /* it is the solver's turn */
    verdict answer; /* whose other move is the second best */
    puzzle_level level;
} puzzle;

/* The work for each search at home. */
uint32_t puzzle_playouts(const taas_game *game);

/* Sets the position to that before a recorded move. Where several seats act at once, those that
 * come first make their moves, so that the turn is the solver's. */
void puzzle_pose(puzzle *self, const table *recorded, int step);

/* Fills in the rest from the position, of which it sees only the solver's view. False unless two
 * searches in different worlds find the same move to be clearly best. In a game that judges whole
 * turns, the coach's `split` and the cards as they are sorted must both be mistakes. */
bool puzzle_solve(puzzle *self, uint32_t playouts);

/* Whether a legal move is the answer or as good. If not, `found` compares the two. `then` is as for
 * verdict_of_turn. */
bool puzzle_accepts(const puzzle *self, taas_move tried, taas_move then, uint32_t playouts,
                    verdict *found);

/* The same order always gives the same puzzle. */
typedef struct puzzle_order {
    const taas_game *game;
    taas_rules rules;
    uint64_t seed;
    puzzle_level level; /* given up for any other, if it is long in coming */
    uint32_t playouts;
} puzzle_order;

enum { PUZZLE_MAX_LOOKS = 4000, PUZZLE_MAX_SEARCHES = 60 };

/* Looks through bots' matches. Set `order` and leave the rest as zeros. */
typedef struct puzzle_hunt {
    puzzle_order order;
    int looks;
    int searches; /* positions that were worth more than a glance */
    table played;
    bool has_found;
    puzzle found;
} puzzle_hunt;

/* Looks at one more position. False once the hunt is over, with a puzzle or without. */
bool puzzle_hunt_on(puzzle_hunt *self);
void puzzle_hunt_free(puzzle_hunt *self);

#endif
