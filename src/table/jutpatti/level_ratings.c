#include "table/level_ratings.h"

const int jutpatti_level_ratings[TAAS_LEVELS] = {1464, 1500, 1501};
