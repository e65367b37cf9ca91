#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/deletion.h"
#include "store/history.h"
#include "store/journal.h"
#include "store/record.h"
#include "store/schema.h"
#include "store/stats.h"
#include "support/playing.h"
#include "support/position.h"

#define DATABASE sandbox_path("data/taas/taas.db")

static taas_error error;

static void play_steps(table *seated, int steps)
{
    taas_rng rng = {.state = (uint64_t)seated->match.step_count};
    while (steps-- > 0 && seated->match.state.open.status != TAAS_MATCH_OVER)
        playing_random_step(&seated->match, &rng);
}

static bool store_new(const taas_game *game, const char *seats, uint64_t seed, int steps)
{
    table seated;
    journal saved = {0};
    playing_open_table(&seated, game, seats, (taas_rules){0}, seed);
    play_steps(&seated, steps);
    const bool stored = journal_save(&saved, &seated, &error);
    journal_close(&saved);
    table_close(&seated);
    return stored;
}

static void assert_stored(int64_t id, const table *seated)
{
    table loaded;
    if (!history_load(id, &loaded, &error))
        fail_msg("%s", error.text);
    assert_same_match(&loaded.match, &seated->match);
    table_close(&loaded);
}

static void run_sql(const char *sql)
{
    sqlite3 *connection = NULL;
    sqlite3_open(DATABASE, &connection);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

static pid_t in_child(bool (*work)(void))
{
    const pid_t child = fork();
    if (child == 0)
        _exit(!work());
    return child;
}

static void assert_succeeded(pid_t child)
{
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
}

TEST(a_resumed_match_goes_on_as_if_it_had_never_stopped)
{
    sandbox_enter();
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        table steady;
        playing_open_table(&steady, taas_games[i], "medium,easy,medium", (taas_rules){0},
                           UINT64_MAX);
        assert_true(table_deal(&steady, 0, &error));
        journal saved = {0};
        assert_true(journal_save(&saved, &steady, &error));
        const int64_t id = saved.stored.id;
        while (steady.match.state.open.deals < 3) {
            table resumed;
            journal_close(&saved);
            assert_true(journal_resume(&saved, id, &resumed, &error));
            for (int step = 0; step < 2 * 17; step++) {
                table *seated = step % 2 ? &steady : &resumed;
                if (seated->match.state.open.status == TAAS_PLAYING)
                    playing_bot_move(seated, 0);
                else
                    assert_true(table_deal(seated, 0, &error));
            }
            assert_true(journal_save(&saved, &resumed, &error));
            assert_stored(id, &steady);
            table_close(&resumed);
        }
        journal_close(&saved);
        table_close(&steady);
    }
}

TEST(reading_makes_no_database)
{
    history_entry entry;
    table seated;
    sandbox_enter();
    assert_true(history_last_unfinished(&entry, &error));
    assert_int_equal(entry.id, 0);
    assert_false(history_load(1, &seated, &error));
    assert_contains(error.text, "no match 1");
    assert_true(paths_is_absent(sandbox_path("data")));
}

static bool store_several(void)
{
    for (uint64_t seed = 0; seed < 5; seed++)
        if (!store_new(&taas_dhumbal, "Asha,easy", seed, 5))
            return false;
    return true;
}

TEST(copies_that_start_together_share_one_new_database)
{
    pid_t children[4];
    history_entry entry;
    sandbox_enter();
    for (int i = 0; i < COUNT_OF(children); i++)
        children[i] = in_child(store_several);
    for (int i = 0; i < COUNT_OF(children); i++)
        assert_succeeded(children[i]);
    assert_true(history_last_unfinished(&entry, &error));
    assert_int_equal(entry.id, 20);
}

static void assert_refused_and_untouched(const char *cause)
{
    size_t sizes[2];
    char *before = file_read(DATABASE, &sizes[0]);
    history_entry entry;
    history_last_unfinished(&entry, &error);
    assert_false(store_new(&taas_donkey, "a,b,c", 1, 5));
    assert_contains(error.text, cause);
    char *after = file_read(DATABASE, &sizes[1]);
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(before, after, sizes[0]);
    free(before);
    free(after);
}

