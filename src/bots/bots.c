#include "bots/game_bots.h"

const char *const taas_level_names[TAAS_LEVELS] = {"easy", "medium", "hard"};

#define BOTS_OF(game) &game##_bots,
static const game_bots *const bots[TAAS_GAME_COUNT] = {TAAS_EACH_GAME(BOTS_OF)};

bool taas_bot_choose(const taas_bot *bot, const taas_view *view, taas_move *move)
{
    taas_move moves[TAAS_MAX_MOVES];
    if (view->open.turn != view->seat)
        return false;
    const int count = taas_legal(view, moves);
    if (count == 0)
        return false;
    taas_rng rng = {.state = bot->seed};
    const taas_level level = bot->stand_in ? TAAS_MEDIUM : bot->level;
    bot_player *const player = bots[taas_game_index(view->open.game)]->level[level];
    *move = count == 1 ? moves[0] : player(bot, view, &rng);
    return true;
}

const sparring_bot *sparring_bots(const taas_game *game)
{
    return bots[taas_game_index(game)]->sparring;
}
