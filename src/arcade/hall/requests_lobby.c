/* Requests that any player may make: those that make, find, enter and leave rooms. */
#include <stdio.h>
#include <string.h>

#include "arcade/hall/broadcast.h"
#include "arcade/hall/directory.h"
#include "arcade/hall/lobby.h"
#include "arcade/hall/players.h"
#include "arcade/room/room_step.h"
#include "base/rng.h"
#include "cast/cast.h"
#include "table/json_read.h"

enum { SOLO_TIMER = 60, TEN_MINUTES_MS = 600000, LISTED_ROOMS = 20 };

static bool is_in_the_lobby(const request *asked, taas_error *error)
{
    return !asked->room || taas_fail(error, "You are in a room already.");
}

static void connect_to(const request *asked, hall_room *place)
{
    rooms_enter(place, asked->from);
    persist_note_player(&asked->hall->persist, asked->from, "room", place->room.code);
}

static void enter(const request *asked, hall_room *place)
{
    room_enter(&place->room, &asked->from->person, json_read_flag(asked->message, "watch"),
               asked->now);
    connect_to(asked, place);
}

static bool read_setup(const request *asked, table_setup *setup, taas_error *error)
{
    taas_rules rules;
    const taas_game *game = taas_game_find(json_read_text(asked->message, "game"), &rules, error);
    if (!game || !is_in_the_lobby(asked, error))
        return false;
    setup_default(setup, game, SETUP_NAMELESS);
    setup_seat_bot(setup, 0, TAAS_MEDIUM);
    setup_invite_bots(setup, cast_today());
    setup->rules = rules;
    setup->timer_seconds = room_usual_timer(game);
    return true;
}

/* The sender sits down as its owner. */
static room *open_room(const request *asked, const table_setup *setup, taas_error *error)
{
    hall *self = asked->hall;
    char code[WIRE_CODE_SIZE];
    if (!directory_has_space(self, error) || !directory_choose_code(self, code, error))
        return NULL;
    if (!allowance_take(&asked->from->origin->new_rooms, 1,
                        hall_limit(&self->context, LIMIT_NEW_ROOMS), TEN_MINUTES_MS, asked->now)) {
        taas_fail(error, "Too many rooms for now. Join one, or try again soon.");
        return NULL;
    }
    room made;
    room_init(&made, code, setup, rng_from_system());
    room_enter(&made, &asked->from->person, false, asked->now);
    connect_to(asked, rooms_add(&self->rooms, &made));
    return &asked->from->room->room;
}

static bool on_create(const request *asked, taas_error *error)
{
    table_setup setup;
    return read_setup(asked, &setup, error) && open_room(asked, &setup, error);
}

static bool takes_stranger(const room *self, const room_person *person)
{
    taas_error refusal;
    return room_present(self) && self->open && self->options.is_listed &&
           room_admits(self, person, &refusal) &&
           !room_is_here(room_member_like(self, person->identity));
}

/* The one that starts soonest. */
static hall_room *find_quick_room(const request *asked, const taas_game *game)
{
    hall_room *found = NULL;
    for (hall_room *each = list_first(&asked->hall->rooms.open); each;
         each = list_next(&each->link))
        if (each->room.timers.starts_at < (found ? found->room.timers.starts_at : TABLE_NEVER) &&
            each->room.table.setup.game == game &&
            takes_stranger(&each->room, &asked->from->person))
            found = each;
    return found;
}

static bool on_quick(const request *asked, taas_error *error)
{
    table_setup setup;
    if (!read_setup(asked, &setup, error))
        return false;
    hall_room *waiting = find_quick_room(asked, setup.game);
    if (waiting) {
        enter(asked, waiting);
        return true;
    }
    room *made = open_room(asked, &setup, error);
    if (made)
        room_make_quick(made, asked->now);
    return made != NULL;
}

static bool on_solo(const request *asked, taas_error *error)
{
    table_setup setup;
    taas_level level = TAAS_MEDIUM;
    if (!setup_parse_level(json_read_text(asked->message, "level"), &level, error) ||
        !read_setup(asked, &setup, error))
        return false;
    for (int seat = 1; seat < setup.players; seat++)
        setup_seat_bot(&setup, seat, level);
    setup.timer_seconds = SOLO_TIMER;
    if (json_object_get(asked->message, "timer") &&
        !setup_parse_timer(json_read_text(asked->message, "timer"), &setup.timer_seconds, error))
        return false;
    room *made = open_room(asked, &setup, error);
    if (made)
        room_start_alone(made, asked->now);
    return made != NULL;
}

/* By their number, or else by their seat. */
static room_member *member_named(const request *asked, const room *wanted)
{
    if (json_object_get(asked->message, "person"))
        return room_member_numbered(wanted,
                                    json_read_number(asked->message, "person", ROSTER_NONE));
    return room_member_at(wanted, json_read_number(asked->message, "seat", TAAS_NO_SEAT));
}

