#ifndef BOTS_DHUMBAL_HARD_H
#define BOTS_DHUMBAL_HARD_H

#include "bots/game_bots.h"

/* The call, throw or pick that does best when sampled worlds are played out. */
bot_player dhumbal_search;
bot_judge dhumbal_judge;
bot_prospector dhumbal_prospect;

#endif