static void start_from_sample(void)
{
    sandbox_enter();
    file_copy(SAMPLES "database-2.db", DATABASE);
}

TEST(a_newer_foreign_or_damaged_database_is_left_as_it_was)
{
    start_from_sample();
    run_sql("PRAGMA user_version = 99");
    assert_refused_and_untouched("newer taas");

    run_sql("PRAGMA user_version = 0; PRAGMA application_id = 0");
    assert_refused_and_untouched("not one of taas's");

    start_from_sample();
    run_sql("DROP TABLE deals");
    assert_refused_and_untouched("damaged");

    size_t size = 0;
    char *bytes = file_read(SAMPLES "database-2.db", &size);
    file_write(DATABASE, bytes, size / 2);
    assert_refused_and_untouched("damaged");
    memset(bytes + size - 4096, 'x', 4096);
    file_write(DATABASE, bytes, size);
    assert_refused_and_untouched("damaged");
    memset(bytes, 'x', 100);
    file_write(DATABASE, bytes, size);
    assert_refused_and_untouched("damaged");
    free(bytes);
}

TEST(one_damaged_match_does_not_take_the_others_with_it)
{
    table seated;
    stats all;
    start_from_sample();
    run_sql("UPDATE deals SET lines = replace(lines, 'play', 'ploy') WHERE match_id = 1;"
            "UPDATE matches SET game = 'rummy' WHERE id = 2");
    assert_false(history_load(1, &seated, &error));
    assert_contains(error.text, "Match 1 is damaged");
    assert_false(stats_gather(&all, &error));
    assert_contains(error.text, "Match 2 is damaged");
    assert_true(all.count > 0);
    stats_free(&all);
    assert_true(history_load(3, &seated, &error));
    table_close(&seated);
}

static void limit_files(rlim_t size)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size ? size : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(moves_made_while_the_disk_is_full_are_stored_once_there_is_room)
{
    table seated;
    journal saved = {0};
    sandbox_enter();
    playing_open_table(&seated, &taas_dhumbal, "Asha,Ravi", (taas_rules){0}, 1);
    play_steps(&seated, 3);
    assert_true(journal_save(&saved, &seated, &error));
    while (seated.match.state.open.deals < 3)
        play_steps(&seated, 1);
    limit_files(1);
    const bool stored = journal_save(&saved, &seated, &error);
    limit_files(0);
    assert_false(stored);
    assert_contains(error.text, "disk is full");
    assert_true(journal_save(&saved, &seated, &error));
    assert_stored(saved.stored.id, &seated);
    journal_close(&saved);
    table_close(&seated);
}

static bool resume_without_writing(void)
{
    enum { NOBODY = 65534 };
    table seated;
    journal saved = {0};
    return (geteuid() != 0 || setuid(NOBODY) == 0) && !store_new(&taas_donkey, "a,b,c", 1, 5) &&
           journal_resume(&saved, 3, &seated, &error) && !journal_save(&saved, &seated, &error) &&
           strstr(error.text, "cannot be written");
}

TEST(a_read_only_home_can_still_be_read)
{
    static const char *const folders[] = {"", "data", "data/taas"};
    static const char *const samples[] = {SAMPLES "database-1.db", SAMPLES "database-2.db",
                                          SAMPLES "database-3.db"};
    for (int sample = 0; sample < COUNT_OF(samples); sample++) {
        sandbox_enter();
        file_copy(samples[sample], DATABASE);
        chmod(DATABASE, 0444);
        for (int i = 0; i < COUNT_OF(folders); i++)
            chmod(sandbox_path(folders[i]), 0555);
        assert_succeeded(in_child(resume_without_writing));
        for (int i = 0; i < COUNT_OF(folders); i++)
            chmod(sandbox_path(folders[i]), 0700);
    }
}

TEST(a_match_whose_database_is_deleted_goes_into_a_new_one)
{
    table seated;
    journal saved = {0};
    sandbox_enter();
    playing_open_table(&seated, &taas_dhumbal, "Asha,Ravi", (taas_rules){0}, 1);
    play_steps(&seated, 3);
    assert_true(journal_save(&saved, &seated, &error));
    assert_int_equal(rename(sandbox_path("data"), sandbox_path("elsewhere")), 0);
    play_steps(&seated, 3);
    assert_true(journal_save(&saved, &seated, &error));
    assert_stored(1, &seated);
    journal_close(&saved);
    table_close(&seated);
}

