#include "store/schema.h"

const char *const schema_steps[DATABASE_VERSION] = {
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
};
