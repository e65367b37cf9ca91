/* Requests that make, find and enter rooms. */
#include <string.h>

#include "arcade/hall/players.h"
#include "arcade/hall/requests.h"
#include "arcade/hall/running.h"
#include "arcade/hall/seating.h"
#include "arcade/hall/telling.h"
#include "table/json_read.h"

enum {
    USUAL_TIMER = 30,
    SOLO_TIMER = 60,
    TEN_MINUTES_MS = 600000,
    LISTED_ROOMS = 20,
    MAX_SPECTATORS = 50
};

bool lobby_name(peer *from, const json_t *message, taas_error *error)
{
    (void)error;
    players_rename(from, json_read_text(message, "name"));
    players_remember(from);
    peer_send(from, json_pack("{ss ss}", "type", "named", "name", from->name));
    return true;
}

static bool is_in_the_lobby(const peer *from, taas_error *error)
{
    return !from->room || taas_fail(error, "You are in a room already.");
}

static room *open_room(peer *from, const json_t *message, taas_error *error)
{
    hall *owner = from->hall;
    const int *limits = owner->options->limits;
    taas_rules rules;
    const taas_game *game = taas_game_find(json_read_text(message, "game"), &rules, error);
    if (!game || !is_in_the_lobby(from, error))
        return NULL;
    if (owner->room_count >= limits[LIMIT_ROOMS] ||
        !allowance_take(&from->origin->new_rooms, 1, limits[LIMIT_NEW_ROOMS], TEN_MINUTES_MS,
                        hall_now(owner))) {
        taas_fail(error, "Too many rooms for now. Join one, or try again soon.");
        return NULL;
    }
    table_setup setup;
    setup_default(&setup, game, SETUP_NAMELESS);
    setup_seat_bot(&setup, 0, TAAS_MEDIUM);
    setup.rules = rules;
    setup.timer_seconds = USUAL_TIMER;
    room *made = room_new(owner, &setup, NULL);
    made->open = (taas_seats)((1U << setup.players) - 1);
    made->is_listed = true;
    made->host = 0;
    seating_join(made, from);
    return made;
}

bool lobby_create(peer *from, const json_t *message, taas_error *error)
{
    return open_room(from, message, error) != NULL;
}

/* The one that starts soonest. Just after a restart, its people may be about to come back. */
static room *find_quick_room(const peer *player, const taas_game *game)
{
    const int64_t now = hall_now(player->hall);
    room *found = NULL;
    for (room *each = TAILQ_FIRST(&player->hall->rooms); each; each = TAILQ_NEXT(each, link))
        if (each->starts_ms < (found ? found->starts_ms : TABLE_NEVER) &&
            each->table.setup.game == game && each->open && !each->is_closed &&
            (room_present(each) ||
             (each->is_restored && room_people(each) && now < each->starts_ms)) &&
            !seating_is_barred(each, player) && seating_of_key(each, player->key) == TAAS_NO_SEAT)
            found = each;
    return found;
}

bool lobby_quick(peer *from, const json_t *message, taas_error *error)
{
    taas_rules rules;
    const taas_game *game = taas_game_find(json_read_text(message, "game"), &rules, error);
    if (!game || !is_in_the_lobby(from, error))
        return false;
    room *waiting = find_quick_room(from, game);
    if (waiting)
        return seating_join(waiting, from);
    room *made = open_room(from, message, error);
    if (made) {
        made->starts_ms = hall_now(from->hall) + ROOM_QUICK_WAIT_MS;
        made->waits_for_dropped = false; /* strangers do not wait for each other */
    }
    return made != NULL;
}

bool lobby_solo(peer *from, const json_t *message, taas_error *error)
{
    taas_level level = TAAS_MEDIUM;
    room *made = setup_parse_level(json_read_text(message, "level"), &level, error)
                     ? open_room(from, message, error)
                     : NULL;
    if (!made)
        return false;
    for (int seat = 1; seat < made->table.setup.players; seat++)
        setup_seat_bot(&made->table.setup, seat, level);
    made->table.setup.timer_seconds = SOLO_TIMER;
    made->is_listed = false;
    made->waits_for_dropped = false; /* with nobody else there, the table simply stands still */
    running_start(made, true);
    return true;
}

