/* The monotonic clock, for budgets and measurements. The rules never read it. */
#ifndef CARDS_STOPWATCH_H
#define CARDS_STOPWATCH_H

#include <stdint.h>
#include <time.h>

static inline int64_t stopwatch_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static inline int64_t stopwatch_ms(void)
{
    return stopwatch_ns() / 1000000;
}

#endif
