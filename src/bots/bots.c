#include "bots/game_bots.h"

const char *const taas_level_names[TAAS_LEVELS] = {"easy", "medium", "hard"};

#define BOTS_OF(game) &game##_bots,
static const game_bots *const bots[TAAS_GAME_COUNT] = {TAAS_EACH_GAME(BOTS_OF)};

const game_bots *game_bots_of(const taas_game *game)
{
    return bots[taas_game_index(game)];
}

const sparring_bot *sparring_bots(const taas_game *game)
{
    static const sparring_bot only_random[] = {{"random", sparring_at_random}, {0}};
    const sparring_bot *own = game_bots_of(game)->sparring;
    return own ? own : only_random;
}

taas_move bots_think(thinking *work, const taas_view *view)
{
    taas_move moves[TAAS_MAX_MOVES];
    if (taas_legal(view, moves) == 1)
        return moves[0];
    const taas_level level = work->bot->stand_in ? TAAS_MEDIUM : work->bot->level;
    return game_bots_of(view->open.game)->level[level](work, view);
}

static thinking start_thinking(const taas_bot *bot)
{
    return (thinking){.bot = bot, .rng.state = bot->seed, .fast = hot_is_fast()};
}

verdict verdict_of(const taas_bot *bot, const taas_view *view, const taas_move *asked)
{
    thinking work = start_thinking(bot);
    verdict found = game_bots_of(view->open.game)->judge(&work, view, asked);
    found.playouts = bot->playouts;
    return found;
}

bool verdict_is_of_turns(const taas_game *game)
{
    return game_bots_of(game)->judge_turn != NULL;
}

verdict verdict_of_turn(const taas_bot *bot, const taas_view *view, taas_move asked, taas_move then)
{
    if (!then.cards || !verdict_is_of_turns(view->open.game))
        return verdict_of(bot, view, &asked);
    thinking work = start_thinking(bot);
    verdict found = game_bots_of(view->open.game)->judge_turn(&work, view, asked, then);
    found.playouts = bot->playouts;
    return found;
}

double verdict_prospect(const taas_bot *bot, const taas_view *view)
{
    thinking work = start_thinking(bot);
    return game_bots_of(view->open.game)->prospect(&work, view);
}

bool taas_bot_choose(const taas_bot *bot, const taas_view *view, taas_move *move)
{
    if (!taas_is_to_move(&view->open, view->seat))
        return false;
    thinking work = start_thinking(bot);
    *move = bots_think(&work, view);
    return true;
}
