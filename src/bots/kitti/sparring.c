/* Styles of arranging. Each makes one show as strong as it can, then another, and then the last. */
#include "bots/game_bots.h"
#include "bots/kitti/split.h"
#include "rules/kitti/play.h"

enum { FIRST, SECOND, THIRD };

static bool is_preferred(const kitti_split *a, const kitti_split *b,
                         const int shows[TAAS_KITTI_SETS])
{
    for (int i = 0; i < TAAS_KITTI_SETS; i++)
        if (a->strengths[shows[i]] != b->strengths[shows[i]])
            return a->strengths[shows[i]] > b->strengths[shows[i]];
    return false;
}

static taas_move play_for(const taas_view *view, const int shows[TAAS_KITTI_SETS])
{
    kitti_split splits[KITTI_MAX_SPLITS];
    const int count = kitti_list_splits(view, 0, splits);
    int best = 0;
    for (int i = 1; i < count; i++)
        best = is_preferred(&splits[i], &splits[best], shows) ? i : best;
    return kitti_set_move(kitti_next_set(&splits[best], taas_view_hand(view)));
}

/* As medium, but of equal sets it takes the one that leaves the best cards. */
static taas_move play_front(const taas_view *view, taas_rng *rng)
{
    (void)rng;
    return play_for(view, (const int[]){FIRST, SECOND, THIRD});
}

/* Gives up the first show to win the last two. */
static taas_move play_back(const taas_view *view, taas_rng *rng)
{
    (void)rng;
    return play_for(view, (const int[]){SECOND, THIRD, FIRST});
}

/* Evens out its sets. */
static taas_move play_even(const taas_view *view, taas_rng *rng)
{
    (void)rng;
    return play_for(view, (const int[]){THIRD, SECOND, FIRST});
}

const sparring_bot kitti_sparring[] = {{"random", sparring_at_random},
                                       {"front", play_front},
                                       {"back", play_back},
                                       {"even", play_even},
                                       {0}};
