/* Coming into a room, and going. */
#ifndef ARCADE_HALL_SEATING_H
#define ARCADE_HALL_SEATING_H

#include "arcade/hall/room.h"

typedef enum seating_way { SEATING_DROPPED, SEATING_CHOSE_TO } seating_way;

/* The seat that this key holds, or TAAS_NO_SEAT. */
int seating_of_key(const room *self, const char *key);

/* Before the start. False if every seat is taken. */
bool seating_join(room *self, peer *player);

/* Back into a seat, which the caller has checked is theirs. Whoever is in it is displaced. */
void seating_return(room *self, peer *player, int seat);

void seating_watch(room *self, peer *player);

/* Does nothing for a peer that is in no room. */
void seating_leave(peer *player, seating_way way);

/* Takes the seat from its person for good, and tells them. */
void seating_unseat(room *self, int seat, const char *why);

/* Keeps whoever has the seat from coming into the room again. */
void seating_bar(room *self, int seat);
bool seating_is_barred(const room *self, const peer *player);

#endif
