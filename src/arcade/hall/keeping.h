/* Rooms in the database, so that they outlive the hall. */
#ifndef ARCADE_HALL_KEEPING_H
#define ARCADE_HALL_KEEPING_H

#include "arcade/hall/room.h"

bool keeping_open(database *db, const arcade_options *options, taas_error *error);
void keeping_restore(hall *owner);

/* Before the commit, and after it. What a failed commit lost goes in with the room's next change.
 */
void keeping_write(room *self);
void keeping_settle(room *self, bool committed);

#endif
