#include "cli/server/status.h"

#include <stdio.h>
#include <time.h>

#include "arcade/room_info.h"
#include "table/json_read.h"

static void print_room(const json_t *described)
{
    room_info info;
    taas_error error;
    if (!room_info_read(described, &info, &error))
        return;
    printf("  %s  %-9s %-8s", info.code, info.setup.game->title, room_info_stage(&info));
    for (int seat = 0; seat < info.setup.players; seat++) {
        const setup_seat *sitter = &info.setup.seats[seat];
        const char *name = sitter->is_bot ? taas_level_names[sitter->level] : sitter->name;
        const char *absence = taas_seats_have(info.removed, seat) ? " (removed)" : " (away)";
        printf("%s %s%s", seat ? "," : "", taas_seats_have(info.open, seat) ? "-" : name,
               sitter->is_bot || taas_seats_have(info.present, seat) ? "" : absence);
    }
    putchar('\n');
}

static void print_ban(const char *who, const json_t *details)
{
    const char *reason = json_read_text(details, "reason");
    const time_t expires = (time_t)json_integer_value(json_object_get(details, "expires"));
    struct tm local;
    char until[64] = "";
    if (expires && localtime_r(&expires, &local))
        strftime(until, sizeof until, " until %Y-%m-%d %H:%M %Z", &local);
    printf("Banned: %s%s%s%s%s\n", who, until, *reason ? " (" : "", reason, *reason ? ")" : "");
}

static void print_bans(const json_t *status)
{
    const json_t *details = json_object_get(status, "ban_details");
    const json_t *bans = json_object_get(status, "bans");
    for (size_t i = 0; i < json_array_size(details); i++)
        print_ban(json_read_text(json_array_get(details, i), "who"), json_array_get(details, i));
    /* The hall may be of a release that has only the list. */
    for (size_t i = 0; !details && i < json_array_size(bans); i++)
        print_ban(json_string_value(json_array_get(bans, i)), NULL);
}

void status_print(const json_t *status)
{
    const json_t *rooms = json_object_get(status, "rooms");
    const json_t *players = json_object_get(status, "players");
    const json_t *latency = json_object_get(status, "latency");
    printf("Rooms: %zu\n", json_array_size(rooms));
    for (size_t i = 0; i < json_array_size(rooms); i++)
        print_room(json_array_get(rooms, i));
    if (json_object_get(status, "stored_rooms"))
        printf("Stored rooms: %d\n", json_read_number(status, "stored_rooms", 0));
    printf("Players: %zu\n", json_array_size(players));
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        printf("  %5d  %-5s  %s  %s  %s\n", json_read_number(player, "id", 0),
               json_read_text(player, "room"), json_read_text(player, "name"),
               json_read_text(player, "address"), json_read_text(player, "key"));
    }
    print_bans(status);
    printf("Latency in the hall: median %.2f ms, 99th percentile %.2f ms, moves so far: %d\n",
           json_number_value(json_object_get(latency, "median_ms")),
           json_number_value(json_object_get(latency, "p99_ms")),
           json_read_number(latency, "moves", 0));
    if (!json_read_flag(status, "saving"))
        printf("Matches are not being saved. %s\n", json_read_text(status, "trouble"));
}