/* A guess is paid for first and refunded if right, so that nobody can guess on past the limit. */
static bool pay_for_guess(hall *owner, allowance *guesses, taas_error *error)
{
    return allowance_take(guesses, 1, owner->options->limits[LIMIT_WRONG_GUESSES], TEN_MINUTES_MS,
                          hall_now(owner)) ||
           taas_fail(error, "Too many wrong codes or PINs. Wait a minute.");
}

static bool return_by_pin(peer *from, room *wanted, const json_t *message, taas_error *error)
{
    int seat = 0;
    if (!requests_read_seat(wanted, message, &seat, error))
        return false;
    room_seat *place = &wanted->seats[seat];
    if (!taas_seats_have(room_people(wanted), seat))
        return taas_fail(error, "That seat is no longer a person's.");
    /* The seat has an allowance too, against guessing from many addresses. */
    if (!pay_for_guess(from->hall, &from->origin->guesses, error) ||
        !pay_for_guess(from->hall, &place->guesses, error))
        return false;
    if (strcmp(place->pin, json_read_text(message, "pin")) != 0)
        return taas_fail(error, "That is not the seat's PIN.");
    from->origin->guesses.spent--;
    place->guesses.spent--;
    seating_return(wanted, from, seat);
    return true;
}

static bool watch(peer *from, room *wanted, taas_error *error)
{
    int spectators = 0;
    for (const peer *each = LIST_FIRST(&wanted->peers); each; each = LIST_NEXT(each, room_link))
        spectators += each->seat == TAAS_NO_SEAT;
    if (spectators >= MAX_SPECTATORS)
        return taas_fail(error, "That room has as many spectators as it can hold.");
    seating_watch(wanted, from);
    return true;
}

bool lobby_join(peer *from, const json_t *message, taas_error *error)
{
    char code[WIRE_CODE_SIZE];
    if (!is_in_the_lobby(from, error))
        return false;
    if (!wire_parse_code(json_read_text(message, "code"), code))
        return taas_fail(error, "A room's code is %d letters.", WIRE_CODE_LENGTH);
    room *wanted = room_find(from->hall, code);
    /* A key is no guess, so a neighbour's wrong codes never keep its owner out. */
    const int own_seat =
        wanted && !wanted->is_closed ? seating_of_key(wanted, from->key) : TAAS_NO_SEAT;
    if (own_seat != TAAS_NO_SEAT && !json_read_flag(message, "watch")) {
        seating_return(wanted, from, own_seat);
        return true;
    }
    if (!pay_for_guess(from->hall, &from->origin->guesses, error))
        return false;
    if (!wanted || wanted->is_closed)
        return taas_fail(error, "There is no room %s.", code);
    from->origin->guesses.spent--;
    if (seating_is_barred(wanted, from))
        return taas_fail(error, "The host has removed you from that room.");
    if (json_read_flag(message, "watch"))
        return watch(from, wanted, error);
    if (json_object_get(message, "pin"))
        return return_by_pin(from, wanted, message, error);

    /* While someone is away, whoever comes may be them. */
    const bool may_be_returning =
        room_people(wanted) != room_present(wanted) && !json_read_flag(message, "new");
    if (wanted->has_started || may_be_returning || !seating_join(wanted, from))
        peer_send(from, json_pack("{ss so}", "type", "choose", "room", telling_describe(wanted)));
    return true;
}

bool lobby_leave(peer *from, const json_t *message, taas_error *error)
{
    (void)message;
    (void)error;
    seating_leave(from, SEATING_CHOSE_TO);
    peer_notify(from, "left", "");
    return true;
}

bool lobby_rooms(peer *from, const json_t *message, taas_error *error)
{
    (void)message;
    (void)error;
    json_t *rooms = json_array();
    for (int started = 0; started < 2; started++)
        for (const room *each = TAILQ_FIRST(&from->hall->rooms);
             each && json_array_size(rooms) < LISTED_ROOMS; each = TAILQ_NEXT(each, link))
            if (each->is_listed && each->has_started == started && !each->is_closed &&
                room_present(each))
                json_array_append_new(rooms, telling_describe(each));
    peer_send(from, json_pack("{ss so}", "type", "rooms", "list", rooms));
    return true;
}

bool lobby_leaders(peer *from, const json_t *message, taas_error *error)
{
    (void)message;
    (void)error;
    peer_send(from, json_pack("{ss so}", "type", "leaders", "list", players_leaders(from->hall)));
    return true;
}
