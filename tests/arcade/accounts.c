/* Being someone: passes, linked keys, settings, ratings, bans and being forgotten. */
#include "arcade/data/rating.h"
#include "support/command.h"
#include "support/party.h"
#include "table/json_read.h"

#define WITH_KEY ",'key':'" PARTY_KEY "'"
#define WITH_OTHER_KEY ",'key':'" PARTY_OTHER_KEY "'"

static char code[WIRE_CODE_SIZE];
static char pass[WIRE_PASS_SIZE];

static void greet_as(caller *self, const char *name, const char *more)
{
    words_copy(pass, sizeof pass, json_read_text(party_greet(self, "user", more), "pass"));
    caller_send(self, "{'type':'name','name':'%s'}", name);
    caller_await(self, "named");
}

static const char *name_by_pass(caller *self, const char *given, bool links)
{
    caller_send(self, "{'type':'pass','pass':'%s','link':%s}", given, links ? "true" : "false");
    return json_read_text(caller_await(self, "welcome"), "name");
}

static const json_t *ask_for(caller *self, const char *type)
{
    caller_send(self, "{'type':'%s'}", type);
    return json_object_get(caller_await(self, type), "list");
}

static bool file_has(const char *name, const char *text)
{
    size_t size = 0;
    char *bytes = file_read(sandbox_path(name), &size);
    bool has = false;
    for (size_t at = 0; at + strlen(text) <= size; at++)
        has |= memcmp(bytes + at, text, strlen(text)) == 0;
    free(bytes);
    return has;
}

