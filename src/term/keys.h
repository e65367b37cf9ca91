/* Bytes from the terminal become keys and clicks. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A key is a Unicode character, or one of these. */
typedef int32_t key_code;
enum {
    KEYS_NONE = 0,
    KEYS_ENTER = -1,
    KEYS_ESCAPE = -2,
    KEYS_TAB = -3,
    KEYS_BACKSPACE = -4,
    KEYS_LEFT = -5,
    KEYS_RIGHT = -6,
    KEYS_UP = -7,
    KEYS_DOWN = -8,
    KEYS_HOME = -9,
    KEYS_END = -10,
    KEYS_PAGE_UP = -11,
    KEYS_PAGE_DOWN = -12,
    KEYS_CLICK = -13,
    KEYS_WHEEL_UP = -14,
    KEYS_WHEEL_DOWN = -15,
    /* Only text fields have a use for these. */
    KEYS_DELETE = -16,
    KEYS_CTRL_A = -17,
    KEYS_CTRL_B = -18,
    KEYS_CTRL_D = -19,
    KEYS_CTRL_E = -20,
    KEYS_CTRL_F = -21,
    KEYS_CTRL_K = -22,
    KEYS_CTRL_U = -23,
    KEYS_CTRL_W = -24,
    KEYS_CTRL_Y = -25,
    /* Ctrl-C, Ctrl-Z and Ctrl-L: term_wait acts on these itself, and never returns them. */
    KEYS_INTERRUPT = -26,
    KEYS_SUSPEND = -27,
    KEYS_REDRAW = -28,
};

/* A finger's drag is a click at each of its ends. */
typedef enum key_drag { KEYS_NO_DRAG, KEYS_GRASP, KEYS_DROP } key_drag;

/* Terminals send Alt-x just as they send a quick Escape and x, so both come as two presses: an
 * Escape that `is_alt_prefix`, and an x with `alt`. A text field takes them for one key. */
typedef struct key_press {
    key_code code;
    int x, y;  /* of a click, from 0 */
    int leans; /* a finger is less exact: -1 if it was nearer the row above, and 1 if below */
    key_drag drag;
    bool pasted; /* then it is a character, and only a text field may take it */
    bool is_alt_prefix;
    bool alt; /* also for Ctrl with an arrow or Delete, which means the same in a text field */
} key_press;

static inline bool keys_only_edits(key_code key)
{
    return key <= KEYS_DELETE && key >= KEYS_CTRL_Y;
}

/* The lower or upper case of a letter. Any other key stays as it is. */
key_code keys_lower(key_code key);
key_code keys_upper(key_code key);

typedef struct key_decoder key_decoder;

key_decoder *keys_new(void);
void keys_free(key_decoder *self);

/* Takes bytes from the front of `*bytes` until they make a key. False if they run out first. */
bool keys_decode(key_decoder *self, const uint8_t **bytes, const uint8_t *end, key_press *press);

/* How long to wait for the rest of an unfinished sequence, or -1 if there is none. */
int keys_patience_ms(const key_decoder *self);

/* Call when keys_patience_ms has run out. True if what came was a lone Escape, now in `press`. */
bool keys_give_up(key_decoder *self, key_press *press);

#endif
