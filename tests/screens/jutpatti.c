/* Jut Patti on a real pty, and through a pipe. */
#include "support/command.h"
#include "support/terminal.h"

/* The viewer holds AD KS QC 10D 7H 5D 3S, the floor is 7C, and 8s are wild. */
#define FAR_OFF "jutpatti --seed 5 --speed instant"
/* The viewer starts, with three wild queens, and draws 9H. */
#define NEARLY "jutpatti --seed 4 --players 2"

static terminal *sit_down(terminal_options options, const char *arguments, const char *prompt)
{
    sandbox_enter();
    terminal *term = terminal_start(options, arguments);
    terminal_wait_for(term, prompt);
    return term;
}

TEST(a_whole_game_by_keys_ends_with_its_facts_and_a_rematch)
{
    terminal *term = sit_down((terminal_options){0}, FAR_OFF, "Enter take");
    terminal_play_until(term, "Scores after deal 1");
    assert_contains(term->text, "The first to 3 wins the game.");
    assert_int_equal(taas_count(terminal_cards(term, 1, 22)), 4 * 7 + 1);
    terminal_play_until(term, "Result of the game");
    assert_contains(term->text, "won the game, by 3 to ");
    assert_contains(term->text, "• ");
    terminal_send(term, "r");
    terminal_wait_for(term, "s wild");
    terminal_free(term);
}

TEST(a_pair_brings_the_call_nearer_and_undo_takes_the_turn_back)
{
    terminal *term = sit_down((terminal_options){0}, FAR_OFF, "it makes a pair.");
    assert_contains(term->text, "8s wild");
    assert_contains(term->text, "4 pairs to go");
    terminal_send(term, "\033[F\r");
    terminal_wait_for(term, "3 pairs to go");
    terminal_send(term, "k\r");
    terminal_wait_until_gone(term, "Enter throw");
    terminal_wait_for(term, " Enter ");
    assert_false(terminal_hand(term) & cards_of("KS"));
    terminal_send(term, "u");
    terminal_wait_for(term, "4 pairs to go");
    assert_int_equal(terminal_hand(term), cards_of("AD KS QC 10D 7H 5D 3S"));
    terminal_free(term);
}

TEST(a_held_enter_draws_and_no_more_and_one_key_calls)
{
    terminal *term = sit_down((terminal_options){0}, NEARLY, "Any card wins.");
    terminal_send(term, "\033[H\r\r\r\r");
    terminal_wait_for(term, "ALL PAIRS!");
    terminal_settle(term);
    assert_contains(term->text, "Enter call");
    terminal_send(term, "c");
    terminal_wait_for(term, "You: JUT PATTI!");
    assert_lacks(term->text, " 1 pt");
    terminal_send(term, " ");
    terminal_wait_for(term, "You made all pairs in 1 turn.");
    terminal_free(term);
}

TEST(a_phone_plays_a_turn_by_taps)
{
    terminal *term = sit_down((terminal_options){.width = 45, .height = 30}, FAR_OFF, "Enter take");
    terminal_click_on(term, "stock ");
    terminal_wait_for(term, "Draw from the stock. Click again.");
    terminal_click_on(term, "floor");
    terminal_wait_for(term, "Take 7♣");
    terminal_click_on(term, "Enter take");
    terminal_wait_for(term, "Enter throw");
    terminal_click_on(term, " Q ");
    terminal_wait_for(term, "Throw Q♣");
    terminal_click_on(term, "floor");
    terminal_wait_until_gone(term, "Enter throw");
    terminal_send(term, "g");
    terminal_wait_for(term, "You took 7♣ and threw Q♣");
    terminal_free(term);
}

TEST(at_one_keyboard_the_curtain_hides_the_hand_and_what_it_drew)
{
    terminal *term = sit_down((terminal_options){0}, FAR_OFF " --seats Asha,Ravi", "Pass to");
    terminal_send(term, " ");
    terminal_wait_for(term, "Enter draw");
    terminal_send(term, "\r");
    terminal_wait_for(term, "Enter throw");
    const taas_cards first = terminal_hand(term);
    assert_int_equal(taas_count(first), 8);
    terminal_play_until(term, "Pass to");
    assert_int_equal(taas_count(terminal_cards(term, 0, 24) & first), 1);
    assert_lacks(term->text, "to go");
    terminal_free(term);
}

TEST(plain_mode_sorts_the_hand_and_takes_the_words_of_the_table)
{
    static const char lines[] = "take\ncall\ndiscard 6h\n";
    static const char undoing[] = "memory\ndraw\nmemory\nundo\n";
    static const char winning[] = "draw\njut patti\n";
    sandbox_enter();
    file_write(sandbox_path("in"), lines, strlen(lines));
    const char *out = run_taas(FAR_OFF " <'%s'", sandbox_path("in")).out;
    assert_contains(out, "Turned up: 7 of spades, so 8s are wild.");
    assert_contains(out, "take 7 of clubs from the floor: it makes a pair.");
    assert_contains(out, "You took 7 of clubs.");
    assert_contains(out, "You can call only with nothing but pairs.");
    assert_contains(out, "You do not hold that card.");

    file_write(sandbox_path("in"), undoing, strlen(undoing));
    out = run_taas(FAR_OFF " <'%s'", sandbox_path("in")).out;
    assert_contains(out, "The deal turned up 7 of spades.\n");
    assert_contains(out, " other cards are gone: ");
    assert_contains(out, "You took back your turn (drawing).");

    file_write(sandbox_path("in"), winning, strlen(winning));
    out = run_taas(NEARLY " <'%s'", sandbox_path("in")).out;
    assert_contains(out, "Odd: 2 of diamonds, 7 of clubs. 1 pair to go.");
    assert_contains(out, "Scores: You 1, Kavya 0.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_game_by_keys_ends_with_its_facts_and_a_rematch),
        cmocka_unit_test(a_pair_brings_the_call_nearer_and_undo_takes_the_turn_back),
        cmocka_unit_test(a_held_enter_draws_and_no_more_and_one_key_calls),
        cmocka_unit_test(a_phone_plays_a_turn_by_taps),
        cmocka_unit_test(at_one_keyboard_the_curtain_hides_the_hand_and_what_it_drew),
        cmocka_unit_test(plain_mode_sorts_the_hand_and_takes_the_words_of_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
