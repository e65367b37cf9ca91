/* Requests from a room's host. */
#include <string.h>

#include "arcade/hall/requests.h"
#include "arcade/hall/running.h"
#include "arcade/hall/seating.h"
#include "cards/words.h"
#include "table/json_read.h"

static bool has_not_started(const room *at, taas_error *error)
{
    return !at->has_started || taas_fail(error, "The match has started.");
}

static bool set_players(room *at, int players, taas_error *error)
{
    table_setup *setup = &at->table.setup;
    const int before = setup->players;
    if (players >= 0 && players < before && room_people(at) >> players)
        return taas_fail(error, "Someone is sitting in that seat.");
    if (!setup_resize(setup, players, error))
        return false;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        if (seat >= players) {
            at->open = taas_seats_without(at->open, seat);
        } else if (seat >= before) {
            at->open |= taas_seat_bit(seat);
            setup_seat_bot(setup, seat, TAAS_MEDIUM);
        }
    }
    return true;
}

static bool set_seat(room *at, const json_t *message, const char *kind, taas_error *error)
{
    const bool opens = strcmp(kind, "open") == 0;
    taas_level level = TAAS_MEDIUM;
    int seat = 0;
    if (!requests_read_seat(at, message, &seat, error) ||
        (!opens && !setup_parse_level(kind, &level, error)))
        return false;
    if (taas_seats_have(room_people(at), seat))
        return taas_fail(error, "Someone is sitting in that seat.");
    setup_seat_bot(&at->table.setup, seat, level);
    at->open = opens ? at->open | taas_seat_bit(seat) : taas_seats_without(at->open, seat);
    return true;
}

static bool set_timer(table_setup *setup, const char *value, taas_error *error)
{
    int seconds = 0;
    if (!setup_parse_timer(value, &seconds, error) || seconds == 0)
        return taas_fail(error, "The timer can be 15, 30, 45 or 60.");
    setup->timer_seconds = seconds;
    return true;
}

static bool set_rules(table_setup *setup, const char *value, taas_error *error)
{
    taas_rules rules = {0};
    if (!taas_rules_parse(setup->game, value, &rules, error))
        return false;
    setup->rules = rules;
    return true;
}

bool hosting_set(peer *from, const json_t *message, taas_error *error)
{
    enum { LISTED, HELP, WAITS, RULES, TIMER, PLAYERS, SEAT, SETTINGS };
    static const char *const names[SETTINGS] = {"listed", "help",    "waits", "rules",
                                                "timer",  "players", "seat"};
    room *at = from->room;
    const char *value = json_read_text(message, "value");
    int which = 0;
    if (!words_choose(json_read_text(message, "what"), "A setting", names, SETTINGS, &which,
                      error) ||
        (which > WAITS && !has_not_started(at, error)))
        return false;
    room_mark(at, ROOM_DETAILS_CHANGED);
    switch (which) {
    case RULES:
        return set_rules(&at->table.setup, value, error);
    case TIMER:
        return set_timer(&at->table.setup, value, error);
    case PLAYERS:
        return set_players(at, json_read_number(message, "value", 0), error);
    case SEAT:
        return set_seat(at, message, value, error);
    case HELP:
        at->allows_help = json_read_flag(message, "value");
        running_note_help(at);
        return true;
    default:
        *(which == LISTED ? &at->is_listed : &at->waits_for_dropped) =
            json_read_flag(message, "value");
        return true;
    }
}

bool hosting_start(peer *from, const json_t *message, taas_error *error)
{
    (void)message;
    if (!has_not_started(from->room, error))
        return false;
    running_start(from->room, from->room->starts_ms != TABLE_NEVER);
    return true;
}

static bool read_other_person(const peer *from, const json_t *message, int *seat, taas_error *error)
{
    return requests_read_seat(from->room, message, seat, error) &&
           ((*seat != from->seat && taas_seats_have(room_people(from->room), *seat)) ||
            taas_fail(error, "That is not another person's seat."));
}

bool hosting_remove(peer *from, const json_t *message, taas_error *error)
{
    room *at = from->room;
    int seat = 0;
    if (!read_other_person(from, message, &seat, error))
        return false;
    seating_bar(at, seat);
    seating_unseat(at, seat, "The host has removed you from the room.");
    /* A game with no ruling for this leaves the seat to a bot. */
    char text[TAAS_MOVE_TEXT] = "";
    taas_move removal;
    words_append(text, sizeof text, "remove %d", seat);
    if (at->has_started && taas_move_parse(at->table.setup.game, text, &removal, error))
        running_move(at, TAAS_NO_SEAT, removal, error);
    return true;
}

bool hosting_cover(peer *from, const json_t *message, taas_error *error)
{
    room *at = from->room;
    int seat = 0;
    if (!read_other_person(from, message, &seat, error))
        return false;
    if (!at->has_started || at->seats[seat].sitter)
        return taas_fail(error,
                         "A bot can stand in only for someone who has dropped out of a match.");
    table_cover(&at->table, at->table.covered | taas_seat_bit(seat), hall_now(from->hall));
    room_mark(at, ROOM_DETAILS_CHANGED);
    return true;
}
