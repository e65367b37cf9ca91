/* What happens in a room as time passes and moves are made. */
#ifndef ARCADE_HALL_RUNNING_H
#define ARCADE_HALL_RUNNING_H

#include "arcade/hall/room.h"

/* Open seats go to bots if `fill`, or else are dropped as far as the game allows. */
void running_start(room *self, bool fill);

/* The hall cannot see who takes a hint, so everyone who may counts as helped. */
void running_note_help(room *self);
bool running_move(room *self, int seat, taas_move move, taas_error *error);

/* Does whatever is due, and sets the room's alarm for the next thing that will be. */
void running_advance(room *self);

/* People who are away and whom no bot stands in for: the table waits while there are any. */
taas_seats running_awaited(const room *self);

#endif
