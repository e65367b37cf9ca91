/* The list of games. */
#ifndef TAAS_GAMES_H
#define TAAS_GAMES_H

#include "dhumbal.h"
#include "donkey.h"
#include "jutpatti.h"
#include "kitti.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An X macro, from which each layer builds its own list: game `x` has taas_x, x_bots, x_coach and
 * so on. */
#define TAAS_EACH_GAME(GAME) GAME(donkey) GAME(dhumbal) GAME(jutpatti) GAME(kitti)

#define TAAS_BOARD_OF(game) taas_##game##_board game;
typedef union taas_board {
    TAAS_EACH_GAME(TAAS_BOARD_OF)
} taas_board;

#define TAAS_INDEX_OF(game) TAAS_INDEX_OF_##game,
enum { TAAS_EACH_GAME(TAAS_INDEX_OF) TAAS_GAME_COUNT };

extern const struct taas_game *const taas_games[TAAS_GAME_COUNT];

/* A game's place in taas_games. */
int taas_game_index(const struct taas_game *game);

#ifdef __cplusplus
}
#endif

#endif
