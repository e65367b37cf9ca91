/* Which room a player is given, and what is said of it. */
#include <taas/bots.h>

#include "support/command.h"
#include "support/party.h"
#include "support/usage.h"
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

    caller_greet(&players[0], "asha");
    caller_send(&players[0], "{'type':'join','code':'%s','seat':0,'pin':'%s'}", code, pin);
    assert_string_equal(await_code(&players[0]), code);
    assert_string_equal(go_quick(&players[1], "ravi", "donkey"), code);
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
    arcade_start_afresh("message-rate=100000");
    caller_greet(&host, "asha");
    caller_send(&host, "{'type':'create','game':'dhumbal'}");
    caller_send(&host, "{'type':'set','what':'rules','value':'target=50'}\n{'type':'start'}");
    caller_await(&host, "sight");
    assert_contains(status_text(), "Dhumbal   playing");
    /* Every turn runs out, and is played by a bot. Someone who is away would get no new deal. */
    while (!json_read_seats(json_object_get(json_object_get(host.message, "public"), "winners"))) {
        const int step = json_read_number(host.message, "step", 0);
        caller_send(&host, "{'type':'active'}");
        arcade_advance(30);
        while (json_read_number(caller_await(&host, "sight"), "step", 0) == step)
            continue;
    }
    assert_contains(status_text(), "Dhumbal   finished");
    terminal *term = arcade_ssh("ravi", NULL, "");
    terminal_wait_for(term, "Open rooms");
    terminal_click_on(term, "Open rooms");
    terminal_wait_for(term, "No room is open");
    caller_send(&host, "{'type':'set','what':'listed','value':true}");
    while (!json_read_flag(json_object_get(caller_await(&host, "room"), "room"), "listed"))
        continue;
    terminal_click_on(term, "Look again");
    terminal_wait_for(term, "finished: asha");
    terminal_free(term);
    caller_send(&host, "{'type':'ready'}");
    wait_until(strstr(status_text(), "Dhumbal   playing"));
    caller_close(&host);
    arcade_stop();
}

/* Reads up to a sight of another step than this one, past any refusals. */
static int await_step(caller *player, int step, taas_view *view)
{
    for (;;) {
        const char *line = wire_buffer_line(&player->in);
        if (!line) {
            assert_true(wire_buffer_fill(&player->in, player->socket));
            continue;
        }
        json_t *message = json_loads(line, 0, NULL);
        const int now = json_read_number(message, "step", step);
        if (json_object_get(message, "own"))
            assert_true(json_read_view(json_object_get(message, "public"),
                                       json_object_get(message, "own"),
                                       json_read_number(message, "first_event", 0), view));
        json_decref(message);
        if (now != step)
            return now;
    }
}

TEST(a_rematch_cannot_overtake_the_result)
{
    static taas_view view;
    caller host;
    arcade_start_afresh("message-rate=100000,idle-seconds=10000000");
    caller_greet(&host, "asha");
    caller_send(&host, "{'type':'create','game':'dhumbal'}");
    caller_send(&host, "{'type':'set','what':'rules','value':'target=50'}\n{'type':'start'}");
    int step = await_step(&host, 0, &view);
    /* Until a match ends with the host's own move. */
    for (bool has_moved = false; !has_moved || view.open.status != TAAS_MATCH_OVER;) {
        char text[TAAS_MOVE_TEXT];
        taas_move move;
        const int deals = view.open.deals;
        has_moved = taas_bot_choose(&(taas_bot){.level = TAAS_MEDIUM}, &view, &move);
        /* In one write, so that the hall has both before it stores anything. */
        if (has_moved)
            caller_send(&host, "{'type':'move','step':%d,'move':'%s'}\n{'type':'ready'}", step,
                        taas_move_format(view.open.game, move, text));
        else if (view.open.status == TAAS_PLAYING)
            arcade_advance(5);
        else
            caller_send(&host, "{'type':'ready'}");
        step = await_step(&host, step, &view);
        assert_true(!has_moved || view.open.deals >= deals);
    }
    setenv("XDG_DATA_HOME", sandbox_path("arcade"), 1);
    assert_lacks(run_taas("history").out, "at round");
    caller_close(&host);
}

