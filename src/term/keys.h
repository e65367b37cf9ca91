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
    KEYS_INTERRUPT = -16,
    KEYS_SUSPEND = -17,
    KEYS_REDRAW = -18,
};

typedef struct key_press {
    key_code code;
    int x, y;    /* of a click, from 0 */
    bool pasted; /* then it is a character, and only a text field may take it */
} key_press;

typedef struct key_decoder key_decoder;

key_decoder *keys_new(void);
void keys_free(key_decoder *self);

/* Takes bytes from the front of `*bytes` until they make a key. False if they run out first. */
bool keys_decode(key_decoder *self, const uint8_t **bytes, const uint8_t *end, key_press *press);

/* How long to wait for the rest of what has begun, or -1 if nothing has. */
int keys_patience_ms(const key_decoder *self);

/* Call when that time has passed. True if that makes a key, which is then Escape. */
bool keys_give_up(key_decoder *self, key_press *press);

#endif
