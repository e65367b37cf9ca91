/* How fast a game's rules and its hard bot run. The work is fixed, and only the times vary. */
#ifndef ARENA_SPEED_H
#define ARENA_SPEED_H

#include <taas/game.h>

typedef struct speed {
    uint64_t done;
    double per_second;
    uint64_t signature; /* of the results */
} speed;

/* Random play on one core, for at least that many moves or turns. */
speed speed_of_rules(const taas_game *game, uint64_t steps, bool portable);

/* The playouts of hard's first few searches in a seeded deal, with that budget for each. */
speed speed_of_search(const taas_game *game, uint32_t playouts, int threads, bool portable);

#endif
