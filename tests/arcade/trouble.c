/* The hall when its database, its log or the hall itself fails. */
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/history.h"
#include "support/arcade.h"
#include "support/command.h"
#include "table/json_read.h"

#define DATABASE sandbox_path("arcade/taas/taas.db")

/* Two people at a Dhumbal table. */
typedef struct pair {
    caller seats[2];
    json_t *sights[2];
    char code[WIRE_CODE_SIZE];
} pair;

static void create_room(caller *host, const char *name, char code[WIRE_CODE_SIZE])
{
    caller_greet(host, name);
    caller_send(host, "{'type':'create','game':'dhumbal'}");
    words_copy(code, WIRE_CODE_SIZE,
               json_read_text(json_object_get(caller_await(host, "room"), "room"), "code"));
}

static int step_of(const pair *self)
{
    return json_read_number(self->sights[0], "step", 0);
}

static const char *phase_of(const pair *self)
{
    return json_read_text(json_object_get(self->sights[0], "public"), "phase");
}

static void await_other_step(pair *self)
{
    const int before = step_of(self);
    for (int seat = 0; seat < 2; seat++) {
        while (json_read_number(caller_await(&self->seats[seat], "sight"), "step", 0) == before)
            continue;
        json_decref(self->sights[seat]);
        self->sights[seat] = json_incref(self->seats[seat].message);
    }
}

static void sit_down(pair *self)
{
    *self = (pair){0};
    create_room(&self->seats[0], "Asha", self->code);
    caller_greet(&self->seats[1], "Ravi");
    caller_send(&self->seats[1], "{'type':'join','code':'%s'}", self->code);
    caller_await(&self->seats[1], "room");
    caller_send(&self->seats[0], "{'type':'set','what':'rules','value':'target=50'}");
    caller_send(&self->seats[0], "{'type':'start'}");
    await_other_step(self);
}

static void play_step(pair *self)
{
    const int turn = json_read_number(json_object_get(self->sights[0], "public"), "turn", -1);
    taas_view view = {0};
    taas_move move;
    char text[TAAS_MOVE_TEXT];
    if (turn < 0) {
        caller_send(&self->seats[0], "{'type':'ready'}");
        caller_send(&self->seats[1], "{'type':'ready'}");
    } else {
        assert_true(json_read_view(json_object_get(self->sights[turn], "public"),
                                   json_object_get(self->sights[turn], "own"), 0, &view));
        view.history_size = 0;
        assert_true(taas_bot_choose(&(taas_bot){.seed = (uint64_t)step_of(self)}, &view, &move));
        caller_send(&self->seats[turn], "{'type':'move','step':%d,'move':'%s'}", step_of(self),
                    taas_move_format(view.open.game, move, text));
    }
    await_other_step(self);
}

static void get_up(pair *self)
{
    for (int seat = 0; seat < 2; seat++) {
        caller_close(&self->seats[seat]);
        json_decref(self->sights[seat]);
    }
}

static int stored_steps(int64_t id)
{
    table stored;
    taas_error error;
    setenv("XDG_DATA_HOME", sandbox_path("arcade"), 1);
    if (!history_load(id, &stored, &error))
        return 0;
    const int steps = stored.match.step_count;
    table_close(&stored);
    return steps;
}

