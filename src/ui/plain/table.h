/* The table in plain mode: what play_draw and play_take do there. */
#ifndef UI_PLAIN_TABLE_H
#define UI_PLAIN_TABLE_H

#include "ui/play/play.h"

/* Says what has happened since the last call, and then what the player can do. */
void plain_table_tell(play *self, int64_t now);
play_request plain_table_take(play *self, ui_input input);

#endif
