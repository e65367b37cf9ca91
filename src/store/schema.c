#include "store/schema.h"

#include <stddef.h>

const char *const schema_steps[SCHEMA_VERSION] = {
    /* The deals are the truth. The columns from `deals` on, the seats' last three and the tallies
     * follow from them, and are kept so that lists and statistics replay nothing. */
    ("CREATE TABLE matches ("
     "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
     "  game TEXT NOT NULL,"
     "  rules TEXT NOT NULL,"
     "  timer INTEGER NOT NULL,"
     "  seed INTEGER NOT NULL," /* of the bots, and of the deals too if `seeded` */
     "  seeded INTEGER NOT NULL,"
     "  started INTEGER NOT NULL," /* milliseconds since 1970 */
     "  updated INTEGER NOT NULL,"
     "  deals INTEGER NOT NULL DEFAULT 0," /* that are over */
     "  moves INTEGER NOT NULL DEFAULT 0,"
     "  finished INTEGER NOT NULL DEFAULT 0);"
     "CREATE INDEX unfinished ON matches (updated) WHERE NOT finished;"
     "CREATE TABLE seats ("
     "  match_id INTEGER NOT NULL REFERENCES matches,"
     "  seat INTEGER NOT NULL,"
     "  kind TEXT NOT NULL," /* 'person', or a bot's level */
     "  name TEXT NOT NULL,"
     "  score INTEGER NOT NULL,"
     "  won INTEGER NOT NULL,"
     "  placing REAL NOT NULL," /* from 0 for last to 1 for first */
     "  PRIMARY KEY (match_id, seat)) WITHOUT ROWID;"
     "CREATE TABLE tallies ("
     "  match_id INTEGER NOT NULL REFERENCES matches,"
     "  seat INTEGER NOT NULL,"
     "  name TEXT NOT NULL,"
     "  count INTEGER NOT NULL,"
     "  PRIMARY KEY (match_id, seat, name)) WITHOUT ROWID;"
     "CREATE TABLE deals ("
     "  match_id INTEGER NOT NULL REFERENCES matches,"
     "  number INTEGER NOT NULL,"
     "  lines TEXT NOT NULL," /* its cards and moves, as in a record */
     "  PRIMARY KEY (match_id, number));"),

    /* The arcade's. A key is an SSH key's fingerprint, or "uid:" and a local user's number. */
    ("CREATE TABLE rooms ("
     "  code TEXT PRIMARY KEY,"
     "  match_id INTEGER REFERENCES matches,"  /* NULL until it starts */
     "  details TEXT NOT NULL) WITHOUT ROWID;" /* JSON: its settings, and each seat's key and PIN */
     "CREATE TABLE players ("
     "  key TEXT PRIMARY KEY,"
     "  name TEXT NOT NULL,"
     "  room TEXT) WITHOUT ROWID;" /* where they last sat */
     "CREATE TABLE standings ("
     "  game TEXT NOT NULL,"
     "  key TEXT NOT NULL REFERENCES players,"
     "  matches INTEGER NOT NULL,"
     "  wins INTEGER NOT NULL,"
     "  PRIMARY KEY (game, key)) WITHOUT ROWID;"
     "CREATE INDEX leaders ON standings (game, wins DESC, matches);"
     "CREATE TABLE bans (who TEXT PRIMARY KEY) WITHOUT ROWID;"), /* a key or an address */

    /* Rooms last, and a player is more than a key: `players.key` is now their identity, which is
     * the key that they first came with, or "guest:" and a number. Times are as in `matches`. */
    ("ALTER TABLE rooms RENAME TO rooms_2;"
     "CREATE TABLE rooms ("
     "  id INTEGER PRIMARY KEY," /* stays when the code changes */
     "  code TEXT NOT NULL UNIQUE,"
     "  match_id INTEGER REFERENCES matches," /* NULL between matches */
     "  visited INTEGER NOT NULL,"
     "  details TEXT NOT NULL);" /* JSON: see arcade/room/snapshot.c */
     "INSERT INTO rooms (code, match_id, visited, details)"
     "  SELECT code, match_id, 1000 * strftime('%s', 'now'), details FROM rooms_2;"
     "DROP TABLE rooms_2;"
     "CREATE INDEX room_visits ON rooms (visited);"
     "CREATE INDEX room_tables ON rooms (match_id) WHERE match_id IS NOT NULL;"
     "CREATE TABLE members ("
     "  room INTEGER NOT NULL,"
     "  player TEXT NOT NULL,"
     "  PRIMARY KEY (room, player)) WITHOUT ROWID;"
     "CREATE INDEX memberships ON members (player);"
     "INSERT INTO members SELECT id, key FROM players JOIN rooms ON code = room;"
     "CREATE TABLE chat ("
     "  room INTEGER NOT NULL,"
     "  number INTEGER NOT NULL,"
     "  player TEXT NOT NULL," /* whom it is by, or about */
     "  name TEXT NOT NULL,"   /* empty for what the room itself says */
     "  text TEXT NOT NULL,"
     "  PRIMARY KEY (room, number)) WITHOUT ROWID;"
     "CREATE INDEX speakers ON chat (player);"
     "CREATE TABLE room_matches ("
     "  match_id INTEGER PRIMARY KEY REFERENCES matches,"
     "  room INTEGER NOT NULL);"
     "CREATE INDEX past_matches ON room_matches (room);"
     "CREATE TABLE sitters ("
     "  match_id INTEGER NOT NULL REFERENCES matches,"
     "  seat INTEGER NOT NULL,"
     "  player TEXT NOT NULL,"
     "  PRIMARY KEY (match_id, seat)) WITHOUT ROWID;"
     "CREATE INDEX histories ON sitters (player, match_id);"
     "ALTER TABLE players ADD named INTEGER NOT NULL DEFAULT 1;" /* they chose it, or kept it */
     "ALTER TABLE players ADD seen INTEGER NOT NULL DEFAULT 0;"
     "ALTER TABLE players ADD pass TEXT;"     /* its BLAKE2b hash */
     "ALTER TABLE players ADD settings TEXT;" /* JSON */
     "CREATE INDEX passes ON players (pass) WHERE pass IS NOT NULL;"
     "CREATE INDEX passers_by ON players (seen)"
     "  WHERE NOT named AND room IS NULL AND settings IS NULL;"
     "CREATE TABLE links (key TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID;"
     "ALTER TABLE standings ADD rating REAL;" /* NULL until they have played another person */
     "DROP INDEX leaders;"
     "CREATE INDEX leaders ON standings (game, rating DESC);"
     "ALTER TABLE bans ADD reason TEXT NOT NULL DEFAULT '';"
     "ALTER TABLE bans ADD expires INTEGER;" /* NULL for never */
     "CREATE TABLE diary ("
     "  player TEXT NOT NULL," /* an identity, or '' at home */
     "  kind TEXT NOT NULL,"
     "  key TEXT NOT NULL,"
     "  entry TEXT NOT NULL," /* JSON: see store/diary.h */
     "  UNIQUE (player, kind, key));"
     "CREATE INDEX daily_boards ON diary (key) WHERE kind = 'daily';"
     /* 'welcome'; 'last_number', of a connection; and 'pruned_from', before which no match counts
        as abandoned. */
     "CREATE TABLE arcade (name TEXT PRIMARY KEY, value) WITHOUT ROWID;"
     "INSERT INTO arcade VALUES ('pruned_from', 1000 * strftime('%s', 'now'));"),

    /* The same tables, with the games of record version 3, whose matches an older taas would take
     * for damaged ones. */
    "",
};

