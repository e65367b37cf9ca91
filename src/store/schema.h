/* The database's tables, as the steps that made each version. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include <sqlite3.h>
#include <stdbool.h>

enum { SCHEMA_VERSION = 4 };

/* Entry N takes a database from version N to the next. Add entries; never change one. */
extern const char *const schema_steps[SCHEMA_VERSION];

/* Whether a table or column that the file's own version should have is certainly gone. */
bool schema_lacks_column(sqlite3 *file);

#endif
