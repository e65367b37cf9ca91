/* A client of the churn at the real OpenSSH client, with a pty or in plain mode without one. */
#ifndef TESTS_SOAK_STRANGER_H
#define TESTS_SOAK_STRANGER_H

#include "soak/crowd.h"

/* Starts as all zeros. */
typedef struct stranger {
    terminal *term;
    bool is_plain;
    bool has_screen;
    bool is_frozen;
    int64_t due_ms;
} stranger;

/* Reads what has come, and does something if that is due. */
void stranger_live(stranger *self, crowd *all);
void stranger_hang_up(stranger *self);

#endif
