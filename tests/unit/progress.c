/* Ratings, streaks, the calendar and the diary. */
#include "coach/daily.h"
#include "store/diary.h"
#include "store/stats_json.h"
#include "support/testing.h"
#include "table/json_read.h"
#include "table/level_ratings.h"
#include "ui/menu/calendar.h"
#include "ui/menu/statistics.h"

/* Noon on Friday 25 December 2026. */
static const time_t christmas = 1798200000;

static taas_error error;

TEST(glicko_gives_the_figures_of_its_authors_example)
{
    const glicko_game games[] = {
        {{1400, 30, 0}, 1, 1}, {{1550, 100, 0}, 0, 1}, {{1700, 300, 0}, 0, 1}};
    const glicko after = glicko_update((glicko){1500, 200, 0.06}, games, COUNT_OF(games));
    assert_float_equal(after.rating, 1464.06, 0.02);
    assert_float_equal(after.deviation, 151.52, 0.02);
    assert_float_equal((1000 * after.volatility), 59.99, 0.02);
}

/* A finished match of Donkey against three bots, which the person wins or loses outright. */
static history_entry match_against(const char *name, taas_level level, bool wins)
{
    history_entry entry = {.finished = true, .deals = 1, .winners = wins ? 0x7 : 0xe};
    setup_default(&entry.setup, &taas_donkey, name);
    setup_level_bots(&entry.setup, level);
    for (int seat = 0; seat < entry.setup.players; seat++)
        entry.results[seat].placing = seat ? 0.5 : wins;
    return entry;
}

/* The first row after that many matches, each of which is won or lost as `pattern` has it. */
static json_t *row_after(taas_level level, const char *pattern, taas_seats helped)
{
    stats all = {0};
    for (; *pattern; pattern++) {
        history_entry entry = match_against("Asha", level, *pattern == 'w');
        entry.helped = helped;
        stats_add(&all, &entry, 1);
    }
    stats_finish(&all);
    json_t *rows = stats_to_json(&all);
    json_t *row = json_incref(json_array_get(rows, 0));
    json_decref(rows);
    stats_free(&all);
    return row;
}

TEST(an_even_record_against_a_level_rates_as_that_level_and_suggests_it)
{
    char even[2 * STATS_RATINGS + 1] = "";
    for (int i = 0; i < STATS_RATINGS; i++)
        words_append(even, sizeof even, "wl");
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        for (int level = 1; level < TAAS_LEVELS; level++)
            assert_true(level_ratings_of(taas_games[i])[level] >
                        level_ratings_of(taas_games[i])[level - 1]);
    for (int level = 0; level < TAAS_LEVELS; level++) {
        json_t *row = row_after((taas_level)level, even, 0);
        const int theirs = level_ratings_of(&taas_donkey)[level];
        assert_in_range(json_read_number(row, "rating", 0), theirs - 30, theirs + 30);
        assert_in_range(json_read_number(row, "rating_deviation", 0), 20, 80);
        assert_string_equal(json_read_text(row, "next_level"), taas_level_names[level]);
        assert_int_equal(json_array_size(json_object_get(row, "rating_history")), STATS_RATINGS);
        json_decref(row);
    }
}

TEST(wins_suggest_a_harder_level_and_helped_matches_do_not_count)
{
    json_t *winning = row_after(TAAS_MEDIUM, "wwwww", 0);
    json_t *helped = row_after(TAAS_MEDIUM, "wwwww", 1);
    assert_string_equal(json_read_text(winning, "next_level"), "hard");
    assert_true(json_is_null(json_object_get(helped, "rating")));
    assert_int_equal(json_read_number(helped, "rated", -1), 0);
    assert_int_equal(json_read_number(helped, "wins", -1), 5);
    json_decref(winning);
    /* One bad start does not throw a newcomer far below the bots who beat them. */
    json_t *beaten = row_after(TAAS_EASY, "l", 0);
    assert_in_range(json_read_number(beaten, "rating", 0),
                    level_ratings_of(&taas_donkey)[TAAS_EASY] - 100, 1400);
    json_decref(beaten);
    json_decref(helped);
}

TEST(the_statistics_begin_with_whoever_is_looking_and_name_their_commonest_mistake)
{
    stats all = {0};
    static const char *const names[] = {"Asha", "Zoya", "Ravi", "ZOYA"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const history_entry entry = match_against(names[i], TAAS_EASY, true);
        stats_add(&all, &entry, 1);
    }
    stats_finish(&all);
    json_t *rows = stats_to_json(&all);
    statistics shown = {.rows = rows, .own = "zoya"};
    shown.diary[DIARY_REVIEW] = json_loads(
        "{\"a\": {\"game\": \"donkey\", \"choices\": 10, \"good\": 6, \"habits\": {\"X\": 3, "
        "\"Y\": 1}},"
        " \"b\": {\"game\": \"donkey\", \"choices\": 10, \"good\": 7, \"habits\": {\"Y\": 3}}}",
        0, NULL);
    for (int width = 0; width <= 60; width += 60) {
        prose text = {0};
        statistics_write(&shown, width, &text);
        assert_ptr_equal(strstr(text.text, "zoya · Donkey"), text.text);
        assert_contains(text.text, "65% of choices good, in 2 reviewed games");
        assert_contains(text.text, "Y, 4 times");
        assert_contains(text.text, "Against Kavya    \t2 ahead, 0 behind");
        assert_contains(text.text, width ? "█" : "60%, 70%.");
        assert_contains(strstr(text.text, "Asha · Donkey\n"), "Ravi · Donkey\n");
        assert_lacks(strstr(text.text, "Asha · Donkey\n"), "oya");
        prose_free(&text);
    }
    statistics_free(&shown);
    json_decref(rows);
    stats_free(&all);
}

