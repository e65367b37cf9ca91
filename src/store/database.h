/* Opening the database safely, and running statements on it. */
#ifndef STORE_DATABASE_H
#define STORE_DATABASE_H

#include <sqlite3.h>

#include "store/paths.h"

#define DATABASE_NAME "taas.db"

enum { DATABASE_VERSION = 2 };

enum { DATABASE_KEPT_STATEMENTS = 24 };

typedef enum database_use { DATABASE_READ, DATABASE_WRITE } database_use;

typedef struct database {
    sqlite3 *connection;
    char path[PATH_MAX];
    /* The first failure sticks: later statements do nothing until database_check is called. So a
     * row of statements needs one check, at its end. */
    int failure;
    bool is_damaged;
    struct kept_statement {
        const char *sql;
        sqlite3_stmt *statement;
    } kept[DATABASE_KEPT_STATEMENTS];
} database;

/* For reading, a database that does not exist yet opens as an empty one and is not made. One that
 * is damaged, newer or another program's is refused, and left as it was. */
bool database_open(database *self, database_use use, taas_error *error);
bool database_open_at(database *self, const char *path, database_use use, taas_error *error);
void database_close(database *self);
bool database_has_moved(const database *self);

/* `sql` is a literal, since its address finds the statement again. `types` has a letter for each
 * parameter: i for an int, l an int64_t, d a double, s a string that outlives the statement, or
 * NULL. */
sqlite3_stmt *database_query(database *self, const char *sql, const char *types, ...);

/* Steps to the next row. After the last it resets the statement and returns false. */
bool database_row(database *self, sqlite3_stmt *statement);

/* For a statement whose rows, if any, do not matter. */
void database_run(database *self, sqlite3_stmt *statement);

/* Never NULL. */
const char *database_text(sqlite3_stmt *statement, int column);

void database_begin(database *self, database_use use);

/* Commits an open transaction, or rolls it back and says what failed. */
bool database_check(database *self, taas_error *error);

#endif
