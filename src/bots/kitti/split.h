/* Ways to split a Kitti hand into sets. */
#ifndef BOTS_KITTI_SPLIT_H
#define BOTS_KITTI_SPLIT_H

#include <taas/game.h>

/* The best set first, and then the best of the rest. Six cards leave the last set empty. */
void kitti_split_greedily(const taas_rules *rules, taas_cards hand,
                          taas_cards sets[TAAS_KITTI_SETS]);

#endif