static json_t *dailies_on(const int *days_ago, int count)
{
    json_t *entries = json_pack("{s{}}", "no date");
    for (int i = 0; i < count; i++) {
        const taas_game *game = taas_games[i % TAAS_GAME_COUNT];
        json_object_set_new(
            entries,
            daily_of(game, (taas_rules){0}, christmas - (time_t)days_ago[i] * DAILY_SECONDS).key,
            json_pack("{ss}", "game", game->name));
    }
    return entries;
}

TEST(a_streak_runs_across_games_and_months_and_lasts_until_a_day_is_missed)
{
    static const int days_ago[] = {1, 1, 2, 23, 24, 25, 26};
    json_t *entries = dailies_on(days_ago, COUNT_OF(days_ago));
    const daily_habit today = daily_look_back(entries, NULL, christmas);
    assert_int_equal(today.played, COUNT_OF(days_ago));
    assert_int_equal(today.streak, 2);
    assert_int_equal(today.best_streak, 4);
    assert_false(today.has_today);
    assert_true(daily_look_back(entries, NULL, christmas - DAILY_SECONDS).has_today);
    assert_int_equal(daily_look_back(entries, NULL, christmas + DAILY_SECONDS).streak, 0);
    assert_int_equal(daily_look_back(entries, taas_games[1], christmas).streak, 1);

    prose text = {0};
    calendar_write(entries, christmas, christmas, 0, &text);
    assert_contains(text.text, "December 2026\nPlayed on December 1, December 2, December 23, "
                               "December 24.\nStreak: 2 days. Best: 4.");
    calendar_write(entries, christmas, christmas, 40, &text);
    assert_contains(text.text, "23•\u00a024•▶25\u00a0\u00a026\u00a0\n");
    prose_free(&text);
    json_decref(entries);
}

static void put(diary_kind kind, const char *key, int number)
{
    json_t *entry = json_pack("{si}", "number", number);
    assert_true(diary_write_at_home(kind, key, entry, &error));
    json_decref(entry);
}

TEST(the_diary_keeps_the_latest_entries_and_the_first_try_at_a_daily_deal)
{
    enum { KEPT = 20 };
    json_t *entries = NULL;
    sandbox_enter();
    assert_true(diary_read_at_home(&(diary_kind){DIARY_DAILY}, 1, &entries, &error));
    assert_false(history_has_begun() || json_object_size(entries));
    json_decref(entries);
    put(DIARY_DAILY, "day", 1);
    put(DIARY_DAILY, "day", 2);
    assert_true(diary_read_at_home(&(diary_kind){DIARY_DAILY}, 1, &entries, &error));
    assert_int_equal(json_read_number(json_object_get(entries, "day"), "number", 0), 1);
    assert_true(diary_write_at_home(DIARY_PUZZLES, "small", entries, &error));
    json_decref(entries);

    for (int i = 0; i < KEPT; i++)
        put(DIARY_PUZZLES, (const char[]){(char)('a' + i), '\0'}, i);
    put(DIARY_PUZZLES, "a", 99);
    assert_true(diary_write_at_home(DIARY_PUZZLES, "b", NULL, &error));
    assert_true(diary_read_at_home(&(diary_kind){DIARY_PUZZLES}, 1, &entries, &error));
    assert_int_equal(json_object_size(entries), KEPT - 1);
    assert_int_equal(
        json_read_number(json_object_iter_value(json_object_iter(entries)), "number", 0), 99);
    assert_false(diary_write_at_home(DIARY_LESSON, "large", entries, &error));
    assert_contains(error.text, "bytes at most");
    json_decref(entries);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glicko_gives_the_figures_of_its_authors_example),
        cmocka_unit_test(an_even_record_against_a_level_rates_as_that_level_and_suggests_it),
        cmocka_unit_test(wins_suggest_a_harder_level_and_helped_matches_do_not_count),
        cmocka_unit_test(
            the_statistics_begin_with_whoever_is_looking_and_name_their_commonest_mistake),
        cmocka_unit_test(a_streak_runs_across_games_and_months_and_lasts_until_a_day_is_missed),
        cmocka_unit_test(the_diary_keeps_the_latest_entries_and_the_first_try_at_a_daily_deal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
