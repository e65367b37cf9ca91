/* The menus at home: by taps alone at every size, and what they set. */
#include "support/command.h"
#include "support/terminal.h"
#include "ui/ui.h"

enum { MOST_TAPS = 3 };

static const struct route {
    const char *taps[MOST_TAPS];
    const char *shows;
    const char *way_back;
} routes[] = {
    {{"3 to 8 players"}, "Start", "Esc back"},
    {{"3 to 8 players", "Seat 1"}, "Enter done", "Esc cancel"},
    {{"3 to 8 players", "Opponents"}, "Kavya", "Esc back"},
    {{"Learn"}, "Dhumbal", "Esc back"},
    {{"Daily deal"}, "One deal", "Esc back"},
    {{"Matches"}, "3 Donkey", "Esc back"},
    {{"Matches", "Delete"}, "Delete a match", "Esc back"},
    {{"Matches", "Delete", "3 Donkey"}, "Delete it", "Esc back"},
    {{"Statistics"}, "Asha", "Esc back"},
    {{"Settings"}, "Theme", "Esc back"},
    {{"Settings", "Name"}, "Enter done", "Esc cancel"},
    {{"Settings", "Keys"}, "left", "Esc back"},
    {{"Settings", "Keys", "left"}, "Press the new key", "Esc cancel"},
};

static void start_from_sample(void)
{
    sandbox_enter();
    file_copy(SAMPLES "database-1.db", sandbox_path("data/taas/taas.db"));
}

static void wait_for_change(terminal *term, const char *before)
{
    while (strcmp(term->text, before) == 0)
        assert_true(terminal_next_frame(term));
}

static void tap(terminal *term, const char *text)
{
    static char before[TERMINAL_TEXT];
    words_copy(before, sizeof before, term->text);
    terminal_click_on(term, text);
    wait_for_change(term, before);
}

/* The frame is whole at the new size once the key line is on its last row and nowhere else. */
static void resize_until_last_row_has(terminal *term, int width, int height, const char *text)
{
    terminal_resize(term, width, height);
    for (int row = -1; row != height - 1;) {
        assert_true(terminal_next_frame(term));
        const char *found = strstr(term->text, text);
        row = 0;
        for (const char *at = term->text; found && at < found; at++)
            row += *at == '\n';
    }
}

static void check_every_size(terminal *term, const struct route *route)
{
    static const int widths[] = {200, 80, 56, 44, UI_MIN_WIDTH};
    static const int more_rows[] = {38, 12, 8, 7, 4, 2, 1, 0};
    for (int w = 0; w < COUNT_OF(widths); w++) {
        for (int h = 0; h < COUNT_OF(more_rows); h++) {
            resize_until_last_row_has(term, widths[w], UI_MIN_HEIGHT + more_rows[h],
                                      route->way_back);
            assert_contains(term->text, route->shows);
        }
    }
}

TEST(every_menu_has_a_way_on_and_back_to_tap_at_every_size)
{
    start_from_sample();
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++) {
        terminal *term =
            terminal_start((terminal_options){.width = UI_MIN_WIDTH, .height = UI_MIN_HEIGHT}, "");
        terminal_wait_for(term, "Continue");
        int depth = 0;
        for (; depth < MOST_TAPS && route->taps[depth]; depth++) {
            while (!terminal_shows(term, route->taps[depth]))
                tap(term, "▼");
            tap(term, route->taps[depth]);
        }
        check_every_size(term, route);
        tap(term, route->way_back);
        while (--depth)
            tap(term, "Esc back");
        assert_int_equal(strncmp(term->text, " taas", strlen(" taas")), 0);
        terminal_free(term);
    }
}

static const char *typing(const char *lines)
{
    file_write(sandbox_path("in"), lines, strlen(lines));
    const ran result = run_taas("<'%s'", sandbox_path("in"));
    assert_string_equal(result.err, "");
    return result.out;
}

