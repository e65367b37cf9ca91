/* The trainer: learns the weights of bots/net.h by self-play, with the REINFORCE policy gradient.
 *
 * The learner plays whole deals, sampling each option from the softmax of the network's scores, and
 * keeps its decisions. At the end of a deal each is made more or less likely in proportion to its
 * advantage: the seat's reward less a fixed baseline, plus a small entropy bonus. Gradients add up
 * over a batch of deals and are applied by Adam, at a rate that falls linearly to zero. It needs no
 * example games and no search, only the rules, which play millions of deals in minutes.
 *
 * A game may instead compare options by playing them out, and report that to learner_compare. */
#ifndef TOOLS_TRAIN_LEARNER_H
#define TOOLS_TRAIN_LEARNER_H

#include <taas/game.h>

#include "bots/net.h"

typedef struct learner learner;

/* Samples an option from the softmax of the scores, and records the decision. `baseline` is a rough
 * guess at the seat's reward, which only reduces the gradient's variance. */
int learner_choose(learner *self, const net_input *features, int seat, float baseline);

/* Learns from a measurement instead: that option `first` did better than `second` by `gap`. The
 * difference of their scores moves towards it, by least squares. */
void learner_compare(learner *self, const net_input *features, int first, int second, float gap);

const net *learner_net(const learner *self);

/* What a game gives the trainer. */
typedef struct training_task {
    const taas_game *game;
    long deals;
    /* Plays a deal that has begun, and fills in each seat's reward for learner_choose. */
    void (*play)(learner *self, taas_state *state, taas_chance *chance, float *rewards);
    /* How many of each option's values it plays under. The network carries over to the rest. */
    int values[TAAS_MAX_OPTIONS];
    int usual_players;
} training_task;

/* Each trainer is linked with one game's. */
extern const training_task training_course;

/* Starts from random weights, with a fixed seed. */
void learner_train(const training_task *task, net *learned);

#endif
