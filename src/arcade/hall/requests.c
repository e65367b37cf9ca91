#include "arcade/hall/requests.h"

#include <string.h>

#include "arcade/hall/players.h"
#include "cards/words.h"
#include "table/json_read.h"

typedef enum right { GREETED, SEATED, HOST, OPERATOR } right;

static const struct {
    const char *type;
    right needs;
    request_handler *answer;
} requests[] = {
    {"move", SEATED, seated_move},
    {"ready", SEATED, seated_ready},
    {"chat", SEATED, seated_chat},
    {"react", SEATED, seated_react},
    {"active", GREETED, NULL}, /* a key was pressed, which is all that it says */
    {"name", GREETED, lobby_name},
    {"create", GREETED, lobby_create},
    {"quick", GREETED, lobby_quick},
    {"solo", GREETED, lobby_solo},
    {"join", GREETED, lobby_join},
    {"leave", GREETED, lobby_leave},
    {"rooms", GREETED, lobby_rooms},
    {"leaders", GREETED, lobby_leaders},
    {"set", HOST, hosting_set},
    {"start", HOST, hosting_start},
    {"remove", HOST, hosting_remove},
    {"cover", HOST, hosting_cover},
    {"status", OPERATOR, operator_status},
    {"kick", OPERATOR, operator_kick},
    {"ban", OPERATOR, operator_ban},
    {"unban", OPERATOR, operator_unban},
    {"advance", OPERATOR, operator_advance},
};

static bool has_right(const peer *from, right needed, taas_error *error)
{
    /* A player's screen runs as the arcade's user too, but has said hello. */
    if (needed == OPERATOR)
        return (from->is_trusted && !from->is_greeted) ||
               taas_fail(error, "Only the operator may do that.");
    if (!from->is_greeted)
        return taas_fail(error, "Say hello first.");
    if (needed != GREETED && from->seat == TAAS_NO_SEAT)
        return taas_fail(error, "You have no seat.");
    return needed != HOST || from->room->host == from->seat ||
           taas_fail(error, "Only the host may do that.");
}

static bool dispatch(peer *from, const json_t *message, taas_error *error)
{
    const char *type = json_read_text(message, "type");
    if (!from->is_greeted && json_read_number(message, "version", 0) != WIRE_VERSION) {
        taas_fail(error, "This arcade speaks version %d of its messages: use its own taas.",
                  WIRE_VERSION);
        peer_dismiss(from, error->text);
        return true;
    }
    if (!from->is_greeted && strcmp(type, "hello") == 0) {
        players_greet(from, message);
        return true;
    }
    for (int i = 0; i < COUNT_OF(requests); i++)
        if (strcmp(type, requests[i].type) == 0)
            return has_right(from, requests[i].needs, error) &&
                   (!requests[i].answer || requests[i].answer(from, message, error));
    return taas_fail(error, "There is no such message.");
}

void requests_answer(peer *from, const json_t *message)
{
    taas_error error;
    if (!dispatch(from, message, &error))
        peer_notify(from, "refused", error.text);
}

bool requests_read_seat(const room *at, const json_t *message, int *seat, taas_error *error)
{
    *seat = json_read_number(message, "seat", TAAS_NO_SEAT);
    return (*seat >= 0 && *seat < at->table.setup.players) ||
           taas_fail(error, "There is no such seat.");
}
