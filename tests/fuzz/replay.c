/* Stands in for libFuzzer, so that any compiler can run a target on the files that it is given. */
#include "fuzz/fuzz.h"

int main(int count, char **paths)
{
    REQUIRE(count > 1);
    for (int i = 1; i < count; i++) {
        size_t size = 0;
        char *bytes = file_read(paths[i], &size);
        fprintf(stderr, "[ REPLAY   ] %s\n", paths[i]);
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
        free(bytes);
    }
    return 0;
}