/* To the hall this is as a full disk is: every commit fails until it is closed. */
static sqlite3 *hold_database(void)
{
    sqlite3 *holder = NULL;
    sqlite3_open(DATABASE, &holder);
    sqlite3_busy_timeout(holder, 60000);
    assert_int_equal(sqlite3_exec(holder, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    return holder;
}

static bool log_has(const char *words)
{
    char *log = file_read(sandbox_path("log"), NULL);
    const bool has = strstr(log, words) != NULL;
    free(log);
    return has;
}

static ran operate(const char *words)
{
    return run_taas("arcade --data '%s' %s", sandbox_path("arcade"), words);
}

static bool has_players(const char *count)
{
    return strstr(operate("status").out, count) != NULL;
}

static void restart(void)
{
    arcade_stop();
    arcade_start("");
}

/* What the status says of a room once a watcher has brought it into memory. */
static ran look_into(const char *code)
{
    caller watcher;
    caller_greet(&watcher, "Watcher");
    caller_send(&watcher, "{'type':'join','code':'%s','watch':true}", code);
    caller_await(&watcher, "room");
    const ran status = operate("status");
    caller_close(&watcher);
    assert_contains(status.out, code);
    return status;
}

TEST(all_that_happens_while_saving_fails_is_stored_when_it_works_again)
{
    pair two;
    caller late;
    char late_code[WIRE_CODE_SIZE];
    arcade_start_afresh("message-rate=100000");
    sit_down(&two);
    sqlite3 *holder = hold_database();
    while (strcmp(phase_of(&two), "match-over") != 0)
        play_step(&two);
    assert_false(json_read_flag(two.sights[0], "saved"));
    const int first_steps = step_of(&two);
    for (int i = 0; i < 3; i++)
        play_step(&two);
    const int rematch_steps = step_of(&two);
    get_up(&two);
    wait_until(has_players("Players: 0"));
    arcade_advance(601);
    create_room(&late, "Zoya", late_code);
    caller_close(&late);
    assert_contains(operate("status").out, "not being saved. Another program");

    sqlite3_close(holder);
    restart();
    assert_true(log_has("Saving again"));
    assert_int_equal(stored_steps(1), first_steps);
    assert_int_equal(stored_steps(2), rematch_steps);
    assert_int_equal(arcade_stored_rooms(), 2);
    assert_contains(look_into(late_code).out, "Dhumbal   waiting");
    assert_contains(look_into(two.code).out, "adjourned Asha (away), Ravi (away)");
}

TEST(a_plain_player_is_told_when_saving_fails_and_when_it_works_again)
{
    caller host;
    char code[WIRE_CODE_SIZE];
    char command[32];
    arcade_start_afresh("");
    create_room(&host, "Ravi", code);
    snprintf(command, sizeof command, "plain %s", code);
    terminal *term = arcade_ssh("asha", NULL, command);
    terminal_wait_for_bytes(arcade_keep_name(term), "Hints: no");
    sqlite3 *holder = hold_database();
    caller_send(&host, "{'type':'set','what':'listed','value':false}");
    terminal_wait_for_bytes(term, "this room is not being saved");
    caller_send(&host, "{'type':'start'}");
    terminal_wait_for_bytes(term, "Dhumbal, round 1");
    sqlite3_close(holder);
    terminal_wait_for_bytes(term, "being saved again");

    holder = hold_database();
    caller_close(&host);
    wait_until(strstr(operate("status").out, "not being saved"));
    arcade_stop();
    terminal_wait_for_exit(term);
    assert_contains(term->output, "could not save");
    assert_true(log_has("is lost"));
    sqlite3_close(holder);
    terminal_free(term);
}

TEST(a_deleted_database_is_noticed_and_made_again)
{
    pair two;
    arcade_start_afresh("");
    sit_down(&two);
    play_step(&two);
    assert_int_equal(operate("ban 192.0.2.1").status, 0);
    assert_int_equal(unlink(DATABASE), 0);
    wait_until(log_has("deleted or replaced"));
    play_step(&two);
    assert_int_equal(stored_steps(1), step_of(&two));
    restart();
    assert_contains(look_into(two.code).out, "Asha (away), Ravi (away)");
    assert_contains(operate("status").out, "Banned: 192.0.2.1");
    get_up(&two);
}

TEST(a_damaged_database_is_left_alone_until_it_is_moved_away)
{
    pair two;
    sqlite3 *vandal = NULL;
    struct stat before[2];
    struct stat after[2];
    arcade_start_afresh("");
    sit_down(&two);
    sqlite3_open(DATABASE, &vandal);
    sqlite3_busy_timeout(vandal, 60000);
    assert_int_equal(sqlite3_exec(vandal, "DROP TABLE deals", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(vandal);
    play_step(&two);
    wait_until(log_has("damaged"));

    /* A ban needs only a table that is still there. */
    database files = {0};
    words_copy(files.path, sizeof files.path, DATABASE);
    database_stat(&files, &before[0], &before[1]);
    assert_contains(operate("ban 192.0.2.1").err, "damaged");
    play_step(&two);
    database_stat(&files, &after[0], &after[1]);
    for (int i = 0; i < 2; i++)
        assert_int_equal(before[i].st_size, after[i].st_size);
    assert_false(json_read_flag(two.sights[0], "saved"));

    assert_int_equal(rename(sandbox_path("arcade/taas"), sandbox_path("damaged")), 0);
    wait_until(log_has("Saving again"));
    assert_int_equal(stored_steps(1), step_of(&two));
    get_up(&two);
}

TEST(the_log_is_not_written_into_a_file_that_was_overwritten)
{
    static char rubbish[8192];
    pair two;
    size_t size = 0;
    arcade_start_afresh("");
    sit_down(&two);
    memset(rubbish, 'x', sizeof rubbish);
    file_write(DATABASE, rubbish, sizeof rubbish);
    wait_until(log_has("damaged") || log_has("replaced"));
    char *after = file_read(DATABASE, &size);
    assert_int_equal(size, sizeof rubbish);
    assert_memory_equal(after, rubbish, sizeof rubbish);
    free(after);
    get_up(&two);
}

TEST(a_ban_that_cannot_be_stored_says_so_and_holds_meanwhile)
{
    caller someone;
    arcade_start_afresh("");
    sqlite3 *holder = hold_database();
    const ran banned = operate("ban 127.0.0.1");
    assert_int_equal(banned.status, 1);
    assert_lacks(banned.out, "Banned");
    assert_contains(banned.err, "not saved");
    caller_connect(&someone);
    caller_send(&someone, "{'type':'hello','version':1,'address':'127.0.0.1'}");
    assert_contains(caller_await_text(&someone, "bye"), "banned");
    caller_close(&someone);
    sqlite3_close(holder);
    restart();
    holder = hold_database();
    assert_contains(operate("unban 127.0.0.1").err, "not saved");
    sqlite3_close(holder);
}

TEST(a_hall_that_cannot_restart_stops_the_arcade_and_tells_everyone)
{
    static const char rubbish[4096] = "This is no database.";
    int status = 0;
    arcade_start_afresh("");
    terminal *term = arcade_ssh("asha", NULL, "");
    terminal_wait_for(term, "Leaderboard");
    const pid_t hall = arcade_hall_pid();
    kill(hall, SIGSTOP);
    assert_int_equal(rename(sandbox_path("arcade/taas"), sandbox_path("old")), 0);
    file_write(DATABASE, rubbish, sizeof rubbish);
    kill(hall, SIGKILL);
    wait_until(kill(hall, 0) != 0);

    assert_int_equal(operate("status").status, 1);
    assert_int_not_equal(terminal_wait_for_exit(term), 0);
    assert_contains(term->output, "has broken down");
    waitpid(arcade.pid, &status, 0);
    arcade.pid = 0;
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_true(log_has("damaged") && log_has("cannot be started again"));
    terminal_free(term);
}

TEST(someone_who_was_removed_stays_out_after_a_restart)
{
    static const char *const keys[] = {"key", NULL};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        caller host;
        char code[WIRE_CODE_SIZE];
        char typed[16];
        arcade_start_afresh("");
        create_room(&host, "Ravi", code);
        snprintf(typed, sizeof typed, "plain %s", code);
        terminal *term = arcade_ssh("asha", keys[i], typed);
        terminal_wait_for_bytes(arcade_keep_name(term), "Hints: no");
        caller_send(&host, "{'type':'remove','seat':1}");
        terminal_wait_for_bytes(term, "removed you from the room");
        arcade_kill_hall();
        wait_until(has_players("Players: 1"));
        snprintf(typed, sizeof typed, "join\r%s\r", code);
        terminal_send(term, typed);
        terminal_wait_for_bytes(term, "removed you from that room");
        terminal_free(term);
        caller_close(&host);
    }
}

static void run_sql(const char *sql)
{
    sqlite3 *connection = NULL;
    sqlite3_open(DATABASE, &connection);
    sqlite3_busy_timeout(connection, 60000);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

TEST(restarts_do_not_keep_an_abandoned_room)
{
    enum { DAY = 24 * 3600 };
    caller host;
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh("");
    create_room(&host, "Ravi", code);
    for (int days = 0; days < 88; days += 44) {
        arcade_stop();
        run_sql("UPDATE rooms SET visited = visited - 44 * 86400000");
        arcade_start("");
        assert_lacks(operate("status").out, code);
        assert_int_equal(arcade_stored_rooms(), 1);
    }
    restart();
    arcade_advance(2 * DAY + 1);
    assert_int_equal(arcade_stored_rooms(), 0);
    caller_close(&host);
    caller_greet(&host, "Ravi");
    caller_send(&host, "{'type':'join','code':'%s'}", code);
    assert_contains(caller_await_text(&host, "refused"), "no room");
    caller_close(&host);
}

TEST(a_log_that_nobody_reads_holds_nothing_up)
{
    enum { VISITS = 3000 };
    char text[4096];
    if (arcade.pid > 0)
        arcade_stop();
    sandbox_enter();
    assert_int_equal(mkfifo(sandbox_path("log"), 0600), 0);
    const int log = open(sandbox_path("log"), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    arcade_start("");
    for (int i = 0; i < VISITS; i++) {
        caller visitor;
        caller_greet(&visitor, "A name that is quite long");
        caller_close(&visitor);
    }
    arcade_kill_hall();
    assert_true(arcade_hall_pid() > 1);
    assert_true(read(log, text, sizeof text) > 0);
    unlink(sandbox_path("log"));
    file_write(sandbox_path("log"), "", 0);
    arcade_stop();
    close(log);
}

TEST(a_match_that_a_room_holds_cannot_be_resumed_at_home)
{
    pair two;
    arcade_start_afresh("");
    sit_down(&two);
    setenv("XDG_DATA_HOME", sandbox_path("arcade"), 1);
    assert_contains(run_taas("resume --plain </dev/null").err, "belongs to a room");
    arcade_stop();
    const ran resumed = run_taas("resume 1 --plain </dev/null");
    assert_contains(resumed.err, "belongs to a room");
    assert_string_equal(resumed.out, "");
    get_up(&two);
}

/* With its rooms kept however long ago it was made. */
static void start_from_sample(const char *path)
{
    if (arcade.pid > 0)
        arcade_stop();
    sandbox_enter();
    file_copy(path, DATABASE);
    arcade_start("room-days=100000");
}

TEST(the_kept_arcade_opens_whole_and_its_match_goes_on)
{
    static const char *const pins[] = {"8201", "6067"};
    pair two = {0};
    start_from_sample(SAMPLES "arcade-2.db");
    assert_int_equal(arcade_stored_rooms(), 2);
    assert_contains(look_into("BMDRP").out, "BMDRP  Donkey    waiting  Zoya (away)");
    assert_contains(operate("status").out, "Banned: 192.0.2.1");
    for (int seat = 0; seat < 2; seat++) {
        caller_greet(&two.seats[seat], "back");
        caller_send(&two.seats[seat], "{'type':'join','code':'WDXJD','seat':%d,'pin':'%s'}", seat,
                    pins[seat]);
    }
    await_other_step(&two);
    assert_true(step_of(&two) >= 7);
    const json_t *hand = json_object_get(json_object_get(two.sights[0], "own"), "hand");
    assert_string_equal(json_string_value(json_array_get(hand, 0)), "8C");
    get_up(&two);
    arcade_stop();
}

static const json_t *first_of(const json_t *message, const char *list)
{
    return json_array_get(json_object_get(message, list), 0);
}

TEST(the_kept_arcade_of_version_3_has_its_players_rooms_chat_and_ratings)
{
    pair two = {0};
    caller *asha = &two.seats[0];
    start_from_sample(SAMPLES "arcade-3.db");
    assert_int_equal(arcade_stored_rooms(), 2);
    assert_contains(look_into("FFKSJ").out, "FFKSJ  Donkey    waiting");
    assert_contains(operate("status").out, "flooding");

    caller_greet(asha, "back");
    assert_string_equal(json_read_text(caller_await(asha, "lobby"), "welcome"), "Games at eight.");
    caller_send(asha, "{'type':'pass','pass':'YZNF-CZYM-X7JA'}");
    const json_t *welcome = caller_await(asha, "welcome");
    assert_string_equal(json_read_text(welcome, "name"), "Asha");
    assert_string_equal(json_read_text(welcome, "seat_in"), "CJJRZ");
    assert_string_equal(json_read_text(json_object_get(welcome, "settings"), "theme"), "paper");
    caller_send(asha, "{'type':'leaders'}");
    const json_t *standing =
        json_array_get(json_object_get(caller_await(asha, "leaders"), "list"), 1);
    assert_true(json_read_flag(standing, "you"));
    assert_int_equal(json_read_number(standing, "rating", 0), 1484);

    caller_send(asha, "{'type':'join','code':'CJJRZ'}");
    const json_t *owner = first_of(caller_await(asha, "room"), "people");
    assert_true(json_read_flag(owner, "here") && json_read_flag(owner, "host"));
    assert_int_equal(json_read_number(owner, "last", 0), 1);
    assert_string_equal(caller_await_text(asha, "chat"), "Same time next week?");
    caller_send(asha, "{'type':'record','match':1}");
    assert_contains(caller_await_text(asha, "record"), "hand 0 AC 4H 8C 9C 10S");

    caller_greet(&two.seats[1], "back");
    caller_send(&two.seats[1], "{'type':'join','code':'CJJRZ','person':1,'pin':'1722'}");
    await_other_step(&two);
    assert_int_equal(step_of(&two), 5);
    assert_string_equal(json_string_value(first_of(json_object_get(two.sights[0], "own"), "hand")),
                        "AS");
    play_step(&two);
    assert_int_equal(stored_steps(2), 6);
    get_up(&two);
    arcade_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_happens_while_saving_fails_is_stored_when_it_works_again),
        cmocka_unit_test(a_plain_player_is_told_when_saving_fails_and_when_it_works_again),
        cmocka_unit_test(a_deleted_database_is_noticed_and_made_again),
        cmocka_unit_test(a_damaged_database_is_left_alone_until_it_is_moved_away),
        cmocka_unit_test(the_log_is_not_written_into_a_file_that_was_overwritten),
        cmocka_unit_test(a_ban_that_cannot_be_stored_says_so_and_holds_meanwhile),
        cmocka_unit_test(a_hall_that_cannot_restart_stops_the_arcade_and_tells_everyone),
        cmocka_unit_test(someone_who_was_removed_stays_out_after_a_restart),
        cmocka_unit_test(restarts_do_not_keep_an_abandoned_room),
        cmocka_unit_test(a_log_that_nobody_reads_holds_nothing_up),
        cmocka_unit_test(a_match_that_a_room_holds_cannot_be_resumed_at_home),
        cmocka_unit_test(the_kept_arcade_opens_whole_and_its_match_goes_on),
        cmocka_unit_test(the_kept_arcade_of_version_3_has_its_players_rooms_chat_and_ratings),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
