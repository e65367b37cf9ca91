/* Writing a match into the database. */
#ifndef STORE_STORED_MATCH_H
#define STORE_STORED_MATCH_H

#include "store/database.h"
#include "table/table.h"

/* The tally that marks a seat as having had help. No game has one of that name. */
#define STORED_HELPED "helped"

/* How much of a match is stored. All zeros for none of it. */
typedef struct stored_match {
    int64_t id;
    int deal_step;    /* where the first deal stands that may have grown since */
    int deals_before; /* that one */
} stored_match;

stored_match stored_match_whole(int64_t id, const match *played);

/* Writes what is new, in the caller's transaction. The result holds once that is committed. */
stored_match stored_match_write(database *db, stored_match stored, const table *seated);

#endif
