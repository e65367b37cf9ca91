/* Text from outside is cleaned where it enters, so that the rest may treat it as plain text. */
#ifndef TABLE_TEXT_H
#define TABLE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* Copies `raw` as valid UTF-8, trimmed, with single spaces, no control or direction characters
 * and few combining marks. Returns false if it had to be cut to fit `size` bytes or `cells`. */
bool text_clean(const char *raw, char *clean, size_t size, int cells);

/* Equal but for letter case, in any script. */
bool text_same(const char *a, const char *b);

#endif
