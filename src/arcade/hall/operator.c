/* Requests from whoever runs the arcade. Each is answered with "done" or "status". */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/hall/requests.h"
#include "arcade/hall/telling.h"
#include "cards/words.h"
#include "table/json_read.h"
#include "table/text.h"

static int compare_latencies(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static json_t *describe_latency(const hall *owner)
{
    uint32_t sorted[HALL_LATENCIES];
    const size_t count = owner->moves < HALL_LATENCIES ? (size_t)owner->moves : HALL_LATENCIES;
    memcpy(sorted, owner->latencies_us, sizeof sorted);
    qsort(sorted, count, sizeof *sorted, compare_latencies);
    const size_t median = count / 2;
    const size_t nearly_all = count * 99 / 100;
    return json_pack("{sf sf sI}", "median_ms", sorted[median] / 1e3, "p99_ms",
                     sorted[nearly_all] / 1e3, "moves", (json_int_t)owner->moves);
}

bool operator_status(peer *from, const json_t *message, taas_error *error)
{
    (void)message;
    (void)error;
    hall *owner = from->hall;
    json_t *rooms = json_array();
    json_t *players = json_array();
    json_t *bans = json_array();
    for (const room *each = TAILQ_FIRST(&owner->rooms); each; each = TAILQ_NEXT(each, link)) {
        json_t *described = telling_describe(each);
        json_object_set_new(described, "match", json_integer(each->stored.id));
        json_array_append_new(rooms, described);
    }
    for (const peer *each = LIST_FIRST(&owner->peers); each; each = LIST_NEXT(each, link))
        if (each->is_greeted)
            json_array_append_new(players,
                                  json_pack("{si ss ss ss ss}", "id", each->id, "name", each->name,
                                            "address", each->address, "key", each->key, "room",
                                            each->room ? each->room->code : ""));
    for (sqlite3_stmt *row = database_query(&owner->db, "SELECT who FROM bans", "");
         database_row(&owner->db, row);)
        json_array_append_new(bans, json_string(database_text(row, 0)));
    peer_send(from,
              json_pack("{ss si si sb so so so so}", "type", "status", "version", WIRE_VERSION,
                        "hall_pid", (int)getpid(), "saving", owner->is_saving, "rooms", rooms,
                        "players", players, "bans", bans, "latency", describe_latency(owner)));
    return true;
}

static bool is_called(const peer *player, const char *who)
{
    uint64_t id = 0;
    if (!player->is_greeted || !*who)
        return false;
    if (words_number(who, INT32_MAX, &id))
        return id == (uint64_t)player->id;
    return text_same(who, player->name) || strcmp(who, player->key) == 0 ||
           strcmp(who, player->address) == 0;
}

static void ban(hall *owner, const char *who)
{
    database *db = hall_database(owner);
    database_run(db, database_query(db, "REPLACE INTO bans VALUES (?)", "s", who));
    arcade_log("Banned %s.", who);
}

static int dismiss_all_called(hall *owner, const char *who, bool bans)
{
    int count = 0;
    for (peer *each = LIST_FIRST(&owner->peers), *next = NULL; each; each = next) {
        next = LIST_NEXT(each, link);
        if (!is_called(each, who))
            continue;
        if (bans)
            ban(owner, *each->key ? each->key : each->address);
        peer_dismiss(each, bans ? "You are banned from this arcade."
                                : "The operator has disconnected you.");
        count++;
    }
    return count;
}

static bool report(peer *from, const char *verb, int count)
{
    char text[64] = "";
    words_append(text, sizeof text, "%s %d player%s.", verb, count, count == 1 ? "" : "s");
    peer_notify(from, "done", text);
    return true;
}

bool operator_kick(peer *from, const json_t *message, taas_error *error)
{
    const int count = dismiss_all_called(from->hall, json_read_text(message, "who"), false);
    return count ? report(from, "Disconnected", count)
                 : taas_fail(error, "No such player is connected.");
}

static bool is_key_or_address(const char *who)
{
    unsigned char bytes[16];
    return strncmp(who, "SHA256:", 7) == 0 || strncmp(who, "uid:", 4) == 0 ||
           uv_inet_pton(AF_INET, who, bytes) == 0 || uv_inet_pton(AF_INET6, who, bytes) == 0;
}

bool operator_ban(peer *from, const json_t *message, taas_error *error)
{
    const char *who = json_read_text(message, "who");
    const int count = dismiss_all_called(from->hall, who, true);
    if (is_key_or_address(who))
        ban(from->hall, who);
    else if (count == 0)
        return taas_fail(error,
                         "No such player is connected, and that is not a key or an address.");
    return report(from, "Banned. Disconnected", count);
}

bool operator_unban(peer *from, const json_t *message, taas_error *error)
{
    database *db = hall_database(from->hall);
    database_run(db, database_query(db, "DELETE FROM bans WHERE who = ?", "s",
                                    json_read_text(message, "who")));
    if (sqlite3_changes(db->connection) == 0)
        return taas_fail(error, "There is no such ban: the status lists them.");
    peer_notify(from, "done", "The ban is lifted.");
    return true;
}

bool operator_advance(peer *from, const json_t *message, taas_error *error)
{
    hall *owner = from->hall;
    if (!owner->options->test_clock)
        return taas_fail(error, "The clock can be moved only with --test-clock.");
    owner->clock_offset_ms += abs(json_read_number(message, "ms", 0) % INT32_MAX);
    for (room *each = TAILQ_FIRST(&owner->rooms); each; each = TAILQ_NEXT(each, link))
        room_mark(each, ROOM_DETAILS_CHANGED); /* so that the countdowns are told again */
    from->active_ms = hall_now(owner);
    peer_sweep_idle(owner);
    peer_notify(from, "done", "");
    return true;
}
