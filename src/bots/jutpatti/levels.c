/* The three Jut Patti players. All follow rules of thumb, and none needs time to think. */
#include "bots/jutpatti/judge.h"
#include "bots/jutpatti/policy.h"

static taas_move play_as(taas_level level, thinking *work, const taas_view *view)
{
    const jutpatti_recall recall = jutpatti_recall_of(view);
    const jutpatti_outlook outlook = jutpatti_outlook_of(view, &recall);
    return jutpatti_policy(&outlook, level, &work->rng);
}

static taas_move play_easy(thinking *work, const taas_view *view)
{
    return play_as(TAAS_EASY, work, view);
}

static taas_move play_medium(thinking *work, const taas_view *view)
{
    return play_as(TAAS_MEDIUM, work, view);
}

static taas_move play_hard(thinking *work, const taas_view *view)
{
    return play_as(TAAS_HARD, work, view);
}

const game_bots jutpatti_bots = {
    .level = {play_easy, play_medium, play_hard},
    .judge = jutpatti_judge,
    .prospect = jutpatti_prospect,
};
