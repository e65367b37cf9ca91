/* The arena: its figures, rotation, records and command. Programs are in arena_exec.c. */
#include "arena/arena.h"

#include <math.h>
#include <unistd.h>

#include "store/record.h"
#include "support/command.h"
#include "support/terminal.h"

static arena_result result_of(arena_plan plan)
{
    arena_result result;
    taas_error error;
    if (!arena_run(&plan, &result, &error))
        fail_msg("%s", error.text);
    return result;
}

static const char *record_path(const char *game, int number)
{
    char name[64];
    snprintf(name, sizeof name, "kept/here/%s-7-%06d.record", game, number + 1);
    return sandbox_path(name);
}

static table recorded(const char *game, int number)
{
    table seated;
    taas_error error;
    if (!record_read(record_path(game, number), &seated, &error))
        fail_msg("%s", error.text);
    return seated;
}

TEST(any_number_of_jobs_gives_the_same_figures)
{
    for (int game = 0; game < TAAS_GAME_COUNT; game++) {
        arena_plan plan = {.game = taas_games[game],
                           .seats = "hard,easy,random",
                           .matches = 8,
                           .seed = 3,
                           .playouts = 20,
                           .jobs = 1};
        const arena_result alone = result_of(plan);
        plan.jobs = 5;
        const arena_result together = result_of(plan);
        assert_int_equal(together.matches, 8);
        assert_int_equal(together.deals, alone.deals);
        double wins = 0;
        for (int i = 0; i < alone.players; i++) {
            assert_memory_equal(&alone.standings[i], &together.standings[i],
                                offsetof(arena_standing, ms_per_move));
            wins += alone.standings[i].wins.mean;
        }
        assert_true(fabs(wins - 1) < 1e-9);
        plan.seed++;
        assert_int_not_equal(result_of(plan).standings[0].moves, alone.standings[0].moves);
    }
}

TEST(a_seat_can_have_a_budget_of_its_own)
{
    arena_plan plan = {
        .game = &taas_donkey, .seats = "hard,easy,easy", .matches = 2, .seed = 7, .playouts = 30};
    const arena_result shared = result_of(plan);
    plan.playouts = 2;
    assert_int_not_equal(result_of(plan).standings[0].moves, shared.standings[0].moves);
    plan.seats = " Hard : 30 ,easy,easy";
    assert_int_equal(result_of(plan).standings[0].moves, shared.standings[0].moves);

    sandbox_enter();
    assert_contains(run_taas("arena donkey --seats hard:2,hard:3,easy --seed 7 --matches 1 --json "
                             "--record ~/kept/here")
                        .out,
                    "\"name\":\"hard:3\",\"command\":null,\"playouts\":3,");
    table seated = recorded("donkey", 0);
    assert_string_equal(seated.setup.seats[1].name, "hard:3");
    table_close(&seated);

    static const char *const refused[][2] = {{"hard:0", "from 1 to 10000000"},
                                             {"hard:10000001", "from 1 to 10000000"},
                                             {"hard:", "from 1 to 10000000"},
                                             {"medium:5", "Only hard"}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        const ran result = run_taas("arena donkey --seats %s,easy,easy", refused[i][0]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err, refused[i][1]);
    }
}

