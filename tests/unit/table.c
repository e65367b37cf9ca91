#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/playing.h"
#include "support/testing.h"
#include "table/bot_turns.h"
#include "ui/full/repeat_guard.h"
#include "ui/seat/seat_name.h"

static void open_table(table *seated, const taas_game *game, const char *seats, int timer)
{
    taas_error error;
    playing_open_table(seated, game, seats, (taas_rules){0}, 2);
    seated->setup.timer_seconds = timer;
    assert_true(table_deal(seated, 0, &error));
}

TEST(a_time_out_finishes_the_whole_turn_and_no_more)
{
    table seated;
    taas_bot bot;
    open_table(&seated, &taas_dhumbal, "Asha,Ravi", 15);
    assert_false(table_bot_to_move(&seated, 14999, &bot));
    assert_int_equal(table_next_alarm(&seated, 14000), 15000);
    assert_int_equal(playing_bot_move(&seated, 15000).verb, TAAS_DHUMBAL_THROW);
    playing_bot_move(&seated, 15000);
    assert_false(table_bot_to_move(&seated, 29999, &bot));
    assert_true(table_bot_to_move(&seated, 30000, &bot));
    table_close(&seated);
}

TEST(time_outs_alone_end_a_deal_with_no_ask_declare_or_call)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        table seated;
        open_table(&seated, taas_games[i], "Asha,Ravi,Zoya", 15);
        while (seated.match.state.open.status == TAAS_PLAYING)
            assert_false(
                taas_games[i]
                    ->verbs[playing_bot_move(&seated, table_deadline(&seated, TAAS_NO_SEAT)).verb]
                    .voluntary);
        assert_int_equal(table_deadline(&seated, TAAS_NO_SEAT), TABLE_NEVER);
        table_close(&seated);
    }
}

TEST(without_a_timer_a_person_can_take_for_ever)
{
    table seated;
    taas_bot bot;
    open_table(&seated, &taas_donkey, "Asha,Ravi,Zoya", 0);
    assert_false(table_bot_to_move(&seated, TABLE_NEVER - 1, &bot));
    assert_int_equal(table_next_alarm(&seated, seated.quiet_until), TABLE_NEVER);
    table_close(&seated);
}

TEST(bots_wait_longer_after_the_card_that_ends_a_round)
{
    table seated;
    open_table(&seated, &taas_donkey, "easy,easy,easy", 0);
    playing_bot_move(&seated, 0);
    const int64_t after_a_card = seated.quiet_until;
    while (seated.match.state.open.board.donkey.table_size)
        playing_bot_move(&seated, 0);
    assert_true(after_a_card > 0 && seated.quiet_until >= 1500);
    table_close(&seated);
}

TEST(a_bot_is_asked_once_and_a_late_answer_is_ignored)
{
    table seated;
    table_bot_move made;
    open_table(&seated, &taas_dhumbal, "easy,easy", 0);
    table_task *task = table_next_task(&seated, 0);
    assert_null(table_next_task(&seated, 0));
    assert_false(table_play_bot(&seated, seated.quiet_until, &made));
    table_task_run(task);
    table_finish_task(&seated, task);
    assert_false(table_play_bot(&seated, seated.quiet_until - 1, &made));
    assert_true(table_play_bot(&seated, seated.quiet_until, &made));
    assert_true(taas_move_equal(made.move, task->move));

    table_task *next = table_next_task(&seated, 0);
    table_finish_task(&seated, task);
    table_hurry(&seated);
    assert_false(table_play_bot(&seated, 0, &made));
    table_task_run(next);
    table_finish_task(&seated, next);
    assert_true(table_play_bot(&seated, 0, &made));
    free(task);
    free(next);
    table_close(&seated);
}

/* Which set it is depends on the time. */
static void lay_set(table *seated, int seat, int64_t now)
{
    taas_view view;
    taas_move moves[TAAS_MAX_MOVES];
    taas_error error;
    match_view(&seated->match, seat, &view);
    const int count = taas_legal(&view, moves);
    assert_true(count > 0 && table_move(seated, seat, moves[now % count], now, &error));
}

