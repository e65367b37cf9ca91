/* The three Kitti players. */
#include "bots/kitti/hard.h"
#include "bots/kitti/judge.h"
#include "rules/kitti/play.h"

/* A beginner lays the best set that it notices. It always sees cards of a rank, but often misses a
 * colour, and now and then a run. */
static taas_move play_easy(thinking *work, const taas_view *view)
{
    enum { MISSES_COLOURS_PERCENT = 60, MISSES_RUNS_PERCENT = 35 };
    const bool misses_colours = taas_rng_percent(&work->rng, MISSES_COLOURS_PERCENT);
    const bool misses_runs = taas_rng_percent(&work->rng, MISSES_RUNS_PERCENT);
    taas_cards sets[KITTI_MAX_SETS];
    const int count = kitti_list_sets(taas_view_hand(view), sets);
    int best = 0;
    int most = 0;
    for (int i = 0; i < count; i++) {
        const int strength = taas_kitti_strength(&view->open.rules, sets[i]);
        const taas_kitti_class class = taas_kitti_class_of(strength);
        const bool is_missed = (class == TAAS_KITTI_COLOUR && misses_colours) ||
                               (class == TAAS_KITTI_RUN && misses_runs);
        if (!is_missed && strength > most) {
            most = strength;
            best = i;
        }
    }
    return kitti_set_move(sets[best]);
}

static taas_move play_medium(thinking *work, const taas_view *view)
{
    (void)work;
    taas_cards sets[TAAS_KITTI_SETS];
    kitti_split_greedily(&view->open.rules, taas_view_hand(view), sets);
    return kitti_set_move(sets[0]);
}

const game_bots kitti_bots = {
    .level = {play_easy, play_medium, kitti_search},
    .judge = kitti_judge,
    .prospect = kitti_prospect,
    .judge_turn = kitti_judge_turn,
    .sparring = kitti_sparring,
};
