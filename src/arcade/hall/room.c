#include "arcade/hall/room.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/hall/thought.h"
#include "cards/words.h"
#include "table/luck.h"
#include "table/memory.h"

room *room_find(const hall *owner, const char *code)
{
    room *found = LIST_FIRST(&owner->rooms_by_code[hall_bucket(owner, code)]);
    while (found && strcmp(found->code, code) != 0)
        found = LIST_NEXT(found, code_link);
    return found;
}

static void choose_code(room *self)
{
    static const char letters[] = WIRE_CODE_LETTERS;
    taas_rng luck = luck_from_system();
    do
        for (int i = 0; i < WIRE_CODE_LENGTH; i++)
            self->code[i] = letters[taas_rng_below(&luck, sizeof letters - 1)];
    while (room_find(self->hall, self->code));
}

room *room_new(hall *owner, const table_setup *setup, const char *code)
{
    room *self = memory_zeroed(sizeof *self);
    self->hall = owner;
    self->table.setup = *setup;
    self->host = TAAS_NO_SEAT;
    self->waits_for_dropped = setup->game->waits_for_dropped;
    self->starts_ms = self->next_deal_ms = self->closes_ms = self->paused_ms = TABLE_NEVER;
    if (code)
        words_copy(self->code, sizeof self->code, code);
    else
        choose_code(self);
    uv_timer_init(&owner->loop, &self->alarm);
    self->alarm.data = self;
    TAILQ_INSERT_HEAD(&owner->rooms, self, link);
    LIST_INSERT_HEAD(&owner->rooms_by_code[hall_bucket(owner, self->code)], self, code_link);
    owner->room_count++;
    return self;
}

void room_mark(room *self, unsigned changes)
{
    if (!self->changes)
        LIST_INSERT_HEAD(&self->hall->changed_rooms, self, changed_link);
    self->changes |= changes;
}

static void empty(room *self)
{
    while (!LIST_EMPTY(&self->peers)) {
        peer *leaving = LIST_FIRST(&self->peers);
        LIST_REMOVE(leaving, room_link);
        leaving->room = NULL;
        leaving->seat = TAAS_NO_SEAT;
    }
}

void room_close(room *self, const char *why)
{
    for (peer *each = LIST_FIRST(&self->peers); each; each = LIST_NEXT(each, room_link))
        peer_notify(each, "left", why);
    empty(self);
    self->is_closed = true;
    room_mark(self, ROOM_DETAILS_CHANGED);
}

void room_settled(room *self)
{
    LIST_REMOVE(self, changed_link);
    self->changes = 0;
    if (self->is_closed)
        room_free(self);
}

static void release(uv_handle_t *handle)
{
    free(handle->data);
}

void room_free(room *self)
{
    if (self->changes)
        LIST_REMOVE(self, changed_link);
    empty(self);
    thought_forget(self);
    table_close(&self->table);
    TAILQ_REMOVE(&self->hall->rooms, self, link);
    LIST_REMOVE(self, code_link);
    self->hall->room_count--;
    uv_close((uv_handle_t *)&self->alarm, release);
}

taas_seats room_people(const room *self)
{
    return setup_people(&self->table.setup) & (taas_seats)~self->removed;
}

taas_seats room_present(const room *self)
{
    taas_seats present = 0;
    for (int seat = 0; seat < self->table.setup.players; seat++)
        present |= self->seats[seat].sitter ? taas_seat_bit(seat) : 0;
    return present;
}
