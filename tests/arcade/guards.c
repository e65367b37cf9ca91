/* What the arcade refuses, and what its operator can do. */
#include <errno.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/arcade.h"
#include "support/command.h"
#include "table/json_read.h"

static terminal *ssh_with(const char *before, const char *after)
{
    char arguments[1400];
    snprintf(arguments, sizeof arguments, "%s %s guest@127.0.0.1 %s", arcade_ssh_options(NULL),
             before, after);
    return terminal_start((terminal_options){.program = "ssh"}, arguments);
}

static void assert_turned_away(terminal *term, const char *words)
{
    assert_int_not_equal(terminal_wait_for_exit(term), 0);
    assert_contains(term->output, words);
    terminal_free(term);
}

static terminal *in_lobby(const char *user, const char *key)
{
    terminal *term = arcade_ssh(user, key, "");
    terminal_wait_for(term, "Leaderboard");
    return term;
}

static void create_room(caller *host, char code[WIRE_CODE_SIZE])
{
    caller_send(host, "{'type':'create','game':'donkey'}");
    words_copy(code, WIRE_CODE_SIZE,
               json_read_text(json_object_get(caller_await(host, "room"), "room"), "code"));
}

static ran operate(const char *words)
{
    return run_taas("arcade --data '%s' %s", sandbox_path("arcade"), words);
}

TEST(ssh_gives_a_screen_and_nothing_else)
{
    char forward[64];
    struct stat status;
    arcade_start_afresh("");
    assert_contains(arcade.announcement, "--listen :");
    assert_true(stat(sandbox_path("arcade/host_key"), &status) == 0 && (status.st_mode & 077) == 0);
    assert_turned_away(ssh_with("-t", "echo hello"), "only command here");
    assert_turned_away(ssh_with("-T", "plain sh"), "only command here");
    assert_turned_away(ssh_with("-s", "sftp"), "subsystem request failed");
    snprintf(forward, sizeof forward, "-W 127.0.0.1:%d", arcade.port);
    assert_turned_away(ssh_with(forward, ""), "forwarding failed");
    snprintf(forward, sizeof forward, "-o ExitOnForwardFailure=yes -R 0:127.0.0.1:%d", arcade.port);
    assert_turned_away(ssh_with(forward, ""), "forwarding failed");

    terminal *term = ssh_with("-t -o SetEnv=NO_COLOR=1", "ZZZZZ");
    terminal_wait_for(term, "There is no room ZZZZZ");
    assert_contains(term->output, "8;5;");
    terminal_free(term);
}

