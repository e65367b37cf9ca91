#include "bots/kitti/judge.h"

#include <math.h>

#include "bots/kitti/hard.h"
#include "rules/kitti/play.h"

/* The split's strongest set in hand that is not one of `other`'s, or else its strongest in hand. */
static taas_cards departure(const kitti_split *split, const kitti_split *other, taas_cards hand)
{
    for (int show = 0; show < TAAS_KITTI_SETS; show++)
        if (!(split->sets[show] & ~hand) && !kitti_split_has(other, split->sets[show]))
            return split->sets[show];
    return kitti_next_set(split, hand);
}

/* The set to lay after `first`, unless the rules lay it. */
static taas_move sequel(const kitti_split *split, taas_cards first, taas_cards hand)
{
    const taas_cards rest = hand & ~first;
    return taas_count(rest) > TAAS_KITTI_SET_SIZE ? kitti_set_move(kitti_next_set(split, rest))
                                                  : (taas_move){0};
}

/* What a trade between shows is worth depends on how the others split, which is only guessed. */
static double doubt_between(const kitti_split *a, const kitti_split *b)
{
    const double doubt_of_a_trade = 0.0075;
    return kitti_split_covers(a, b) || kitti_split_covers(b, a) ? 0 : doubt_of_a_trade;
}

static verdict compare_splits(const taas_bot *bot, const taas_view *view, kitti_split best,
                              kitti_split other)
{
    kitti_forecast seen[2];
    kitti_measure(bot, view, (const kitti_split[]){best, other}, 2, seen);
    const double noise = hypot(kitti_gap_error(&seen[1], &seen[0]), doubt_between(&best, &other));
    const taas_cards hand = taas_view_hand(view);
    const taas_cards first = kitti_next_set(&best, hand);
    const taas_cards others_first = departure(&other, &best, hand);
    return (verdict){
        .best = kitti_set_move(first),
        .then = sequel(&best, first, hand),
        .chance = kitti_pot_chance(&seen[0]),
        .other = kitti_set_move(others_first),
        .other_then = sequel(&other, others_first, hand),
        .other_chance = kitti_pot_chance(&seen[1]),
        .noise = noise,
    };
}

static verdict judge_split(const taas_bot *bot, const taas_view *view, kitti_split asked)
{
    const kitti_split best = kitti_best_split(bot, view, 0);
    const verdict found = compare_splits(bot, view, best, asked);
    /* A split that does as well, such as one that only swaps suits, is the best too. */
    return found.other_chance >= found.chance ? compare_splits(bot, view, asked, asked) : found;
}

static bool has_same_classes(const kitti_split *a, const kitti_split *b)
{
    for (int show = 0; show < TAAS_KITTI_SETS; show++)
        if (taas_kitti_class_of(a->strengths[show]) != taas_kitti_class_of(b->strengths[show]))
            return false;
    return true;
}

/* The best split with another plan, and not just other spare cards; or `best`, if there is none. */
static kitti_split runner_up(const taas_bot *bot, const taas_view *view, const kitti_split *best)
{
    kitti_split splits[KITTI_MAX_SPLITS];
    const int all = kitti_list_splits(view, 0, splits);
    int count = 0;
    for (int i = 0; i < all; i++)
        if (!has_same_classes(best, &splits[i]))
            splits[count++] = splits[i];
    return count ? kitti_best_of(bot, view, splits, count) : *best;
}

verdict kitti_judge(thinking *work, const taas_view *view, const taas_move *asked)
{
    const taas_bot *bot = work->bot;
    if (!asked) {
        const kitti_split best = kitti_best_split(bot, view, 0);
        return compare_splits(bot, view, best, runner_up(bot, view, &best));
    }
    return judge_split(bot, view, kitti_best_split(bot, view, asked->cards));
}

verdict kitti_judge_turn(thinking *work, const taas_view *view, taas_move asked, taas_move then)
{
    return judge_split(work->bot, view, kitti_split_with(view, asked.cards, then.cards));
}

double kitti_prospect(thinking *work, const taas_view *view)
{
    /* On fewer it would choose so badly that the cards seemed worse than they are. */
    enum { FEWEST_TO_CHOOSE = 128 };
    taas_bot chooser = *work->bot;
    if (chooser.playouts && chooser.playouts < FEWEST_TO_CHOOSE)
        chooser.playouts = FEWEST_TO_CHOOSE;
    const kitti_split best = kitti_best_split(&chooser, view, 0);
    kitti_forecast seen;
    kitti_measure(work->bot, view, &best, 1, &seen);
    return kitti_pot_chance(&seen);
}
