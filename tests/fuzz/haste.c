/* The real bots and coach, on a budget so small that the time goes into the parsing. A budget of
 * time would never run out here. These definitions keep the linker from taking the usual ones. */
#include <taas/bots.h>

#include "coach/grade.h"

enum { FEW_PLAYOUTS = 4 };

__typeof__(taas_bot_choose) patient_choose;
__typeof__(grade_examiner) patient_examiner;

#define taas_bot_choose patient_choose
#define grade_examiner patient_examiner
#include "bots/bots.c"   /* NOLINT(bugprone-suspicious-include) */
#include "coach/grade.c" /* NOLINT(bugprone-suspicious-include) */
#undef taas_bot_choose
#undef grade_examiner

bool taas_bot_choose(const taas_bot *bot, const taas_view *view, taas_move *move)
{
    taas_bot hasty = *bot;
    hasty.playouts = FEW_PLAYOUTS;
    return patient_choose(&hasty, view, move);
}

taas_bot grade_examiner(const taas_game *game, uint32_t playouts, int threads)
{
    (void)playouts;
    return patient_examiner(game, FEW_PLAYOUTS, threads);
}