TEST(seats_that_act_at_once_each_keep_their_own_clock)
{
    table seated;
    open_table(&seated, &taas_kitti, "Asha,Ravi,Zoya", 15);
    table_cover(&seated, taas_seat_bit(2), 0);
    table_restart_turn(&seated, 0);
    table_cover(&seated, 0, 4000);
    lay_set(&seated, 0, 5000);
    lay_set(&seated, 1, 6000);
    lay_set(&seated, 1, 7000);
    assert_int_equal(table_deadline(&seated, 0), 15000);
    assert_int_equal(table_deadline(&seated, 2), 19000);
    assert_int_equal(table_deadline(&seated, 1), 19000);
    assert_int_equal(table_bot_seat(&seated, 14999), TAAS_NO_SEAT);
    playing_bot_move(&seated, 15000);
    assert_int_equal(taas_to_move(&seated.match.state.open), taas_seat_bit(2));
    assert_int_equal(table_next_alarm(&seated, 18000), 19000);
    assert_int_equal(table_bot_seat(&seated, 18999), TAAS_NO_SEAT);
    playing_bot_move(&seated, 19000);
    playing_bot_move(&seated, 19000);
    assert_int_not_equal(seated.match.state.open.status, TAAS_PLAYING);
    table_close(&seated);
}

TEST(at_one_keyboard_a_clock_starts_when_the_last_person_has_finished)
{
    table seated;
    open_table(&seated, &taas_kitti, "Asha,easy,Ravi", 15);
    seated.shares_keyboard = true;
    table_restart_turn(&seated, 0);
    playing_bot_move(&seated, 1000);
    playing_bot_move(&seated, 2000);
    lay_set(&seated, 0, 9000);
    assert_int_equal(table_deadline(&seated, 0), 15000);
    assert_int_equal(table_deadline(&seated, 2), TABLE_NEVER);
    lay_set(&seated, 0, 10000);
    assert_int_equal(table_deadline(&seated, 2), 25000);
    table_close(&seated);
}

/* The person lays once the bots have made that many moves. */
static taas_state play_after(int bot_moves, uint64_t seed)
{
    table seated;
    taas_error error;
    playing_open_table(&seated, &taas_kitti, "easy,Asha,hard,easy", (taas_rules){0}, seed);
    seated.playouts = 20;
    assert_true(table_deal(&seated, 0, &error));
    for (int made = 0; seated.match.state.open.status == TAAS_PLAYING; made++) {
        if (made == bot_moves || made == bot_moves + 1)
            lay_set(&seated, 1, 7 * (int64_t)made);
        else
            playing_bot_move(&seated, 0);
    }
    const taas_state end = seated.match.state;
    table_close(&seated);
    return end;
}

TEST(a_seeds_bots_lay_the_same_sets_whenever_and_whatever_a_person_lays)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        const taas_state first = play_after(0, seed);
        for (int bot_moves = 1; bot_moves <= 6; bot_moves++) {
            const taas_state later = play_after(bot_moves, seed);
            for (int seat = 0; seat < first.open.players; seat++)
                if (seat != 1)
                    assert_memory_equal(later.piles[seat], first.piles[seat], sizeof *first.piles);
        }
    }
}

TEST(seats_are_people_and_bots_with_names_of_their_own)
{
    table_setup setup;
    taas_error error;
    char text[SETUP_SEATS_TEXT];
    setup_default(&setup, &taas_donkey, "Asha");
    assert_true(setup_parse_seats(&setup, " HARD , kavya ,Ravi  Kumar,easy", &error));
    assert_string_equal(setup_format_seats(&setup, text), "hard,kavya,Ravi Kumar,easy");
    assert_string_equal(setup.seats[0].name, "Meera");
    assert_int_equal(setup_people(&setup), 6);
    assert_false(setup_parse_seats(&setup, "Émile,émile,easy", &error));
    assert_contains(error.text, "Two people");
    assert_false(setup_parse_seats(&setup, "Asha,,easy", &error));
    assert_false(setup_parse_seats(&setup, "Asha,easy", &error));
    assert_int_equal(setup.players, 4);
}

TEST(names_that_are_the_same_in_unicode_have_one_key)
{
    /* Each row is one name, and no two rows are. */
    static const char *const names[][2] = {
        {"Jos\u00e9", "JOSE\u0301"},
        {"Jose", "jose"},
        {"Straße", "STRASSE"},
        {"Νίκος", "ΝΊΚΟΣ"},
        {"İpek", "ipek"},
        {"\u095bोया", "\u091c\u093cोया"},
        {"\u0d15\u0d4a", "\u0d15\u0d46\u0d3e"},
        {"\ud55c", "\u1112\u1161\u11ab"},
        {"a\u0323\u0302", "A\u0302\u0323"},
        {"\u03b1\u0345\u0301", "\u1fb4"},
        {"a\xff", "a\xff"},
        {"", ""},
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        for (int j = 0; j < COUNT_OF(names); j++) {
            char *first = text_fold(names[i][0]);
            char *second = text_fold(names[j][1]);
            assert_int_equal(text_same(names[i][0], names[j][1]), i == j);
            assert_int_equal(strcmp(first, second) == 0, i == j);
            free(first);
            free(second);
        }
    }
}

