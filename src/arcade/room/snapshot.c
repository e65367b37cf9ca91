#include "arcade/room/snapshot.h"

#include <stdio.h>

#include "arcade/room/holds.h"
#include "arcade/room/members.h"
#include "base/words.h"
#include "table/json.h"
#include "table/json_read.h"

static const char *const kind_names[] = {
    [ROOM_LASTING] = "lasting", [ROOM_QUICK] = "quick", [ROOM_SOLO] = "solo"};

/* As the roster has them, but for what lasts only while they are connected. */
static json_t *write_member(const room *self, const room_member *member)
{
    const roster_entry shown = room_describe_member(self, member);
    roster_entry kept = {.number = shown.number,
                         .seat = shown.seat,
                         .claim = shown.claim,
                         .is_owner = shown.is_owner,
                         .sits_out = shown.sits_out,
                         .tally = shown.tally};
    words_copy(kept.name, sizeof kept.name, shown.name);
    json_t *object = roster_write_entry(&kept);
    json_object_update_new(object,
                           json_pack("{ss ss ss ss si si si}", "key", member->person.key,
                                     "identity", member->person.identity, "alias", member->alias,
                                     "pin", member->pin, "moved", member->moved_at, "came",
                                     member->came_at, "first_line", member->first_line));
    return object;
}

json_t *snapshot_write(const room *self)
{
    json_t *members = json_array();
    ROOM_EACH_MEMBER (each, self)
        json_array_append_new(members, write_member(self, each));
    json_t *barred = json_array();
    for (int i = self->bars.count > ROOM_BARS ? self->bars.count - ROOM_BARS : 0;
         i < self->bars.count; i++)
        json_array_append_new(barred, json_string(self->bars.identities[i % ROOM_BARS]));
    const room_info info = room_describe(self);
    return json_pack("{so so so ss sb sb sb si si si so so}", "room", room_info_write(&info),
                     "members", members, "barred", barred, "kind", kind_names[self->kind],
                     "strangers", self->has_strangers, "own_timer", self->has_own_timer, "quick",
                     self->timers.starts_at != TABLE_NEVER, "ticks", self->ticks, "lines",
                     self->chat.count, "seat_limit", self->seat_limit, "fillers",
                     json_of_seats(self->fillers), "latecomers", json_of_seats(self->latecomers));
}

static void add_member(room *self, const roster_entry *entry, const json_t *stored)
{
    const bool is_free =
        entry->seat == TAAS_NO_SEAT ||
        (taas_seats_have(room_people(self), entry->seat) && !room_member_at(self, entry->seat));
    if (!is_free || room_member_numbered(self, entry->number))
        return;
    room_member *member = room_make_place(self, entry->number);
    room_person *person = &member->person;
    words_copy(person->name, sizeof person->name, entry->name);
    words_copy(person->key, sizeof person->key, json_read_text(stored, "key"));
    words_copy(person->identity, sizeof person->identity, json_read_text(stored, "identity"));
    /* Database 2 may know only a key, or for a guest only a PIN. */
    if (!*person->identity)
        words_copy(person->identity, sizeof person->identity, person->key);
    if (!*person->identity)
        snprintf(person->identity, sizeof person->identity, "guest:%s%d", self->code,
                 entry->number);
    words_copy(member->alias, sizeof member->alias, json_read_text(stored, "alias"));
    words_copy(member->pin, sizeof member->pin, json_read_text(stored, "pin"));
    member->seat = entry->seat;
    member->claim = entry->claim;
    member->sits_out = entry->sits_out;
    member->tally = entry->tally;
    member->moved_at = json_read_number(stored, "moved", 0);
    member->came_at = json_read_number(stored, "came", 0);
    member->first_line = json_read_number(stored, "first_line", 0);
    self->owner = entry->is_owner ? entry->number : self->owner;
}

