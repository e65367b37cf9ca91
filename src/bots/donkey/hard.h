#ifndef BOTS_DONKEY_HARD_H
#define BOTS_DONKEY_HARD_H

#include "bots/thinking.h"

/* The card to play or the seat to ask that does best when sampled worlds are played out. */
taas_move donkey_search(thinking *work, const taas_view *view);

#endif