static void save_more(journal *saved, table *seated, int deals)
{
    for (const int until = seated->match.state.open.deals + deals;
         seated->match.state.open.deals < until;)
        play_steps(seated, 1);
    play_steps(seated, 2);
    if (!journal_save(saved, seated, &error))
        fail_msg("%s", error.text);
}

static void restore_by_copying(void)
{
    file_copy(sandbox_path("backup"), DATABASE);
}

static void restore_by_copying_without_log(void)
{
    unlink(sandbox_path("data/taas/taas.db-wal"));
    unlink(sandbox_path("data/taas/taas.db-shm"));
    restore_by_copying();
}

static void restore_by_moving(void)
{
    assert_int_equal(rename(sandbox_path("backup"), DATABASE), 0);
}

static void restore_through_sqlite(void)
{
    sqlite3 *from = NULL;
    sqlite3 *to = NULL;
    sqlite3_open(sandbox_path("backup"), &from);
    sqlite3_open(DATABASE, &to);
    sqlite3_backup *copy = sqlite3_backup_init(to, "main", from, "main");
    assert_int_equal(sqlite3_backup_step(copy, -1), SQLITE_DONE);
    sqlite3_backup_finish(copy);
    sqlite3_close(from);
    sqlite3_close(to);
}

/* The backup is from before the match, from early in it, or has another match under its number. */
static void restore_in_mid_match(void (*restore)(void), int age)
{
    enum { BEFORE, DURING, ANOTHER };
    table seated;
    table other;
    journal saved = {0};
    sandbox_enter();
    assert_true(store_new(&taas_donkey, "a,b,c", 1, 5));
    if (age == ANOTHER) {
        file_copy(DATABASE, sandbox_path("first"));
        assert_true(store_new(&taas_donkey, "x,y,z", 2, 5));
        run_sql("UPDATE matches SET started = 1");
    }
    file_copy(DATABASE, sandbox_path("backup"));
    if (age == ANOTHER)
        file_copy(sandbox_path("first"), DATABASE);
    playing_open_table(&seated, &taas_donkey, "Asha,Ravi,Zoya", (taas_rules){0}, 1);
    save_more(&saved, &seated, 1);
    if (age == DURING)
        file_copy(DATABASE, sandbox_path("backup"));
    save_more(&saved, &seated, 2);
    assert_true(store_new(&taas_dhumbal, "a,b", 3, INT16_MAX));
    save_more(&saved, &seated, 0);

    restore();
    save_more(&saved, &seated, 0);
    journal_close(&saved);
    assert_stored(age == ANOTHER ? 3 : 2, &seated);
    assert_true(history_load(age == ANOTHER ? 2 : 1, &other, &error));
    assert_string_equal(other.setup.seats[0].name, age == ANOTHER ? "x" : "a");
    assert_true(store_new(&taas_donkey, "a,b,c", 1, 5));
    table_close(&other);
    table_close(&seated);
}

TEST(a_backup_restored_in_mid_match_gets_the_whole_match)
{
    void (*const ways[])(void) = {restore_by_copying, restore_by_copying_without_log,
                                  restore_by_moving, restore_through_sqlite};
    for (int way = 0; way < COUNT_OF(ways); way++)
        for (int age = 0; age < 3; age++)
            restore_in_mid_match(ways[way], age);
}

TEST(saving_goes_on_once_a_damaged_database_is_moved_away)
{
    static const char rubbish[4096] = "This is no database.";
    table seated;
    journal saved = {0};
    sandbox_enter();
    file_write(DATABASE, rubbish, sizeof rubbish);
    playing_open_table(&seated, &taas_dhumbal, "Asha,Ravi", (taas_rules){0}, 1);
    play_steps(&seated, 3);
    for (int tries = 0; tries < 2; tries++) {
        assert_false(journal_save(&saved, &seated, &error));
        assert_contains(error.text, "damaged");
    }
    assert_int_equal(rename(DATABASE, sandbox_path("damaged")), 0);
    save_more(&saved, &seated, 0);
    assert_stored(1, &seated);
    journal_close(&saved);
    table_close(&seated);
}

