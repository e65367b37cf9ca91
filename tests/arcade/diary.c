/* Lessons, the daily deal and statistics in the arcade. */
#include <glob.h>

#include "coach/daily.h"
#include "support/party.h"
#include "table/json_read.h"

static void note_daily(const caller *self, const char *entry)
{
    caller_send(self,
                "{'type':'diary_entry','kind':'daily','key':'%s','entry':{'game':'dhumbal',%s}}",
                daily_of(&taas_dhumbal, (taas_rules){0}, time(NULL)).key, entry);
}

static void choose(terminal *term, const char *text)
{
    terminal_wait_for(term, text);
    terminal_click_on(term, text);
}

TEST(the_board_has_everyones_first_try_with_the_best_first)
{
    static const char *const tries[][2] = {
        {"Helped", "'chance':1,'good':9,'choices':9,'helped':true"},
        {"Lucky", "'chance':1,'good':1,'choices':9,'helped':false"},
        {"Loser", "'chance':0,'good':9,'choices':9,'helped':false"},
        {"Best", "'chance':1,'good':8,'choices':9,'helped':false"},
    };
    caller players[COUNT_OF(tries)];
    char order[128] = "";
    arcade_start_afresh("");
    for (int i = 0; i < COUNT_OF(tries); i++) {
        party_greet(&players[i], tries[i][0], "");
        note_daily(&players[i], tries[i][1]);
        note_daily(&players[i], "'chance':1,'good':9,'choices':9,'helped':false");
        caller_send(&players[i], "{'type':'diary','kind':'daily'}");
        assert_int_equal(
            json_object_size(json_object_get(caller_await(&players[i], "diary"), "entries")), 1);
    }
    caller_send(&players[2], "{'type':'board','key':'%s'}",
                daily_of(&taas_dhumbal, (taas_rules){0}, time(NULL)).key);
    const json_t *board = json_object_get(caller_await(&players[2], "board"), "list");
    for (size_t i = 0; i < json_array_size(board); i++) {
        const json_t *row = json_array_get(board, i);
        words_append(order, sizeof order, "%d %s%s ", json_read_number(row, "rank", 0),
                     json_read_text(row, "name"), json_read_flag(row, "you") ? "*" : "");
    }
    assert_string_equal(order, "1 Best 2 Lucky 3 Loser* 4 Helped ");
    party_operate("forget Best");
    assert_int_equal(party_count("SELECT count(*) FROM diary"), COUNT_OF(tries) - 1);
    for (int i = 0; i < COUNT_OF(tries); i++)
        caller_close(&players[i]);
}

TEST(a_daily_deal_and_a_lesson_follow_a_key_and_touch_no_file)
{
    caller other;
    glob_t files;
    arcade_start_afresh("");
    party_greet(&other, "Ravi", "");
    note_daily(&other, "'outcome':'lost badly','chance':0,'good':1,'choices':2,'helped':true");
    terminal *term = arcade_ssh("asha", "asha", "");
    choose(term, "Daily deal");
    terminal_wait_for(term, "Calendar");
    choose(term, "Dhumbal");
    while (!terminal_shows(term, "your result")) {
        if (!terminal_shows(term, "Enter throw") && !terminal_shows(term, "Enter pick")) {
            assert_true(terminal_next_frame(term));
            continue;
        }
        terminal_play_on(term);
        terminal_settle(term);
    }
    terminal_settle(term);
    choose(term, "your result");
    terminal_wait_for(term, "Today's board");
    assert_contains(term->text, "1. asha: ");
    assert_contains(term->text, "2. Ravi: lost badly, 1 of 2 choices good, with help");
    terminal_free(term);

    term = arcade_ssh("asha", "asha", "");
    terminal_wait_for(term, "1 of 4 today · streak 1");
    choose(term, "Learn");
    choose(term, "Being caught");
    terminal_wait_for(term, "Try it anyway.");
    terminal_send(term, "cy");
    terminal_wait_for(term, "count their cards.");
    terminal_settle(term);
    choose(term, "go on");
    terminal_wait_for(term, "Well done");
    choose(term, "Esc back");
    terminal_wait_for(term, "Dhumbal ✓ done");
    choose(term, "Esc back");
    choose(term, "rooms, matches");
    choose(term, "Statistics");
    terminal_wait_for(term, "1 played; streak 1");
    assert_contains(term->text, "of choices good, in 1 reviewed round");
    terminal_free(term);
    assert_int_equal(glob(sandbox_path("*/taas/*"), 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        assert_contains(files.gl_pathv[i], "/arcade/");
    globfree(&files);
    caller_close(&other);
}

TEST(a_player_has_a_rating_against_the_bots_under_their_present_name)
{
    caller player;
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh(PARTY_LIMITS);
    party_greet(&player, "Asha", "");
    party_create(&player, "dhumbal", "target=50", code);
    party_play_match(&player, 1);
    caller_send(&player, "{'type':'name','name':'Didi'}\n{'type':'statistics'}");
    const json_t *row =
        json_array_get(json_object_get(caller_await(&player, "statistics"), "list"), 0);
    assert_string_equal(json_read_text(row, "player"), "Didi");
    assert_int_equal(json_read_number(row, "rated", 0), 1);
    assert_int_equal(json_read_number(row, "rating", 0) > 1500, json_read_number(row, "wins", -1));
    caller_close(&player);
    arcade_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_has_everyones_first_try_with_the_best_first),
        cmocka_unit_test(a_daily_deal_and_a_lesson_follow_a_key_and_touch_no_file),
        cmocka_unit_test(a_player_has_a_rating_against_the_bots_under_their_present_name),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
