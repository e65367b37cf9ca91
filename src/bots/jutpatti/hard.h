/* Jut Patti's moves measured by playouts. A chance is that of winning the deal. */
#ifndef BOTS_JUTPATTI_HARD_H
#define BOTS_JUTPATTI_HARD_H

#include "bots/game_bots.h"

bot_player jutpatti_search;
bot_judge jutpatti_judge;
bot_prospector jutpatti_prospect;

#endif