TEST(a_fault_in_a_statement_is_not_called_damage)
{
    static const char *const faulty[] = {"SELEKT 1", "SELECT * FROM no_such_table",
                                         "SELECT no_such_column FROM matches"};
    database db;
    start_from_sample();
    assert_true(database_open_to_read(&db, &error));
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        database_run(&db, database_query(&db, faulty[i], ""));
        assert_false(database_check(&db, &error));
        assert_contains(error.text, "fault in taas");
        assert_lacks(error.text, "damaged");
    }
    assert_int_equal(database_number(&db, database_query(&db, "SELECT count(*) FROM matches", "")),
                     3);
    database_close(&db);
}

TEST(the_last_match_played_is_found_whatever_the_clock_said)
{
    table seated;
    journal saved = {0};
    history_entry entry;
    sandbox_enter();
    for (int i = 0; i < 3; i++)
        assert_true(store_new(&taas_donkey, "a,b,c", 1, 5));
    run_sql("UPDATE matches SET updated = updated + 86400000 * (4 - id)");
    assert_true(history_last_unfinished(&entry, &error));
    assert_int_equal(entry.id, 3);
    assert_true(journal_resume(&saved, 2, &seated, &error));
    save_more(&saved, &seated, 0);
    journal_close(&saved);
    table_close(&seated);
    run_sql("VACUUM");
    assert_true(history_last_unfinished(&entry, &error));
    assert_int_equal(entry.id, 2);
}

static int slept_us;

static int only_count_sleep(sqlite3_vfs *system, int microseconds)
{
    (void)system;
    slept_us += microseconds;
    return microseconds;
}

TEST(a_database_that_stays_locked_is_waited_for_only_once)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    int (*const real_sleep)(sqlite3_vfs *, int) = system->xSleep;
    static const char *const locks[] = {"PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE",
                                        "BEGIN IMMEDIATE"};
    system->xSleep = only_count_sleep;
    for (int i = 0; i < COUNT_OF(locks); i++) {
        sqlite3 *holder = NULL;
        table seated;
        journal saved = {0};
        start_from_sample();
        sqlite3_open(DATABASE, &holder);
        assert_int_equal(sqlite3_exec(holder, locks[i], NULL, NULL, NULL), SQLITE_OK);
        playing_open_table(&seated, &taas_dhumbal, "Asha,Ravi", (taas_rules){0}, 1);
        for (int move = 0; move < 10; move++) {
            slept_us = move == 1 ? 0 : slept_us;
            play_steps(&seated, 1);
            assert_false(journal_save(&saved, &seated, &error));
            assert_contains(error.text, "Another program");
        }
        assert_in_range(slept_us, 1, 300000);
        sqlite3_close(holder);
        save_more(&saved, &seated, 0);
        assert_stored(4, &seated);
        journal_close(&saved);
        table_close(&seated);
    }
    system->xSleep = real_sleep;
}

static void *refuse_to_map(void *at, size_t size, int access, int flags, int fd, off_t offset)
{
    (void)at, (void)size, (void)access, (void)flags, (void)fd, (void)offset;
    errno = ENODEV;
    return MAP_FAILED; /* NOLINT(performance-no-int-to-ptr) */
}

/* As on a network file system. */
TEST(matches_are_saved_where_a_log_cannot_be_shared)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    for (int has_file = 0; has_file < 2; has_file++) {
        table seated;
        journal saved = {0};
        history_entry entry;
        sandbox_enter();
        if (has_file)
            assert_true(store_new(&taas_donkey, "a,b,c", 1, 5));
        assert_int_equal(system->xSetSystemCall(system, "mmap", (sqlite3_syscall_ptr)refuse_to_map),
                         SQLITE_OK);
        assert_true(history_last_unfinished(&entry, &error));
        assert_int_equal(entry.id, has_file);
        playing_open_table(&seated, &taas_dhumbal, "Asha,Ravi", (taas_rules){0}, 1);
        save_more(&saved, &seated, 1);
        assert_true(store_new(&taas_donkey, "a,b,c", 1, 5));
        save_more(&saved, &seated, 1);
        assert_stored(has_file + 1, &seated);
        journal_close(&saved);
        table_close(&seated);
        system->xSetSystemCall(system, "mmap", NULL);
    }
}

