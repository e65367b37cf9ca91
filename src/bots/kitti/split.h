/* Ways to split a Kitti hand into sets. */
#ifndef BOTS_KITTI_SPLIT_H
#define BOTS_KITTI_SPLIT_H

#include <taas/game.h>

enum { KITTI_MAX_SPLITS = 280 };

/* A whole arrangement in the order of the shows, strongest first. */
typedef struct kitti_split {
    taas_cards sets[TAAS_KITTI_SETS];
    int strengths[TAAS_KITTI_SETS];
} kitti_split;

/* The best set first, and then the best of the rest. Six cards leave the last set empty. */
void kitti_split_greedily(const taas_rules *rules, taas_cards hand,
                          taas_cards sets[TAAS_KITTI_SETS]);

/* The same, but a pair's odd card and a choice among equal sets go by what they leave for the
 * later sets. The screen's Auto does this. */
void kitti_split_thriftily(const taas_rules *rules, taas_cards hand,
                           taas_cards sets[TAAS_KITTI_SETS]);

/* The viewer's nine cards, laid or not. */
taas_cards kitti_own_cards(const taas_view *view);

/* The split of the viewer's cards that has these two sets, which share no card. */
kitti_split kitti_split_with(const taas_view *view, taas_cards one, taas_cards another);

/* Every split that is still open to a viewer who is to move, and that has `wanted` as a set unless
 * that is empty. Returns how many. */
int kitti_list_splits(const taas_view *view, taas_cards wanted,
                      kitti_split splits[KITTI_MAX_SPLITS]);

/* Whether `a` is at least as strong in every show. */
bool kitti_split_covers(const kitti_split *a, const kitti_split *b);

/* Drops each split that is stronger in no show than some other, but for one of any that are
 * equal. Returns how many are left. */
int kitti_drop_dominated(kitti_split *splits, int count);

bool kitti_split_has(const kitti_split *split, taas_cards set);

/* The split's strongest set that lies wholly among `cards`, or none. */
taas_cards kitti_next_set(const kitti_split *split, taas_cards cards);

#endif
