/* What taas remembers of a player besides their matches: lessons, daily deals, reviews and puzzles.
 * An entry is a small JSON object under a kind and a key. Of each kind only the latest are kept. */
#ifndef STORE_DIARY_H
#define STORE_DIARY_H

#include <jansson.h>

#include "store/database.h"

typedef enum diary_kind {
    DIARY_LESSON,  /* by "GAME/TITLE": {} */
    DIARY_DAILY,   /* by "GAME/2026-12-25": see coach/daily.h. The first is never replaced */
    DIARY_REVIEW,  /* by a hash of the deal: "game", "choices", "good", and "habits" by title */
    DIARY_MISTAKE, /* a position to try again, and when */
    DIARY_PUZZLES, /* by game: how far they have got */
    DIARY_DAILY_RECORD, /* by the daily deal's key: its "text" */
} diary_kind;
enum { DIARY_KINDS = DIARY_DAILY_RECORD + 1, DIARY_KEY_SIZE = 96, DIARY_LONGEST_RECORD = 5000 };

extern const char *const diary_kind_names[DIARY_KINDS];

/* At home there is one diary, whatever its owner is called. */
#define DIARY_AT_HOME ""

/* An object of the entries by key, in the order in which they were first written. */
json_t *diary_select(database *db, const char *player, diary_kind kind);

/* A NULL `entry` deletes. False, with nothing done, for one that is too large for its kind. */
bool diary_update(database *db, const char *player, diary_kind kind, const char *key,
                  const json_t *entry, taas_error *error);

/* The same two for the user's own database. Reading gives what it could of each kind, even if it
 * fails. */
bool diary_read_at_home(const diary_kind *kinds, int count, json_t **entries, taas_error *error);
bool diary_write_at_home(diary_kind kind, const char *key, const json_t *entry, taas_error *error);

#endif
