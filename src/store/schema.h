#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include "store/database.h"

/* Entry N takes a database from version N to the next. Add entries; never change one. */
extern const char *const schema_steps[DATABASE_VERSION];

#endif
