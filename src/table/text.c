#include "table/text.h"

#include <string.h>
#include <utf8proc.h>

#include "cards/words.h"

enum {
    ZERO_WIDTH_NON_JOINER = 0x200c,
    ZERO_WIDTH_JOINER = 0x200d,
    REPLACEMENT = 0xfffd,
    MAX_MARKS = 4, /* in a row: as many as one cell of the screen can hold */
};

static int32_t next_character(const char **text)
{
    int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : REPLACEMENT;
}

static bool is_space(int32_t character)
{
    const utf8proc_category_t category = utf8proc_category(character);
    return (character >= '\t' && character <= '\r') || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

/* Direction controls are format characters. So are the joiners, which Indic names need. */
static bool is_dropped(int32_t character)
{
    const utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC ||
           (category == UTF8PROC_CATEGORY_CF && character != ZERO_WIDTH_JOINER &&
            character != ZERO_WIDTH_NON_JOINER);
}

bool text_clean(const char *raw, char *clean, size_t size, int cells)
{
    size_t length = 0;
    int marks = 0;
    bool space_due = false;
    clean[0] = '\0';
    while (*raw) {
        const int32_t character = next_character(&raw);
        if (is_space(character))
            space_due = length > 0;
        if (is_space(character) || is_dropped(character))
            continue;
        const int width = utf8proc_charwidth(character);
        marks = width ? 0 : marks + 1;
        if (marks > MAX_MARKS || (marks && (length == 0 || space_due)))
            continue;

        uint8_t bytes[5] = {' '};
        const size_t added = space_due + (size_t)utf8proc_encode_char(character, bytes + space_due);
        cells -= width + space_due;
        if (cells < 0 || length + added >= size)
            return false;
        memcpy(clean + length, bytes, added);
        length += added;
        clean[length] = '\0';
        space_due = false;
    }
    return true;
}

void text_format_clean(char *clean, size_t size, const char *format, va_list arguments)
{
    char raw[1024];
    words_format(raw, size < sizeof raw ? size : sizeof raw, format, arguments);
    text_clean(raw, clean, size, (int)size);
}

bool text_same(const char *a, const char *b)
{
    while (*a && *b)
        if (utf8proc_tolower(next_character(&a)) != utf8proc_tolower(next_character(&b)))
            return false;
    return *a == *b;
}
