/* A set's strength is four hexadecimal digits: its class, and then the ranks that decide within the
 * class, the most important first. */
#include <taas/game.h>

static int strength_of(taas_kitti_class class, int first, int second, int third)
{
    return (int)class << 12 | first << 8 | second << 4 | third;
}

/* Its place among runs, or 0 for none. A-2-3 comes straight after A-K-Q. */
static int height_of_run(int high, int middle, int low)
{
    if (high == TAAS_ACE && middle == TAAS_TWO + 1 && low == TAAS_TWO)
        return TAAS_ACE;
    return high - low == 2 ? high + (high == TAAS_ACE) : 0;
}

int taas_kitti_strength(const taas_rules *rules, taas_cards set)
{
    const bool is_one_suit = !(set & ~taas_all_of_suit(taas_suit(taas_first(set))));
    const int a = taas_rank(taas_take_first(&set));
    const int b = taas_rank(taas_take_first(&set));
    const int c = taas_rank(taas_first(set));
    const taas_cards ranks = 1U << a | 1U << b | 1U << c;
    const int high = taas_last(ranks);
    const int low = taas_first(ranks);
    const int middle = a + b + c - high - low;
    if (high == low)
        return strength_of(TAAS_KITTI_TRAIL, high, 0, 0);
    if (middle == high || middle == low)
        return strength_of(TAAS_KITTI_PAIR, middle, high + low - middle, 0);
    const int run = height_of_run(high, middle, low);
    if (run)
        return strength_of(is_one_suit ? TAAS_KITTI_PURE_RUN : TAAS_KITTI_RUN, run, 0, 0);
    if (!is_one_suit && ranks == (1U << 2 | 1U << 3 | 1U << 5) &&
        rules->value[TAAS_KITTI_TWO_THREE_FIVE] == TAAS_KITTI_235_ON)
        return strength_of(TAAS_KITTI_235, 0, 0, 0);
    return strength_of(is_one_suit ? TAAS_KITTI_COLOUR : TAAS_KITTI_HIGH_CARD, high, middle, low);
}

const char *taas_kitti_class_name(taas_kitti_class which)
{
    static const char *const names[] = {
        [TAAS_KITTI_HIGH_CARD] = "high card", [TAAS_KITTI_PAIR] = "pair",
        [TAAS_KITTI_COLOUR] = "colour",       [TAAS_KITTI_RUN] = "run",
        [TAAS_KITTI_PURE_RUN] = "pure run",   [TAAS_KITTI_TRAIL] = "trail",
        [TAAS_KITTI_235] = "2-3-5",
    };
    return names[which];
}
