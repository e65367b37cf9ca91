/* The hard bot's search: determinized flat Monte Carlo, also called perfect-information Monte Carlo
 * (PIMC), with the budget spent by sequential halving.
 *
 * A "world" is one guess at all the hidden cards (a determinization), drawn by the game's sampler.
 * A "choice" is a candidate move. Each choice is played out to the end in the same worlds with the
 * same random numbers (common random numbers), so that differences between choices show through the
 * luck of the cards. In a playout each seat follows a policy that uses only what that seat would
 * know, so no line of play relies on seeing hidden cards. There is no tree, unless the game's
 * playouts keep one among themselves.
 *
 * The game supplies the choices, a prior score for each and a function that plays a batch of
 * worlds. This module spends the budget, on any number of threads. */
#ifndef BOTS_SEARCH_H
#define BOTS_SEARCH_H

#include "bots/thinking.h"

enum {
    SEARCH_MAX_CHOICES = 180,
    SEARCH_NO_CHOICE = -1, /* for search_measure: the playout policy makes the first move too */
};

/* Whole numbers, so that the order in which threads add them up changes nothing. */
typedef struct search_totals {
    int64_t worlds;
    int64_t value[SEARCH_MAX_CHOICES];
    int64_t gap_squared[SEARCH_MAX_CHOICES]; /* squared differences from the first choice */
} search_totals;

/* A run of worlds for one thread. */
typedef struct search_batch {
    const int *choices; /* those still in play */
    int size;
    taas_rng rng;
    int worlds_left;
    int64_t deadline_ns; /* or 0 */
    search_totals *totals;
} search_batch;

/* A game's playout loop. While search_wants_world is true it samples a world, plays each of the
 * batch's choices out in it, and calls search_record. */
typedef void search_player(const void *context, search_batch *batch);

bool search_wants_world(search_batch *batch);

/* Adds one world: `values` has a result from 0 to 1 for each of the batch's choices. */
void search_record(search_batch *batch, const float *values);

typedef struct search {
    const void *context;
    search_player *play;
    int choices;
    /* The network's score for each choice. Only the `width` best are searched, and each starts as
     * if it had already won `prior * prior_weight` playouts. */
    float prior[SEARCH_MAX_CHOICES];
    int width;
    float prior_weight;
    float handicap[SEARCH_MAX_CHOICES]; /* by how much a choice must be better to be taken */
    int enough_ms;                      /* if set, it takes this in place of the default time */
    bool learns; /* each playout depends on those before, so they all run on one thread */
} search;

/* The best choice found within the bot's budget. Of equals, the first. */
int search_best(const search *problem, thinking *work);

/* As search_best, but among the `size` choices in `candidates`, which it reorders. */
int search_best_of(const search *problem, thinking *work, int *candidates, int size);

/* Spends the whole budget on playing these choices in the same worlds. */
void search_measure(const search *problem, thinking *work, const int *choices, int size,
                    search_totals *totals);

/* The mean value of the `place`th choice given to search_measure. */
double search_mean(const search_totals *totals, int place);

/* The standard error of the difference between that choice's mean and the first one's. */
double search_gap_error(const search_totals *totals, int place);

#endif
