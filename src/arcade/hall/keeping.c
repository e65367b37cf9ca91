#include "arcade/hall/keeping.h"

#include <stdlib.h>

#include "arcade/hall/players.h"
#include "arcade/hall/telling.h"
#include "arcade/room_card.h"
#include "cards/words.h"
#include "store/history.h"
#include "table/json_read.h"

bool keeping_open(database *db, const arcade_options *options, taas_error *error)
{
    enum { BUSY_MS = 50 };
    char path[PATH_MAX];
    if (!database_open_at(db, arcade_path(options, "taas/" DATABASE_NAME, path), DATABASE_WRITE,
                          error))
        return false;
    /* Waiting for the disk at every commit would hold up every table. A killed hall still loses
     * nothing; a power cut can lose the last few moves. */
    database_run(db, database_query(db, "PRAGMA synchronous = NORMAL", ""));
    sqlite3_busy_timeout(db->connection, BUSY_MS);
    return database_check(db, error);
}

static void write_details(const room *self, database *db)
{
    json_t *secrets = json_array();
    for (int seat = 0; seat < self->table.setup.players; seat++)
        json_array_append_new(secrets, json_pack("{ss ss}", "key", self->seats[seat].key, "pin",
                                                 self->seats[seat].pin));
    json_t *details = json_pack("{so so sb}", "room", telling_describe(self), "seats", secrets,
                                "quick", self->starts_ms != TABLE_NEVER);
    char *text = json_dumps(details, JSON_COMPACT);
    database_run(db, database_query(db, "REPLACE INTO rooms VALUES (?, nullif(?, 0), ?)", "sls",
                                    self->code, self->storing.id, text));
    free(text);
    json_decref(details);
}

void keeping_write(room *self)
{
    self->storing = self->stored;
    self->has_unsaved_details |= (self->changes & ROOM_DETAILS_CHANGED) != 0;
    self->has_unsaved_moves |= (self->changes & ROOM_TABLE_CHANGED) != 0;
    if (!self->has_unsaved_details && !self->has_unsaved_moves)
        return;
    database *db = hall_database(self->hall);
    if (self->has_unsaved_moves)
        self->storing = stored_match_write(db, self->stored, &self->table);
    if (self->has_unsaved_result && room_public(self)->status == TAAS_MATCH_OVER)
        players_count_result(self);
    if (self->is_closed)
        database_run(db, database_query(db, "DELETE FROM rooms WHERE code = ?", "s", self->code));
    else if (self->has_unsaved_details)
        write_details(self, db);
}

void keeping_settle(room *self, bool committed)
{
    if (!committed)
        return;
    self->stored = self->storing;
    self->has_unsaved_details = self->has_unsaved_moves = self->has_unsaved_result = false;
}

static void restore_seats(room *self, const room_card *card, const json_t *secrets)
{
    self->open = card->open;
    self->removed = card->removed;
    self->table.covered = card->covered;
    self->host = card->host;
    self->is_listed = card->is_listed;
    self->waits_for_dropped = card->waits_for_dropped;
    self->allows_help = card->allows_help;
    self->is_restored = true;
    for (size_t seat = 0; seat < (size_t)card->setup.players; seat++) {
        room_seat *place = &self->seats[seat];
        words_copy(place->key, sizeof place->key,
                   json_read_text(json_array_get(secrets, seat), "key"));
        words_copy(place->pin, sizeof place->pin,
                   json_read_text(json_array_get(secrets, seat), "pin"));
    }
}

static bool restore_room(hall *owner, int64_t match_id, const json_t *details, taas_error *error)
{
    room_card card;
    table loaded = {0};
    if (!room_card_read(json_object_get(details, "room"), &card, error) ||
        (match_id && !history_load_from(&owner->db, match_id, &loaded, error))) {
        table_close(&loaded);
        return false;
    }
    room *self = room_new(owner, &card.setup, card.code);
    if (match_id) {
        self->table = loaded;
        self->has_started = true;
        self->deals_begun = 1;
        self->match_goes_on = room_public(self)->status != TAAS_MATCH_OVER;
        self->stored = stored_match_whole(match_id, &loaded.match);
    }
    restore_seats(self, &card, json_object_get(details, "seats"));
    if (match_id)
        table_resume(&self->table, hall_now(owner));
    if (json_read_flag(details, "quick"))
        self->starts_ms = hall_now(owner) + ROOM_QUICK_WAIT_MS;
    room_mark(self, ROOM_TIME_PASSED);
    return true;
}

void keeping_restore(hall *owner)
{
    database *db = &owner->db;
    for (sqlite3_stmt *row = database_query(db, "SELECT match_id, details FROM rooms", "");
         database_row(db, row);) {
        json_t *details = json_loads(database_text(row, 1), 0, NULL);
        taas_error error;
        /* The cause is not logged, since it may name a card. */
        if (!restore_room(owner, sqlite3_column_int64(row, 0), details, &error))
            arcade_log("The room of match %d is damaged, and is passed over.",
                       sqlite3_column_int(row, 0));
        json_decref(details);
    }
    if (owner->room_count)
        arcade_log("Rooms restored: %d.", owner->room_count);
}
