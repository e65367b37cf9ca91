/* Where a match's chance comes from. Callers make it and hand it to the table. */
#ifndef TABLE_LUCK_H
#define TABLE_LUCK_H

#include <taas/random.h>

/* Every bit comes from the system's random source, so no card tells anything about another. */
taas_rng luck_from_system(void);

/* The luck of a stored match, from its generator's state. */
taas_rng luck_restored(uint64_t state, bool seeded);

#endif
