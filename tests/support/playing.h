/* Playing matches in tests and benchmarks. */
#ifndef TESTS_SUPPORT_PLAYING_H
#define TESTS_SUPPORT_PLAYING_H

#include "table/table.h"

/* A seat that makes any legal move that is not voluntary, and calls or the like now and then. */
enum { PLAYING_AT_RANDOM = -1 };

/* Stops the program if the players or the rules are refused. */
void playing_start(match *played, const taas_game *game, int players, taas_rules rules,
                   uint64_t seed);

/* The `index`th of all combinations of a game's options; false past the last. */
bool playing_rules(const taas_game *game, int index, taas_rules *rules);

/* Deals if a deal is due, or else makes a random move, now and then one out of turn. */
void playing_random_step(match *played, taas_rng *rng);

void playing_finish(match *played, taas_rng *rng);

/* `seats` as for --seats. Nothing is dealt yet. */
void playing_open_table(table *seated, const taas_game *game, const char *seats, taas_rules rules,
                        uint64_t seed);

/* Makes the move of the bot, or the stand-in, whose turn it is. */
taas_move playing_bot_move(table *seated, int64_t now);

typedef struct playing_result {
    int deals;
    double lost; /* how many of the deals went worst for the seat; ties are shared */
    double won;  /* and how many matches it won */
    int stalemates;
} playing_result;

/* Matches of one seat at `level` against others at `rivals`, moving round the table. */
playing_result playing_contest(const taas_game *game, int players, taas_rules rules, int level,
                               int rivals, int matches, uint32_t playouts);

#endif