TEST(the_choices_of_a_new_match_are_played_and_kept)
{
    sandbox_enter();
    const char *out = typing("dhumbal\nplayers\nplayers\nseat 2\neasy\nall bots\nall bots\nlength\n"
                             "opponents\ndadu\nnani\nback\nstart\nquit\n");
    assert_contains(out, "You have chosen a bot for every seat.");
    assert_contains(out, "Dhumbal, round 1, to 50");
    assert_contains(run_taas("history").out, "You 0, Dadu 0");
    assert_contains(typing("dhumbal\nseat 2\nRavi\nopen hands\nback\nquit\n"), "Open hands: on");
    assert_contains(typing("donkey\nseat 2\nnani:easy\nall bots\nlength\nback\n"
                           "settings\nbots talk\nplay forced\nback\nquit\n"),
                    "Length: short");
    char *saved = file_read(sandbox_path("config/taas/config"), NULL);
    assert_contains(saved, "seats = You,Nani:medium,medium,medium\nrules = aces=2\n");
    assert_contains(saved, "open-hands = on\nbots-talk = off\nplay-forced = on\n");
    free(saved);
    out = typing("settings\nback\ndonkey\nquit\n");
    assert_contains(out, "Bots talk: off");
    assert_contains(out, "Play forced: on");
    assert_contains(out, "Seat 2: medium bot, Nani");
}

TEST(the_record_against_each_bot_is_shown)
{
    start_from_sample();
    assert_contains(run_taas("stats").out, "Against Kavya");
    assert_contains(run_taas("stats --json").out, "\"bots\":[{\"name\":\"Kavya\",\"matches\":1,");
    assert_contains(typing("donkey\nseat 1\nAsha\nopponents\nhelp kavya\nquit\n"), "Asha finished");
}

TEST(a_match_is_deleted_only_after_asking)
{
    start_from_sample();
    typing("matches\ndelete\n1\n1\nquit\n");
    assert_contains(run_taas("history").out, "at game 2");
    typing("matches\ndelete\n1\ndelete it\nquit\n");
    assert_lacks(run_taas("history").out, "at game 2");
    assert_int_equal(run_taas("export 1").status, 0);
}

TEST(the_command_deletes_only_an_unfinished_match_that_nobody_is_playing)
{
    sandbox_enter();
    assert_contains(run_taas("delete 1").err, "Match 1 does not exist");
    start_from_sample();
    assert_contains(run_taas("delete 9").err, "Match 9 does not exist");
    assert_contains(run_taas("delete 1").err, "Match 1 is over");
    assert_int_equal(run_taas("delete").status, 2);

    terminal *term = terminal_start((terminal_options){0}, "resume 3");
    terminal_wait_for(term, "Donkey");
    assert_contains(run_taas("delete 3").err, "being played in another window");
    terminal_free(term);
    assert_string_equal(run_taas("delete 3").out, "Match 3 is deleted.\n");
    assert_contains(run_taas("resume").err, "no unfinished match");
}

TEST(a_tap_on_an_arrow_scrolls_a_menu)
{
    start_from_sample();
    terminal *term = terminal_start((terminal_options){.width = 40, .height = 12}, "");
    terminal_wait_for(term, "▼");
    assert_lacks(term->text, "Puzzles");
    tap(term, "▼");
    assert_contains(term->text, "Puzzles");
    terminal_free(term);
}

TEST(a_short_match_is_offered_in_every_game)
{
    sandbox_enter();
    typing("jut patti\nlength\nback\nkitti\nlength\nback\ndhumbal\nlength\nback\nquit\n");
    char *saved = file_read(sandbox_path("config/taas/config"), NULL);
    assert_contains(saved, "[jutpatti]\nrules = target=1\n");
    assert_contains(saved, "[kitti]\nrules = target=3\n");
    assert_contains(saved, "[dhumbal]\nrules = target=50\n");
    free(saved);
    assert_contains(typing("kitti\nlength\nback\nquit\n"), "Length: full");
}

TEST(the_whole_home_menu_is_in_view_at_the_usual_size)
{
    start_from_sample();
    terminal *term = terminal_start((terminal_options){.width = 80, .height = 24}, "");
    terminal_wait_for(term, "Continue");
    assert_contains(term->text, "Quit");
    terminal_free(term);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_menu_has_a_way_on_and_back_to_tap_at_every_size),
        cmocka_unit_test(a_tap_on_an_arrow_scrolls_a_menu),
        cmocka_unit_test(the_choices_of_a_new_match_are_played_and_kept),
        cmocka_unit_test(the_record_against_each_bot_is_shown),
        cmocka_unit_test(a_match_is_deleted_only_after_asking),
        cmocka_unit_test(the_command_deletes_only_an_unfinished_match_that_nobody_is_playing),
        cmocka_unit_test(a_short_match_is_offered_in_every_game),
        cmocka_unit_test(the_whole_home_menu_is_in_view_at_the_usual_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
