#include "bots/sparring.h"

taas_move sparring_at_random(const taas_view *view, taas_rng *rng)
{
    taas_move moves[TAAS_MAX_MOVES];
    const int count = taas_legal(view, moves);
    return moves[taas_rng_below(rng, count)];
}
