#include "arcade/hall/seating.h"

#include <stdio.h>
#include <string.h>

#include "arcade/hall/players.h"
#include "cards/words.h"
#include "table/luck.h"
#include "table/text.h"

enum {
    WAIT_MS = 60 * 1000,
    DROPS_WAITED_FOR = 3, /* for one seat in one deal */
    /* After a restart, screens are back in a moment; people who were cut off take longer. */
    RECONNECT_MS = 10 * 1000,
    RESTART_WAIT_MS = 5 * 60 * 1000,
};

int seating_of_key(const room *self, const char *key)
{
    for (int seat = 0; *key && seat < self->table.setup.players; seat++)
        if (strcmp(self->seats[seat].key, key) == 0)
            return seat;
    return TAAS_NO_SEAT;
}

static void enter(room *self, peer *player, int seat)
{
    seating_leave(player, SEATING_CHOSE_TO);
    player->room = self;
    player->seat = seat;
    player->deal_told = 0;
    LIST_INSERT_HEAD(&self->peers, player, room_link);
    room_mark(self, ROOM_DETAILS_CHANGED);
}

static void step_out(peer *player)
{
    room *self = player->room;
    if (player->seat != TAAS_NO_SEAT)
        self->seats[player->seat].sitter = NULL;
    LIST_REMOVE(player, room_link);
    player->room = NULL;
    player->seat = TAAS_NO_SEAT;
    room_mark(self, ROOM_DETAILS_CHANGED);
}

static void send_out(room *self, int seat, const char *why)
{
    peer *sitter = self->seats[seat].sitter;
    if (!sitter)
        return;
    peer_notify(sitter, "left", why);
    step_out(sitter);
}

/* A room with nobody in it stands still, so the wait for the others begins with the first one back.
 */
static void wake(room *self)
{
    const int64_t now = hall_now(self->hall);
    int wait_ms = RECONNECT_MS;
    if (self->has_started && self->waits_for_dropped)
        wait_ms = self->is_restored ? RESTART_WAIT_MS : WAIT_MS;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        self->seats[seat].due_ms = now + wait_ms;
    if (self->is_restored)
        self->host_kept_until = now + RECONNECT_MS;
    self->is_restored = false;
}

void seating_return(room *self, peer *player, int seat)
{
    room_seat *place = &self->seats[seat];
    if (place->sitter == player)
        return;
    if (!room_present(self))
        wake(self);
    send_out(self, seat, "Your seat was taken up from another connection.");
    enter(self, player, seat);
    place->sitter = player;
    if (*player->key)
        words_copy(place->key, sizeof place->key, player->key);
    table_cover(&self->table, taas_seats_without(self->table.covered, seat), hall_now(self->hall));
    players_remember(player);
}

/* A guest is known only for as long as their connection lasts. */
static const char *identity_of(const peer *player, char text[PEER_KEY_SIZE])
{
    snprintf(text, PEER_KEY_SIZE, "guest:%d", player->id);
    return *player->key ? player->key : text;
}

void seating_bar(room *self, int seat)
{
    char text[PEER_KEY_SIZE];
    const room_seat *place = &self->seats[seat];
    words_copy(self->barred[self->barred_count++ % COUNT_OF(self->barred)], PEER_KEY_SIZE,
               place->sitter ? identity_of(place->sitter, text) : place->key);
}

bool seating_is_barred(const room *self, const peer *player)
{
    char text[PEER_KEY_SIZE];
    for (int i = 0; i < COUNT_OF(self->barred); i++)
        if (strcmp(self->barred[i], identity_of(player, text)) == 0)
            return true;
    return false;
}

static void name_seat(table_setup *setup, int seat, const char *wanted)
{
    char name[SETUP_NAME_SIZE];
    taas_error taken;
    words_copy(name, sizeof name, wanted);
    for (int number = 2; !setup_seat_person(setup, seat, name, &taken); number++) {
        text_clean(wanted, name, sizeof name - 8, WIRE_NAME_CELLS - 2);
        words_append(name, sizeof name, " %d", number);
    }
}

bool seating_join(room *self, peer *player)
{
    table_setup *setup = &self->table.setup;
    taas_error full;
    if (!self->open && !setup_resize(setup, setup->players + 1, &full))
        return false;
    const int seat = self->open ? taas_seat_after(self->open, TAAS_NO_SEAT) : setup->players - 1;
    room_seat *place = &self->seats[seat];
    taas_rng luck = luck_from_system();
    *place = (room_seat){0};
    snprintf(place->pin, sizeof place->pin, "%04u", (unsigned)taas_rng_below(&luck, 10000) % 10000);
    self->open = taas_seats_without(self->open, seat);
    name_seat(setup, seat, player->name);
    seating_return(self, player, seat);
    return true;
}

void seating_watch(room *self, peer *player)
{
    enter(self, player, TAAS_NO_SEAT);
}

void seating_unseat(room *self, int seat, const char *why)
{
    send_out(self, seat, why);
    self->seats[seat] = (room_seat){0};
    if (self->has_started) {
        self->removed |= taas_seat_bit(seat);
        table_cover(&self->table, self->table.covered | taas_seat_bit(seat), hall_now(self->hall));
    } else {
        setup_seat_bot(&self->table.setup, seat, TAAS_MEDIUM);
        self->open |= taas_seat_bit(seat);
    }
    room_mark(self, ROOM_DETAILS_CHANGED);
}

void seating_leave(peer *player, seating_way way)
{
    room *self = player->room;
    const int seat = player->seat;
    if (!self)
        return;
    step_out(player);
    if (seat == TAAS_NO_SEAT)
        return;
    room_seat *place = &self->seats[seat];
    const int64_t now = hall_now(self->hall);
    /* Or coming and going could hold the table for ever. */
    const bool is_waited_for = self->waits_for_dropped && ++place->drops <= DROPS_WAITED_FOR &&
                               room_public(self)->status != TAAS_MATCH_OVER;
    place->due_ms = now + WAIT_MS;
    if (self->has_started && !is_waited_for)
        table_cover(&self->table, self->table.covered | taas_seat_bit(seat), now);
    else if (!self->has_started && way == SEATING_CHOSE_TO)
        seating_unseat(self, seat, "");
}
