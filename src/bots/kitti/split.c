#include "bots/kitti/split.h"

#include "rules/kitti/play.h"

/* Empty if there are no cards. */
static taas_cards best_set(const taas_rules *rules, taas_cards cards)
{
    taas_cards sets[KITTI_MAX_SETS];
    const int count = kitti_list_sets(cards, sets);
    taas_cards best = 0;
    int most = 0;
    for (int i = 0; i < count; i++) {
        const int strength = taas_kitti_strength(rules, sets[i]);
        if (strength > most) {
            most = strength;
            best = sets[i];
        }
    }
    return best;
}

void kitti_split_greedily(const taas_rules *rules, taas_cards hand,
                          taas_cards sets[TAAS_KITTI_SETS])
{
    for (int i = 0; i < TAAS_KITTI_SETS; i++) {
        sets[i] = best_set(rules, hand);
        hand &= ~sets[i];
    }
}