static int version_of(sqlite3 *file)
{
    sqlite3_stmt *row = NULL;
    sqlite3_prepare_v2(file, "PRAGMA user_version", -1, &row, NULL);
    const int version = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int(row, 0) : 0;
    sqlite3_finalize(row);
    return version;
}

/* The steps are run again in memory, to see what they make. */
bool schema_lacks_column(sqlite3 *file)
{
    sqlite3 *model = NULL;
    sqlite3_stmt *row = NULL;
    bool lacks = false;
    const int version = version_of(file);
    sqlite3_open(":memory:", &model);
    for (int step = 0; step < version && step < SCHEMA_VERSION; step++)
        sqlite3_exec(model, schema_steps[step], NULL, NULL, NULL);
    sqlite3_prepare_v2(model,
                       "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
                       " WHERE t.type = 'table'",
                       -1, &row, NULL);
    while (!lacks && sqlite3_step(row) == SQLITE_ROW)
        lacks =
            sqlite3_table_column_metadata(file, "main", (const char *)sqlite3_column_text(row, 0),
                                          (const char *)sqlite3_column_text(row, 1), NULL, NULL,
                                          NULL, NULL, NULL) == SQLITE_ERROR;
    sqlite3_finalize(row);
    sqlite3_close(model);
    return lacks;
}
