/* A bot's move, chosen on a worker thread from a copy of its view. */
#ifndef ARCADE_HALL_THOUGHT_H
#define ARCADE_HALL_THOUGHT_H

#include "arcade/hall/room.h"

/* The bot's move for the table as it is now, if that is ready. If not, it is begun, and the room is
 * marked when it is done. */
bool thought_ready(room *asking, taas_bot bot, taas_move *move);

void thought_forget(room *asking);

#endif
