#include "arcade/hall/requests.h"

#include <string.h>

#include "arcade/hall/players.h"
#include "arcade/room/holds.h"
#include "base/words.h"
#include "table/json_read.h"

static bool is_player(const request *asked, taas_error *error)
{
    return asked->from->origin || taas_fail(error, "Say hello first.");
}

static bool is_member(const request *asked, taas_error *error)
{
    return is_player(asked, error) &&
           (asked->member || taas_fail(error, "You have no seat: you are not in a room."));
}

static bool is_host(const request *asked, taas_error *error)
{
    return is_member(asked, error) && (room_is_host(asked->room, asked->member) ||
                                       taas_fail(error, "Only the host may do that."));
}

/* A player's screen runs as the arcade's user too, but has said hello. */
static bool is_operator(const request *asked, taas_error *error)
{
    return (asked->from->is_trusted && !asked->from->origin) ||
           taas_fail(error, "Only the operator may do that.");
}

static const struct {
    const request_type *types;
    bool (*has_right)(const request *asked, taas_error *error);
} tables[] = {
    {requests_member, is_member},     {requests_lobby, is_player},
    {requests_player, is_player},     {requests_past, is_player},
    {requests_diary, is_player},      {requests_host, is_host},
    {requests_operator, is_operator}, {requests_sanction, is_operator},
};

static bool dispatch(const request *asked, const char *name, taas_error *error)
{
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const request_type *type = tables[i].types; type->name; type++)
            if (strcmp(name, type->name) == 0)
                return tables[i].has_right(asked, error) && type->handle(asked, error);
    return taas_fail(error, "There is no such message.");
}

void requests_answer(hall *self, peer *from, const json_t *message)
{
    const char *name = json_read_text(message, "type");
    const request asked = {.hall = self,
                           .from = from,
                           .message = message,
                           .now = hall_now(&self->context),
                           .room = from->room ? &from->room->room : NULL,
                           .member = rooms_member_of(from)};
    taas_error error;
    if (!from->origin && json_read_number(message, "version", 0) != WIRE_VERSION) {
        taas_fail(&error, "This arcade speaks version %d of its messages: use its own taas.",
                  WIRE_VERSION);
        peer_dismiss(from, error.text);
    } else if (!from->origin && strcmp(name, "hello") == 0) {
        players_greet(self, from, message);
    } else {
        /* Whatever a player sends, they have pressed a key for. Only a QR code is asked for by
         * their screen alone. */
        if (asked.member && asked.member->is_away && strcmp(name, "qr") != 0) {
            room_wake(asked.room, asked.member, asked.now);
            room_keep_a_host(asked.room);
        }
        if (!dispatch(&asked, name, &error))
            peer_notify(from, "refused", error.text);
        if (from->room)
            rooms_follow(from->room);
    }
}
