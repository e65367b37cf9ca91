#include "bots/donkey/hard.h"

#include "bots/donkey/ending.h"
#include "bots/donkey/features.h"
#include "bots/donkey/hot.h"
#include "bots/donkey/policy.h"

/* Of cards that are equal it takes one. Returns how much the network likes the best. */
static float list_cards(donkey_problem *problem, const taas_state *world, search *task)
{
    const taas_donkey_board *board = &world->open.board.donkey;
    const taas_cards playable = donkey_playable(board, taas_view_hand(problem->view));
    taas_cards cards = donkey_distinct_cards(playable, donkey_cards_in_play(board));
    net_question question;
    donkey_question(world, &problem->belief.recall, cards, &question);
    net_score(&donkey_net, &question, task->liking);
    float best = task->liking[0];
    for (; cards; task->choices++) {
        problem->moves[task->choices] = donkey_card_move(taas_take_first(&cards));
        best = task->liking[task->choices] > best ? task->liking[task->choices] : best;
    }
    return best;
}

/* The next seat is worth asking, since its cuts land on us; and so is any that is nearly out. */
static void list_asks(donkey_problem *problem, float liking, search *task)
{
    enum { NEARLY_OUT = 2 };
    const taas_view *view = problem->view;
    const int next = taas_seat_after(view->open.board.donkey.holding, view->seat);
    for (int seat = 0; seat < view->open.players; seat++) {
        const taas_move ask = {.verb = TAAS_DONKEY_ASK, .target = (taas_seat)seat};
        if ((seat != next && view->hand_sizes[seat] > NEARLY_OUT) || taas_refusal(view, ask) ||
            donkey_was_declined(view, seat))
            continue;
        problem->moves[task->choices] = ask;
        task->liking[task->choices++] = liking;
    }
}

/* `world` becomes one way in which the cards could lie. */
static search pose(thinking *work, const taas_view *view, donkey_problem *problem,
                   taas_state *world)
{
    /* The network knows nothing of asks, so they are liked as a fair card is. */
    const float ask_below_best = 5;
    static search_player *const play_out[HOT_COPIES] = {HOT_BOTH(donkey_play_out)};
    search task = {.context = problem, .play = play_out[work->fast], .width = 8, .trust = 0.5F};
    problem->view = view;
    donkey_believe(view, &problem->belief);
    donkey_form_hunches(view, problem->belief.unplaced, &problem->hunches);
    donkey_sample(view, &problem->belief, &work->rng, world);
    list_asks(problem, list_cards(problem, world, &task) - ask_below_best, &task);
    return task;
}

/* With two left the sampled world is the true one. It gets about a quarter of the budget. */
static taas_card solve(const thinking *work, const taas_state *world)
{
    enum { MOVES_A_PLAYOUT = 30, MOVES_A_MILLISECOND = 8000 };
    const taas_donkey_board *board = &world->open.board.donkey;
    const int64_t effort = work->bot->playouts ? MOVES_A_PLAYOUT * (int64_t)work->bot->playouts
                                               : MOVES_A_MILLISECOND * thinking_ms(work);
    const bool is_ending = taas_count(board->in) == 2 && !world->face_down && !board->opening;
    return is_ending ? donkey_solve_ending(world, effort) : TAAS_NO_CARD;
}

taas_move donkey_search(thinking *work, const taas_view *view)
{
    donkey_problem problem;
    taas_state world;
    const search task = pose(work, view, &problem, &world);
    const taas_card sure = solve(work, &world);
    return sure ? donkey_card_move(sure) : problem.moves[search_best(&task, work)];
}