TEST(seats_rotate_over_the_same_deals_and_the_records_agree_with_the_figures)
{
    static const char *const names[] = {"medium", "greedy", "random"};
    static const char *const kinds[] = {"medium", "program", "program"};
    sandbox_enter();
    const arena_result result = result_of((arena_plan){.game = &taas_dhumbal,
                                                       .seats = " Medium, GREEDY ,random",
                                                       .matches = 7,
                                                       .seed = 7,
                                                       .record_folder = sandbox_path("kept/here")});
    taas_cards first_hand = 0;
    int deals = 0;
    int points = 0;
    int calls = 0;
    for (int number = 0; number < 7; number++) {
        table seated = recorded("dhumbal", number);
        assert_int_equal(seated.match.state.open.status, TAAS_MATCH_OVER);
        for (int listed = 0; listed < 3; listed++) {
            const setup_seat *seat = &seated.setup.seats[(listed + number) % 3];
            assert_string_equal(seat->name, names[listed]);
            assert_string_equal(setup_kind_of(seat), kinds[listed]);
        }
        assert_int_equal(seated.match.steps[0].deal.hands[0] == first_hand, number % 3 != 0);
        first_hand = seated.match.steps[0].deal.hands[0];
        deals += seated.match.state.open.deals;
        points += seated.match.state.open.scores[(1 + number) % 3];
        calls += seated.match.tallies[(1 + number) % 3][0];
        table_close(&seated);
    }
    assert_int_not_equal(access(record_path("dhumbal", 7), F_OK), 0);
    assert_int_equal(result.deals, deals);
    assert_int_equal(lround(result.standings[1].points.mean * deals), points);
    assert_int_equal(lround(result.standings[1].tallies[0].mean * deals), calls);
    assert_contains(run_taas("replay '%s'", record_path("dhumbal", 0)).out, "greedy");
    terminal *term = terminal_start((terminal_options){0}, "replay " SAMPLES "donkey-2.record");
    terminal_wait_for(term, "as random saw it");
    terminal_send(term, "\033[F");
    terminal_wait_for(term, "random lost the series");
    terminal_free(term);
}

TEST(a_record_is_version_2_only_if_it_must_be_and_is_never_replaced)
{
    static const char *const cases[][2] = {{"easy", "taas record 1\n"},
                                           {"random", "taas record 2\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        assert_int_equal(
            run_taas("arena donkey --seats easy,medium,%s --seed 7 --matches 1 --record '%s'",
                     cases[i][0], sandbox_path("kept/here"))
                .status,
            0);
        const ran again = run_taas("arena donkey --seats easy,easy,easy --seed 7 --record '%s'",
                                   sandbox_path("kept/here"));
        assert_int_equal(again.status, 1);
        assert_contains(again.err, "there already");
        assert_int_not_equal(access(record_path("donkey", 1), F_OK), 0);
        char *text = file_read(record_path("donkey", 0), NULL);
        assert_contains(text, cases[i][1]);
        assert_contains(text, "seat 1 medium medium\n");
        free(text);
    }
    const ran blocked = run_taas("arena donkey --record '%s'", record_path("donkey", 0));
    assert_int_equal(blocked.status, 1);
    assert_contains(blocked.err, "cannot be written");
}

static estimate_sums groups_of(int groups, int even_amount, int odd_amount, int trials)
{
    estimate_sums sums = {0};
    for (int i = 0; i < groups; i++)
        estimate_add_group(&sums, i % 2 ? odd_amount : even_amount, trials);
    return sums;
}

TEST(related_trials_count_as_one_and_no_interval_is_empty)
{
    /* Wilson's interval for 50 in 100 is 0.404 to 0.596. */
    const estimate_sums singles = groups_of(100, 0, 1, 1);
    const estimate_sums copies = groups_of(100, 0, 10, 10);
    assert_true(fabs(estimate_share(&singles, 1).low - 0.404) < 0.005);
    assert_true(fabs(estimate_share(&copies, 1).high - 0.596) < 0.005);

    const estimate_sums never = groups_of(100, 0, 0, 10);
    assert_true(fabs(estimate_share(&never, 1).high - 0.037) < 0.001);
    assert_true(estimate_mean(&never, 0).high > 0.003);
    const estimate_sums alike = groups_of(2, 2, 2, 4);
    assert_true(estimate_share(&alike, 1).low < 0.1);
    assert_true(estimate_mean(&alike, 1).high > 0.9);
    const estimate_sums lone = groups_of(1, 2, 2, 4);
    assert_true(estimate_share(&lone, 1).low == 0 && estimate_share(&lone, 1).high == 1);
    assert_true(isnan(estimate_mean(&lone, 1).low));
}

TEST(the_intervals_of_equal_bots_hold_the_even_share_about_95_times_in_100)
{
    int wins_held = 0;
    int donkeys_held = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const arena_standing first = result_of((arena_plan){.game = &taas_donkey,
                                                            .seats = "random,random,random",
                                                            .matches = 30,
                                                            .seed = seed,
                                                            .jobs = 1})
                                         .standings[0];
        wins_held += first.wins.low < 1.0 / 3 && first.wins.high > 1.0 / 3;
        donkeys_held += first.tallies[0].low < 1.0 / 3 && first.tallies[0].high > 1.0 / 3;
        assert_true(first.tallies[0].high - first.tallies[0].low < 0.3);
    }
    assert_in_range(wins_held, 90, 100);
    assert_in_range(donkeys_held, 90, 100);
}