TEST(a_missing_home_is_not_made)
{
    sandbox_enter();
    unsetenv("XDG_DATA_HOME");
    assert_true(store_new(&taas_donkey, "a,b,c", 1, 5));
    assert_false(paths_is_absent(sandbox_path(".local/share/taas/taas.db")));
    setenv("HOME", sandbox_path("gone"), 1);
    assert_false(store_new(&taas_donkey, "a,b,c", 1, 5));
    assert_contains(error.text, "is missing");
    assert_true(paths_is_absent(sandbox_path("gone")));
    unsetenv("HOME");
    assert_false(store_new(&taas_donkey, "a,b,c", 1, 5));
    assert_contains(error.text, "Neither HOME");
}

static void assert_stored_as_kept(int64_t id, const char *record)
{
    table seated;
    assert_true(record_read(record, &seated, &error));
    assert_stored(id, &seated);
    table_close(&seated);
}

/* Each sample holds two kept records, and then an unfinished match. From version 4 two more
 * follow. */
TEST(the_kept_database_of_every_version_opens_whole)
{
    for (int version = 1; version <= SCHEMA_VERSION; version++) {
        char path[128];
        table seated;
        journal saved = {0};
        sandbox_enter();
        snprintf(path, sizeof path, SAMPLES "database-%d.db", version);
        file_copy(path, DATABASE);
        assert_stored_as_kept(1, SAMPLES "donkey-1.record");
        assert_stored_as_kept(2, SAMPLES "dhumbal-1.record");
        if (version >= 4) {
            assert_stored_as_kept(4, SAMPLES "jutpatti-3.record");
            assert_stored_as_kept(5, SAMPLES "kitti-3.record");
        }
        assert_false(journal_resume(&saved, 1, &seated, &error));
        assert_contains(error.text, "is over");
        assert_true(journal_resume(&saved, 3, &seated, &error));
        assert_string_equal(seated.setup.seats[1].name, "सीता");
        assert_int_equal(seated.setup.timer_seconds, 30);
        play_steps(&seated, 10);
        assert_true(journal_save(&saved, &seated, &error));
        assert_stored(3, &seated);
        journal_close(&saved);
        table_close(&seated);
    }
}

/* One Dhumbal deal that ends the match, with a call by whoever wins. */
static void store_result(const char *seats, bool wins)
{
    char record[512];
    table seated;
    journal saved = {0};
    snprintf(
        record, sizeof record,
        "taas record 1\ngame dhumbal\nrules target=50\n%s\n"
        "deal 1; first %d; hand %d AS AH AC AD 2S; hand %d KS KH KC KD QS; floor 2C; %d call\nend",
        seats, !wins, !wins, wins, !wins);
    assert_true(record_parse(record, &seated, &error));
    assert_true(journal_save(&saved, &seated, &error));
    journal_close(&saved);
    table_close(&seated);
}

TEST(a_match_that_a_room_holds_is_not_deleted_and_a_damaged_one_is)
{
    sandbox_enter();
    assert_true(store_new(&taas_donkey, "Asha,easy,easy", 1, 20));
    run_sql("INSERT INTO rooms (code, match_id, visited, details) VALUES ('ABCD', 1, 0, '{}')");
    assert_false(deletion_remove_match(1, &error));
    assert_contains(error.text, "belongs to a room");
    run_sql("DELETE FROM rooms; UPDATE deals SET lines = 'torn'");
    assert_true(deletion_remove_match(1, &error));

    history_entry latest;
    assert_true(store_new(&taas_donkey, "Asha,easy,easy", 2, 20));
    assert_true(history_last_unfinished(&latest, &error));
    assert_int_equal(latest.id, 2);
}

