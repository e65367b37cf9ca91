/* Hints, lessons and reviews on the screen. */
#include "support/command.h"
#include "support/terminal.h"
#include "table/json_read.h"

static terminal *start(int width, int height, const char *arguments)
{
    sandbox_enter();
    return terminal_start((terminal_options){.width = width, .height = height}, arguments);
}

TEST(a_hint_marks_its_move_and_enter_makes_it)
{
    static const int sizes[][2] = {{80, 24}, {40, 20}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        terminal *term = start(sizes[i][0], sizes[i][1], "dhumbal --seed 3 --speed instant");
        terminal_wait_for(term, "h hint");
        terminal_send(term, "\t");
        terminal_wait_for(term, "Arjun holds J♥");
        terminal_send(term, "\th");
        terminal_wait_for(term, "chance");
        const char *advice = strstr(term->text, "Throw ");
        char thrown[32];
        snprintf(thrown, sizeof thrown, "You threw %.*s", (int)strcspn(advice + 6, ":"),
                 advice + 6);
        terminal_send(term, "\r");
        terminal_wait_for(term, "Enter pick");
        terminal_send(term, "g");
        terminal_wait_for(term, thrown);
        assert_contains(run_taas("stats").out, "With help");
        terminal_free(term);
    }
}

TEST(a_newcomer_is_shown_to_the_lessons)
{
    terminal *term = start(80, 24, "--speed instant");
    terminal_wait_for(term, "new here?");
    terminal_click_on(term, "Learn");
    terminal_wait_for(term, "Being caught");
    terminal_click_on(term, "Being caught");
    terminal_wait_for(term, "Try it anyway.");
    terminal_send(term, "1\r");
    terminal_wait_for(term, "That would be wiser!");
    terminal_send(term, "cy");
    terminal_wait_for(term, "count their cards.");
    terminal_click_on(term, "go on");
    terminal_wait_for(term, "You know how to play Dhumbal.");
    terminal_send(term, "\r");
    terminal_wait_for(term, "Dhumbal · round 1");
    terminal_free(term);
}

TEST(on_a_phone_a_lesson_is_read_first)
{
    terminal *term = start(40, 20, "learn donkey --speed instant");
    terminal_wait_for(term, "Get rid of your cards");
    terminal_send(term, "\r");
    terminal_wait_for(term, "Lead the A♠.");
    terminal_free(term);
}

TEST(a_mistake_is_tried_again_before_its_answer_is_shown)
{
    static const char record[] =
        "taas record 1\ngame dhumbal\nseat 0 person Asha\nseat 1 easy Kavya\n"
        "deal 1\nfirst 0\nhand 0 AS 2H KS KH KD\nhand 1 AH 3C 9S 9H 9D\nfloor QC\n"
        "0 throw AS; 0 pick stock (8D)\n1 throw 9S 9H 9D; 1 pick AS\n"
        "0 throw KS KH KD; 0 pick stock (7D)\n1 call\nend\n";
    sandbox_enter();
    file_write(sandbox_path("r"), record, strlen(record));
    char arguments[600];
    snprintf(arguments, sizeof arguments, "review %s --playouts 2000", sandbox_path("r"));
    terminal *term = terminal_start((terminal_options){0}, arguments);
    terminal_wait_for(term, "Enter retry mistakes");
    assert_contains(term->text, "Luck:");
    assert_contains(term->text, "█");
    assert_contains(term->text, "Throwing A♠ leaves a set or run unthrown");
    assert_contains(term->text, "points of the round");
    assert_contains(term->text, "Takeaway: Missing sets and runs. ");
    assert_lacks(term->text, "K♠ K♥ K♦ sheds");
    assert_lacks(term->text, "Kavya held");
    terminal_send(term, "o");
    terminal_wait_for(term, "Kavya held A♥ 3♣ 9♠");
    terminal_send(term, "h");
    terminal_wait_for(term, "sheds 38 more");
    terminal_send(term, "\r");
    terminal_wait_for(term, "You chose to throw A♠: a ");
    assert_lacks(term->text, "sheds");
    terminal_send(term, "2\r");
    terminal_wait_for(term, "you chose to throw 2♥: a ");
    terminal_send(term, "kx\r");
    terminal_wait_for(term, "Yes! Throw K♠ K♥ K♦: it sheds 38 more");
    terminal_free(term);

    const char *piped = run_taas("%s", arguments).out;
    assert_contains(piped, "sheds 38 more");
    assert_contains(piped, "Kavya held");
    assert_contains(piped, "Takeaway: Missing sets and runs");
    json_t *report = json_from(run_taas("%s --json", arguments));
    const json_t *seat = json_array_get(json_object_get(report, "seats"), 0);
    const json_t *mistake =
        json_object_get(json_array_get(json_object_get(seat, "moves"), 0), "mistake");
    assert_contains(json_read_text(mistake, "fault"), "Throwing A♠");
    assert_true(json_number_value(json_object_get(mistake, "points")) > 1);
    assert_int_equal(json_array_size(json_array_get(json_object_get(mistake, "hands"), 1)), 5);
    assert_string_equal(json_read_text(json_object_get(seat, "takeaway"), "habit"),
                        "Missing sets and runs");
    json_decref(report);
}

