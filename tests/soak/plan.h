/* Every soak program is run as "NAME SIZE SEED". */
#ifndef TESTS_SOAK_PLAN_H
#define TESTS_SOAK_PLAN_H

#include <taas/random.h>

#include "support/testing.h"

typedef struct soak_plan {
    int size;
    uint64_t seed;
} soak_plan;

extern soak_plan plan;

/* Exits with 2 if the arguments are not those. */
void plan_read(int count, char **arguments);

/* One of an array's elements. */
#define ANY_OF(rng, list) (list)[taas_rng_below(rng, COUNT_OF(list))]

#endif
