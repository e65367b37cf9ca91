#ifndef BOTS_DONKEY_HARD_H
#define BOTS_DONKEY_HARD_H

#include <taas/bots.h>

/* The card to play or the seat to ask that does best when sampled worlds are played out. */
taas_move donkey_search(const taas_bot *bot, const taas_view *view, taas_rng *rng);

#endif
