/* SCAFFOLD */
#include "bots/game_bots.h"
static taas_move any(thinking *work, const taas_view *view)
{
    taas_move m[TAAS_MAX_MOVES];
    int n = taas_legal(view, m);
    return m[n - 1].cards ? m[taas_rng_below(&work->rng, n)] : m[n - 1];
}
const game_bots kitti_bots = {.level = {any, any, any}};
