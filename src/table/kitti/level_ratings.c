#include "table/level_ratings.h"

const int kitti_level_ratings[TAAS_LEVELS] = {1416, 1500, 1614};
