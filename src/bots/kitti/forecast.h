/* How splits fare against sampled hands. A world deals the unseen cards to the other seats, and
 * each splits them greedily. Dealing is nearly all of the cost, so every split meets every world,
 * and bots/search.h would save nothing by dropping some on the way. */
#ifndef BOTS_KITTI_FORECAST_H
#define BOTS_KITTI_FORECAST_H

#include "bots/kitti/split.h"

enum { KITTI_OUTCOMES = 1 << TAAS_KITTI_SETS };

typedef struct kitti_worlds {
    uint64_t seed;
    uint32_t count;
    int64_t deadline_ns; /* after which it makes do with fewer; or 0 */
} kitti_worlds;

/* Whole numbers, so that every machine chooses alike. */
typedef struct kitti_forecast {
    uint32_t worlds;
    uint32_t pots;
    uint32_t differences; /* worlds where only one of this and the first split takes the pot */
    uint32_t outcomes[KITTI_OUTCOMES]; /* by the shows won, of which the first is the lowest bit */
} kitti_forecast;

/* Fills in a forecast for each split. */
void kitti_foresee(const taas_view *view, kitti_worlds worlds, const kitti_split *splits, int count,
                   kitti_forecast *forecasts);

double kitti_pot_chance(const kitti_forecast *seen);
double kitti_show_chance(const kitti_forecast *seen, int show);

/* The standard error of the difference between its pot chance and the first split's. */
double kitti_gap_error(const kitti_forecast *seen, const kitti_forecast *first);

#endif