TEST(connections_over_a_limit_are_told_so)
{
    static const char *const cases[][2] = {{"connections=1", "arcade is full"},
                                           {"per-address=1", "from your address"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        arcade_start_afresh(cases[i][0]);
        terminal *first = in_lobby("first", NULL);
        assert_turned_away(arcade_ssh("second", NULL, ""), cases[i][1]);
        terminal_free(first);
    }

    arcade_start_afresh("before-login=1");
    const int silent = arcade_dial();
    char greeting[4];
    assert_int_equal(read(silent, greeting, sizeof greeting), sizeof greeting);
    assert_turned_away(arcade_ssh("second", NULL, ""), "logging in");
    close(silent);
}

static void assert_hung_up_on(int line)
{
    char bytes[4096];
    ssize_t count = 0;
    while ((count = read(line, bytes, sizeof bytes)) > 0)
        continue;
    assert_true(count == 0 || errno == ECONNRESET);
    close(line);
}

TEST(a_login_that_stalls_is_closed_and_one_that_got_a_screen_is_not)
{
    static const char greeting[] = "SSH-2.0-slow\r\n";
    arcade_start_afresh("login-seconds=3");
    terminal *player = in_lobby("first", NULL);
    /* Before the greeting, in the key exchange, and logged in but asking for no screen. */
    const int silent = arcade_dial();
    const int slow = arcade_dial();
    assert_int_equal(write(slow, greeting, strlen(greeting)), strlen(greeting));
    assert_turned_away(ssh_with("-N", ""), "closed by remote host");
    assert_hung_up_on(silent);
    assert_hung_up_on(slow);
    terminal_click_on(player, "Open rooms");
    terminal_wait_for(player, "No room is open");
    terminal_free(player);
}

TEST(the_gate_lets_go_of_those_whom_it_turned_away)
{
    char greeting[4];
    arcade_start_afresh("connections=1,login-seconds=1000");
    const int admitted = arcade_dial();
    const int refused = arcade_dial();
    assert_int_equal(read(refused, greeting, sizeof greeting), sizeof greeting);
    /* Writing works for as long as the other end is open. */
    wait_until(send(refused, "x", 1, MSG_NOSIGNAL) < 0);
    close(refused);
    close(admitted);
}

TEST(a_flood_of_keys_and_idleness_end_a_connection)
{
    char flood[2000] = "";
    memset(flood, 'x', sizeof flood - 1);
    arcade_start_afresh("key-rate=100");
    terminal *term = in_lobby("noisy", NULL);
    terminal_send(term, flood);
    assert_turned_away(term, "Too many keys");
    caller host;
    char code[WIRE_CODE_SIZE];
    caller_greet(&host, "patient");
    create_room(&host, code);
    term = in_lobby("sleepy", NULL);
    arcade_advance(1800);
    assert_turned_away(term, "idle for too long");
    /* Waiting in a room is not idleness. */
    caller_send(&host, "{'type':'chat','text':'still here'}");
    assert_string_equal(caller_await_text(&host, "chat"), "still here");
    caller_close(&host);
}

TEST(bad_messages_are_refused)
{
    static const char *const fatal[][2] = {{"{'type':'hello','version':99}", "version 1"},
                                           {"nonsense", "not a message"},
                                           {"[]", "not a message"}};
    caller someone;
    arcade_start_afresh("message-bytes=200,message-rate=5,rooms=1");
    for (int i = 0; i < COUNT_OF(fatal); i++) {
        caller_connect(&someone);
        caller_send(&someone, "%s", fatal[i][0]);
        assert_contains(caller_await_text(&someone, "bye"), fatal[i][1]);
        caller_close(&someone);
    }
    caller host;
    char code[WIRE_CODE_SIZE];
    caller_greet(&host, "host");
    create_room(&host, code);
    caller_send(&host, "{'type':'chat','text':'%0200d'}", 0);
    assert_contains(caller_await_text(&host, "bye"), "too long");
    caller_close(&host);
    /* That room is empty now, so it does not count against the limit. This one does. */
    caller_greet(&host, "host");
    create_room(&host, code);

    static const char *const refused[][2] = {
        {"{'type':'status'}", "operator"},
        {"{'type':'move','move':'play AS'}", "no seat"},
        {"{'type':'dance'}", "no such message"},
        {"{'type':'create','game':'donkey'}", "Too many rooms"}};
    caller_greet(&someone, "someone");
    for (int i = 0; i < COUNT_OF(refused); i++) {
        caller_send(&someone, "%s", refused[i][0]);
        assert_contains(caller_await_text(&someone, "refused"), refused[i][1]);
    }
    for (int i = 0; i < 60; i++)
        caller_send(&someone, "{'type':'active'}");
    assert_contains(caller_await_text(&someone, "bye"), "Too many messages");
    caller_close(&someone);
    caller_close(&host);
}

TEST(only_the_host_rules_and_names_and_chat_are_cleaned)
{
    caller host;
    caller other;
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh("");
    caller_greet(&host, "a,b\\u001b[2J\\u202e456789012345678901234567890");
    assert_string_equal(json_read_text(host.message, "name"), "a b[2J45678901234567890123456789");
    create_room(&host, code);
    assert_int_equal(strspn(code, WIRE_CODE_LETTERS), WIRE_CODE_LENGTH);
    caller_greet(&other, "hard");
    caller_send(&other, "{'type':'join','code':'%s'}\n{'type':'start'}", code);
    assert_contains(caller_await_text(&other, "refused"), "Only the host");
    caller_send(&other, "{'type':'chat','text':'a\\r\\n\\bb%0400d'}", 0);
    const char *line = caller_await_text(&host, "chat");
    assert_int_equal(strlen(line), WIRE_CHAT_CHARACTERS);
    assert_memory_equal(line, "a b0", 4);

    caller_send(&host, "{'type':'set','what':'listed','value':true}");
    caller_send(&host, "{'type':'set','what':'timer','value':'off'}");
    assert_contains(caller_await_text(&host, "refused"), "15, 30, 45, 60, 90 or 120");
    caller_send(&host, "{'type':'leave'}");
    caller_await(&host, "left");
    caller_send(&other, "{'type':'start'}\n{'type':'move','step':0,'move':'play AS'}");
    assert_contains(caller_await_text(&other, "refused"), "too late");
    caller_close(&host);
    caller_close(&other);
}

TEST(guessing_codes_and_pins_is_cut_short)
{
    caller host;
    caller thief;
    char code[WIRE_CODE_SIZE];
    char pin[WIRE_PIN_SIZE];
    arcade_start_afresh("wrong-guesses=3");
    caller_greet(&host, "host");
    create_room(&host, code);
    words_copy(pin, sizeof pin, json_read_text(host.message, "pin"));
    caller_greet(&thief, "thief");
    caller_send(&thief, "{'type':'join','code':'AAAAA'}");
    assert_contains(caller_await_text(&thief, "refused"), "no room");
    for (int guess = 0; guess < 3; guess++) {
        caller_send(&thief, "{'type':'join','code':'%s','seat':0,'pin':'%s'}", code,
                    guess < 2 ? "" : pin);
        assert_contains(caller_await_text(&thief, "refused"),
                        guess < 2 ? "not the seat" : "Too many wrong");
    }
    arcade_advance(600);
    caller_send(&thief, "{'type':'join','code':'%s','seat':0,'pin':'%s'}", code, pin);
    assert_int_equal(json_read_number(caller_await(&thief, "room"), "seat", -1), 0);
    caller_close(&host);
    caller_close(&thief);
}

TEST(the_waiting_room_offers_a_dropped_seat_and_keeps_the_removed_out)
{
    caller host;
    caller other;
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh("");
    caller_greet(&host, "host");
    create_room(&host, code);
    caller_greet(&other, "bob");
    caller_send(&other, "{'type':'join','code':'%s'}", code);
    caller_await(&host, "room");
    caller_close(&other);
    caller_await(&host, "room");
    caller_greet(&other, "bob");
    caller_send(&other, "{'type':'join','code':'%s'}", code);
    caller_await(&other, "choose");
    caller_send(&other, "{'type':'join','code':'%s','new':true}", code);
    assert_int_equal(json_read_number(caller_await(&other, "room"), "seat", -1), 2);

    caller_send(&host, "{'type':'remove','seat':2}");
    caller_await(&other, "left");
    caller_send(&other, "{'type':'join','code':'%s'}", code);
    assert_contains(caller_await_text(&other, "refused"), "removed you");

    /* The ghost is not dealt in, and a room waits for the only person in it. */
    caller_send(&host, "{'type':'start'}");
    assert_true(json_read_number(caller_await(&host, "sight"), "step", 0) > 0);
    caller_send(&host, "{'type':'leave'}");
    caller_await(&host, "left");
    arcade_advance(720);
    assert_contains(operate("status").out, "Rooms: 0");
    assert_int_equal(arcade_stored_rooms(), 1);
    caller_send(&host, "{'type':'join','code':'%s'}", code);
    assert_int_equal(json_read_number(caller_await(&host, "room"), "seat", -1), 0);
    assert_contains(operate("status").out, "playing  host, medium, medium");
    caller_close(&host);
    caller_close(&other);
}

TEST(a_frozen_screen_is_dropped_and_holds_nobody_up)
{
    caller host;
    caller frozen;
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh("message-rate=1000000");
    caller_greet(&host, "host");
    create_room(&host, code);
    caller_greet(&frozen, "frozen");
    caller_send(&frozen, "{'type':'join','code':'%s'}", code);
    caller_await(&frozen, "room");
    int changes = 0;
    for (taas_seats present = 3; present == 3; changes++) {
        caller_send(&host, "{'type':'set','what':'listed','value':true}");
        present = json_read_seats(
            json_object_get(json_object_get(caller_await(&host, "room"), "room"), "present"));
        assert_true(changes < 100000);
    }
    assert_true(changes > 100);
    caller_close(&host);
    caller_close(&frozen);
}

TEST(the_operator_sees_kicks_and_bans)
{
    arcade_start_afresh("");
    terminal *term = in_lobby("mallory", "key");
    terminal_click_on(term, "Name");
    terminal_send(term, "Mal\r");
    terminal_wait_until_gone(term, "mallory");
    terminal_wait_until_gone(term, "Mal_");
    terminal_wait_for(term, "Mal ");
    assert_contains(operate("status").out, "Mal  127.0.0.1  SHA256:");
    assert_int_equal(operate("kick nobody").status, 1);
    assert_int_equal(operate("kick mal").status, 0);
    assert_turned_away(term, "operator has disconnected");

    term = in_lobby("alias", "key");
    assert_contains(term->text, "Mal ");
    assert_int_equal(operate("ban Mal").status, 0);
    assert_turned_away(term, "banned");
    arcade_stop();
    arcade_start("");
    assert_turned_away(arcade_ssh("alias", "key", ""), "banned");
    json_t *status = json_from(operate("status --json"));
    char unban[128];
    snprintf(unban, sizeof unban, "unban '%s'",
             json_string_value(json_array_get(json_object_get(status, "bans"), 0)));
    json_decref(status);
    assert_int_equal(operate(unban).status, 0);
    terminal_free(in_lobby("alias", "key"));
}

TEST(a_ban_by_name_hits_one_person_and_says_whom)
{
    arcade_start_afresh("");
    terminal *first = in_lobby("ann", "key");
    terminal *second = in_lobby("Ann", "other-key");
    assert_contains(operate("ban ann").err, "give a number");
    assert_lacks(operate("status").out, "Banned");
    terminal_free(first);
    wait_until(strstr(operate("status").out, "Players: 1"));
    assert_contains(operate("ban ann").out, "The ban is on SHA256:");
    assert_turned_away(second, "banned");
}

TEST(a_local_user_needs_no_ssh_and_a_second_arcade_is_refused)
{
    char arguments[600];
    arcade_start_afresh("");
    assert_contains(operate("--listen 127.0.0.1:0").err, "Another arcade");
    assert_int_equal(operate("--limits rooms=0").status, 2);
    assert_int_equal(operate("--listen 127.0.0.1:99999").status, 2);
    snprintf(arguments, sizeof arguments, "lobby --socket %s", sandbox_path("arcade/hall.sock"));
    terminal *term = terminal_start((terminal_options){0}, arguments);
    terminal_wait_for(term, "Leaderboard");

    const pid_t hall = arcade_hall_pid();
    arcade_stop();
    assert_turned_away(term, "arcade is closing");
    assert_true(kill(hall, 0) != 0 && errno == ESRCH);
    assert_contains(operate("status").err, "No arcade answers");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ssh_gives_a_screen_and_nothing_else),
        cmocka_unit_test(connections_over_a_limit_are_told_so),
        cmocka_unit_test(a_login_that_stalls_is_closed_and_one_that_got_a_screen_is_not),
        cmocka_unit_test(the_gate_lets_go_of_those_whom_it_turned_away),
        cmocka_unit_test(a_flood_of_keys_and_idleness_end_a_connection),
        cmocka_unit_test(bad_messages_are_refused),
        cmocka_unit_test(only_the_host_rules_and_names_and_chat_are_cleaned),
        cmocka_unit_test(guessing_codes_and_pins_is_cut_short),
        cmocka_unit_test(the_waiting_room_offers_a_dropped_seat_and_keeps_the_removed_out),
        cmocka_unit_test(a_frozen_screen_is_dropped_and_holds_nobody_up),
        cmocka_unit_test(the_operator_sees_kicks_and_bans),
        cmocka_unit_test(a_ban_by_name_hits_one_person_and_says_whom),
        cmocka_unit_test(a_local_user_needs_no_ssh_and_a_second_arcade_is_refused),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
