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

static uint32_t shows_won(const kitti_forecast *seen)
{
    uint32_t shows = 0;
    for (unsigned won = 0; won < KITTI_OUTCOMES; won++)
        shows += (uint32_t)taas_count(won) * seen->outcomes[won];
    return shows;
}

/* Of splits that take the pot as often, the one with more shows: a third is a salami, and a lone
 * one may keep the pot from another. */
static bool fares_better(const kitti_forecast *a, const kitti_forecast *b)
{
    return a->pots != b->pots ? a->pots > b->pots : shows_won(a) > shows_won(b);
}

kitti_split kitti_best_of(const taas_bot *bot, const taas_view *view, kitti_split *splits,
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
    return kitti_best_of(bot, view, splits, kitti_list_splits(view, wanted, splits));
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
