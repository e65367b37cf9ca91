/* Random four-player play as fast as the rules go, for taas bench. */
#ifndef BOTS_SPRINT_H
#define BOTS_SPRINT_H

#include <taas/game.h>

enum { SPRINT_PLAYERS = 4 };

typedef struct sprint {
    taas_rng rng;
    uint64_t steps;     /* moves, or turns where a turn has several */
    uint64_t signature; /* of how every deal ended */
} sprint;

/* Plays a deal that has begun to its end. */
typedef void sprint_deal(taas_state *state, sprint *run);

/* Deals and plays until at least `steps` have been made. */
sprint sprint_run(const taas_game *game, uint64_t steps, bool portable);

/* "moves" or "turns". */
const char *sprint_unit(const taas_game *game);

static inline uint64_t sprint_signed(uint64_t signature, uint64_t more)
{
    taas_rng mixer = {.state = signature ^ more};
    return taas_rng_next(&mixer);
}

#endif
