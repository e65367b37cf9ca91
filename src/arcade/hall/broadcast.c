#include "arcade/hall/broadcast.h"

#include <assert.h>
#include <string.h>

#include "arcade/room/chat.h"
#include "arcade/room/holds.h"
#include "base/clock.h"
#include "table/json.h"
#include "table/recap_json.h"

/* Clocks are not shared, so a time is sent as how long there is to go, or -1 for never. */
static int time_left(const hall_room *place, int64_t until)
{
    const int64_t now = hall_now(place->all->context);
    if (until == TABLE_NEVER)
        return -1;
    return until > now ? (int)(until - now) : 0;
}

json_t *broadcast_describe(const hall_room *place)
{
    const room_info info = room_describe(&place->room);
    return room_info_write(&info);
}

json_t *broadcast_roster(const hall_room *place, bool only_missed)
{
    json_t *people = json_array();
    ROOM_EACH_MEMBER (each, &place->room) {
        const roster_entry entry = room_describe_member(&place->room, each);
        if (!only_missed || (!entry.is_here && entry.seat != TAAS_NO_SEAT))
            json_array_append_new(people, roster_write_entry(&entry));
    }
    return people;
}

static void send_details(const hall_room *place, bool is_saved)
{
    const room *self = &place->room;
    const int64_t starts_at = clock_earlier(self->timers.starts_at, self->timers.deals_at);
    json_t *message = json_pack(
        "{ss sI so so so so si si sb}", "type", "room", "id", (json_int_t)self->id, "room",
        broadcast_describe(place), "people", broadcast_roster(place, false), "ready",
        json_of_seats(room_ready_seats(self)), "awaited", json_of_seats(room_awaited(self)),
        "closes_ms", time_left(place, room_adjourns_at(self)), "starts_ms",
        time_left(place, room_is_in_play(self) ? TABLE_NEVER : starts_at), "saved", is_saved);
    for (peer *each = list_first(&place->peers); each; each = list_next(&each->room_link)) {
        const room_member *member = rooms_member_of(each);
        assert(member);
        json_object_set_new(message, "you", json_integer(room_number_of(self, member)));
        json_object_set_new(
            message, "stands_in",
            json_boolean(strcmp(member->person.identity, each->person.identity) != 0));
        json_object_set_new(message, "seat", json_integer(member->seat));
        json_object_set_new(message, "pin", json_string(member->pin));
        peer_send(each, json_incref(message));
    }
    json_decref(message);
}

static void send_chat(const hall_room *place)
{
    const room *self = &place->room;
    for (peer *each = list_first(&place->peers); each; each = list_next(&each->room_link)) {
        if (self->changes.unsaid) {
            peer_send(each, json_pack("{ss}", "type", "unsaid"));
            each->lines_missed = each->lines_told;
            each->lines_told = rooms_member_of(each)->first_line;
        }
        if (each->lines_told < room_oldest_line(self))
            each->lines_told = room_oldest_line(self);
        for (; each->lines_told < self->chat.count; each->lines_told++) {
            const room_line *line = room_line_numbered(self, each->lines_told);
            if (line)
                peer_send(each,
                          json_pack("{ss si ss ss sb}", "type", *line->name ? "chat" : "note",
                                    "number", each->lines_told, "name", line->name, "text",
                                    line->text, "old", each->lines_told < each->lines_missed));
        }
    }
}

/* When the turn runs out, or the score sheet goes. */
static int64_t deadline_of(const room *self, int seat)
{
    if (!room_is_running(self))
        return TABLE_NEVER;
    return room_public(self)->status == TAAS_PLAYING ? table_deadline(&self->table, seat)
                                                     : self->timers.deals_at;
}

static void add_recap(json_t *message, const match *played)
{
    match_recap recap;
    recap_of_match(played, &recap);
    if (recap.deals)
        json_object_set_new(message, "recap", recap_to_json(&recap, played->state.open.players));
}

/* Both fields are left out unless there is something to tell that seat. */
static void add_draft(json_t *message, const room *self, int seat)
{
    json_object_del(message, "draft");
    json_object_del(message, "draft_laid");
    if (seat != TAAS_NO_SEAT && self->table.drafts[seat].count)
        json_object_set_new(message, "draft",
                            draft_to_json(&self->table.drafts[seat], self->table.setup.game));
    if (taas_seats_have(self->changes.drafts_laid, seat))
        json_object_set_new(message, "draft_laid", json_true());
}

static void send_sights(const hall_room *place, bool is_saved)
{
    const room *self = &place->room;
    json_t *message =
        json_pack("{ss si sb so}", "type", "sight", "step", self->table.match.step_count, "saved",
                  is_saved, "public", json_of_public(room_public(self)));
    add_recap(message, &self->table.match);
    for (peer *each = list_first(&place->peers); each; each = list_next(&each->room_link)) {
        const bool is_new_deal = each->deal_told != self->deals_begun;
        const int seat = rooms_member_of(each)->seat;
        const int first = is_new_deal || seat != each->seat_told ? 0 : each->events_told;
        taas_view view;
        match_view(&self->table.match, seat, &view);
        json_object_set_new(message, "timed_out",
                            json_boolean(taas_seats_have(self->changes.timed_out, view.seat)));
        json_object_set_new(message, "deadline_ms",
                            json_integer(time_left(place, deadline_of(self, seat))));
        json_object_set_new(message, "new_deal", json_boolean(is_new_deal));
        json_object_set_new(message, "first_event", json_integer(first));
        add_draft(message, self, seat);
        /* Were this to fail, the message would still hold the last seat's hand. */
        if (json_object_set_new(message, "own", json_of_own(&view, first)) != 0)
            continue;
        peer_send(each, json_incref(message));
        each->deal_told = self->deals_begun;
        each->seat_told = seat;
        each->events_told = view.history_size;
    }
    json_decref(message);
}

void broadcast_changes(const hall_room *changed, bool is_saved)
{
    const room_changes *changes = &changed->room.changes;
    if (!list_first(&changed->peers))
        return;
    if (changes->details)
        send_details(changed, is_saved);
    if (changed->room.has_started && (changes->table || changes->details))
        send_sights(changed, is_saved);
    send_chat(changed);
}

void broadcast(const hall_room *place, json_t *message)
{
    for (peer *each = list_first(&place->peers); each; each = list_next(&each->room_link))
        peer_send(each, json_incref(message));
    json_decref(message);
}
