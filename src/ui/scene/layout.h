/* Where the parts of a table go in a window of some size. */
#ifndef UI_SCENE_LAYOUT_H
#define UI_SCENE_LAYOUT_H

#include "ui/widgets/card.h"

typedef struct layout {
    rect header;
    rect felt;
    rect log; /* beside the felt or above it; may be empty */
    rect hand;
    rect middle; /* the felt, the log and the hand together */
    rect recent; /* a line of what has just happened, where there is no log; may be empty */
    rect prompt;
    rect keys;
    card_size card; /* the largest to draw */
} layout;

static inline bool layout_has_log(const layout *parts)
{
    return parts->log.width > 0 && parts->log.height > 0;
}

typedef struct layout_wishes {
    bool has_long_hands; /* which a narrow window lays out in two rows */
    bool has_hand_in_rows;
    bool needs_log;   /* its place is wanted for a lesson, the memory or chat */
    bool has_buttons; /* which lie over a key line of one row */
} layout_wishes;

layout layout_table(int width, int height, layout_wishes wishes);

#endif
