#include "bots/game_bots.h"

taas_move sparring_at_random(const taas_view *view, taas_rng *rng)
{
    taas_move moves[TAAS_MAX_MOVES];
    const int count = taas_legal(view, moves);
    return moves[taas_rng_below(rng, count)];
}

const sparring_bot *sparring_bots(const taas_game *game)
{
    static const sparring_bot only_random[] = {{"random", sparring_at_random}, {0}};
    const sparring_bot *own = game_bots_of(game)->sparring;
    return own ? own : only_random;
}
