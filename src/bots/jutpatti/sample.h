/* Guesses at the hidden cards, which fit what the others have done. They are the states of a
 * Metropolis chain that swaps two hidden cards at a time. */
#ifndef BOTS_JUTPATTI_SAMPLE_H
#define BOTS_JUTPATTI_SAMPLE_H

#include "bots/jutpatti/recall.h"

typedef struct jutpatti_sampler {
    const jutpatti_recall *recall;
    taas_state world;
    taas_cards hidden;           /* the cards that may change places */
    double fits[TAAS_MAX_SEATS]; /* of the hands in `world` */
} jutpatti_sampler;

void jutpatti_sampler_start(jutpatti_sampler *self, const taas_view *view,
                            const jutpatti_recall *recall, taas_rng *rng);

/* The next world, which lasts until the next call. */
const taas_state *jutpatti_sample(jutpatti_sampler *self, taas_rng *rng);

#endif
