#ifndef BOTS_DONKEY_HARD_H
#define BOTS_DONKEY_HARD_H

#include "bots/game_bots.h"

/* The card to play or the seat to ask that does best when sampled worlds are played out. */
bot_player donkey_search;
bot_judge donkey_judge;
bot_prospector donkey_prospect;

#endif
