/* Text from outside is cleaned where it enters, so that the rest may treat it as plain text. */
#ifndef TABLE_TEXT_H
#define TABLE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* Copies `raw` as valid UTF-8, trimmed, with single spaces, no control or direction characters
 * and few combining marks. Returns false if it had to be cut to fit `size` bytes or `cells`. */
bool text_clean(const char *raw, char *clean, size_t size, int cells);

/* Formats a message that may quote outside text, and cleans it. */
__attribute__((format(printf, 3, 0))) void text_format_clean(char *clean, size_t size,
                                                             const char *format, va_list arguments);

/* Equal but for letter case, in any script. */
bool text_same(const char *a, const char *b);

#endif