TEST(a_name_is_composed_and_sits_once)
{
    table_setup setup;
    taas_error error;
    int seat = 0;
    setup_default(&setup, &taas_donkey, "Asha");
    assert_false(setup_parse_seats(&setup, "Jos\u00e9,Jose\u0301,easy", &error));
    assert_contains(error.text, "Two people");
    assert_true(setup_parse_seats(&setup, "Asha,Jose\u0301 Luis,E\u0301mile", &error));
    assert_string_equal(setup.seats[1].name, "Jos\u00e9 Luis");
    assert_true(seat_name_find(&setup, 0, "jose\u0301", &seat, &error));
    assert_int_equal(seat, 1);
    assert_true(seat_name_find(&setup, 0, "e\u0301", &seat, &error));
    assert_int_equal(seat, 2);
}

TEST(a_stored_table_keeps_both_spellings_of_a_name)
{
    static const char *const names[] = {"Asha", "Jos\u00e9", "Jose\u0301"};
    table_setup setup = {.game = &taas_donkey};
    taas_error error;
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_true(setup_add_recorded_seat(&setup, "person", names[i], &error));
    for (int i = 1, seat = 0; i < COUNT_OF(names); i++) {
        assert_true(seat_name_find(&setup, 0, names[i], &seat, &error));
        assert_int_equal(seat, i);
    }
}

TEST(outside_text_is_cleaned)
{
    static const char *const cases[][2] = {
        {" a\r\n\tb\b\033[2J ", "a b[2J"},
        {"a\xe2\x80\xae"
         "b\xe2\x80\xac\xc2\x9b",
         "ab"},
        {"a\xff", "a\uFFFD"},
        {"e\u0301\u0301\u0301\u0301\u0301\u0301", "e\u0301\u0301\u0301\u0301"},
        {"\u0301a", "a"},
        {"അവന്\u200d क्\u200cष", "അവന്\u200d क्\u200cष"},
    };
    char clean[64];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(text_clean(cases[i][0], clean, sizeof clean, 24));
        assert_string_equal(clean, cases[i][1]);
    }
    assert_false(text_clean("日本語", clean, sizeof clean, 5));
    assert_string_equal(clean, "日本");
    assert_false(text_clean("日本語", clean, 6, 24));
    assert_string_equal(clean, "日");
}

TEST(an_enter_straight_after_a_move_by_label_is_not_a_second_move)
{
    repeat_guard guard = {0};
    repeat_guard_judge(&guard, (key_press){.code = '6'}, 0);
    guard.made_a_move = true;
    assert_int_equal(repeat_guard_judge(&guard, (key_press){.code = KEYS_ENTER}, 500), REPEAT_HELD);
}

TEST(a_held_key_is_never_fresh_again)
{
    const key_press enter = {.code = KEYS_ENTER};
    repeat_guard guard = {0};
    assert_int_equal(repeat_guard_judge(&guard, enter, 0), REPEAT_FRESH);
    assert_int_equal(repeat_guard_judge(&guard, enter, 660), REPEAT_SUSPECT);
    for (int64_t now = 700; now < 5000; now += 40)
        assert_int_equal(repeat_guard_judge(&guard, enter, now), REPEAT_HELD);
    assert_int_equal(repeat_guard_judge(&guard, (key_press){.code = KEYS_LEFT}, 5000),
                     REPEAT_FRESH);
    assert_int_equal(repeat_guard_judge(&guard, enter, 5001), REPEAT_FRESH);
    assert_int_equal(repeat_guard_judge(&guard, enter, 6000), REPEAT_FRESH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_out_finishes_the_whole_turn_and_no_more),
        cmocka_unit_test(time_outs_alone_end_a_deal_with_no_ask_declare_or_call),
        cmocka_unit_test(without_a_timer_a_person_can_take_for_ever),
        cmocka_unit_test(bots_wait_longer_after_the_card_that_ends_a_round),
        cmocka_unit_test(a_bot_is_asked_once_and_a_late_answer_is_ignored),
        cmocka_unit_test(seats_that_act_at_once_each_keep_their_own_clock),
        cmocka_unit_test(at_one_keyboard_a_clock_starts_when_the_last_person_has_finished),
        cmocka_unit_test(a_seeds_bots_lay_the_same_sets_whenever_and_whatever_a_person_lays),
        cmocka_unit_test(seats_are_people_and_bots_with_names_of_their_own),
        cmocka_unit_test(names_that_are_the_same_in_unicode_have_one_key),
        cmocka_unit_test(a_name_is_composed_and_sits_once),
        cmocka_unit_test(a_stored_table_keeps_both_spellings_of_a_name),
        cmocka_unit_test(outside_text_is_cleaned),
        cmocka_unit_test(an_enter_straight_after_a_move_by_label_is_not_a_second_move),
        cmocka_unit_test(a_held_key_is_never_fresh_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
