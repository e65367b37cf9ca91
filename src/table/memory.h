/* Allocation that cannot fail: with no memory left there is nothing useful to do but stop. */
#ifndef TABLE_MEMORY_H
#define TABLE_MEMORY_H

#include <stddef.h>

void *memory_zeroed(size_t size);

/* Returns `array`, grown if it has no room for `needed` items. */
void *memory_reserve(void *array, int *capacity, int needed, size_t item_size);

#endif
