/* What the people in a room are told. Each gets its own seat's view, and nothing else of the cards.
 */
#ifndef ARCADE_HALL_TELLING_H
#define ARCADE_HALL_TELLING_H

#include "arcade/hall/room.h"

void telling_changes(room *self);

/* What anyone may know of a room. */
json_t *telling_describe(const room *self);

/* Releases the message. */
void telling_everyone(room *self, json_t *message);

#endif