TEST(at_one_keyboard_the_memory_is_not_left_open_for_the_next_person)
{
    terminal *term = start(80, 24, "dhumbal --seats Asha,Ravi,easy --seed 3 --speed instant");
    terminal_wait_for(term, "Pass to Ravi");
    terminal_send(term, " \t");
    terminal_wait_for(term, " gone");
    assert_contains(term->text, "This game now counts as helped for Ravi.");
    terminal_play_until(term, "Pass to Asha");
    terminal_send(term, " ");
    terminal_wait_for(term, "Enter throw");
    assert_lacks(term->text, " gone");
    terminal_free(term);
}

TEST(a_retried_move_is_named_as_it_was_in_its_own_position)
{
    terminal *term = start(80, 24, "review " SAMPLES "donkey-1.record --playouts 300 --plain");
    terminal_wait_for_bytes(term, "retry mistakes (or just Enter)");
    terminal_send(term, "\rskip\rskip\rskip\rquit\r");
    assert_int_equal(terminal_wait_for_exit(term), 0);
    assert_contains(term->output, "mistake 2 of");
    for (const char *at = term->output; (at = strstr(at + 1, "You chose to "));) {
        char listed[64];
        const char *move = at + strlen("You chose to ");
        snprintf(listed, sizeof listed, ". %.*s", (int)strcspn(move, ","), move);
        assert_contains(term->output, listed);
    }
    terminal_free(term);
}

TEST(a_score_sheet_leads_to_the_review_and_back)
{
    terminal *term = start(80, 24, "dhumbal --seed 3 --speed instant");
    terminal_play_until(term, "w review");
    terminal_send(term, "w");
    terminal_wait_for(term, "Reviewing");
    terminal_send(term, "\033");
    terminal_wait_for(term, "Scores after round 1");
    terminal_free(term);
}

TEST(an_arrangement_is_reviewed_and_tried_again_as_one_choice)
{
    static const char record[] =
        "taas record 3\ngame kitti\nseat 0 easy Kavya\nseat 1 person Asha\ndeal 1\nfirst 0\n"
        "hand 0 3C 4D 5H AS 9S 3S QH QD 2C\nhand 1 AH AC AD 5S 6D 7C KS KH 2H\n"
        "0 set 3C 4D 5H; 1 set AH AC AD; 0 set AS 9S 3S; 1 set KS 7C 5S\nend\n";
    sandbox_enter();
    file_write(sandbox_path("r"), record, strlen(record));
    char arguments[600];
    snprintf(arguments, sizeof arguments, "review %s --playouts 2000", sandbox_path("r"));
    json_t *report = json_from(run_taas("%s --json --seat Asha", arguments));
    const json_t *moves =
        json_object_get(json_array_get(json_object_get(report, "seats"), 0), "moves");
    const json_t *move = json_array_get(moves, 0);
    assert_int_equal(json_array_size(moves), 1);
    assert_string_equal(json_read_text(move, "grade"), "blunder");
    assert_string_equal(json_read_text(move, "best_then"), "set 7C 6D 5S");
    assert_string_equal(json_read_text(move, "then"), "set AH AC AD");
    const json_t *hands = json_object_get(json_object_get(move, "mistake"), "hands");
    assert_int_equal(json_array_size(json_array_get(hands, 0)), TAAS_KITTI_HAND);
    json_decref(report);

    terminal *term = terminal_start((terminal_options){0}, arguments);
    terminal_wait_for(term, "retry mistakes");
    assert_contains(term->text, "pair of kings");
    assert_lacks(term->text, "▲");
    terminal_send(term, "\r");
    terminal_wait_for(term, "You chose to lay");
    /* In order of rank the first set is right, and the rest are not. */
    terminal_send(term, "\033[H\ry");
    terminal_wait_for(term, "This time you chose to");
    terminal_send(term, "x\ry");
    terminal_wait_for(term, "Yes! ");
    terminal_free(term);
}

