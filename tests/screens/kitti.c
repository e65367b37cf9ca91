/* Kitti on a real pty, and through a pipe. Seed 3 deals AS QD JS JC 10H 10C 7H 6C 3H. */
#include <taas/game.h>

#include "support/command.h"
#include "support/terminal.h"

#define KITTI "kitti --seed 3 --speed instant"
#define DOWN "\033[B"

static terminal *sit_down(terminal_options options, const char *arguments)
{
    sandbox_enter();
    terminal *term = terminal_start(options, arguments);
    terminal_wait_for(term, "Enter lay");
    return term;
}

TEST(a_whole_game_by_keys_ends_with_its_facts_and_a_rematch)
{
    terminal *term = sit_down((terminal_options){0}, KITTI " --rules target=3");
    terminal_play_until(term, "Scores after deal 1");
    assert_contains(term->text, "Meera took the pot of 1. Salami");
    assert_int_equal(taas_count(terminal_cards(term, 1, 22)), 4 * TAAS_KITTI_HAND);
    terminal_play_until(term, "Result of the game");
    assert_contains(term->text, "won the game, by ");
    assert_contains(term->text, "• ");
    assert_int_equal(taas_count(terminal_cards(term, 1, 22)), 4 * TAAS_KITTI_HAND);
    terminal_send(term, "r");
    terminal_wait_for(term, "Make three sets.");
    terminal_free(term);
}

TEST(the_result_of_a_full_table_shows_the_whole_last_deal_and_its_tie)
{
    terminal *term = sit_down((terminal_options){0},
                              "kitti --seed 11 --players 5 --rules target=3 --speed instant");
    for (int deal = 1; deal < 4; deal++) {
        terminal_send(term, "x\ry");
        terminal_wait_for(term, "Scores after deal");
        terminal_play_until(term, "Make three sets.");
    }
    terminal_send(term, "x\ry");
    terminal_wait_for(term, "Result of the game");
    terminal_wait_for(term, "1st: a tie");
    terminal_wait_for(term, "✓");
    assert_int_equal(taas_count(terminal_cards(term, 1, 22)), 5 * TAAS_KITTI_HAND);
    terminal_free(term);
}

TEST(a_swap_is_named_at_once_and_both_moves_go_with_one_yes)
{
    terminal *term = sit_down((terminal_options){0}, KITTI);
    terminal_send(term, "1 0\r");
    terminal_wait_for(term, "Lay your sets when ready.");
    terminal_send(term, "\033[F\r");
    terminal_wait_for(term, "Lay a run, ace high and 7 high?");
    terminal_send(term, "y");
    terminal_wait_for(term, "Scores after deal 1");
    terminal_send(term, "g");
    terminal_wait_for(term, "You showed Q♦ J♠ 10♥");
    assert_contains(term->text, "You showed A♠ J♣ 10♣");
    terminal_free(term);
}

TEST(a_held_enter_swaps_but_never_lays)
{
    terminal *term = sit_down((terminal_options){0}, KITTI);
    terminal_send(term, " " DOWN "\r\r\r\r\r\r\r\r\rn");
    terminal_settle(term);
    assert_contains(term->text, "pair of jacks");
    assert_contains(term->text, "arranging");
    terminal_free(term);
}

TEST(a_phone_plays_a_deal_by_taps)
{
    terminal *term = sit_down((terminal_options){.width = 45, .height = 30}, KITTI);
    terminal_click_on(term, " A ");
    terminal_wait_for(term, "Swap A♠ with which card?");
    terminal_click_on(term, " 7 ");
    terminal_wait_for(term, "queen high");
    terminal_click_on(term, "x auto");
    terminal_wait_for(term, "colour");
    terminal_click_on(term, "Enter lay");
    terminal_wait_for(term, "Lay a run, a colour and ace high?");
    terminal_click_on(term, "y yes");
    terminal_wait_for(term, "Scores after deal 1");
    terminal_free(term);
}

