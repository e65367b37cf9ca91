#include <ctype.h>

#include "base/memory.h"
#include "store/record.h"
#include "support/playing.h"
#include "support/position.h"

static const char small[] = "taas record 1\n"
                            "game dhumbal\n"
                            "rules target=50\n"
                            "seat 0 person Asha #1\n"
                            "seat 1 hard Kavya\n"
                            "\n"
                            "deal 1\n"
                            "first 1\n"
                            "hand 0 AS 2D 9H 10H JH\n"
                            "hand 1 AH 3C KS KH KD\n"
                            "floor 2C\n"
                            "1 throw KS KH KD; 1 pick 2C\n"
                            "0 throw 9H 10H JH; 0 pick stock (3D)\n"
                            "1 call\n"
                            "\n"
                            "end\n";

static bool read_bytes(const char *bytes, size_t size, table *seated, taas_error *error)
{
    file_write(sandbox_path("record"), bytes, size);
    return record_read(sandbox_path("record"), seated, error);
}

static const char *with(const char *text, const char *old, const char *replacement)
{
    static char results[2][4096];
    static int next;
    char *result = results[next++ % 2];
    result[0] = '\0';
    for (const char *at = NULL; (at = strstr(text, old)); text = at + strlen(old))
        words_append(result, sizeof results[0], "%.*s%s", (int)(at - text), text, replacement);
    words_append(result, sizeof results[0], "%s", text);
    return result;
}

static void assert_reads_as_small(const char *bytes, size_t size)
{
    table seated;
    taas_error error;
    if (!read_bytes(bytes, size, &seated, &error))
        fail_msg("%s", error.text);
    assert_int_equal(seated.match.state.open.scores[1], 31);
    char *text = playing_record(&seated);
    assert_int_equal(strcasecmp(text, small), 0);
    free(text);
    table_close(&seated);
}

TEST(a_thousand_matches_come_back_from_their_records)
{
    static const char *const seats[] = {"Asha,easy",      "hard,सीता,Ravi", "a,b,c,d",
                                        "a,b,c,d,medium", "a,b,c,d,e,f",    "a,b,c,d,e,f,g",
                                        "a,b,c,d,e,f,g,h"};
    for (int number = 0; number < 1000; number++) {
        const taas_game *game = taas_games[number % TAAS_GAME_COUNT];
        taas_rng rng = {.state = (uint64_t)number};
        const int players =
            game->min_players + taas_rng_below(&rng, game->max_players - game->min_players + 1);
        taas_rules rules;
        playing_rules(game, number / TAAS_GAME_COUNT, &rules);
        table original;
        playing_open_table(&original, game, seats[players - 2], rules, (uint64_t)number);
        playing_finish(&original.match, &rng);
        if (number % 25 == 0) {
            /* A rematch starts from what the last match left, which its record does not hold. */
            taas_error error;
            assert_true(match_deal(&original.match, &error));
            match_move(&original.match, TAAS_NO_SEAT, (taas_move){0, 1, TAAS_DONKEY_REMOVE},
                       &error);
            playing_finish(&original.match, &rng);
        }

        char *text = playing_record(&original);
        table copy;
        taas_error error;
        if (!record_parse(text, &copy, &error))
            fail_msg("Match %d: %s", number, error.text);
        assert_same_match(&original.match, &copy.match);
        for (int seat = 0; seat < players; seat++)
            assert_string_equal(copy.setup.seats[seat].name, original.setup.seats[seat].name);
        free(text);
        table_close(&original);
        table_close(&copy);
    }
}

TEST(a_deal_being_played_is_left_out)
{
    table seated;
    taas_rng rng = {.state = 1};
    playing_open_table(&seated, &taas_donkey, "a,b,c", (taas_rules){0}, 1);
    while (seated.match.state.open.deals < 2)
        playing_random_step(&seated.match, &rng);
    char *text = playing_record(&seated);
    assert_contains(text, "deal 1");
    assert_lacks(text, "deal 2");
    free(text);
    table_close(&seated);
}

TEST(ordinary_variations_read_the_same)
{
    static const char *const changes[][2] = {
        {"\n", "\r\n"},      {"\n", "\r"},         {"taas", "\uFEFFtaas"},
        {"\n", "  \n\n \t"}, {" ", "  "},          {" ", "\t"},
        {" ", "\u00a0"},     {"H ", "♥\uFE0F, "},  {"10H", "th"},
        {"; ", "\n"},        {"end\n", "end"},     {"deal 1", "# a fine one\ndeal 1"},
        {"(3D)", "( 3♦ )"},  {"dhumbal", "Jhyap"},
    };
    assert_reads_as_small(small, strlen(small));
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const char *text = with(small, changes[i][0], changes[i][1]);
        assert_reads_as_small(text, strlen(text));
    }
    char upper[sizeof small];
    char utf16[2 * sizeof small] = "\xff\xfe";
    for (size_t i = 0; i < strlen(small); i++)
        utf16[2 + 2 * i] = upper[i] = (char)toupper(small[i]);
    assert_reads_as_small(upper, strlen(small));
    assert_reads_as_small(utf16, sizeof utf16);
}

