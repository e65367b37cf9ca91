/* Telling the operator, and through invites the players, how the arcade is reached. */
#ifndef ARCADE_GATE_ANNOUNCE_H
#define ARCADE_GATE_ANNOUNCE_H

#include "arcade/gate/doors.h"

void announce_write_invite(arcade_options *options);

/* On standard output. */
void announce_opening(const arcade_options *options, const doors *opened);

#endif
