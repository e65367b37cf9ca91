/* The hard bots' search: threads, the two copies of the hot loops, endings, and the ladder. */
#include "bots/search.h"
#include "arena/arena.h"
#include "arena/speed.h"
#include "bots/bench.h"
#include "bots/donkey/endgame.h"
#include "bots/donkey/tree.h"
#include "bots/game_bots.h"
#include "rules/donkey/play.h"
#include "support/command.h"
#include "support/playing.h"

/* Choice i wins with a chance of i in 10, but the last with 1 in 100. */
static void toss_coins(const void *context, search_batch *batch)
{
    const int *choices = context;
    while (search_wants_world(batch)) {
        float values[SEARCH_MAX_CHOICES] = {0};
        for (int i = 0; i < batch->size; i++)
            values[i] = taas_rng_percent(
                &batch->rng, batch->choices[i] == *choices - 1 ? 1 : 10 * batch->choices[i]);
        search_record(batch, values);
    }
}

TEST(search_finds_the_best_choice_within_its_playouts_or_its_time)
{
    const int choices = 9;
    const search coins = {&choices, toss_coins, choices, .width = choices};
    thinking counted = {.bot = &(taas_bot){.playouts = 8000}};
    assert_int_equal(search_best(&coins, &counted), 7);
    assert_in_range(counted.playouts, 8000, 8020);

    /* However little time there is, the head start decides if nothing else does. */
    const search favoured = {&choices,    toss_coins, choices,
                             {[7] = 100}, .width = 2, .prior_weight = 100};
    thinking timed = {.bot = &(taas_bot){.think_ms = 1, .threads = 3}};
    assert_int_equal(search_best(&favoured, &timed), 7);
}

TEST(threads_and_the_processors_instructions_change_no_result)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const taas_game *game = taas_games[i];
        if (!bench_unit(game))
            continue;
        const speed usual = speed_of_search(game, 600, 1, false);
        assert_true(usual.done >= 600);
        assert_int_equal(speed_of_search(game, 600, 3, true).signature, usual.signature);
        assert_int_not_equal(speed_of_search(game, 100, 1, false).signature, usual.signature);
        assert_int_equal(speed_of_rules(game, 100000, true).signature,
                         speed_of_rules(game, 100000, false).signature);
    }
}

/* Tries every card, and remembers nothing. A draw counts against `me`. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool gets_out_after(taas_state state, taas_card card, int me)
{
    taas_chance chance = {0};
    donkey_play(&state, card, &chance, NULL);
    if (chance.drawn || state.open.status != TAAS_PLAYING)
        return !chance.drawn && !taas_seats_have(state.open.board.donkey.donkey, me);
    const bool mine = state.open.turn == me;
    for (taas_cards cards = donkey_playable(&state.open.board.donkey, state.hands[state.open.turn]);
         cards;)
        if (gets_out_after(state, taas_take_first(&cards), me) == mine)
            return mine;
    return !mine;
}

/* Seat 0 is to lead, having taken the hand of seat 2. */
static taas_state some_ending(int last_card, taas_rng *rng)
{
    taas_state state;
    taas_error error;
    taas_deal deal = taas_empty_deal();
    taas_cards left = TAAS_DECK & ~taas_all_of_suit(TAAS_CLUBS);
    deal.set_position = true;
    deal.turn = 0;
    for (int i = 0, cards = 3 + taas_rng_below(rng, 6); i < cards; i++) {
        const taas_cards card = taas_only(taas_rng_card(rng, left));
        deal.hands[i < 3 ? i : taas_rng_below(rng, 2)] |= card;
        left &= ~card;
    }
    const taas_rules rules = {.value[TAAS_DONKEY_LAST_CARD] = (uint8_t)last_card};
    taas_chance chance = {0};
    assert_true(taas_start(&state, &taas_donkey, 3, rules, NULL, &error));
    assert_true(taas_begin(&state, &deal, NULL, &error));
    assert_null(
        taas_play(&state, 0, (taas_move){.verb = TAAS_DONKEY_ASK, .target = 2}, &chance, NULL));
    assert_null(taas_play(&state, 2, (taas_move){.verb = TAAS_DONKEY_ACCEPT}, &chance, NULL));
    return state;
}

