/* Commands that play a room's matches, and what happens in a room as time passes. */
#ifndef ARCADE_ROOM_ROOM_STEP_H
#define ARCADE_ROOM_ROOM_STEP_H

#include "arcade/room/room.h"
#include "table/bot_turns.h"

/* Deals, between matches. Whoever is not connected loses their seat. Open seats get bots in a
 * quick or solo room, and elsewhere go unless the game needs them. */
void room_start(room *self, int64_t now);

/* Clears the match from the table, over or not, and brings everyone back together. `changes` holds
 * one such match, so it must have been cleared since the last. */
void room_gather(room *self, int64_t now);

/* The same, for anyone to ask once the result has been sent out. */
bool room_put_result_away(room *self, int64_t now, taas_error *error);

/* Makes it a room for strangers: it is listed, starts by itself, and waits for nobody who drops. */
void room_make_quick(room *self, int64_t now);

/* Deals to its one person and bots. It stands still while they are not connected. */
void room_start_alone(room *self, int64_t now);

/* `step` is how many steps the match had when the player chose the move. */
bool room_move(room *self, room_member *mover, taas_move move, int step, int64_t now,
               taas_error *error);

/* As table_set_draft, and it shows that they are there. It is not among the changes, so nobody is
 * told. One that has crossed with the end of its turn is dropped without complaint. */
bool room_draft(room *self, room_member *member, const table_draft *draft, int step,
                taas_error *error);

/* A move that the host makes for the table, such as removing a seat. */
bool room_rule(room *self, taas_move move, int64_t now, taas_error *error);

/* They have read the score sheet, or would like the next match to start. */
bool room_ready(room *self, room_member *member, taas_error *error);

/* Between matches, stops any countdown to the next. */
void room_unready(room *self);

/* The hall cannot see who takes a hint, so everyone who may counts as helped. */
void room_note_help(room *self);

/* `why` is a literal. */
void room_close(room *self, const char *why);

/* Does whatever is due. Call it after every command and finished task, and again at the time that
 * it returns, which may be TABLE_NEVER. */
int64_t room_step(room *self, int64_t now);

/* table_next_task, unless the room stands still. Call it after room_step. */
table_task *room_next_task(room *self, int64_t now);

#endif
