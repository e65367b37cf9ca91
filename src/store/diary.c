#include "store/diary.h"

#include <stdlib.h>
#include <string.h>

#include "store/database_file.h"
#include "store/history.h"

const char *const diary_kind_names[DIARY_KINDS] = {"lesson",  "daily",   "review",
                                                   "mistake", "puzzles", "daily-record"};

/* The hall sends all of a kind in one message, so each must stay under a megabyte. */
static const struct {
    int entries;
    size_t bytes;
} limits[DIARY_KINDS] = {
    [DIARY_LESSON] = {200, 100},   [DIARY_DAILY] = {2000, 400},  [DIARY_REVIEW] = {500, 1000},
    [DIARY_MISTAKE] = {100, 6000}, [DIARY_PUZZLES] = {20, 1000}, [DIARY_DAILY_RECORD] = {40, 7000},
};

json_t *diary_select(database *db, const char *player, diary_kind kind)
{
    json_t *entries = json_object();
    for (sqlite3_stmt *row = database_query(
             db, "SELECT key, entry FROM diary WHERE player = ? AND kind = ? ORDER BY rowid", "ss",
             player, diary_kind_names[kind]);
         database_row(db, row);)
        json_object_set_new(entries, database_text(row, 0),
                            json_loads(database_text(row, 1), 0, NULL));
    return entries;
}

bool diary_update(database *db, const char *player, diary_kind kind, const char *key,
                  const json_t *entry, taas_error *error)
{
    const char *name = diary_kind_names[kind];
    if (!entry) {
        database_run(
            db, database_query(db, "DELETE FROM diary WHERE player = ? AND kind = ? AND key = ?",
                               "sss", player, name, key));
        return true;
    }
    char *text =
        json_is_object(entry) ? json_dumps(entry, JSON_COMPACT | JSON_REAL_PRECISION(6)) : NULL;
    if (!text || strlen(text) > limits[kind].bytes || strlen(key) >= DIARY_KEY_SIZE) {
        free(text);
        return taas_fail(error, "An entry of that kind is an object of %zu bytes at most.",
                         limits[kind].bytes);
    }
    database_run(
        db, database_query(db,
                           "INSERT INTO diary VALUES (?1, ?2, ?3, ?4)"
                           " ON CONFLICT (player, kind, key) DO UPDATE SET entry = ?4 WHERE ?5",
                           "ssssi", player, name, key, text, kind != DIARY_DAILY));
    database_run(db,
                 database_query(db,
                                "DELETE FROM diary WHERE rowid IN (SELECT rowid FROM diary WHERE"
                                " player = ? AND kind = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                                "ssi", player, name, limits[kind].entries));
    free(text);
    return true;
}

bool diary_read_at_home(const diary_kind *kinds, int count, json_t **entries, taas_error *error)
{
    database db;
    const bool exists = history_has_begun();
    const bool is_open = exists && database_open_to_read(&db, error);
    for (int i = 0; i < count; i++)
        entries[i] = is_open ? diary_select(&db, DIARY_AT_HOME, kinds[i]) : json_object();
    if (!is_open)
        return !exists;
    const bool is_read = database_check(&db, error);
    database_close(&db);
    return is_read;
}

bool diary_write_at_home(diary_kind kind, const char *key, const json_t *entry, taas_error *error)
{
    char path[PATH_MAX];
    database_writer writer;
    if (!paths_find(PATHS_DATA, DATABASE_NAME, path, error))
        return false;
    database_writer_init(&writer, path, DATABASE_EACH_COMMIT);
    /* An entry is one small row, and is not worth a wait while a large file is read through. */
    writer.db.largest_checked = DATABASE_QUICKLY_CHECKED;
    bool is_written = database_writer_reach(&writer, DATABASE_PATIENCE_MS, error);
    if (is_written) {
        database_begin(&writer.db, DATABASE_WRITE);
        const bool fits = diary_update(&writer.db, DIARY_AT_HOME, kind, key, entry, error);
        is_written = database_writer_commit(&writer, error) && fits;
    }
    database_writer_close(&writer);
    return is_written;
}
