/* Who is ahead of whom: the winners, and then by score, whichever way the game counts. */
#ifndef TABLE_PLACING_H
#define TABLE_PLACING_H

#include <taas/game.h>

/* 1 if `seat` is ahead of `other`, 0 if it is behind, and a half if they are level. */
double placing_against(const taas_public *open, int seat, int other);

/* The mean of that over the other seats: from 0 for last to 1 for first. */
double placing_share(const taas_public *open, int seat);

/* From 1. Equals share a place. */
int placing_of(const taas_public *open, int seat);

#endif
