/* Learns a network's weights by play: REINFORCE, with Adam. */
#ifndef TESTS_TRAIN_LEARNER_H
#define TESTS_TRAIN_LEARNER_H

#include <taas/game.h>

#include "bots/net.h"

typedef struct learner learner;

/* Picks an option by lot, the better the likelier, and remembers having done so. `expected` is a
 * rough idea of the seat's reward, which only lessens the noise. */
int learner_choose(learner *self, const net_question *question, int seat, float expected);

const net *learner_net(const learner *self);

typedef struct course {
    const taas_game *game;
    long deals;
    /* Plays a deal that has begun, and fills in each seat's reward. */
    void (*play)(learner *self, taas_state *state, taas_chance *chance, float *rewards);
} course;

extern const course donkey_course, dhumbal_course;

/* Starts from random weights, with a fixed seed. */
void learner_train(const course *lessons, net *learned);

#endif