static bool return_by_pin(const request *asked, hall_room *wanted, taas_error *error)
{
    allowance *by_address = &asked->from->origin->guesses;
    room_member *member = member_named(asked, &wanted->room);
    if (!member)
        return taas_fail(error, "That seat is no longer a person's.");
    /* The member has an allowance too, against guessing from many addresses. */
    char which[32];
    snprintf(which, sizeof which, "%s %d", wanted->room.code,
             room_number_of(&wanted->room, member));
    allowance *by_member = &asked->hall->pin_guesses[hall_bucket(&asked->hall->context, which)];
    if (!players_pay_for_guess(asked->hall, by_address, error) ||
        !players_pay_for_guess(asked->hall, by_member, error))
        return false;
    if (strcmp(member->pin, json_read_text(asked->message, "pin")) != 0)
        return taas_fail(error, "That is not the seat's PIN.");
    by_address->spent--;
    by_member->spent--;
    room_return(&wanted->room, &asked->from->person, member, asked->now);
    connect_to(asked, wanted);
    return true;
}

/* A newcomer who has no name yet is asked for one. And while a seat's person is not here, whoever
 * comes may be them, without their key. */
static bool stops_at_door(const request *asked, const room *wanted, const room_member *known)
{
    const json_t *message = asked->message;
    if (json_read_flag(message, "new") || json_read_flag(message, "watch"))
        return false;
    if (!known && json_read_flag(message, "knock") &&
        !json_object_get(asked->from->account, "chosen"))
        return true;
    return (!known || (known->seat == TAAS_NO_SEAT && room_is_in_play(wanted))) &&
           (room_people(wanted) & ~room_present(wanted));
}

static void show_door(const request *asked, const hall_room *wanted, bool is_admitted)
{
    peer_send(asked->from, json_pack("{ss sb so so}", "type", "choose", "admitted", is_admitted,
                                     "room", broadcast_describe(wanted), "people",
                                     broadcast_roster(wanted, !is_admitted)));
}

static bool on_join(const request *asked, taas_error *error)
{
    const json_t *message = asked->message;
    const room_person *person = &asked->from->person;
    allowance *guesses = &asked->from->origin->guesses;
    char code[WIRE_CODE_SIZE];
    if (!is_in_the_lobby(asked, error))
        return false;
    if (!wire_parse_code(json_read_text(message, "code"), code))
        return taas_fail(error, "A room's code is %d letters.", WIRE_CODE_LENGTH);
    hall_room *wanted = directory_open(asked->hall, code, error);
    /* A member is let in before the limit on guesses is checked, so that wrong codes from others at
     * their address cannot keep them out. */
    const room_member *known = wanted ? room_member_like(&wanted->room, person->identity) : NULL;
    if (!known && (!players_pay_for_guess(asked->hall, guesses, error) || !wanted))
        return false;
    guesses->spent -= !known;
    if (room_is_barred(&wanted->room, person))
        return taas_fail(error, "The host has removed you from that room.");
    if (!list_first(&wanted->peers) && !directory_has_space(asked->hall, error))
        return false;
    const bool gives_pin = json_object_get(message, "pin");
    if (gives_pin && !(known && known == member_named(asked, &wanted->room)))
        return return_by_pin(asked, wanted, error);
    /* Someone whose seat is waiting for them must be able to give their PIN at a locked door. */
    const bool is_admitted = room_admits(&wanted->room, person, error);
    if (!gives_pin && stops_at_door(asked, &wanted->room, known))
        show_door(asked, wanted, is_admitted);
    else if (is_admitted)
        enter(asked, wanted);
    else
        return false;
    return true;
}

static bool on_leave(const request *asked, taas_error *error)
{
    (void)error;
    rooms_leave(asked->from, ROOM_LEFT);
    asked->from->is_invited = false;
    peer_notify(asked->from, "left", "");
    lobby_tell(asked->hall, asked->from);
    return true;
}

/* Those that are still waiting come first. */
static bool on_rooms(const request *asked, taas_error *error)
{
    (void)error;
    json_t *listed = json_array();
    for (int started = 0; started < 2; started++)
        for (const hall_room *each = list_first(&asked->hall->rooms.open);
             each && json_array_size(listed) < LISTED_ROOMS; each = list_next(&each->link))
            if (each->room.options.is_listed && !each->room.options.is_locked &&
                each->room.has_started == started && room_present(&each->room))
                json_array_append_new(listed, broadcast_describe(each));
    peer_send(asked->from, json_pack("{ss so}", "type", "rooms", "list", listed));
    return true;
}

const request_type requests_lobby[] = {
    {"create", on_create},
    {"quick", on_quick},
    {"solo", on_solo},
    {"join", on_join},
    {"leave", on_leave},
    {"rooms", on_rooms},
    {0},
};
