#include "arcade/hall/players.h"

#include <stdio.h>
#include <string.h>

#include "arcade/hall/fingerprint.h"
#include "arcade/hall/seating.h"
#include "cards/words.h"
#include "table/json_read.h"
#include "table/text.h"

void players_rename(peer *player, const char *wanted)
{
    taas_error unfit;
    char name[SETUP_NAME_SIZE];
    text_clean(wanted, name, sizeof name, WIRE_NAME_CELLS);
    for (char *comma = name; (comma = strchr(comma, ','));)
        *comma = ' ';
    /* On every screen "You" is whoever is looking. */
    if (!setup_parse_name(name, player->name, &unfit) || text_same(player->name, SETUP_NAMELESS))
        words_copy(player->name, sizeof player->name, "Guest");
}

void players_remember(peer *player)
{
    if (!*player->key)
        return;
    database *db = hall_database(player->hall);
    database_run(db, database_query(db,
                                    "INSERT INTO players VALUES (?1, ?2, ?3) ON CONFLICT (key)"
                                    " DO UPDATE SET name = ?2, room = coalesce(?3, room)",
                                    "sss", player->key, player->name,
                                    player->seat == TAAS_NO_SEAT ? NULL : player->room->code));
}

/* From "ssh-ed25519 AAAA...". A key that cannot be read leaves its owner a guest. */
static void take_fingerprint(peer *player, const char *public_key)
{
    char type[96];
    words_copy(type, sizeof type, public_key);
    type[strcspn(type, " ")] = '\0';
    ssh_key key = NULL;
    if (*type)
        ssh_pki_import_pubkey_base64(words_skip_space(public_key + strlen(type)),
                                     ssh_key_type_from_name(type), &key);
    fingerprint_of(key, player->key, sizeof player->key);
    ssh_key_free(key);
}

static void identify(peer *player, const json_t *hello)
{
    const char *address = json_read_text(hello, "address");
    players_rename(player, json_read_text(hello, "name"));
    if (player->is_trusted && *address) {
        text_clean(address, player->address, sizeof player->address, WIRE_ADDRESS_SIZE);
        take_fingerprint(player, json_read_text(hello, "key"));
        return;
    }
    snprintf(player->key, sizeof player->key, "uid:%u", player->uid);
    words_copy(player->address, sizeof player->address, player->key);
}

static const char *refusal(peer *player, const hall_origin *origin)
{
    hall *owner = player->hall;
    const int *limits = owner->options->limits;
    bool banned = false;
    for (sqlite3_stmt *row = database_query(&owner->db, "SELECT 1 FROM bans WHERE who IN (?, ?)",
                                            "ss", player->key, player->address);
         database_row(&owner->db, row);)
        banned = true;
    if (banned)
        return "You are banned from this arcade.";
    if (owner->peer_count > limits[LIMIT_CONNECTIONS])
        return "The arcade is full. Try again soon.";
    return origin->connections >= limits[LIMIT_PER_ADDRESS]
               ? "Too many connections from your address."
               : NULL;
}

void players_greet(peer *player, const json_t *hello)
{
    hall *owner = player->hall;
    identify(player, hello);
    hall_origin *origin = &owner->origins[hall_bucket(owner, player->address)];
    const char *why_not = refusal(player, origin);
    if (why_not) {
        peer_dismiss(player, why_not);
        return;
    }
    player->is_greeted = true;
    player->origin = origin;
    origin->connections++;

    const room *last = NULL;
    for (sqlite3_stmt *row = database_query(
             &owner->db, "SELECT name, room FROM players WHERE key = ?", "s", player->key);
         database_row(&owner->db, row);) {
        players_rename(player, database_text(row, 0));
        last = room_find(owner, database_text(row, 1));
    }
    players_remember(player);
    const bool has_seat = last && seating_of_key(last, player->key) != TAAS_NO_SEAT;
    peer_send(player, json_pack("{ss si ss sb ss ss}", "type", "welcome", "version", WIRE_VERSION,
                                "name", player->name, "has_key", *player->key != '\0', "invite",
                                owner->options->invite, "seat_in", has_seat ? last->code : ""));
    arcade_log("Player %d, %s, came from %s%s%s.", player->id, player->name, player->address,
               *player->key ? " with " : "", player->key);
}

void players_count_result(room *finished)
{
    database *db = hall_database(finished->hall);
    const taas_public *open = room_public(finished);
    for (int seat = 0; seat < open->players; seat++)
        if (*finished->seats[seat].key)
            database_run(db,
                         database_query(
                             db,
                             "INSERT INTO standings VALUES (?1, ?2, 1, ?3) ON CONFLICT (game, key)"
                             " DO UPDATE SET matches = matches + 1, wins = wins + ?3",
                             "ssi", open->game->name, finished->seats[seat].key,
                             taas_seats_have(open->winners, seat)));
}

json_t *players_leaders(hall *owner)
{
    json_t *leaders = json_array();
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        for (sqlite3_stmt *row =
                 database_query(&owner->db,
                                "SELECT name, wins, matches FROM standings JOIN players USING (key)"
                                " WHERE game = ? ORDER BY wins DESC, matches LIMIT 10",
                                "s", taas_games[i]->name);
             database_row(&owner->db, row);)
            json_array_append_new(leaders, json_pack("{ss ss si si}", "game", taas_games[i]->title,
                                                     "name", database_text(row, 0), "wins",
                                                     sqlite3_column_int(row, 1), "matches",
                                                     sqlite3_column_int(row, 2)));
    return leaders;
}
