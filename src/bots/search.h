/* Choosing among moves by playing each of them out in the same sampled worlds. */
#ifndef BOTS_SEARCH_H
#define BOTS_SEARCH_H

#include <taas/bots.h>

enum { SEARCH_MAX_CHOICES = 128 };

typedef struct search {
    const void *context;
    int choices;
    /* Fills in hidden cards that agree with all that the seat has seen. */
    void (*sample)(const void *context, taas_rng *rng, taas_state *world);
    /* Makes a choice and plays on. Returns how well that went, from 0 to 1. */
    double (*play_out)(const void *context, int choice, taas_state *world, taas_chance *chance);
} search;

/* The best choice found within the bot's budget. Of equals, the first. */
int search_best(const search *problem, const taas_bot *bot, taas_rng *rng);

#endif
