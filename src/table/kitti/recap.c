/* SCAFFOLD */
#include "table/recap_game.h"
static void note(recap_notes *n, const recap_step *s)
{
    (void)n, (void)s;
}
const game_recap kitti_recap = {.note = note};
