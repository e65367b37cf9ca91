/* SCAFFOLD */
#include "table/level_ratings.h"
const int jutpatti_level_ratings[TAAS_LEVELS] = {1400, 1500, 1600};