TEST(the_report_names_its_seed_and_an_alias_brings_its_preset)
{
    json_t *first = json_from(run_taas("arena thulla --seats easy,easy,random --json"));
    assert_string_equal(json_string_value(json_object_get(first, "rules")), "bhabhi");
    assert_int_equal(json_integer_value(json_object_get(first, "matches")), 15);
    const ran text = run_taas("arena thulla --seats easy,easy,random --seed %s",
                              json_string_value(json_object_get(first, "seed")));
    double donkey = 0;
    char line[64];
    assert_int_equal(json_unpack(json_array_get(json_object_get(first, "seats"), 2), "{s{s{sf}}}",
                                 "tallies", "donkey", "mean", &donkey),
                     0);
    assert_true(donkey > 0);
    snprintf(line, sizeof line, "15 matches and %d deals",
             (int)json_integer_value(json_object_get(first, "deals")));
    assert_contains(text.out, line);
    assert_contains(text.out, "Times the Donkey");
    assert_string_equal(text.err, "");
    json_decref(first);
}

TEST(a_terminal_gets_a_progress_bar_and_ctrl_c_gets_a_report)
{
    terminal *term = terminal_start(
        (terminal_options){0}, "arena donkey --seats easy,easy,easy --matches 1000000 --jobs 1");
    terminal_wait_for_bytes(term, " left");
    terminal_send(term, "\003");
    assert_int_equal(terminal_wait_for_exit(term), 130);
    assert_contains(term->text, "Stopped after");
    assert_contains(term->text, "Times the Donkey");
    assert_lacks(term->text, "--]");
    terminal_free(term);
}

TEST(a_bad_option_exits_2_and_says_what_is_allowed)
{
    static const char *const cases[][2] = {
        {"", "needs GAME"},
        {"poker", "donkey, dhumbal, jutpatti or kitti"},
        {"donkey --seats hard,greedy,easy", "easy, medium, hard, random or exec:COMMAND"},
        {"donkey --seats hard,easy", "3 to 8"},
        {"donkey --seats easy,easy,easy,easy,easy,easy,easy,easy,easy", "3 to 8"},
        {"dhumbal --seats easy,", "not \"\""},
        {"dhumbal --seats easy,exec:", "A command must follow"},
        {"dhumbal --seats \"exec:a 'b,easy\"", "quote is not closed"},
        {"dhumbal --seats easy,exec:$(printf %01025d 0)", "1024 bytes"},
        {"donkey --matches 0", "1 to 1000000"},
        {"donkey --matches 1000001", "1 to 1000000"},
        {"donkey --jobs 257", "1 to 256"},
        {"donkey --think-ms 1.5", "1 to 60000"},
        {"donkey --playouts -1", "1 to 10000000"},
        {"donkey --playouts 5 --think-ms 5", "give one"},
        {"donkey --seed x", "whole number"},
        {"donkey --rules target=50", "last-card"},
        {"donkey --record ''", "name of a folder"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const ran result = run_taas("arena %s", cases[i][0]);
        assert_contains(result.err, cases[i][1]);
        assert_int_equal(result.status, 2);
        assert_string_equal(result.out, "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_jobs_gives_the_same_figures),
        cmocka_unit_test(a_seat_can_have_a_budget_of_its_own),
        cmocka_unit_test(seats_rotate_over_the_same_deals_and_the_records_agree_with_the_figures),
        cmocka_unit_test(a_record_is_version_2_only_if_it_must_be_and_is_never_replaced),
        cmocka_unit_test(related_trials_count_as_one_and_no_interval_is_empty),
        cmocka_unit_test(the_intervals_of_equal_bots_hold_the_even_share_about_95_times_in_100),
        cmocka_unit_test(the_report_names_its_seed_and_an_alias_brings_its_preset),
        cmocka_unit_test(a_terminal_gets_a_progress_bar_and_ctrl_c_gets_a_report),
        cmocka_unit_test(a_bad_option_exits_2_and_says_what_is_allowed),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