TEST(at_one_keyboard_the_curtain_hides_the_sets_just_laid)
{
    sandbox_enter();
    terminal *term = terminal_start((terminal_options){0}, KITTI " --seats Asha,Ravi");
    terminal_wait_for(term, "Pass to Asha");
    terminal_send(term, " ");
    terminal_wait_for(term, "Asha's hand");
    const taas_cards first = terminal_cards(term, 1, 22);
    assert_int_equal(taas_count(first), TAAS_KITTI_HAND);
    terminal_send(term, "x\ry");
    terminal_wait_for(term, "Pass to Ravi");
    assert_int_equal(terminal_cards(term, 1, 22), 0);
    terminal_send(term, " ");
    terminal_wait_for(term, "Ravi's hand");
    assert_int_equal(terminal_cards(term, 1, 22) & first, 0);
    terminal_send(term, "x\ry");
    terminal_wait_for(term, "Everyone may look now.");
    assert_int_equal(terminal_cards(term, 1, 22), 0);
    terminal_send(term, "w h");
    terminal_play_until(term, "Scores after deal 1");
    assert_int_equal(terminal_cards(term, 1, 22) & first, first);
    terminal_free(term);
}

TEST(plain_mode_names_each_set_and_tells_each_show)
{
    static const char lines[] = "lay qd js 10h / jc 10c 6c\n";
    sandbox_enter();
    file_write(sandbox_path("in"), lines, strlen(lines));
    const char *out = run_taas("kitti --seed 3 <'%s'", sandbox_path("in")).out;
    assert_contains(out, "Pot: 1.");
    assert_contains(out, "You laid ace of spades, 7 of hearts, 3 of hearts, ace high.");
    assert_contains(out, "Meera showed ace of clubs, king of spades, queen of hearts, a run.");
    assert_contains(out, "Meera won the 1st show.");
    assert_contains(out, "Scores: Meera 2, ");
}

TEST(a_replay_stops_only_for_sets_that_can_be_seen)
{
    static const char lines[] = "auto\nauto\nauto\n";
    sandbox_enter();
    file_write(sandbox_path("in"), lines, strlen(lines));
    run_taas("kitti --seed 3 --seats Asha,Ravi,Maya <'%s'", sandbox_path("in"));
    terminal *term = terminal_start((terminal_options){0}, "replay 1");
    terminal_wait_for(term, "Move 0 of 2");
    terminal_send(term, "\r\r");
    terminal_wait_for(term, "Move 2 of 2");
    terminal_send(term, "o\033[D");
    terminal_wait_for(term, "Move 2 of 3");
    terminal_free(term);
}

TEST(a_review_says_when_the_best_sets_were_laid)
{
    sandbox_enter();
    file_write(sandbox_path("in"), "auto\n", strlen("auto\n"));
    run_taas("kitti --seed 3 <'%s'", sandbox_path("in"));
    const char *out = run_taas("review 1").out;
    assert_contains(out, "Played: ");
    assert_contains(out, "Skill: The best move was played.");
}

TEST(a_doubled_enter_leaves_the_question_standing)
{
    terminal *term = sit_down((terminal_options){0}, KITTI);
    terminal_send(term, "x\r\ry");
    terminal_wait_for(term, "Scores after deal 1");
    terminal_free(term);
}

TEST(one_undo_brings_sets_back_from_any_number_of_sorts_however_long_the_arranging)
{
    terminal *term = sit_down((terminal_options){0}, KITTI);
    for (int swap = 0; swap < 40; swap++)
        terminal_send(term, " " DOWN " ");
    terminal_send(term, "xss");
    terminal_wait_for(term, "Undo brings your sets back.");
    terminal_send(term, "u\r");
    terminal_wait_for(term, "Lay a run, a colour and ace high?");
    terminal_free(term);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_game_by_keys_ends_with_its_facts_and_a_rematch),
        cmocka_unit_test(the_result_of_a_full_table_shows_the_whole_last_deal_and_its_tie),
        cmocka_unit_test(a_swap_is_named_at_once_and_both_moves_go_with_one_yes),
        cmocka_unit_test(a_held_enter_swaps_but_never_lays),
        cmocka_unit_test(a_phone_plays_a_deal_by_taps),
        cmocka_unit_test(at_one_keyboard_the_curtain_hides_the_sets_just_laid),
        cmocka_unit_test(plain_mode_names_each_set_and_tells_each_show),
        cmocka_unit_test(a_replay_stops_only_for_sets_that_can_be_seen),
        cmocka_unit_test(a_review_says_when_the_best_sets_were_laid),
        cmocka_unit_test(a_doubled_enter_leaves_the_question_standing),
        cmocka_unit_test(
            one_undo_brings_sets_back_from_any_number_of_sorts_however_long_the_arranging),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
