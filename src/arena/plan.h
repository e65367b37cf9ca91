/* What an arena is asked to play, and what comes of it. */
#ifndef ARENA_PLAN_H
#define ARENA_PLAN_H

#include <stdatomic.h>

#include "arena/entrant.h"
#include "arena/estimate.h"

enum { ARENA_MAX_MATCHES = 1000000, ARENA_MAX_JOBS = 256 };

/* Only `game`, `seats` and `matches` must be set. */
typedef struct arena_plan {
    const taas_game *game;
    taas_rules rules;
    const char *seats; /* "hard,random,exec:./mine" */
    int matches;
    uint64_t seed;
    uint32_t playouts; /* as in a taas_bot */
    uint32_t think_ms;
    int jobs;      /* 0 for one a core */
    int answer_ms; /* a program's time for a move; 0 for PROGRAM_ANSWER_MS */
    const char *record_folder;
    /* Setting this, as a signal handler may, ends the run early. So does a failure, which sets it.
     */
    atomic_bool *stop;
    /* Called after each match, from any thread but one at a time. */
    void (*on_match)(void *context, int finished);
    void *context;
} arena_plan;

typedef struct arena_standing {
    estimate wins;                      /* a share of matches, with shared wins split */
    estimate points;                    /* a deal */
    estimate tallies[TAAS_MAX_TALLIES]; /* the game's, a deal */
    estimate shares[TAAS_MAX_TALLIES];  /* its part of what all seats together tallied */
    int64_t moves;
    double ms_per_move;
} arena_standing;

typedef struct arena_result {
    int players;
    int jobs;
    int matches; /* that were finished */
    int64_t deals;
    bool repeats[TAAS_MAX_TALLIES]; /* it befell a seat twice in a deal, so is no share of deals */
    entrant entrants[TAAS_MAX_SEATS]; /* these two are in the order of the list */
    arena_standing standings[TAAS_MAX_SEATS];
} arena_result;

#endif
