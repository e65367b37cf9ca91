/* What a process and all those below it use. It needs Linux. */
#ifndef TESTS_SUPPORT_USAGE_H
#define TESTS_SUPPORT_USAGE_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct usage {
    double seconds;
    double kilobytes;           /* PSS */
    double anonymous_kilobytes; /* heaps and stacks, which other programs do not change */
    int descriptors;
    int processes;
} usage;

usage usage_of(pid_t pid);

/* How many TCP ports the process itself listens on. */
int usage_tcp_listeners(pid_t pid);

/* Whether this build has glibc's allocator, and not a sanitizer's or another system's. */
bool usage_has_usual_malloc(void);

#endif
