/* What hard makes of a Kitti hand, for the coach. A chance is that of taking the pot. A set that is
 * asked about alone is valued with the best sets to go with it. */
#ifndef BOTS_KITTI_JUDGE_H
#define BOTS_KITTI_JUDGE_H

#include "bots/game_bots.h"

bot_judge kitti_judge;
bot_turn_judge kitti_judge_turn;
bot_prospector kitti_prospect;

#endif
