#include "soak/plan.h"

soak_plan plan;

void plan_read(int count, char **arguments)
{
    uint64_t size = 0;
    if (count != 3 || !words_number(arguments[1], INT32_MAX, &size) || size == 0 ||
        !words_number(arguments[2], UINT64_MAX, &plan.seed)) {
        fprintf(stderr, "Usage: %s SIZE SEED\n", arguments[0]);
        exit(2);
    }
    plan.size = (int)size;
    setvbuf(stdout, NULL, _IOLBF, 0);
}