TEST(two_player_endings_are_solved_exactly)
{
    taas_rng rng = {.state = 1};
    int won = 0;
    for (int trial = 0; trial < 900; trial++) {
        const taas_state ending = some_ending(trial % 3, &rng);
        const taas_card solved = donkey_solve_endgame(&ending, TAAS_DECK, INT32_MAX);
        bool can_win = false;
        for (taas_cards cards = ending.hands[0]; cards;)
            can_win |= gets_out_after(ending, taas_take_first(&cards), 0);
        assert_int_equal(solved != TAAS_NO_CARD, can_win);
        assert_true(!can_win || gets_out_after(ending, solved, 0));
        assert_int_equal(donkey_solve_endgame(&ending, TAAS_DECK, 1), TAAS_NO_CARD);
        won += can_win;
    }
    assert_in_range(won, 100, 800);
}

TEST(hard_asks_now_and_then_but_never_twice_of_one_who_declined)
{
    int asks = 0;
    for (uint64_t seed = 0; asks < 3; seed++) {
        match played;
        taas_error error;
        assert_true(seed < 30);
        playing_start(&played, &taas_donkey, 4, (taas_rules){0}, seed);
        assert_true(match_deal(&played, &error));
        for (uint64_t asked = 0; played.state.open.status == TAAS_PLAYING;) {
            taas_view view;
            taas_move move = {.verb = TAAS_DONKEY_DECLINE};
            match_view(&played, played.state.open.turn, &view);
            if (view.open.phase == TAAS_DONKEY_PLAYING)
                taas_bot_choose(&(taas_bot){TAAS_HARD, seed, .playouts = 30}, &view, &move);
            if (move.verb == TAAS_DONKEY_ASK) {
                const uint64_t pair = UINT64_C(1) << (TAAS_MAX_SEATS * view.seat + move.target);
                assert_false(asked & pair);
                asked |= pair;
                asks++;
            }
            assert_true(match_move(&played, view.seat, move, &error));
        }
        match_free(&played);
    }
}

TEST(three_hards_seldom_let_a_fourth_player_out)
{
    enum { DEALS = 60 };
    const taas_rules bhabhi = {.value = {TAAS_DONKEY_LAST_DRAWS, TAAS_DONKEY_FIRST_FREE}};
    int asks = 0;
    for (uint64_t seed = 0; seed < DEALS; seed++) {
        match played;
        taas_error error;
        playing_start(&played, &taas_donkey, 4, seed % 2 ? bhabhi : (taas_rules){0}, seed);
        assert_true(match_deal(&played, &error));
        while (taas_seats_have(played.state.open.board.donkey.in, 0) &&
               played.state.open.status == TAAS_PLAYING) {
            taas_view view;
            taas_move move;
            match_view(&played, played.state.open.turn, &view);
            const taas_bot bot = {view.seat ? TAAS_HARD : TAAS_MEDIUM, (uint64_t)played.step_count,
                                  .playouts = 40};
            assert_true(taas_bot_choose(&bot, &view, &move));
            asks += move.verb == TAAS_DONKEY_ASK && move.target == 0;
            assert_true(match_move(&played, view.seat, move, &error));
        }
        match_free(&played);
    }
    assert_in_range(asks, 1, DEALS / 5);
}

/* Returns whether the move was searched in the tree. */
static bool check_search_of_three(const taas_view *view, taas_move *move)
{
    thinking usual = {.bot = &(taas_bot){TAAS_HARD, .playouts = 400}, .fast = hot_is_fast()};
    thinking other = {.bot = &(taas_bot){TAAS_HARD, .playouts = 400, .threads = 3}};
    *move = bots_think(&usual, view);
    assert_true(taas_move_equal(bots_think(&other, view), *move));
    assert_int_equal(other.signature, usual.signature);
    return usual.playouts && taas_count(view->open.board.donkey.in) == 3;
}

TEST(playouts_that_learn_give_the_same_result_on_any_threads_and_processor)
{
    match played;
    taas_error error;
    int searched = 0;
    playing_start(&played, &taas_donkey, 3, (taas_rules){0}, 1);
    assert_true(match_deal(&played, &error));
    while (played.state.open.status == TAAS_PLAYING) {
        taas_view view;
        taas_move move;
        match_view(&played, played.state.open.turn, &view);
        searched += check_search_of_three(&view, &move);
        assert_true(match_move(&played, view.seat, move, &error));
    }
    assert_true(searched > 10);
    match_free(&played);
}