TEST(an_illegal_record_is_refused_with_its_line_and_reason)
{
    static const char *const cases[][3] = {
        {"taas record 1", "hello", "line 1: A record starts"},
        {"record 1", "record 4", "line 1: This record is of version 4"},
        {"dhumbal", "rummy", "line 2: There is no game"},
        {"=50", "=51", "line 3: The rule target can be"},
        {"seat 1", "seat 2", "line 5: This should be seat 1"},
        {"hard", "brutal", "line 5: A seat can be"},
        {"seat 1 hard Kavya", "", "line 7: Dhumbal takes 2 to 5 players"},
        {"deal 1", "deal 2", "line 7: This should be deal 1"},
        {"first 1", "", "line 7: The deal does not say"},
        {"AS 2D", "AS", "line 7: Seat 0 has 4 cards"},
        {"AH 3C", "AS 3C", "line 10: AS is dealt twice"},
        {"AH 3C", "AH 1C", "line 10: \"1C\" is not a card"},
        {"1 throw KS KH KD", "1 throw KS 3C",
         "line 12: \"1 throw KS 3C\" is not allowed. A set is"},
        {"1 pick 2C", "0 pick 2C", "line 12: \"0 pick 2C\" is not allowed. It is not your turn"},
        {"1 pick 2C", "7 pick 2C", "line 12: A seat's number, from 0 to 1"},
        {"1 pick 2C", "1 pick 2C (4D)", "This move draws no card"},
        {"(3D)", "(AS)", "AS is not there to be drawn"},
        {" (3D)", "", "none is named"},
        {"1 call", "floor 4C", "line 14: \"floor\" belongs"},
        {"1 call", "deal 2", "line 14: Deal 1 is not over"},
        {"1 call", "", "line 16: The record is cut off"},
        {"end", "end\n0 call", "line 17: Nothing may follow"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *text = with(small, cases[i][0], cases[i][1]);
        table seated;
        taas_error error;
        assert_false(read_bytes(text, strlen(text), &seated, &error));
        assert_contains(error.text, cases[i][2]);
    }
}

TEST(a_record_cut_off_anywhere_is_refused)
{
    for (size_t length = 0; length < strlen(small) - 1; length++) {
        table seated;
        taas_error error;
        assert_false(read_bytes(small, length, &seated, &error));
        assert_contains(error.text, "line ");
    }
}

TEST(the_size_limit_is_16_mebibytes)
{
    const size_t limit = (size_t)16 << 20;
    char *bytes = memory_zeroed(limit + 1);
    memset(bytes, ' ', limit + 1);
    memcpy(bytes, small, sizeof small - 1);
    assert_reads_as_small(bytes, limit);
    table seated;
    taas_error error;
    assert_false(read_bytes(bytes, limit + 1, &seated, &error));
    assert_contains(error.text, "16 MiB");
    free(bytes);
}

TEST(the_kept_records_of_every_version_still_read)
{
    static const char *const kept[] = {"donkey-1",  "donkey-2",   "dhumbal-1",
                                       "dhumbal-2", "jutpatti-3", "kitti-3"};
    unsigned games = 0;
    unsigned versions = 0;
    for (int i = 0; i < COUNT_OF(kept); i++) {
        char path[128];
        char heading[32];
        table seated;
        taas_error error;
        snprintf(path, sizeof path, SAMPLES "%s.record", kept[i]);
        assert_true(record_read(path, &seated, &error));
        assert_int_equal(seated.match.state.open.status, TAAS_MATCH_OVER);
        const int version = strrchr(kept[i], '-')[1] - '0';
        char *text = playing_record(&seated);
        snprintf(heading, sizeof heading, "taas record %d\n", version);
        assert_contains(text, heading);
        games |= 1U << taas_game_index(seated.setup.game);
        versions |= 1U << version;
        free(text);
        table_close(&seated);
    }
    assert_int_equal(taas_count(games), TAAS_GAME_COUNT);
    assert_int_equal(taas_count(versions), RECORD_VERSION);
}

TEST(a_turned_card_is_checked_like_any_other)
{
    static const char record[] = "taas record 3\ngame jutpatti\nrules hand=5\n"
                                 "seat 0 person Asha\nseat 1 easy Kavya\n"
                                 "deal 1; first 0; hand 0 2S 2H 9C 9D KS; hand 1 3S 4S 5S 8S JS\n"
                                 "turned 6D\n"
                                 "0 pick stock (7H); 0 call\nend\n";
    static const char *const cases[][2] = {
        {"turned 2S", "line 7: 2S is dealt twice"},
        {"turned 6D 6H", "line 7: One card should stand"},
        {"turned 6D; turned 6H", "line 7: This deal has a turned card already"},
        {"turned 7H", "7H is not there to be drawn"},
        {"turned 6D; floor 6H", "line 6: The floor starts empty"},
        {"", "line 6: "},
    };
    table seated;
    taas_error error;
    assert_true(read_bytes(record, strlen(record), &seated, &error));
    assert_int_equal(seated.match.state.open.scores[0], 1);
    table_close(&seated);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *text = with(record, "turned 6D", cases[i][0]);
        assert_false(read_bytes(text, strlen(text), &seated, &error));
        assert_contains(error.text, cases[i][1]);
    }
    const char *text = with(small, "floor 2C", "floor 2C; turned 6D");
    assert_false(read_bytes(text, strlen(text), &seated, &error));
    assert_contains(error.text, "line 7: Dhumbal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_matches_come_back_from_their_records),
        cmocka_unit_test(a_deal_being_played_is_left_out),
        cmocka_unit_test(ordinary_variations_read_the_same),
        cmocka_unit_test(an_illegal_record_is_refused_with_its_line_and_reason),
        cmocka_unit_test(a_record_cut_off_anywhere_is_refused),
        cmocka_unit_test(the_size_limit_is_16_mebibytes),
        cmocka_unit_test(the_kept_records_of_every_version_still_read),
        cmocka_unit_test(a_turned_card_is_checked_like_any_other),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
