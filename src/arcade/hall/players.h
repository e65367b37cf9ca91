/* Who a connection is, and what is remembered of those with keys. */
#ifndef ARCADE_HALL_PLAYERS_H
#define ARCADE_HALL_PLAYERS_H

#include "arcade/hall/room.h"

/* Answers the first message with a welcome, or dismisses the peer. */
void players_greet(peer *player, const json_t *hello);

/* Cleans the name and cuts it to size. */
void players_rename(peer *player, const char *wanted);

/* Stores the name, and the room if they are seated. */
void players_remember(peer *player);

void players_count_result(room *finished);
json_t *players_leaders(hall *owner);

#endif
