#include "bots/kitti/forecast.h"

#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "rules/kitti/play.h"

/* The strength to beat in each show, in one world. */
static void sample_rivals(const taas_view *view, taas_card *unseen, int size, taas_rng *rng,
                          int to_beat[TAAS_KITTI_SETS])
{
    const taas_rules *rules = &view->open.rules;
    for (int rival = 1; rival < view->open.players; rival++) {
        taas_cards hand = 0;
        for (int i = 0; i < TAAS_KITTI_HAND; i++) {
            const int at = taas_rng_below(rng, size--);
            const taas_card card = unseen[at];
            unseen[at] = unseen[size];
            unseen[size] = card;
            hand |= taas_only(card);
        }
        taas_cards sets[TAAS_KITTI_SETS];
        kitti_split_greedily(rules, hand, sets);
        for (int show = 0; show < TAAS_KITTI_SETS; show++) {
            const int strength = taas_kitti_strength(rules, sets[show]);
            to_beat[show] = strength > to_beat[show] ? strength : to_beat[show];
        }
    }
}

static unsigned shows_won(const kitti_split *split, const int to_beat[TAAS_KITTI_SETS])
{
    unsigned won = 0;
    for (int show = 0; show < TAAS_KITTI_SETS; show++)
        won |= (unsigned)(split->strengths[show] > to_beat[show]) << show;
    return won;
}

static bool has_time(kitti_worlds worlds, uint32_t done)
{
    enum { WORLDS_A_LOOK = 32 };
    return !worlds.deadline_ns || (done + 1) % WORLDS_A_LOOK || clock_now_ns() < worlds.deadline_ns;
}

void kitti_foresee(const taas_view *view, kitti_worlds worlds, const kitti_split *splits, int count,
                   kitti_forecast *forecasts)
{
    const taas_rules *rules = &view->open.rules;
    taas_rng rng = {.state = worlds.seed};
    taas_card unseen[TAAS_DECK_SIZE];
    const int size = taas_cards_sort(TAAS_DECK & ~kitti_own_cards(view), 0, unseen);
    memset(forecasts, 0, (size_t)count * sizeof *forecasts);
    for (uint32_t done = 0; done < worlds.count && has_time(worlds, done); done++) {
        int to_beat[TAAS_KITTI_SETS] = {0};
        sample_rivals(view, unseen, size, &rng, to_beat);
        const bool first_takes = kitti_takes_pot(rules, shows_won(splits, to_beat));
        for (int i = 0; i < count; i++) {
            const unsigned won = shows_won(&splits[i], to_beat);
            const bool takes = kitti_takes_pot(rules, won);
            forecasts[i].worlds++;
            forecasts[i].pots += takes;
            forecasts[i].differences += takes != first_takes;
            forecasts[i].outcomes[won]++;
        }
    }
}

double kitti_pot_chance(const kitti_forecast *seen)
{
    return (double)seen->pots / seen->worlds;
}

double kitti_show_chance(const kitti_forecast *seen, int show)
{
    uint32_t wins = 0;
    for (int won = 0; won < KITTI_OUTCOMES; won++)
        wins += won >> show & 1 ? seen->outcomes[won] : 0;
    return (double)wins / seen->worlds;
}

double kitti_gap_error(const kitti_forecast *seen, const kitti_forecast *first)
{
    if (seen->worlds < 2)
        return 1;
    const double gap = kitti_pot_chance(seen) - kitti_pot_chance(first);
    const double variance = (double)seen->differences / seen->worlds - gap * gap;
    return sqrt(fmax(variance, 0) / (seen->worlds - 1));
}