TEST(statistics_go_by_player_game_and_opponents)
{
    static const bool results[] = {true, true, true, false, true, false, false};
    sandbox_enter();
    for (int i = 0; i < COUNT_OF(results); i++)
        store_result(i % 2 ? "seat 0 person Asha\nseat 1 hard Tara"
                           : "seat 0 person ASHA\nseat 1 hard Sita",
                     results[i]);
    store_result("seat 0 person Asha\nseat 1 person Bob'); DROP TABLE seats;--", true);
    assert_true(store_new(&taas_donkey, "Asha,easy,hard,hard", 1, INT16_MAX));

    stats all;
    assert_true(stats_gather(&all, &error));
    assert_int_equal(all.count, 4);
    const stats_row *donkey = &all.rows[0];
    assert_string_equal(donkey->opponents, "mixed");
    assert_float_equal(donkey->deals_by_chance, (float)donkey->deals / 4, 0.001);
    assert_int_equal(donkey->tallies[0] == TAAS_DONKEY_ACES, donkey->wins == 0);

    const stats_row *hard = &all.rows[1];
    assert_string_equal(hard->opponents, "hard");
    assert_int_equal(hard->matches, 7);
    assert_int_equal(hard->wins, 4);
    assert_float_equal(hard->wins_by_chance, 3.5, 0.001);
    assert_int_equal(hard->best_streak, 3);
    assert_int_equal(hard->streak, -2);
    assert_int_equal(hard->tallies[0], 4);
    const stats_rivalry sita = stats_against(&all, "asha", &taas_dhumbal, BOT_SITA);
    const stats_rivalry tara = stats_against(&all, "asha", &taas_dhumbal, BOT_TARA);
    assert_true(sita.matches == 4 && sita.ahead == 3 && sita.behind == 1);
    assert_true(tara.matches == 3 && tara.ahead == 1 && tara.behind == 2);
    assert_int_equal(stats_against(&all, "asha", &taas_donkey, BOT_TARA).matches, 0);
    for (int i = 0; i < COUNT_OF(results); i++)
        assert_float_equal(hard->trend[i], results[i], 0.001);
    assert_string_equal(all.rows[3].name, "Bob'); DROP TABLE seats;--");
    assert_string_equal(all.rows[3].opponents, "people");
    stats_free(&all);
}

TEST(statistics_count_every_spelling_of_a_name_together)
{
    stats all;
    sandbox_enter();
    store_result("seat 0 person Jos\u00e9\nseat 1 hard Tara", true);
    store_result("seat 0 person Josh\nseat 1 hard Tara", true);
    store_result("seat 0 person Jos\nseat 1 hard Tara", true);
    run_sql("UPDATE seats SET name = 'JOSE' || char(769) WHERE name = 'Jos'");
    assert_true(stats_gather(&all, &error));
    assert_int_equal(all.count, 2);
    assert_int_equal(all.rows[strcmp(all.rows[0].name, "Josh") == 0].matches, 2);
    stats_free(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resumed_match_goes_on_as_if_it_had_never_stopped),
        cmocka_unit_test(reading_makes_no_database),
        cmocka_unit_test(copies_that_start_together_share_one_new_database),
        cmocka_unit_test(a_newer_foreign_or_damaged_database_is_left_as_it_was),
        cmocka_unit_test(one_damaged_match_does_not_take_the_others_with_it),
        cmocka_unit_test(moves_made_while_the_disk_is_full_are_stored_once_there_is_room),
        cmocka_unit_test(a_read_only_home_can_still_be_read),
        cmocka_unit_test(a_match_whose_database_is_deleted_goes_into_a_new_one),
        cmocka_unit_test(a_backup_restored_in_mid_match_gets_the_whole_match),
        cmocka_unit_test(saving_goes_on_once_a_damaged_database_is_moved_away),
        cmocka_unit_test(a_fault_in_a_statement_is_not_called_damage),
        cmocka_unit_test(the_last_match_played_is_found_whatever_the_clock_said),
        cmocka_unit_test(a_database_that_stays_locked_is_waited_for_only_once),
        cmocka_unit_test(matches_are_saved_where_a_log_cannot_be_shared),
        cmocka_unit_test(a_missing_home_is_not_made),
        cmocka_unit_test(statistics_count_every_spelling_of_a_name_together),
        cmocka_unit_test(the_kept_database_of_every_version_opens_whole),
        cmocka_unit_test(a_match_that_a_room_holds_is_not_deleted_and_a_damaged_one_is),
        cmocka_unit_test(statistics_go_by_player_game_and_opponents),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
