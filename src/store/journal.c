#include "store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "store/history.h"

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
    self->stored = stored_match_whole(id, &seated->match);
    return true;
}

static bool write_match(journal *self, const table *seated, taas_error *error)
{
    database *db = &self->db;
    const bool is_new = self->stored.id == 0;
    database_begin(db, DATABASE_WRITE);
    const stored_match written = stored_match_write(db, self->stored, seated);
    if (is_new && !db->failure && lock_match(self, written.id, error) != LOCK_HELD)
        db->failure = SQLITE_CANTOPEN;
    if (!database_check(db, error)) {
        if (is_new)
            unlock(self); /* the number may go to another copy's match now */
        return false;
    }
    self->stored = written;
    return true;
}

bool journal_save(journal *self, const table *seated, taas_error *error)
{
    if (self->is_stopped) {
        *error = self->why_stopped;
        return false;
    }
    /* If the file has been deleted or moved, the match goes whole into a new one. */
    if (database_has_moved(&self->db))
        journal_close(self);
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
