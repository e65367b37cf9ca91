/* The guard in front of libtermkey, which crashes on ESC [ space A and overwrites its stack on a
 * long row of semicolons. Only whole, known sequences get through, however the reads are split. */
#ifndef TERM_FILTER_H
#define TERM_FILTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FILTER_MAX_TOKEN = 24 };

typedef enum filter_result {
    FILTER_NOTHING,
    FILTER_TOKEN,        /* `token` holds one character or sequence */
    FILTER_ESCAPE_FIRST, /* an Escape key came before this byte: push the byte again */
} filter_result;

/* Starts as all zeros. */
typedef struct filter {
    enum {
        FILTER_GROUND,
        FILTER_IN_CHARACTER,
        FILTER_AFTER_ESCAPE,
        FILTER_IN_CSI,
        FILTER_IN_SS3,
        FILTER_IN_OLD_MOUSE,
        FILTER_IN_CONSOLE_KEY,
    } state;
    char token[FILTER_MAX_TOKEN];
    size_t length;
    bool overlong;
    bool pasting;
} filter;

filter_result filter_push(filter *self, uint8_t byte);

/* Gives up on the rest of a sequence. Returns whether what came was a lone Escape key. */
bool filter_give_up(filter *self);

#endif
