/* Adds up matches, which may finish in any order, by the group whose deals they share. */
#ifndef ARENA_LEDGER_H
#define ARENA_LEDGER_H

#include "arena/plan.h"

enum { LEDGER_WHOLE_WIN = 840 }; /* splits evenly among any number of winners */

/* What one match or several came to. */
typedef struct ledger_entry {
    int group;
    int matches;
    int deals;
    int most_points;                    /* of any seat in one deal */
    int most_tallied[TAAS_MAX_TALLIES]; /* likewise */
    struct ledger_line {
        int wins;
        int points;
        int tallies[TAAS_MAX_TALLIES];
        int moves;
        int64_t nanoseconds;
    } lines[TAAS_MAX_SEATS]; /* in the order of the list */
} ledger_entry;

/* Starts as zeros but for `players`. */
typedef struct ledger {
    int players;
    int matches;
    int64_t deals;
    int most_points;
    int most_tallied[TAAS_MAX_TALLIES];
    struct ledger_account {
        estimate_sums wins;
        estimate_sums points;
        estimate_sums tallies[TAAS_MAX_TALLIES];
        estimate_sums shares[TAAS_MAX_TALLIES];
        int64_t moves;
        int64_t nanoseconds;
    } accounts[TAAS_MAX_SEATS];
    ledger_entry *open_groups; /* those that still lack a match */
    int open_count;
    int open_capacity;
} ledger;

void ledger_add(ledger *self, const ledger_entry *played);

/* Counts the short groups too, fills in the result's figures, and frees what the ledger holds. */
void ledger_close(ledger *self, arena_result *result);

#endif
