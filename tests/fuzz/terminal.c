/* Bytes from the terminal, as keys, clicks and new sizes at the screens of play at home. */
#include "fuzz/at_home.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    at_home_play(data, size, false);
    return 0;
}
