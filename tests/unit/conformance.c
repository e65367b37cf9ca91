/* What every game must do, at every player count and under every pair of house rules. */
#include "support/invariants.h"
#include "support/playing.h"
#include "table/json.h"
#include "table/json_read.h"
#include "table/placing.h"
#include "table/plausible.h"

enum { DEALS_PER_COMBINATION = 3, THOROUGH_PERCENT = 4 };

/* JSON does not carry every member of a view. */
static void check_is_plausible_as_sent(const taas_view *view)
{
    static taas_view received;
    memset(&received, 0, sizeof received);
    json_t *sent = json_of_view(view);
    assert_true(json_read_view(sent, sent, 0, &received) && plausible_view(&received));
    json_decref(sent);
}

static void play_and_check(const taas_game *game, int players, taas_rules rules, uint64_t seed,
                           int deals)
{
    match played;
    taas_rng rng = {.state = seed};
    invariants checks = {.rng.state = ~seed};
    playing_start(&played, game, players, rules, seed);
    const taas_public *open = &played.state.open;
    while (open->status == TAAS_PLAYING ||
           (open->status == TAAS_DEAL_OVER && open->deals < deals)) {
        if (!playing_try_as_host(&played, &rng))
            playing_random_step(&played, &rng);
        invariants_check_step(&checks, &played);
        taas_view view;
        match_view(&played, played.step_count % (players + 1) - 1, &view);
        assert_true(plausible_view(&view));
        if (open->status != TAAS_PLAYING || taas_rng_percent(&rng, THOROUGH_PERCENT)) {
            invariants_check_views(&checks, &played);
            check_is_plausible_as_sent(&view);
        }
    }
    match_free(&played);
}

TEST(whole_matches_at_every_player_count)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        for (int players = taas_games[i]->min_players; players <= taas_games[i]->max_players;
             players++)
            play_and_check(taas_games[i], players, (taas_rules){0}, (uint64_t)players, INT16_MAX);
}

TEST(every_pair_of_house_rules)
{
    uint64_t seed = 100;
    taas_rules rules;
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        for (int combination = 0; playing_rules(taas_games[i], combination, &rules); combination++)
            for (int players = taas_games[i]->min_players; players <= taas_games[i]->max_players;
                 players++)
                play_and_check(taas_games[i], players, rules, seed++, DEALS_PER_COMBINATION);
}

/* Steps through every combination of a game's options, from all zeros; false after the last. */
static bool next_rules(const taas_game *game, taas_rules *rules)
{
    for (int option = 0; game->options[option].name; option++) {
        if (++rules->value[option] < taas_option_size(&game->options[option]))
            return true;
        rules->value[option] = 0;
    }
    return false;
}

TEST(rules_read_back_from_their_text)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        for (uint8_t preset = 0; taas_games[i]->presets[preset].name; preset++) {
            taas_rules rules = {.preset = preset};
            do {
                char text[TAAS_RULES_TEXT];
                taas_rules parsed = {0};
                taas_error error;
                taas_rules_format(taas_games[i], rules, text);
                assert_true(taas_rules_parse(taas_games[i], text, &parsed, &error));
                assert_memory_equal(&parsed, &rules, sizeof rules);
            } while (next_rules(taas_games[i], &rules));
        }
    }
}

TEST(a_seed_gives_the_same_deals_however_they_are_played)
{
    taas_cards third_floor[2];
    for (int way = 0; way < 2; way++) {
        match played;
        taas_rng rng = {.state = (uint64_t)way};
        playing_start(&played, &taas_dhumbal, 2, (taas_rules){.value[TAAS_DHUMBAL_TARGET] = 2}, 9);
        while (played.state.open.deals < 3)
            playing_random_step(&played, &rng);
        third_floor[way] = played.state.open.board.dhumbal.floor | played.state.hands[0];
        match_free(&played);
    }
    assert_int_equal(third_floor[0], third_floor[1]);
}

