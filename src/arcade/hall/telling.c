#include "arcade/hall/telling.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/hall/running.h"
#include "arcade/room_card.h"
#include "table/json.h"

/* Clocks are not shared, so a time is sent as how long there is to go, or -1 for never. */
static int time_left(const room *self, int64_t until)
{
    const int64_t now = hall_now(self->hall);
    if (until == TABLE_NEVER)
        return -1;
    return until > now ? (int)(until - now) : 0;
}

json_t *telling_describe(const room *self)
{
    room_card card = {
        .setup = self->table.setup,
        .open = self->open,
        .present = room_present(self),
        .covered = self->table.covered,
        .removed = self->removed,
        .host = self->host,
        .has_started = self->has_started,
        .is_finished = room_public(self)->status == TAAS_MATCH_OVER,
        .allows_help = self->allows_help,
        .is_listed = self->is_listed,
        .waits_for_dropped = self->waits_for_dropped,
    };
    memcpy(card.code, self->code, sizeof card.code);
    return room_card_write(&card);
}

static void tell_details(room *self)
{
    int64_t due = TABLE_NEVER;
    for (taas_cards seats = self->waits_for_dropped ? running_awaited(self) : 0; seats;) {
        const int64_t theirs = self->seats[taas_take_first(&seats)].due_ms;
        due = theirs < due ? theirs : due;
    }
    json_t *message =
        json_pack("{ss so so so si si}", "type", "room", "room", telling_describe(self), "ready",
                  json_of_seats(self->ready), "awaited", json_of_seats(running_awaited(self)),
                  "closes_ms", time_left(self, self->is_restored ? TABLE_NEVER : due), "starts_ms",
                  time_left(self, self->starts_ms));
    for (peer *each = LIST_FIRST(&self->peers); each; each = LIST_NEXT(each, room_link)) {
        json_object_set_new(message, "seat", json_integer(each->seat));
        json_object_set_new(
            message, "pin",
            json_string(each->seat == TAAS_NO_SEAT ? "" : self->seats[each->seat].pin));
        peer_send(each, json_incref(message));
    }
    json_decref(message);
}

static void tell_sight(room *self, peer *viewer, const char *shared)
{
    taas_view view;
    match_view(&self->table.match, viewer->seat, &view);
    const int first = viewer->deal_told == self->deals_begun ? viewer->events_told : 0;
    json_t *value = json_of_own(&view, first);
    char *own = json_dumps(value, JSON_COMPACT);
    json_decref(value);
    char joint[96];
    snprintf(joint, sizeof joint, ",\"timed_out\":%s,\"first_event\":%d,\"own\":",
             taas_seats_have(self->timed_out, viewer->seat) ? "true" : "false", first);
    peer_send_text(viewer, shared);
    peer_send_text(viewer, joint);
    peer_send_text(viewer, own ? own : "null");
    peer_send_text(viewer, "}\n");
    free(own);
    viewer->deal_told = self->deals_begun;
    viewer->events_told = view.history_size;
}

static void tell_table(room *self)
{
    const bool is_playing = room_public(self)->status == TAAS_PLAYING;
    int64_t deadline = is_playing ? self->table.deadline : self->next_deal_ms;
    if (self->paused_ms != TABLE_NEVER ||
        taas_seats_have(self->table.covered, room_public(self)->turn))
        deadline = TABLE_NEVER;
    /* What all are told is written out once, and left open for each seat's own part. */
    json_t *message =
        json_pack("{ss si si sb so}", "type", "sight", "step", self->table.match.step_count,
                  "deadline_ms", time_left(self, deadline), "saved", self->hall->is_saving,
                  "public", json_of_public(room_public(self)));
    char *shared = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    if (!shared)
        return;
    shared[strlen(shared) - 1] = '\0';
    for (peer *each = LIST_FIRST(&self->peers); each; each = LIST_NEXT(each, room_link))
        tell_sight(self, each, shared);
    free(shared);
    self->timed_out = 0;
}

void telling_changes(room *self)
{
    hall *owner = self->hall;
    if (self->is_closed)
        return;
    if (self->changes & ROOM_DETAILS_CHANGED)
        tell_details(self);
    if (self->has_started && (self->changes & (ROOM_TABLE_CHANGED | ROOM_DETAILS_CHANGED)))
        tell_table(self);
    if (self->move_arrived_ns)
        owner->latencies_us[owner->moves++ % HALL_LATENCIES] =
            (uint32_t)((uv_hrtime() - self->move_arrived_ns) / 1000);
    self->move_arrived_ns = 0;
}

void telling_everyone(room *self, json_t *message)
{
    for (peer *each = LIST_FIRST(&self->peers); each; each = LIST_NEXT(each, room_link))
        peer_send(each, json_incref(message));
    json_decref(message);
}
