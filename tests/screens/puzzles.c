/* Puzzles on the screen and in scripts. */
#include "ui/tutor/puzzles.h"
#include "support/command.h"
#include "support/mistakes.h"
#include "support/terminal.h"
#include "ui/tutor/puzzle_diary.h"

static taas_error error;

static ran run_script(const char *lines, const char *arguments)
{
    file_write(sandbox_path("script"), lines, strlen(lines));
    const ran result = run_taas("puzzles %s < %s", arguments, sandbox_path("script"));
    assert_int_equal(result.status, 0);
    assert_string_equal(result.err, "");
    return result;
}

TEST(the_smallest_window_can_be_played_by_taps)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        sandbox_enter();
        terminal *term =
            terminal_start((terminal_options){.width = 40, .height = 12}, "puzzles --seed 5");
        terminal_wait_for(term, "Mixed");
        terminal_click_on(term, taas_games[i]->title);
        terminal_wait_for(term, "Best move?");
        terminal_click_on(term, "clues");
        terminal_wait_for(term, "Clues");
        terminal_click_on(term, "h answer");
        terminal_wait_for(term, "Here is the answer.");
        terminal_click_on(term, "Enter next");
        terminal_wait_for(term, "puzzle 2");
        terminal_click_on(term, "Esc back");
        terminal_wait_for(term, "solved 0 of 1");
        terminal_free(term);
    }
}

TEST(a_seed_gives_a_script_the_same_puzzles_of_each_game)
{
    sandbox_enter();
    char *first = strdup(run_script("hint\n", "--seed 7").out);
    assert_contains(first, "Donkey, puzzle 1, easy");
    assert_contains(first, "Here is the answer.");
    assert_contains(first, "Dhumbal, puzzle 2, easy");
    sandbox_enter();
    assert_string_equal(run_script("hint\n", "--seed 7").out, first);
    assert_contains(run_script("review\nnonsense\nhint\n", "donkey").out, "Solved 0 of 2 in all.");
    assert_int_equal(run_taas("puzzles --seed many").status, 2);
    assert_int_equal(run_taas("puzzles rummy").status, 2);
    free(first);
}

enum { LINES_TEXT = 2 * (TAAS_MOVE_TEXT + 1) };

static void write_turn(const taas_game *game, taas_move move, taas_move then,
                       char lines[LINES_TEXT])
{
    char text[TAAS_MOVE_TEXT];
    snprintf(lines, LINES_TEXT, "%s\n", taas_move_format(game, move, text));
    if (verdict_is_of_turns(game))
        words_append(lines, LINES_TEXT, "%s\n", taas_move_format(game, then, text));
}

/* Stores a puzzle as a mistake, and gives the lines that answer it rightly and wrongly. */
static void keep_mistake(const taas_game *game, char lines[2][LINES_TEXT])
{
    puzzle_hunt hunt = {.order = {.game = game, .playouts = puzzle_playouts(game)}};
    while (puzzle_hunt_on(&hunt))
        continue;
    json_t *entry = puzzle_diary_pack(&hunt.found);
    assert_true(diary_write_at_home(DIARY_MISTAKE, "mine", entry, &error));
    const verdict *answer = &hunt.found.answer;
    write_turn(game, answer->best, answer->then, lines[0]);
    write_turn(game, answer->other, answer->other_then, lines[1]);
    json_decref(entry);
    puzzle_hunt_free(&hunt);
}

TEST(own_mistakes_come_first_and_then_wait)
{
    static ui screen;
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        char lines[2][LINES_TEXT];
        sandbox_enter();
        json_t *damaged = json_pack("{ss}", "game", taas_games[i]->name);
        assert_true(diary_write_at_home(DIARY_MISTAKE, "damaged", damaged, &error));
        json_decref(damaged);
        keep_mistake(taas_games[i], lines);
        const char *said = run_script(lines[0], taas_games[i]->name).out;
        assert_contains(said, "puzzle 1, your own");
        assert_contains(said, "Right!");
        assert_contains(said, "It comes back in 3 days. Solved 1 of 1 in all.");
        assert_int_equal(mistakes_due(&screen), 0);
        assert_lacks(run_script("", taas_games[i]->name).out, "your own");

        keep_mistake(taas_games[i], lines);
        said = run_script(lines[1], taas_games[i]->name).out;
        assert_contains(said, "Not the best.");
        assert_contains(said, "It comes back tomorrow. Solved 1 of 2 in all.");
    }
}

TEST(a_miss_takes_the_stored_step_down)
{
    sandbox_enter();
    json_t *entry = json_pack("{si}", "step", 3);
    assert_true(diary_write_at_home(DIARY_PUZZLES, "donkey", entry, &error));
    json_decref(entry);
    run_script("hint\n", "donkey");
    assert_true(diary_read_at_home(&(diary_kind){DIARY_PUZZLES}, 1, &entry, &error));
    assert_int_equal(puzzle_diary_number(json_object_get(entry, "donkey"), "step", 9), 1);
    assert_int_equal(puzzles_count_of(json_object_get(entry, "donkey")).tried, 1);
    json_decref(entry);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_window_can_be_played_by_taps),
        cmocka_unit_test(a_seed_gives_a_script_the_same_puzzles_of_each_game),
        cmocka_unit_test(own_mistakes_come_first_and_then_wait),
        cmocka_unit_test(a_miss_takes_the_stored_step_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
