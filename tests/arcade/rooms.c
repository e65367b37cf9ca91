/* Which room a player is given, and what is said of it. */
#include "support/arcade.h"
#include "support/command.h"
#include "table/json_read.h"

static const char *await_code(caller *player)
{
    return json_read_text(json_object_get(caller_await(player, "room"), "room"), "code");
}

static const char *go_quick(caller *player, const char *name, const char *game)
{
    caller_greet(player, name);
    caller_send(player, "{'type':'quick','game':'%s'}", game);
    return await_code(player);
}

static const char *status_text(void)
{
    return run_taas("arcade --data '%s' status", sandbox_path("arcade")).out;
}

TEST(a_quick_room_goes_on_filling_after_a_restart)
{
    caller players[4];
    char code[WIRE_CODE_SIZE];
    char pin[WIRE_PIN_SIZE];
    arcade_start_afresh("");
    words_copy(code, sizeof code, go_quick(&players[0], "asha", "donkey"));
    words_copy(pin, sizeof pin, json_read_text(players[0].message, "pin"));
    arcade_kill_hall();
    caller_close(&players[0]);

    /* Both before the first player is back, and after. */
    assert_string_equal(go_quick(&players[1], "ravi", "donkey"), code);
    caller_greet(&players[0], "asha");
    caller_send(&players[0], "{'type':'join','code':'%s','seat':0,'pin':'%s'}", code, pin);
    assert_string_equal(await_code(&players[0]), code);
    assert_string_equal(go_quick(&players[2], "zoya", "donkey"), code);
    assert_string_not_equal(go_quick(&players[3], "omar", "dhumbal"), code);
    assert_contains(status_text(), "waiting  asha, ravi, zoya, -");
    for (int i = 0; i < COUNT_OF(players); i++)
        caller_close(&players[i]);
}

TEST(a_quick_room_that_nobody_came_back_to_is_passed_over)
{
    caller player;
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh("");
    words_copy(code, sizeof code, go_quick(&player, "asha", "donkey"));
    arcade_kill_hall();
    caller_close(&player);
    arcade_advance(15);
    assert_string_not_equal(go_quick(&player, "ravi", "donkey"), code);
    caller_close(&player);
}

TEST(a_match_is_called_finished_until_its_rematch)
{
    caller host;
    arcade_start_afresh("idle-seconds=10000000");
    caller_greet(&host, "asha");
    caller_send(&host, "{'type':'create','game':'dhumbal'}");
    caller_send(&host, "{'type':'set','what':'rules','value':'target=50'}\n{'type':'start'}");
    caller_await(&host, "sight");
    assert_contains(status_text(), "Dhumbal  playing");
    /* Every turn runs out, and is played by a bot. */
    while (!json_read_seats(json_object_get(json_object_get(host.message, "public"), "winners"))) {
        const int step = json_read_number(host.message, "step", 0);
        arcade_advance(30);
        while (json_read_number(caller_await(&host, "sight"), "step", 0) == step)
            continue;
    }
    assert_contains(status_text(), "Dhumbal  finished");
    terminal *term = arcade_ssh("ravi", NULL, "");
    terminal_wait_for(term, "Open rooms");
    terminal_click_on(term, "Open rooms");
    terminal_wait_for(term, "finished: asha");
    terminal_free(term);
    caller_send(&host, "{'type':'ready'}");
    wait_until(strstr(status_text(), "Dhumbal  playing"));
    caller_close(&host);
    arcade_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_room_goes_on_filling_after_a_restart),
        cmocka_unit_test(a_quick_room_that_nobody_came_back_to_is_passed_over),
        cmocka_unit_test(a_match_is_called_finished_until_its_rematch),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
