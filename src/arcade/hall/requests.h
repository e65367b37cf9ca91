/* The messages that the hall is sent. None is trusted. */
#ifndef ARCADE_HALL_REQUESTS_H
#define ARCADE_HALL_REQUESTS_H

#include "arcade/hall/room.h"

void requests_answer(peer *from, const json_t *message);

/* Does what is asked, or says why not. It is called only for a peer with the right to ask. */
typedef bool request_handler(peer *from, const json_t *message, taas_error *error);

/* lobby.c: anyone */
request_handler lobby_name, lobby_create, lobby_quick, lobby_solo, lobby_join, lobby_leave,
    lobby_rooms, lobby_leaders;

/* seated.c: anyone with a seat */
request_handler seated_move, seated_ready, seated_chat, seated_react;

/* hosting.c: the host */
request_handler hosting_set, hosting_start, hosting_remove, hosting_cover;

/* operator.c: the arcade's own user */
request_handler operator_status, operator_kick, operator_ban, operator_unban, operator_advance;

/* The seat that a message names, which must be at the sender's table. */
bool requests_read_seat(const room *at, const json_t *message, int *seat, taas_error *error);

#endif
