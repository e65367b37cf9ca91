/* What each game gives taas_bot_choose. */
#ifndef BOTS_GAME_BOTS_H
#define BOTS_GAME_BOTS_H

#include <taas/bots.h>

#include "bots/sparring.h"

/* Called only on the seat's own turn, when it has more than one legal move. */
typedef taas_move bot_player(const taas_bot *bot, const taas_view *view, taas_rng *rng);

typedef struct game_bots {
    bot_player *level[TAAS_LEVELS];
    const sparring_bot *sparring;
} game_bots;

#define DECLARE_BOTS(game)                                                                         \
    extern const game_bots game##_bots;                                                            \
    extern const sparring_bot game##_sparring[];
TAAS_EACH_GAME(DECLARE_BOTS)

#endif