TEST(a_lesson_takes_its_sets_in_any_order_but_wants_all_three)
{
    static const char lines[] = "ks kh kd / 8d 7c 6c / 7s 6h 5c\n8d 7s 6h\nks kh kd\n";
    sandbox_enter();
    file_write(sandbox_path("in"), lines, strlen(lines));
    const char *said = run_taas("learn kitti <'%s'", sandbox_path("in")).out;
    assert_contains(said, "That makes a trail");
    assert_contains(strstr(said, "That makes a trail"), "2 of 6");
}

TEST(a_hopeless_hand_is_not_praised_and_stands_beside_its_best_split)
{
    static const char record[] =
        "taas record 3\ngame kitti\nseat 0 person Asha\nseat 1 easy Kavya\nseat 2 easy Meera\n"
        "seat 3 easy Arjun\ndeal 1\nfirst 0\n"
        "hand 0 AS AC KC QH 10S 9C 7D 5H 2D\nhand 1 2S 3S 4S 2H 3H 4H 2C 3C 4C\n"
        "hand 2 5S 6S 7S 6H 7H 8H 5C 6C 7C\nhand 3 JS QS KS 3D 4D 5D JD QD KD\n"
        "0 set AC KC 7D; 0 set AS 5H 2D; 1 set 2S 3S 4S; 1 set 2H 3H 4H\n"
        "2 set 5S 6S 7S; 2 set 6H 7H 8H; 3 set JS QS KS; 3 set JD QD KD\nend\n";
    static const int widths[] = {80, 40};
    char arguments[600];
    sandbox_enter();
    file_write(sandbox_path("r"), record, strlen(record));
    snprintf(arguments, sizeof arguments, "review %s", sandbox_path("r"));
    for (int i = 0; i < COUNT_OF(widths); i++) {
        terminal *term =
            terminal_start((terminal_options){.width = widths[i], .height = 30}, arguments);
        terminal_wait_for(term, "Takeaway");
        assert_contains(term->text, "The hand had almost no");
        assert_contains(term->text, "1st A♣ K♣ 7♦");
        assert_contains(term->text, "Best");
        assert_lacks(term->text, "good");
        assert_lacks(term->text, "to mend");
        terminal_free(term);
    }
    const char *piped = run_taas("%s", arguments).out;
    assert_contains(piped, "Played: ");
    assert_contains(piped, "Best: ");
}

TEST(a_lesson_tells_of_a_move_only_once_it_has_been_shown)
{
    terminal *term = start(80, 24, "learn kitti");
    terminal_wait_for(term, "and lay your sets.");
    terminal_send(term, "x\ry");
    terminal_wait_for(term, "Show 1 of 3");
    assert_lacks(term->text, "Sets meet");
    terminal_send(term, "\r");
    terminal_wait_for(term, "Sets meet");
    terminal_free(term);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_marks_its_move_and_enter_makes_it),
        cmocka_unit_test(a_newcomer_is_shown_to_the_lessons),
        cmocka_unit_test(on_a_phone_a_lesson_is_read_first),
        cmocka_unit_test(a_mistake_is_tried_again_before_its_answer_is_shown),
        cmocka_unit_test(at_one_keyboard_the_memory_is_not_left_open_for_the_next_person),
        cmocka_unit_test(a_retried_move_is_named_as_it_was_in_its_own_position),
        cmocka_unit_test(a_score_sheet_leads_to_the_review_and_back),
        cmocka_unit_test(an_arrangement_is_reviewed_and_tried_again_as_one_choice),
        cmocka_unit_test(a_lesson_takes_its_sets_in_any_order_but_wants_all_three),
        cmocka_unit_test(a_hopeless_hand_is_not_praised_and_stands_beside_its_best_split),
        cmocka_unit_test(a_lesson_tells_of_a_move_only_once_it_has_been_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
