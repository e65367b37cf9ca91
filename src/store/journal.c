#include "store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "store/history.h"
#include "store/step_text.h"
#include "table/memory.h"

enum { RETRY_PATIENCE_MS = 100 };

typedef enum lock_result { LOCK_HELD, LOCK_TAKEN_BY_ANOTHER, LOCK_UNAVAILABLE } lock_result;

/* One byte of a file stands for each match. The system lets go of it however the process ends. */
static lock_result lock_match(journal *self, int64_t id, taas_error *error)
{
    char path[PATH_MAX];
    if (!self->has_lock_file && !paths_find(PATHS_DATA, "lock", path, error))
        return LOCK_UNAVAILABLE;
    if (!self->has_lock_file)
        self->lock_file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    self->has_lock_file = self->lock_file >= 0;
    struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = (off_t)id, .l_len = 1};
    if (self->has_lock_file && fcntl(self->lock_file, F_SETLK, &byte) == 0)
        return LOCK_HELD;
    if (self->has_lock_file && (errno == EACCES || errno == EAGAIN)) {
        taas_fail(error, "Match %" PRId64 " is being played in another window.", id);
        return LOCK_TAKEN_BY_ANOTHER;
    }
    taas_fail(error, "The data folder cannot be written to: %s.", strerror(errno));
    return LOCK_UNAVAILABLE;
}

static void unlock(journal *self)
{
    if (self->has_lock_file)
        close(self->lock_file);
    self->has_lock_file = false;
}

static void mark_saved(journal *self, const match *played)
{
    self->deal_step = played->deal_step;
    self->deals_before = played->state.open.deals - 1;
}

bool journal_resume(journal *self, int64_t id, table *seated, taas_error *error)
{
    /* The lock comes first, so that nobody can add a move after the match is read. */
    const lock_result lock = lock_match(self, id, error);
    self->is_stopped = lock == LOCK_UNAVAILABLE;
    if (self->is_stopped)
        self->why_stopped = *error;
    if (lock == LOCK_TAKEN_BY_ANOTHER || !history_load(id, seated, error)) {
        journal_close(self);
        return false;
    }
    if (seated->match.state.open.status == TAAS_MATCH_OVER) {
        journal_close(self);
        table_close(seated);
        return taas_fail(error, "Match %" PRId64 " is over: 'taas replay %" PRId64 "' shows it.",
                         id, id);
    }
    self->id = id;
    mark_saved(self, &seated->match);
    return true;
}

static int64_t wall_clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int64_t insert_match(database *db, const table *seated)
{
    const table_setup *setup = &seated->setup;
    char rules[TAAS_RULES_TEXT];
    database_run(db, database_query(
                         db,
                         "INSERT INTO matches (game, rules, timer, seed, seeded, started, updated)"
                         " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6)",
                         "ssilil", setup->game->name,
                         taas_rules_format(setup->game, setup->rules, rules), setup->timer_seconds,
                         (int64_t)seated->match.luck.state, seated->match.luck.source == NULL,
                         wall_clock_ms()));
    return sqlite3_last_insert_rowid(db->connection);
}

static void write_deals(journal *self, int64_t id, const match *played)
{
    for (int at = self->deal_step, number = self->deals_before + 1; at < played->step_count;
         number++) {
        char *lines = NULL;
        size_t size = 0;
        FILE *out = memory_stream(&lines, &size);
        at = step_text_write_deal(out, played, at, number);
        fclose(out);
        database_run(&self->db, database_query(&self->db, "REPLACE INTO deals VALUES (?, ?, ?)",
                                               "lis", id, number, lines));
        free(lines);
    }
}

/* The share of the other seats that this one beat, with a tie as half. */
static double placing_of(const taas_public *open, int seat)
{
    double beaten = 0;
    for (int other = 0; other < open->players; other++) {
        int lead = taas_seats_have(open->winners, seat) - taas_seats_have(open->winners, other);
        lead = lead ? lead : open->scores[other] - open->scores[seat];
        if (other != seat && lead >= 0)
            beaten += lead ? 1 : 0.5;
    }
    return beaten / (open->players - 1);
}

static void write_results(database *db, int64_t id, const table *seated)
{
    const taas_public *open = &seated->match.state.open;
    for (int seat = 0; seat < open->players; seat++) {
        const setup_seat *sitter = &seated->setup.seats[seat];
        database_run(db, database_query(db, "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
                                        "lissiid", id, seat, setup_kind_of(sitter), sitter->name,
                                        open->scores[seat], taas_seats_have(open->winners, seat),
                                        placing_of(open, seat)));
        for (int i = 0; open->game->tallies[i].name; i++)
            if (seated->match.tallies[seat][i])
                database_run(db, database_query(db, "REPLACE INTO tallies VALUES (?, ?, ?, ?)",
                                                "lisi", id, seat, open->game->tallies[i].name,
                                                seated->match.tallies[seat][i]));
    }
}

static bool write_match(journal *self, const table *seated, taas_error *error)
{
    database *db = &self->db;
    const match *played = &seated->match;
    const taas_public *open = &played->state.open;
    database_begin(db, DATABASE_WRITE);
    const int64_t id = self->id ? self->id : insert_match(db, seated);
    if (!self->id && !db->failure && lock_match(self, id, error) != LOCK_HELD)
        db->failure = SQLITE_CANTOPEN;
    write_deals(self, id, played);
    if (!self->id || open->status != TAAS_PLAYING || self->deal_step != played->deal_step)
        write_results(db, id, seated);
    database_run(
        db,
        database_query(
            db, "UPDATE matches SET updated = ?, deals = ?, moves = ?, finished = ? WHERE id = ?",
            "liiil", wall_clock_ms(), open->deals - (open->status == TAAS_PLAYING),
            played->step_count - open->deals, open->status == TAAS_MATCH_OVER, id));
    if (!database_check(db, error)) {
        if (!self->id)
            unlock(self); /* the number may go to another copy's match now */
        return false;
    }
    self->id = id;
    mark_saved(self, played);
    return true;
}

bool journal_save(journal *self, const table *seated, taas_error *error)
{
    if (self->is_stopped) {
        *error = self->why_stopped;
        return false;
    }
    if ((self->db.connection || database_open(&self->db, DATABASE_WRITE, error)) &&
        write_match(self, seated, error))
        return true;
    self->is_stopped = self->db.is_damaged;
    self->why_stopped = *error;
    /* Waiting for a database that stays locked would hold up every move. */
    if (self->db.connection)
        sqlite3_busy_timeout(self->db.connection, RETRY_PATIENCE_MS);
    return false;
}

void journal_close(journal *self)
{
    database_close(&self->db);
    unlock(self);
    *self = (journal){0};
}
