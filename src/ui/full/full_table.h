/* What the full screen remembers of a table, beyond what the seat does. */
#ifndef UI_FULL_FULL_TABLE_H
#define UI_FULL_FULL_TABLE_H

#include "ui/full/repeat_guard.h"
#include "ui/seat/seat.h"

/* What lies over the table. overlay.c has a row for each. */
typedef enum overlay_kind {
    OVERLAY_NONE,
    OVERLAY_HELP,
    OVERLAY_RULES,
    OVERLAY_LOG,
    OVERLAY_RECENT,
    OVERLAY_MEMORY,
    OVERLAY_SURE,
    OVERLAY_LEAVING,
    OVERLAY_KINDS
} overlay_kind;

typedef struct full_table {
    ui_seat *seat;
    overlay_kind overlay;
    table_request questioned; /* what a question's yes means */
    int scroll;               /* of the overlay, or else of the score sheet */
    bool shows_memory;        /* in the log's place */
    bool needs_log;           /* set by the first aside or chat, and kept so the layout holds */
    bool speech_is_on_felt;   /* in the last frame */
    int cards_top;            /* the first row of the cards in the middle, in the last frame */
    bool chat_is_in_log;      /* in the last frame */
    bool hint_is_cut;         /* in the last frame */
    bool shows_whole_hint;    /* even if that covers the cards */
    bool was_held;            /* in the last frame */

    /* What has just happened. It is slow to word, and the same in every frame of an event. */
    struct recent_line {
        prose text;
        int events; /* in the picture that it was written from */
        int width;  /* 0 if it has to be written again */
    } recent;

    repeat_guard guard;
    table_request deferred; /* goes through at `deferred_until`, unless a key comes first */
    bool is_deferred_firm;  /* a key only hastens it */
    int64_t deferred_until; /* by clock_now_ms; TABLE_NEVER if there is none */
} full_table;

static inline ui *full_screen_of(const full_table *self)
{
    return self->seat->scene.screen;
}

#endif