TEST(a_pass_is_read_as_people_copy_it)
{
    static const char *const good[] = {"7K30-Q9XD-1HTB", " 7k3o q9xd lhtb\r", "7K3OQ9XDIHTB"};
    static const char *const bad[] = {"", "7K30-Q9XD-1HT", "7K30-Q9XD-1HTBB", "7K30-Q9XD-1HTU",
                                      "é"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(wire_parse_pass(good[i], pass));
        assert_string_equal(pass, good[0]);
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(wire_parse_pass(bad[i], pass));
}

TEST(a_pass_makes_the_same_player_anywhere_and_is_never_stored)
{
    caller players[2];
    caller phone;
    arcade_start_afresh(PARTY_LIMITS);
    greet_as(&players[1], "Ravi", WITH_KEY);
    assert_string_equal(pass, "");
    greet_as(&players[0], "Asha", "");
    caller_send(&players[0], "{'type':'settings','settings':{'general':{'theme':'mono'}}}");
    party_create(&players[0], "dhumbal", "target=50", code);
    party_join(&players[1], code);
    party_play_match(players, 2);
    caller_close(&players[0]);
    caller_close(&players[1]);
    arcade_stop();
    assert_false(file_has("arcade/taas/taas.db", pass) || file_has("log", pass));
    assert_true(file_has("arcade/taas/taas.db", "Asha"));

    arcade_start("");
    party_greet(&phone, "u0_a217", WITH_OTHER_KEY);
    assert_string_equal(name_by_pass(&phone, pass, false), "Asha");
    assert_string_equal(json_read_text(phone.message, "seat_in"), code);
    const json_t *settings = json_object_get(phone.message, "settings");
    assert_string_equal(json_read_text(json_object_get(settings, "general"), "theme"), "mono");
    assert_int_equal(json_array_size(ask_for(&phone, "matches")), 1);
    assert_int_equal(
        json_read_number(json_array_get(ask_for(&phone, "statistics"), 0), "matches", 0), 1);
    caller_close(&phone);

    assert_string_equal(json_read_text(party_greet(&phone, "u0_a217", WITH_OTHER_KEY), "name"),
                        "u0_a217");
    name_by_pass(&phone, pass, true);
    caller_close(&phone);
    assert_string_equal(json_read_text(party_greet(&phone, "u0_a217", WITH_OTHER_KEY), "name"),
                        "Asha");
    caller_send(&phone, "{'type':'new_pass'}");
    caller_await(&phone, "new_pass");
    caller_send(&phone, "{'type':'pass','pass':'%s'}", pass);
    assert_contains(caller_await_text(&phone, "refused"), "Nobody here has that pass");
    party_greet(&players[0], "laptop", WITH_KEY);
    caller_send(&phone, "{'type':'new_pass'}");
    name_by_pass(&players[0], json_read_text(caller_await(&phone, "new_pass"), "pass"), false);
    /* A key that is only borrowed brings none of its own player's rooms. */
    assert_int_equal(json_read_number(party_join(&players[0], code), "you", -1), 0);
    caller_send(&players[0], "{'type':'unlink'}");
    wait_until(party_count("SELECT count(*) FROM links") == 0);
    caller_close(&players[0]);
    caller_close(&phone);
}

TEST(what_a_guest_played_before_giving_their_pass_is_theirs_too)
{
    caller first;
    caller players[2];
    char first_pass[WIRE_PASS_SIZE];
    arcade_start_afresh(PARTY_LIMITS);
    greet_as(&first, "Asha", "");
    memcpy(first_pass, pass, sizeof pass);
    greet_as(&players[0], "Somebody", "");
    greet_as(&players[1], "Ravi", "");
    party_create(&players[0], "dhumbal", "target=50", code);
    party_join(&players[1], code);
    party_play_match(players, 2);
    caller_send(&players[0], "{'type':'leave'}");
    assert_string_equal(name_by_pass(&players[0], first_pass, false), "Asha");
    assert_int_equal(json_array_size(ask_for(&first, "matches")), 1);
    const json_t *people = json_object_get(party_join(&first, code), "people");
    assert_int_equal(json_array_size(people), 2);
    assert_true(json_read_flag(json_array_get(people, 0), "host"));

    /* A second pass on a shared device joins nobody up. */
    assert_string_equal(name_by_pass(&players[0], pass, false), "Ravi");
    assert_int_equal(party_count("SELECT count(*) FROM standings"), 2);
    caller_close(&first);
    caller_close(&players[0]);
    caller_close(&players[1]);
}

TEST(guesses_at_a_pass_are_limited_wherever_they_are_made)
{
    caller owner;
    caller guesser;
    char hello[64];
    arcade_start_afresh("wrong-guesses=3");
    greet_as(&owner, "Asha", "");
    party_greet(&guesser, "Omar", ",'pass':'0000-0000-0000'");
    for (int i = 1; i < 3; i++) {
        caller_send(&guesser, "{'type':'pass','pass':'0000-0000-000%d'}", i);
        assert_contains(caller_await_text(&guesser, "refused"), "Nobody here");
    }
    caller_send(&guesser, "{'type':'pass','pass':'%s'}", pass);
    assert_contains(caller_await_text(&guesser, "refused"), "Too many wrong");
    caller_close(&guesser);
    snprintf(hello, sizeof hello, ",'pass':'%s'", pass);
    assert_string_equal(json_read_text(party_greet(&guesser, "Omar", hello), "name"), "Omar");
    arcade_advance(600);
    assert_string_equal(name_by_pass(&guesser, pass, false), "Asha");
    caller_close(&owner);
    caller_close(&guesser);
}

TEST(a_browser_is_made_a_new_guest_only_if_its_pass_is_known_to_be_wrong)
{
    caller owner;
    caller browser;
    arcade_start_afresh("wrong-guesses=1");
    greet_as(&owner, "Asha", "");
    const json_t *welcome = party_greet(&browser, "", ",'pass':'0000-0000-0000','remembered':true");
    assert_int_equal(strlen(json_read_text(welcome, "pass")), WIRE_PASS_SIZE - 1);
    caller_close(&browser);
    caller_connect(&browser);
    caller_send(&browser,
                "{'type':'hello','version':1,'address':'127.0.0.1',"
                "'pass':'%s','remembered':true}",
                pass);
    assert_contains(caller_await_text(&browser, "bye"), "Too many wrong");
    caller_close(&owner);
    caller_close(&browser);
}

TEST(a_theme_follows_a_guest_to_another_device)
{
    arcade_start_afresh("");
    terminal *laptop = arcade_ssh("asha", NULL, "");
    terminal_wait_for(laptop, "Theme");
    arcade_read_after(laptop, "Pass            ", pass, sizeof pass);
    terminal_click_on(laptop, "Theme");
    wait_until(party_count("SELECT count(settings) FROM players"));
    terminal *phone = arcade_ssh("u0_a217", NULL, "");
    terminal_wait_for(phone, "felt");
    terminal_click_on(phone, "Pass");
    terminal_wait_for(phone, "I have a pass");
    terminal_send(phone, "\r");
    terminal_wait_for(phone, "Type your pass.");
    terminal_send(phone, pass);
    terminal_send(phone, "\r");
    terminal_wait_for(phone, "four-colour");
    assert_contains(phone->text, "Name            asha");
    terminal_free(laptop);
    terminal_free(phone);
}

TEST(a_rating_follows_the_places_among_people_and_their_sum_stays)
{
    const taas_public result = {
        .game = &taas_donkey, .players = 5, .scores = {3, 0, 4, 1, 1}, .winners = 0x1b};
    double ratings[TAAS_MAX_SEATS] = {1500, 1500, 1500, 1500, 1500};
    rating_update(&result, 0x1f, ratings);
    assert_true(ratings[1] > ratings[3] && ratings[3] > ratings[0] && ratings[0] > ratings[2]);
    assert_float_equal(ratings[3], ratings[4], 1e-3);
    assert_float_equal((ratings[0] + ratings[1] + ratings[2] + ratings[3] + ratings[4]), 7500,
                       1e-3);
    assert_float_equal(ratings[1], (1500 + RATING_STAKE / 2.0), 1e-3);
    rating_update(&result, taas_seat_bit(1), ratings);
    assert_float_equal(ratings[1], (1500 + RATING_STAKE / 2.0), 1e-3);
}

TEST(the_leaderboard_has_everyone_in_the_order_of_their_places_and_bots_do_not_count)
{
    enum { PLAYERS = 5 };
    caller players[PLAYERS];
    arcade_start_afresh(PARTY_LIMITS);
    for (int i = 0; i < PLAYERS; i++) {
        greet_as(&players[i], (const char[]){(char)('0' + i), '\0'}, i == 0 ? WITH_KEY : "");
        if (i)
            party_join(&players[i], code);
        else
            party_create(&players[0], "donkey", "aces=2", code);
    }
    const taas_public result = *party_play_match(players, PLAYERS);
    json_t *before = json_deep_copy(ask_for(&players[0], "leaders"));
    assert_int_equal(json_array_size(before), PLAYERS);
    for (size_t i = 1; i < PLAYERS; i++) {
        const json_t *upper = json_array_get(before, i - 1);
        const json_t *lower = json_array_get(before, i);
        const int gap = result.scores[*json_read_text(lower, "name") - '0'] -
                        result.scores[*json_read_text(upper, "name") - '0'];
        assert_true(gap >= 0);
        assert_int_equal(gap > 0, json_read_number(upper, "rating", 0) >
                                      json_read_number(lower, "rating", 0));
    }

    caller_send(&players[0], "{'type':'leave'}");
    caller_await(&players[0], "left");
    party_create(&players[0], "donkey", "aces=1", code);
    for (int seat = 1; seat < 4; seat++)
        caller_send(&players[0], "{'type':'set','what':'seat','seat':%d,'value':'easy'}", seat);
    party_play_match(players, 1);
    const json_t *after = ask_for(&players[0], "leaders");
    for (size_t i = 0; i < PLAYERS; i++)
        assert_int_equal(json_read_number(json_array_get(after, i), "rating", 0),
                         json_read_number(json_array_get(before, i), "rating", -1));
    assert_int_equal(party_count("SELECT max(matches) FROM standings"), 2);
    json_decref(before);
    for (int i = 0; i < PLAYERS; i++)
        caller_close(&players[i]);
}

TEST(a_ban_says_whom_it_hits_gives_its_reason_and_runs_out)
{
    caller asha;
    caller omar;
    arcade_start_afresh("");
    greet_as(&asha, "Asha", WITH_KEY);
    greet_as(&omar, "Omar", "");
    const char *trial = party_operate("ban Omar --dry-run");
    assert_contains(trial, "Asha (");
    assert_contains(trial, "whole household");
    assert_lacks(party_operate("status"), "Banned");
    assert_lacks(party_operate("ban Asha --for 3d --reason 'rude in chat'"), "Omar");
    assert_string_equal(caller_await_text(&asha, "bye"),
                        "You are banned from this arcade for 3 days. The reason: rude in chat");
    caller_close(&asha);
    caller_close(&omar);
    arcade_stop();
    arcade_start("");
    caller_connect(&asha);
    caller_send(&asha, "{'type':'hello','version':1,'address':'127.0.0.1'" WITH_KEY "}");
    assert_contains(caller_await_text(&asha, "bye"), "rude in chat");
    caller_close(&asha);
    party_operate("advance %d", 3 * 24 * 60 * 60);
    party_greet(&asha, "Asha", WITH_KEY);
    assert_lacks(party_operate("status"), "Banned");
    caller_close(&asha);
}

TEST(a_players_number_is_not_given_to_another_after_a_restart)
{
    caller player;
    arcade_start_afresh("");
    greet_as(&player, "Asha", "");
    json_t *status = arcade_status();
    const int number =
        json_read_number(json_array_get(json_object_get(status, "players"), 0), "id", 0);
    json_decref(status);
    caller_close(&player);
    arcade_stop();
    arcade_start("");
    greet_as(&player, "Ravi", "");
    assert_int_equal(
        run_taas("arcade --data '%s' forget %d", sandbox_path("arcade"), number).status, 1);
    assert_contains(party_operate("ban Asha"), "The ban is on guest:");
    caller_close(&player);
}

TEST(a_forgotten_player_leaves_no_name_behind)
{
    caller players[2];
    arcade_start_afresh(PARTY_LIMITS);
    greet_as(&players[0], "Asha", WITH_KEY);
    greet_as(&players[1], "Xavier", "");
    party_create(&players[0], "dhumbal", "target=50", code);
    party_join(&players[1], code);
    party_play_match(players, 2);
    caller_send(&players[1], "{'type':'chat','text':'my secret'}");
    caller_await(&players[0], "chat");
    caller_send(&players[0], "{'type':'gather'}\n{'type':'start'}");
    party_await_room(&players[0], "finished", false);
    caller_close(&players[0]);
    caller_close(&players[1]);
    wait_until(strstr(party_operate("status"), "Rooms: 0"));

    assert_contains(party_operate("forget xavier"), "Forgotten");
    party_operate("backup '%s'", sandbox_path("copy.db"));
    assert_false(file_has("copy.db", "Xavier") || file_has("copy.db", "my secret"));
    assert_contains(party_operate("history"), "Forgotten");
    assert_contains(run_taas("arcade --data '%s' forget Xavier", sandbox_path("arcade")).err,
                    "No such player");
    party_greet(&players[0], "Asha", WITH_KEY);
    assert_int_equal(json_array_size(ask_for(&players[0], "leaders")), 1);
    assert_int_equal(json_array_size(json_object_get(party_join(&players[0], code), "people")), 1);
    caller_close(&players[0]);
}

TEST(the_lobby_has_the_welcome_who_is_on_the_rules_and_the_lessons)
{
    caller other;
    arcade_start_afresh("");
    party_operate("welcome Happy Dashain");
    arcade_kill_hall();
    terminal *term = arcade_ssh("asha", NULL, "");
    terminal_wait_for(term, "Happy Dashain");
    greet_as(&other, "Ravi", "");
    terminal_wait_for(term, "2 on: Ravi, asha.");
    caller_send(&other, "{'type':'solo','game':'dhumbal','level':'easy','timer':'off'}");
    terminal_wait_for(term, "2 on: asha and 1 more. Dhumbal at 1 table.");
    assert_contains(party_operate("say back in five"), "Told 2 players");
    terminal_wait_for(term, "The operator says: back in five");
    assert_string_equal(caller_await_text(&other, "notice"), "back in five");
    terminal_send(term, "?");
    terminal_wait_for(term, " Rules ");
    terminal_send(term, "\r");
    terminal_wait_for(term, "Learn");
    terminal_click_on(term, "Learn");
    terminal_wait_for(term, "3 minutes");
    terminal_send(term, "\r");
    terminal_wait_for(term, "Donkey · ");
    terminal_free(term);
    caller_close(&other);
    arcade_stop();
}

TEST(a_name_is_cut_to_32_cells_and_a_namesakes_number_fits_in_them)
{
    caller first;
    caller second;
    arcade_start_afresh("");
    greet_as(&first, "Thekkeparambil Unnikrishnan Nair, senior", "");
    assert_string_equal(json_read_text(first.message, "name"), "Thekkeparambil Unnikrishnan Nair");
    greet_as(&second, "Thekkeparambil Unnikrishnan Nair", "");
    party_create(&first, "donkey", "standard", code);
    const json_t *people = json_object_get(party_join(&second, code), "people");
    assert_string_equal(json_read_text(json_array_get(people, 1), "name"),
                        "Thekkeparambil Unnikrishnan N 2");
    caller_close(&first);
    caller_close(&second);
    arcade_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_cut_to_32_cells_and_a_namesakes_number_fits_in_them),
        cmocka_unit_test(a_pass_is_read_as_people_copy_it),
        cmocka_unit_test(a_pass_makes_the_same_player_anywhere_and_is_never_stored),
        cmocka_unit_test(what_a_guest_played_before_giving_their_pass_is_theirs_too),
        cmocka_unit_test(guesses_at_a_pass_are_limited_wherever_they_are_made),
        cmocka_unit_test(a_browser_is_made_a_new_guest_only_if_its_pass_is_known_to_be_wrong),
        cmocka_unit_test(a_theme_follows_a_guest_to_another_device),
        cmocka_unit_test(a_rating_follows_the_places_among_people_and_their_sum_stays),
        cmocka_unit_test(
            the_leaderboard_has_everyone_in_the_order_of_their_places_and_bots_do_not_count),
        cmocka_unit_test(a_ban_says_whom_it_hits_gives_its_reason_and_runs_out),
        cmocka_unit_test(a_players_number_is_not_given_to_another_after_a_restart),
        cmocka_unit_test(a_forgotten_player_leaves_no_name_behind),
        cmocka_unit_test(the_lobby_has_the_welcome_who_is_on_the_rules_and_the_lessons),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
