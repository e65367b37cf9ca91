/* What each game gives taas_bot_choose. */
#ifndef BOTS_GAME_BOTS_H
#define BOTS_GAME_BOTS_H

#include <taas/bots.h>

#include "bots/bench_deal.h"
#include "bots/hot.h"
#include "bots/sparring.h"
#include "bots/thinking.h"
#include "bots/verdict.h"

/* Called only for a seat that is to move, when it has more than one legal move. */
typedef taas_move bot_player(thinking *work, const taas_view *view);

/* A game's verdict_of and verdict_prospect: see bots/verdict.h. */
typedef verdict bot_judge(thinking *work, const taas_view *view, const taas_move *asked);
typedef verdict bot_turn_judge(thinking *work, const taas_view *view, taas_move asked,
                               taas_move then);
typedef double bot_prospector(thinking *work, const taas_view *view);

typedef struct game_bots {
    bot_player *level[TAAS_LEVELS];
    bot_judge *judge;
    bot_prospector *prospect;

    /* A game may leave these out. */
    bot_turn_judge *judge_turn;
    const sparring_bot *sparring;  /* without a list it has only "random" */
    bench_deal *bench[HOT_COPIES]; /* without them taas bench passes it over */
    const char *bench_unit;
} game_bots;

const game_bots *game_bots_of(const taas_game *game);

/* The move of a seat that is to move. */
taas_move bots_think(thinking *work, const taas_view *view);

#define DECLARE_BOTS(game)                                                                         \
    extern const game_bots game##_bots;                                                            \
    extern const sparring_bot game##_sparring[];
TAAS_EACH_GAME(DECLARE_BOTS)

#endif