/* In database 2 a room has only its seats. Whoever was its host becomes its owner. */
static void read_seats(room *self, const json_t *seats, int host)
{
    for (taas_cards people = room_people(self); people;) {
        const int seat = taas_take_first(&people);
        roster_entry entry = {
            .number = seat, .seat = seat, .claim = TAAS_NO_SEAT, .is_owner = seat == host};
        words_copy(entry.name, sizeof entry.name, self->table.setup.seats[seat].name);
        add_member(self, &entry, json_array_get(seats, (size_t)seat));
    }
}

static void read_people(room *self, const json_t *snapshot, int host)
{
    const json_t *members = json_object_get(snapshot, "members");
    const json_t *barred = json_object_get(snapshot, "barred");
    roster_entry entry;
    if (!members)
        read_seats(self, json_object_get(snapshot, "seats"), host);
    for (size_t i = 0; i < json_array_size(members); i++)
        if (roster_read_entry(json_array_get(members, i), self->table.setup.players, &entry))
            add_member(self, &entry, json_array_get(members, i));
    for (size_t i = 0; i < json_array_size(barred); i++)
        if (json_is_string(json_array_get(barred, i)))
            room_bar(self, json_string_value(json_array_get(barred, i)));
}

static bool has_every_sitter(const room *self)
{
    for (taas_cards people = room_people(self); people;)
        if (!room_member_at(self, taas_take_first(&people)))
            return false;
    return true;
}

static void read_state(room *self, const json_t *snapshot, const room_info *info)
{
    const int kind = words_find(json_read_text(snapshot, "kind"), kind_names, COUNT_OF(kind_names));
    const room_kind old_kind = json_read_flag(snapshot, "quick") ? ROOM_QUICK : ROOM_LASTING;
    self->kind = kind < 0 ? old_kind : (room_kind)kind;
    /* In database 2, which has no kinds, a room was listed without its host's asking. */
    const bool is_listed = info->is_listed && (kind >= 0 || self->kind == ROOM_QUICK);
    self->matches_begun = info->matches;
    self->open = info->open;
    self->removed = info->removed;
    self->table.covered = info->covered;
    self->is_paused = info->is_paused;
    self->is_adjourned = info->is_adjourned;
    self->options = (room_options){.is_listed = is_listed,
                                   .is_locked = info->is_locked,
                                   .waits_for_dropped = info->waits_for_dropped,
                                   .allows_help = info->allows_help};
    self->has_strangers = !json_is_false(json_object_get(snapshot, "strangers"));
    /* A room that was stored without this field shows it only by an unusual timer. */
    self->has_own_timer = json_object_get(snapshot, "own_timer")
                              ? json_read_flag(snapshot, "own_timer")
                              : info->setup.timer_seconds != ROOM_USUAL_TIMER;
    self->ticks = json_read_number(snapshot, "ticks", 1);
    self->chat.count = json_read_number(snapshot, "lines", 0);
    self->seat_limit = json_read_number(snapshot, "seat_limit", 0);
    self->fillers = json_read_seats(json_object_get(snapshot, "fillers"));
    self->latecomers = json_read_seats(json_object_get(snapshot, "latecomers"));
}

bool snapshot_read(room *self, const json_t *snapshot, const table *played, taas_rng rng,
                   int64_t now, taas_error *error)
{
    room_info info;
    if (!room_info_read(json_object_get(snapshot, "room"), &info, error))
        return false;
    room_init(self, info.code, &info.setup, rng);
    read_state(self, snapshot, &info);
    read_people(self, snapshot, info.host);
    if (!has_every_sitter(self) || (played && (played->setup.game != info.setup.game ||
                                               played->setup.players != info.setup.players))) {
        room_free(self);
        return taas_fail(error, "Its seats are not those of its match.");
    }
    self->timers.paused_at = now;
    room_wait_afresh(self, now); /* or a watcher who is back first would cost others their seats */
    if (json_read_flag(snapshot, "quick"))
        self->timers.starts_at = now + ROOM_QUICK_WAIT_MS;
    if (!played)
        return true;
    /* Names and the timer can change in a match, and the room has the latest. */
    self->table = *played;
    self->table.setup = info.setup;
    self->table.covered = info.covered;
    self->has_started = true;
    self->deals_begun = 1;
    table_resume(&self->table, now);
    return true;
}
