/* What Kitti's rules, bots and screens all ask of sets and shows. */
#ifndef RULES_KITTI_PLAY_H
#define RULES_KITTI_PLAY_H

#include <taas/game.h>

enum { KITTI_MAX_SETS = 84 }; /* that a hand can make */

static inline int kitti_target(const taas_public *open)
{
    return taas_rules_number(open->game, open->rules, TAAS_KITTI_TARGET);
}

static inline taas_move kitti_set_move(taas_cards set)
{
    return (taas_move){.verb = TAAS_KITTI_SET, .cards = set};
}

/* One of the ranks that decide between sets of a class, the most important first. A run has its
 * place among runs instead. */
static inline int kitti_deciding_rank(int strength, int place)
{
    return strength >> 4 * (TAAS_KITTI_SET_SIZE - 1 - place) & 0xF;
}

/* Whether winning those shows takes the pot. The first show is the lowest bit. */
static inline bool kitti_takes_pot(const taas_rules *rules, unsigned shows)
{
    if (rules->value[TAAS_KITTI_WIN] == TAAS_KITTI_IN_A_ROW)
        return (shows & shows >> 1) != 0;
    return (shows & (shows - 1)) != 0;
}

/* Every set of three in up to nine cards. Returns how many. */
int kitti_list_sets(taas_cards cards, taas_cards sets[KITTI_MAX_SETS]);

/* Strongest first. Equal ones keep their order. */
void kitti_sort_sets(const taas_rules *rules, taas_cards sets[TAAS_KITTI_SETS]);

#endif
