#include "bots/kitti/hard.h"

#include "base/clock.h"
#include "rules/kitti/play.h"

enum { CHOOSING, MEASURING };

static kitti_worlds worlds_for(const taas_bot *bot, int purpose)
{
    enum { ENOUGH_WORLDS = 1000 };
    const uint64_t seed = taas_rng_stream(&(taas_rng){.state = bot->seed}, (uint64_t)purpose).state;
    if (bot->playouts)
        return (kitti_worlds){seed, .count = bot->playouts};
    const int64_t ms = thinking_ms(&(thinking){.bot = bot});
    return (kitti_worlds){seed, ENOUGH_WORLDS, clock_now_ns() + ms * 1000000};
}

/* Of splits that take the pot as often, the one with more salamis. */
static bool fares_better(const kitti_forecast *a, const kitti_forecast *b)
{
    enum { SALAMI = KITTI_OUTCOMES - 1 };
    return a->pots != b->pots ? a->pots > b->pots : a->outcomes[SALAMI] > b->outcomes[SALAMI];
}

static kitti_split best_of(const taas_bot *bot, const taas_view *view, kitti_split *splits,
                           int count)
{
    count = kitti_drop_dominated(splits, count);
    if (count == 1)
        return splits[0];
    kitti_forecast forecasts[KITTI_MAX_SPLITS];
    kitti_foresee(view, worlds_for(bot, CHOOSING), splits, count, forecasts);
    int best = 0;
    for (int i = 1; i < count; i++)
        best = fares_better(&forecasts[i], &forecasts[best]) ? i : best;
    return splits[best];
}

kitti_split kitti_best_split(const taas_bot *bot, const taas_view *view, taas_cards wanted)
{
    kitti_split splits[KITTI_MAX_SPLITS];
    return best_of(bot, view, splits, kitti_list_splits(view, wanted, splits));
}

void kitti_measure(const taas_bot *bot, const taas_view *view, const kitti_split *splits, int count,
                   kitti_forecast *forecasts)
{
    kitti_foresee(view, worlds_for(bot, MEASURING), splits, count, forecasts);
}

taas_move kitti_search(thinking *work, const taas_view *view)
{
    const kitti_split best = kitti_best_split(work->bot, view, 0);
    return kitti_set_move(kitti_next_set(&best, taas_view_hand(view)));
}

/* A split, and the set of it that is laid next. */
typedef struct plan {
    kitti_split split;
    taas_cards next;
} plan;

static plan plan_of(const taas_view *view, kitti_split split)
{
    return (plan){split, kitti_next_set(&split, taas_view_hand(view))};
}

/* The split's strongest set in hand that belongs to no split as strong as `best`, or none. */
static taas_cards departure_from(const taas_view *view, const kitti_split *best,
                                 const kitti_split *split)
{
    for (int show = 0; show < TAAS_KITTI_SETS; show++) {
        const taas_cards set = split->sets[show];
        kitti_split others[KITTI_MAX_SPLITS];
        bool departs = (set & taas_view_hand(view)) != 0;
        for (int i = departs ? kitti_list_splits(view, set, others) : 0; departs && i > 0; i--)
            departs = !kitti_splits_tie(best, &others[i - 1]);
        if (departs)
            return set;
    }
    return 0;
}

/* The best move that gives up the best split; or the best itself, if none does. */
static plan runner_up(const taas_bot *bot, const taas_view *view, const plan *best)
{
    kitti_split splits[KITTI_MAX_SPLITS];
    const int all = kitti_list_splits(view, 0, splits);
    int count = 0;
    for (int i = 0; i < all; i++)
        if (departure_from(view, &best->split, &splits[i]))
            splits[count++] = splits[i];
    if (!count)
        return *best;
    const kitti_split second = best_of(bot, view, splits, count);
    return (plan){second, departure_from(view, &best->split, &second)};
}

verdict kitti_judge(thinking *work, const taas_view *view, const taas_move *asked)
{
    const taas_bot *bot = work->bot;
    plan plans[2] = {plan_of(view, kitti_best_split(bot, view, 0))};
    if (asked)
        plans[1] = (plan){kitti_best_split(bot, view, asked->cards), asked->cards};
    else
        plans[1] = runner_up(bot, view, &plans[0]);
    /* Neither the order of laying nor a swap of suits that changes no strength is a difference. */
    if (kitti_splits_tie(&plans[0].split, &plans[1].split))
        plans[0] = plans[1];

    kitti_forecast seen[2];
    kitti_measure(bot, view, (const kitti_split[]){plans[0].split, plans[1].split}, 2, seen);
    /* A second best that overtakes is left second, as it may share its strongest set with the best.
     */
    const int best = asked && seen[1].pots > seen[0].pots;
    const taas_cards rest = taas_view_hand(view) & ~plans[best].next;
    verdict found = {
        .best = kitti_set_move(plans[best].next),
        .chance = kitti_pot_chance(&seen[best]),
        .other = kitti_set_move(plans[1].next),
        .other_chance = kitti_pot_chance(&seen[1]),
        .noise = kitti_gap_error(&seen[1], &seen[0]),
    };
    if (taas_count(rest) > TAAS_KITTI_SET_SIZE)
        found.then = kitti_set_move(kitti_next_set(&plans[best].split, rest));
    return found;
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
