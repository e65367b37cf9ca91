/* Random four-player play as fast as the rules go, for taas bench. */
#ifndef BOTS_BENCH_H
#define BOTS_BENCH_H

#include "bots/bench_deal.h"

/* Deals and plays until at least `steps` have been made. */
bench bench_run(const taas_game *game, uint64_t steps, bool portable);

/* "moves" or "turns", or NULL for a game that has no benchmark. */
const char *bench_unit(const taas_game *game);

#endif
