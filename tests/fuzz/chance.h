/* In a target the monotonic clock stands still until it is moved, and luck is a fixed series. */
#ifndef TESTS_FUZZ_CHANCE_H
#define TESTS_FUZZ_CHANCE_H

#include <stdint.h>

void chance_reset(void);
void chance_pass_time(int64_t ms);

#endif