static void assert_values_all_meet(const taas_game *game, int first, int second)
{
    uint64_t met = 0;
    taas_rules rules;
    for (int combination = 0; playing_rules(game, combination, &rules); combination++)
        met |= UINT64_C(1) << (TAAS_MAX_VALUES * rules.value[first] + rules.value[second]);
    assert_int_equal(taas_count(met), taas_option_size(&game->options[first]) *
                                          taas_option_size(&game->options[second]));
}

TEST(the_rules_that_tests_play_under_cover_every_pair_of_values)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        for (int second = 0; taas_games[i]->options[second].name; second++) {
            assert_true(second < TAAS_MAX_OPTIONS);
            for (int first = 0; first < second; first++)
                assert_values_all_meet(taas_games[i], first, second);
        }
    }
}

static void assert_menu_order(const taas_option *option, const char *wanted)
{
    int order[TAAS_MAX_VALUES];
    char names[64] = "";
    for (int i = 0, size = taas_option_order(option, order); i < size; i++)
        words_append(names, sizeof names, "%s%s", i ? " " : "", option->values[order[i]].name);
    assert_string_equal(names, wanted);
}

TEST(menus_have_numbers_from_the_lowest_and_words_as_listed)
{
    assert_menu_order(&taas_dhumbal.options[TAAS_DHUMBAL_THRESHOLD], "5 6 7 8 9 10 15");
    assert_menu_order(&taas_dhumbal.options[TAAS_DHUMBAL_FACES], "11-13 10");
    assert_menu_order(&taas_donkey.options[TAAS_DONKEY_ACES_TO_LOSE], "1 2 3 4");
    assert_menu_order(&taas_donkey.options[TAAS_DONKEY_ASKING], "on off take");
}

TEST(the_best_score_comes_first_whichever_way_a_game_counts)
{
    taas_public open = {.game = &taas_dhumbal, .players = 4, .scores = {2, 0, 5, 2}};
    static const int fewer_first[] = {2, 1, 4, 2};
    static const int more_first[] = {2, 4, 1, 2};
    for (int seat = 0; seat < open.players; seat++)
        assert_int_equal(placing_of(&open, seat), fewer_first[seat]);
    open.game = &taas_kitti;
    for (int seat = 0; seat < open.players; seat++)
        assert_int_equal(placing_of(&open, seat), more_first[seat]);
    assert_true(placing_share(&open, 2) == 1 && placing_share(&open, 0) == 0.5);
}

TEST(a_view_with_impossible_piles_is_refused)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        match played;
        taas_view view;
        playing_start(&played, taas_games[i], 3, (taas_rules){0}, 1);
        playing_random_step(&played, &(taas_rng){0});
        const taas_cards own = taas_only(taas_first(played.state.hands[0]));
        const taas_cards unseen = taas_only(taas_first(played.state.hands[1]));
        const struct {
            int seat, place;
            taas_cards cards;
        } forgeries[] = {{0, 0, own}, {0, 1, unseen}, {3, 0, unseen}};
        for (int at = 0; at < COUNT_OF(forgeries); at++) {
            match_view(&played, 0, &view);
            assert_true(plausible_view(&view));
            view.piles[forgeries[at].seat][forgeries[at].place] = forgeries[at].cards;
            assert_false(plausible_view(&view));
        }
        match_free(&played);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_matches_at_every_player_count),
        cmocka_unit_test(every_pair_of_house_rules),
        cmocka_unit_test(rules_read_back_from_their_text),
        cmocka_unit_test(a_seed_gives_the_same_deals_however_they_are_played),
        cmocka_unit_test(the_rules_that_tests_play_under_cover_every_pair_of_values),
        cmocka_unit_test(menus_have_numbers_from_the_lowest_and_words_as_listed),
        cmocka_unit_test(the_best_score_comes_first_whichever_way_a_game_counts),
        cmocka_unit_test(a_view_with_impossible_piles_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
