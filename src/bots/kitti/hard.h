/* Kitti's hard bot takes the split that is likeliest to win the pot. A playout is a world. */
#ifndef BOTS_KITTI_HARD_H
#define BOTS_KITTI_HARD_H

#include "bots/game_bots.h"
#include "bots/kitti/forecast.h"

/* The best of some splits, which it overwrites. The same bot meets the same worlds whatever it
 * asks. */
kitti_split kitti_best_of(const taas_bot *bot, const taas_view *view, kitti_split *splits,
                          int count);

/* The best split that is still open and has `wanted` as a set, unless that is empty. */
kitti_split kitti_best_split(const taas_bot *bot, const taas_view *view, taas_cards wanted);

/* Forecasts in other worlds than those that chose the splits, which would flatter them. */
void kitti_measure(const taas_bot *bot, const taas_view *view, const kitti_split *splits, int count,
                   kitti_forecast *forecasts);

bot_player kitti_search;

#endif
