/* The three Jut Patti players. */
#include "bots/jutpatti/hard.h"
#include "bots/jutpatti/policy.h"

static taas_move play_by_rule(taas_level level, thinking *work, const taas_view *view)
{
    const jutpatti_recall recall = jutpatti_recall_of(view);
    const jutpatti_outlook outlook = jutpatti_outlook_of(view, &recall);
    return jutpatti_policy(&outlook, level, &work->rng);
}

static taas_move play_easy(thinking *work, const taas_view *view)
{
    return play_by_rule(TAAS_EASY, work, view);
}

static taas_move play_medium(thinking *work, const taas_view *view)
{
    return play_by_rule(TAAS_MEDIUM, work, view);
}

/* A search finds little that the rules of thumb miss until a reshuffle is in sight. */
static taas_move play_hard(thinking *work, const taas_view *view)
{
    const bool is_stock_short = view->face_down_size <= view->open.players;
    return is_stock_short ? jutpatti_search(work, view) : play_by_rule(TAAS_HARD, work, view);
}

const game_bots jutpatti_bots = {
    .level = {play_easy, play_medium, play_hard},
    .judge = jutpatti_judge,
    .prospect = jutpatti_prospect,
};
