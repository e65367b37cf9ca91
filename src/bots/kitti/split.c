#include "bots/kitti/split.h"

#include <string.h>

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

/* Orders splits by their sets, from the first, with no regard to a pair's odd card; and then by
 * those cards, from the last. */
static uint64_t thrift_of(const taas_rules *rules, const taas_cards sets[TAAS_KITTI_SETS])
{
    enum { STRENGTH_BITS = 16, RANK_BITS = 4 };
    uint64_t made = 0;
    uint64_t odd_cards = 0;
    for (int i = 0; i < TAAS_KITTI_SETS && sets[i]; i++) {
        int strength = taas_kitti_strength(rules, sets[i]);
        if (taas_kitti_class_of(strength) == TAAS_KITTI_PAIR) {
            const int odd = kitti_deciding_rank(strength, 1);
            odd_cards |= (uint64_t)odd << RANK_BITS * i;
            strength -= odd << RANK_BITS;
        }
        made = made << STRENGTH_BITS | (uint64_t)strength;
    }
    return made << RANK_BITS * TAAS_KITTI_SETS | odd_cards;
}

void kitti_split_thriftily(const taas_rules *rules, taas_cards hand,
                           taas_cards sets[TAAS_KITTI_SETS])
{
    taas_cards firsts[KITTI_MAX_SETS];
    const int first_count = kitti_list_sets(hand, firsts);
    kitti_split_greedily(rules, hand, sets);
    uint64_t most = thrift_of(rules, sets);
    for (int i = 0; i < first_count; i++) {
        taas_cards seconds[KITTI_MAX_SETS];
        const taas_cards rest = hand & ~firsts[i];
        const int second_count = kitti_list_sets(rest, seconds);
        for (int j = 0; j < second_count; j++) {
            const taas_cards tried[TAAS_KITTI_SETS] = {firsts[i], seconds[j], rest & ~seconds[j]};
            const uint64_t thrift = thrift_of(rules, tried);
            if (thrift > most) {
                most = thrift;
                memcpy(sets, tried, sizeof tried);
            }
        }
    }
}

taas_cards kitti_own_cards(const taas_view *view)
{
    taas_cards cards = taas_view_hand(view);
    for (int i = 0; i < TAAS_KITTI_SETS; i++)
        cards |= view->piles[view->seat][i];
    return cards;
}

kitti_split kitti_split_with(const taas_view *view, taas_cards one, taas_cards another)
{
    kitti_split split = {.sets = {one, another, kitti_own_cards(view) & ~(one | another)}};
    kitti_sort_sets(&view->open.rules, split.sets);
    for (int show = 0; show < TAAS_KITTI_SETS; show++)
        split.strengths[show] = taas_kitti_strength(&view->open.rules, split.sets[show]);
    return split;
}

/* Only the sets that have the first card, so that each split comes up once. */
static int list_leading_sets(taas_cards cards, taas_cards sets[KITTI_MAX_SETS])
{
    const int all = kitti_list_sets(cards, sets);
    int count = 0;
    while (count < all && taas_has(sets[count], taas_first(cards)))
        count++;
    return count;
}

static int list_completions(const taas_view *view, taas_cards set, kitti_split *splits)
{
    taas_cards seconds[KITTI_MAX_SETS];
    const int count = list_leading_sets(kitti_own_cards(view) & ~set, seconds);
    for (int i = 0; i < count; i++)
        splits[i] = kitti_split_with(view, set, seconds[i]);
    return count;
}

int kitti_list_splits(const taas_view *view, taas_cards wanted,
                      kitti_split splits[KITTI_MAX_SPLITS])
{
    const taas_cards laid = view->piles[view->seat][0];
    if (laid && wanted) {
        splits[0] = kitti_split_with(view, laid, wanted);
        return 1;
    }
    if (laid || wanted)
        return list_completions(view, laid | wanted, splits);
    taas_cards firsts[KITTI_MAX_SETS];
    const int first_count = list_leading_sets(taas_view_hand(view), firsts);
    int count = 0;
    for (int i = 0; i < first_count; i++)
        count += list_completions(view, firsts[i], splits + count);
    return count;
}

bool kitti_split_covers(const kitti_split *a, const kitti_split *b)
{
    for (int show = 0; show < TAAS_KITTI_SETS; show++)
        if (a->strengths[show] < b->strengths[show])
            return false;
    return true;
}

int kitti_drop_dominated(kitti_split *splits, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const kitti_split next = splits[i];
        bool is_covered = false;
        for (int j = 0; j < kept && !is_covered; j++)
            is_covered = kitti_split_covers(&splits[j], &next);
        if (is_covered)
            continue;
        const int before = kept;
        kept = 0;
        for (int j = 0; j < before; j++)
            if (!kitti_split_covers(&next, &splits[j]))
                splits[kept++] = splits[j];
        splits[kept++] = next;
    }
    return kept;
}

bool kitti_split_has(const kitti_split *split, taas_cards set)
{
    return split->sets[0] == set || split->sets[1] == set || split->sets[2] == set;
}

taas_cards kitti_next_set(const kitti_split *split, taas_cards cards)
{
    for (int show = 0; show < TAAS_KITTI_SETS; show++)
        if (!(split->sets[show] & ~cards))
            return split->sets[show];
    return 0;
}
