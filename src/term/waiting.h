/* The one place where the process sleeps, and so where signals come in. */
#ifndef TERM_WAITING_H
#define TERM_WAITING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct waiting_end {
    bool has_input;
    bool other_is_ready;
    bool has_failed;
} waiting_end;

/* `until_ms` is on CLOCK_MONOTONIC, or INT64_MAX for no limit, and `other_fd` is -1 for none. */
waiting_end waiting_sleep(int64_t until_ms, bool for_input, int other_fd);

#endif
