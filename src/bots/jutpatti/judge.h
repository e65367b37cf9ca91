/* Jut Patti's moves measured by playouts, for the coach. A chance is that of winning the deal. */
#ifndef BOTS_JUTPATTI_JUDGE_H
#define BOTS_JUTPATTI_JUDGE_H

#include "bots/game_bots.h"

bot_judge jutpatti_judge;
bot_prospector jutpatti_prospect;

#endif