TEST(the_memory_of_empty_rooms_goes_back_to_the_system)
{
    enum { ROOMS = 500 };
    if (!usage_has_usual_malloc())
        skip();
    static caller players[ROOMS];
    caller latecomer;
    arcade_start_afresh("per-address=1000,new-rooms=1000");
    assert_int_equal(arcade_stored_rooms(), 0);
    const double before = usage_of(arcade.pid).anonymous_kilobytes;
    for (int i = 0; i < ROOMS; i++) {
        caller_greet(&players[i], "asha");
        caller_send(&players[i], "{'type':'solo','game':'donkey','level':'easy'}");
        caller_await(&players[i], "sight");
    }
    /* Something that outlives them, so that the heap cannot simply shrink from its end. */
    go_quick(&latecomer, "ravi", "donkey");
    const double growth = usage_of(arcade.pid).anonymous_kilobytes - before;
    assert_true(growth > ROOMS);
    for (int i = 0; i < ROOMS; i++)
        caller_close(&players[i]);
    wait_until(usage_of(arcade.pid).anonymous_kilobytes < before + growth / 2);
    assert_int_equal(arcade_stored_rooms(), ROOMS);
    caller_close(&latecomer);
}

TEST(a_slash_is_chat_in_the_waiting_room_and_over_anything_at_the_table)
{
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh("");
    terminal *host = arcade_ssh("asha", NULL, "");
    terminal_wait_for(host, "Dhumbal");
    terminal_click_on(host, "Dhumbal");
    terminal_wait_for(host, "New room");
    terminal_click_on(host, "New room");
    terminal_wait_for(host, "/ chat");
    arcade_read_after(host, "room ", code, sizeof code);
    char command[32] = "";
    words_append(command, sizeof command, "plain %s", code);
    terminal *friend = arcade_keep_name(arcade_ssh("ravi", NULL, command));
    terminal_wait_for_bytes(friend, "Type a number");

    terminal_send(host, "/is everyone there\033\177here\r");
    terminal_wait_for_bytes(friend, "Chat from asha: is everyone here");
    terminal_send(friend, "say I am\r/deal, then\r");
    terminal_wait_for(host, "ravi: deal, then");
    assert_contains(host->text, "ravi: I am");
    assert_contains(status_text(), "waiting");

    terminal_click_on(host, "Start");
    terminal_wait_for(host, "Dhumbal · round");
    terminal_send(host, "q");
    terminal_wait_for(host, "Leave the table?");
    terminal_send(host, "/oops\025\033[200~yes\r\nready\033[201~\r");
    terminal_wait_for_bytes(friend, "Chat from asha: yes ready");
    terminal_free(host);
    terminal_free(friend);
    arcade_stop();
}

TEST(a_player_can_choose_ascii_in_the_lobby)
{
    arcade_start_afresh("");
    terminal *term = arcade_ssh("asha", NULL, "");
    terminal_wait_for(term, "▶");
    terminal_click_on(term, "ASCII");
    terminal_wait_for(term, "< on >");
    assert_lacks(term->text, "▶");
    terminal_send(term, "\r");
    terminal_wait_for(term, "▶");
    terminal_free(term);
    arcade_stop();
}

TEST(the_winner_heads_the_leaders_whichever_way_a_game_counts)
{
    static const char *const games[][2] = {
        {"dhumbal", "target=50"}, {"jutpatti", "target=1"}, {"kitti", "target=3"}};
    static const char *const names[] = {"asha", "ravi"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        caller players[2];
        char code[WIRE_CODE_SIZE];
        arcade_start_afresh(PARTY_LIMITS);
        for (int seat = 0; seat < 2; seat++)
            party_greet(&players[seat], names[seat], "");
        party_create(&players[0], games[i][0], games[i][1], code);
        party_join(&players[1], code);
        const taas_seats winners = party_play_match(players, 2)->winners;
        caller_send(&players[0], "{'type':'leaders'}");
        const json_t *top =
            json_array_get(json_object_get(caller_await(&players[0], "leaders"), "list"), 0);
        assert_true(taas_seats_have(winners, strcmp(json_read_text(top, "name"), names[0]) != 0));
        assert_int_equal(json_read_number(top, "rating", 0),
                         taas_count(winners) == 1 ? 1516 : 1500);
        for (int seat = 0; seat < 2; seat++)
            caller_close(&players[seat]);
    }
    arcade_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_room_goes_on_filling_after_a_restart),
        cmocka_unit_test(a_quick_room_that_nobody_came_back_to_is_passed_over),
        cmocka_unit_test(a_match_is_called_finished_until_its_rematch),
        cmocka_unit_test(a_rematch_cannot_overtake_the_result),
        cmocka_unit_test(the_memory_of_empty_rooms_goes_back_to_the_system),
        cmocka_unit_test(a_slash_is_chat_in_the_waiting_room_and_over_anything_at_the_table),
        cmocka_unit_test(a_player_can_choose_ascii_in_the_lobby),
        cmocka_unit_test(the_winner_heads_the_leaders_whichever_way_a_game_counts),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
