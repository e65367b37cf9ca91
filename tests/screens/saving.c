/* Leaving, being killed, and coming back. */
#include <signal.h>
#include <sys/resource.h>

#include "store/history.h"
#include "support/command.h"
#include "support/terminal.h"

enum { KILLS = 200 };

static const terminal_options usual = {0};

/* What a bot has just said is not stored, so it would make the same table look different. */
static void enter_quiet_sandbox(void)
{
    static const char quiet[] = "bots-talk = off\n";
    sandbox_enter();
    file_write(sandbox_path("config/taas/config"), quiet, strlen(quiet));
}

static int frames_begun(const terminal *term)
{
    int count = 0;
    for (const char *at = term->output; (at = strstr(at, "\033[?2026h")); at++)
        count++;
    return count;
}

/* The b changes nothing but keeps Enter from looking held, so each frame is one step. */
static void play_frames(terminal *term, int frames)
{
    for (; frames > 0 && !terminal_shows(term, "rematch") && terminal_next_frame(term); frames--)
        if (terminal_wants_key(term))
            terminal_send(term, "b\r");
}

static void assert_begins_with(const match *after, const match *before)
{
    assert_true(after->step_count >= before->step_count);
    for (int i = 0; i < before->step_count; i++) {
        assert_true(taas_move_equal(after->steps[i].move, before->steps[i].move));
        assert_int_equal(after->steps[i].drawn, before->steps[i].drawn);
        assert_memory_equal(after->steps[i].deal.hands, before->steps[i].deal.hands,
                            sizeof before->steps[i].deal.hands);
    }
}

TEST(two_hundred_kills_lose_no_shown_move)
{
    /* In these Enter alone plays, and never asks first. */
    static const char *const games[] = {"donkey", "dhumbal", "jutpatti"};
    static char last_frame[TERMINAL_TEXT];
    taas_rng rng = {.state = 1};
    table before = {0};
    int64_t id = 0;
    int same_frames = 0;
    enter_quiet_sandbox();
    for (int kills = 0; kills < KILLS; kills++) {
        const bool is_new = before.match.step_count == 0;
        char arguments[64];
        id += is_new;
        snprintf(arguments, sizeof arguments, "%s --speed instant",
                 is_new ? games[id % COUNT_OF(games)] : "resume");
        terminal *term = terminal_start(usual, arguments);
        play_frames(term, 1);
        if (!is_new && *last_frame) {
            assert_string_equal(term->text, last_frame);
            same_frames++;
        }
        play_frames(term, taas_rng_below(&rng, 12));
        for (volatile int spin = taas_rng_below(&rng, 60000) * 10; spin > 0; spin--)
            continue;
        kill(term->pid, kills % 10 ? SIGKILL : SIGHUP);

        while (terminal_next_frame(term))
            continue;
        words_copy(last_frame, sizeof last_frame, term->text);
        const int whole_frames =
            frames_begun(term) - (strstr(term->output + term->drawn, "\033[?2026h") != NULL);
        terminal_wait_for_exit(term);

        table after;
        taas_error error;
        assert_true(history_load(id, &after, &error));
        const int steps_at_start = is_new ? 1 : before.match.step_count;
        assert_true(after.match.step_count >= steps_at_start + frames_begun(term) - 1);
        assert_begins_with(&after.match, &before.match);
        if (after.match.step_count != steps_at_start + whole_frames - 1)
            last_frame[0] = '\0'; /* a move was stored and not yet shown */
        terminal_free(term);
        table_close(&before);
        before = after;
        if (before.match.state.open.status == TAAS_MATCH_OVER)
            table_close(&before);
    }
    table_close(&before);
    assert_true(same_frames > 0);
}

TEST(continue_brings_back_the_same_table_but_only_once)
{
    static char left[TERMINAL_TEXT];
    enter_quiet_sandbox();
    terminal *first = terminal_start(usual, "donkey --seed 5 --speed instant");
    terminal_wait_for(first, "a ask (3)");
    terminal_send(first, "a\r");
    terminal_wait_for(first, "a ask (2)");
    words_copy(left, sizeof left, first->text);

    assert_contains(run_taas("resume 1").err, "being played in another window");
    terminal *second = terminal_start(usual, "");
    terminal_wait_for(second, "▶ Continue");
    terminal_send(second, "\r");
    terminal_wait_for(second, "another window");
    terminal *third = terminal_start(usual, "dhumbal --seed 2");
    terminal_wait_for(third, "Enter throw");
    assert_lacks(third->text, "not saved");

    terminal_send(first, "q");
    terminal_wait_for(first, "is saved");
    terminal_send(first, "y");
    assert_int_equal(terminal_wait_for_exit(first), 0);
    terminal_send(second, "\r");
    terminal_wait_for(second, "a ask (2)");
    assert_string_equal(second->text, left);
    terminal_free(first);
    terminal_free(second);
    terminal_free(third);
}

static void fill_the_disk(void)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0});
}

static void lose_the_home(void)
{
    unsetenv("XDG_DATA_HOME");
    setenv("HOME", sandbox_path("gone"), 1);
}

static void damage_the_database(void)
{
    static const char rubbish[4096] = "This is no database.";
    file_write(sandbox_path("data/taas/taas.db"), rubbish, sizeof rubbish);
}

TEST(when_nothing_can_be_saved_the_player_is_told_and_plays_on)
{
    const struct {
        void (*trouble)(void);
        const char *cause;
    } cases[] = {{fill_the_disk, "disk is full"},
                 {lose_the_home, "is missing"},
                 {damage_the_database, "damaged"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        terminal *term = terminal_start((terminal_options){.in_child = cases[i].trouble},
                                        "dhumbal --seed 2 --speed instant");
        terminal_wait_for(term, "not being saved");
        terminal_play_until(term, "Scores after round 1");
        assert_contains(term->text, " not saved ");
        terminal_send(term, "qy");
        assert_int_equal(terminal_wait_for_exit(term), 0);
        assert_contains(term->output + term->length - 300, cases[i].cause);
        terminal_free(term);
    }
}

TEST(the_menu_writes_settings_and_flags_win_over_them)
{
    static const char mine[] = "# mine\nspeed = warp\n[dhumbal]\nrules = target=50,threshold=5\n";
    sandbox_enter();
    file_write(sandbox_path("config/taas/config"), mine, strlen(mine));
    terminal *term = terminal_start(usual, "--ascii");
    terminal_wait_for(term, "line 2: The speed can be");
    terminal_click_on(term, "Settings");
    terminal_send(term, "\rMina\r\033[F\r");
    terminal_wait_for(term, "Move the cursor left");
    terminal_click_on(term, "call");
    terminal_send(term, "q");
    terminal_send(term, "c");
    assert_int_equal(terminal_wait_for_exit(term), 0);
    terminal_free(term);
    char *text = file_read(sandbox_path("config/taas/config"), NULL);
    assert_contains(text, "# mine\nspeed = warp\nversion = 1\nname = Mina\n");
    assert_contains(text, "[keys]\ncall = q\nquit = c\n");
    assert_lacks(text, "ascii");
    free(text);

    term = terminal_start(usual, "dhumbal --seed 2 --rules target=150");
    terminal_wait_for(term, "to 150 · call at 5");
    assert_contains(term->text, "Mina");
    assert_contains(term->text, "c quit");
    terminal_free(term);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_kills_lose_no_shown_move),
        cmocka_unit_test(continue_brings_back_the_same_table_but_only_once),
        cmocka_unit_test(when_nothing_can_be_saved_the_player_is_told_and_plays_on),
        cmocka_unit_test(the_menu_writes_settings_and_flags_win_over_them),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
