/* Running taas with pipes for its input and output. */
#ifndef TESTS_SUPPORT_COMMAND_H
#define TESTS_SUPPORT_COMMAND_H

#include <jansson.h>

#include "support/testing.h"

typedef struct ran {
    int status;
    const char *out; /* these two are valid until the next run */
    const char *err;
} ran;

/* `arguments` are read by the shell. Needs a sandbox. */
__attribute__((format(printf, 1, 2))) ran run_taas(const char *arguments, ...);

/* The output of a run that must succeed. The caller releases it. */
json_t *json_from(ran result);

#endif
