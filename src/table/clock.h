/* The time that callers hand to the table. */
#ifndef TABLE_CLOCK_H
#define TABLE_CLOCK_H

#include "cards/stopwatch.h"

static inline int64_t clock_now_ms(void)
{
    return stopwatch_ms();
}

static inline int64_t clock_earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* When a countdown to `until`, in whole seconds, next changes. */
static inline int64_t clock_next_second(int64_t now, int64_t until)
{
    return now + (until - now - 1) % 1000 + 1;
}

#endif