TEST(a_node_settles_on_what_pays_against_its_prior_and_never_overflows)
{
    donkey_node node = {0};
    donkey_node_start(&node, (const float[]){20, 0, 10}, 3);
    int paid = 0;
    for (int visit = 0; visit < 100000; visit++) {
        const int option = donkey_node_visit(&node, 4);
        const uint16_t reward = option == 1 ? DONKEY_FOR_ESCAPING + DONKEY_FOR_NOT_ASKING : 3;
        node.rewards[option] += reward;
        paid += option == 1;
        assert_true(visit > 0 || option == 0);
    }
    assert_true(paid > 95000);
}

static arena_standing first_seat_of(const taas_game *game, const char *seats, int matches)
{
    const arena_plan plan = {
        .game = game, .seats = seats, .matches = matches, .seed = 1, .playouts = 40};
    arena_result result;
    taas_error error;
    assert_true(arena_run(&plan, &result, &error));
    return result.standings[0];
}

TEST(each_level_beats_the_one_below)
{
    assert_true(first_seat_of(&taas_donkey, "easy,random,random", 30).tallies[0].high < 1.0 / 3);
    assert_true(first_seat_of(&taas_donkey, "medium,easy,easy", 30).tallies[0].high < 1.0 / 3);
    assert_true(first_seat_of(&taas_donkey, "hard,medium,medium", 18).tallies[0].high < 1.0 / 3);
    assert_true(first_seat_of(&taas_dhumbal, "easy,random", 30).wins.low > 0.5);
    assert_true(first_seat_of(&taas_dhumbal, "medium,easy", 30).wins.low > 0.5);
    assert_true(first_seat_of(&taas_dhumbal, "hard,medium", 160).wins.mean > 0.5);
}

TEST(the_rivals_play_legally_and_beat_random)
{
    static const char *const rivals[][2] = {
        {"donkey", "counter"}, {"donkey", "cutter"}, {"dhumbal", "builder"}, {"dhumbal", "lurker"}};
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        char seats[128] = "";
        words_append(seats, sizeof seats, "exec:$RIVAL %s,random,random", rivals[i][1]);
        const taas_game *game = words_equal(rivals[i][0], "donkey") ? &taas_donkey : &taas_dhumbal;
        assert_true(first_seat_of(game, seats, 3).wins.mean > 0.4);
    }
}

TEST(bench_reports_its_rates_and_the_pinned_signature)
{
    sandbox_enter();
    json_t *report = json_from(run_taas("bench --json"));
    json_int_t rates[4] = {0};
    const char *signature = "";
    assert_int_equal(json_unpack(report, "{s{sI sI} s{sI sI} ss}", "donkey", "moves_per_second",
                                 &rates[0], "playouts_per_second", &rates[1], "dhumbal",
                                 "turns_per_second", &rates[2], "playouts_per_second_all_cores",
                                 &rates[3], "signature", &signature),
                     0);
    for (int i = 0; i < COUNT_OF(rates); i++)
        assert_true(rates[i] > 0);
    /* The daily deal's replies are the same for everyone only while the rules and the search give
     * the same results. Change this only with a deliberate change in how they play. */
    assert_string_equal(signature, "c9f4591901b14dbe");
    json_decref(report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(search_finds_the_best_choice_within_its_playouts_or_its_time),
        cmocka_unit_test(threads_and_the_processors_instructions_change_no_result),
        cmocka_unit_test(two_player_endings_are_solved_exactly),
        cmocka_unit_test(hard_asks_now_and_then_but_never_twice_of_one_who_declined),
        cmocka_unit_test(three_hards_seldom_let_a_fourth_player_out),
        cmocka_unit_test(playouts_that_learn_give_the_same_result_on_any_threads_and_processor),
        cmocka_unit_test(a_node_settles_on_what_pays_against_its_prior_and_never_overflows),
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(the_rivals_play_legally_and_beat_random),
        cmocka_unit_test(bench_reports_its_rates_and_the_pinned_signature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
