/* For libFuzzer, when an input is lines of JSON. It cannot see into jansson, and most changes to
 * bytes only break the syntax; so most of the time this changes one value, or copies one line. */
#include <jansson.h>

#include "fuzz/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

typedef struct span {
    size_t start, end;
} span;

typedef struct slot {
    json_t *parent;
    const char *key; /* NULL in a list */
    size_t index;
    json_t *value;
} slot;

static taas_rng rng;

static size_t below(size_t count)
{
    return (size_t)(taas_rng_next(&rng) % count);
}

static span some_line(const uint8_t *data, size_t size)
{
    span line;
    line.start = line.end = below(size);
    while (line.start > 0 && data[line.start - 1] != '\n')
        line.start--;
    while (line.end < size && data[line.end] != '\n')
        line.end++;
    return line;
}

static json_t *parsed(const uint8_t *data, span line)
{
    return json_loadb((const char *)data + line.start, line.end - line.start, 0, NULL);
}

/* Gives every value below `parent` the same chance of being `chosen`. */
/* NOLINTNEXTLINE(misc-no-recursion): jansson bounds the depth */
static void draw_slot(json_t *parent, slot *chosen, size_t *seen)
{
    void *member = json_object_iter(parent);
    for (size_t i = 0; member || i < json_array_size(parent); i++) {
        const slot each = {parent, json_object_iter_key(member), i,
                           member ? json_object_iter_value(member) : json_array_get(parent, i)};
        if (below(++*seen) == 0)
            *chosen = each;
        draw_slot(each.value, chosen, seen);
        member = json_object_iter_next(parent, member);
    }
}

static slot some_slot(json_t *root)
{
    slot chosen = {0};
    size_t seen = 0;
    draw_slot(root, &chosen, &seen);
    return chosen;
}

static json_t *changed_string(const char *text)
{
    char bytes[400];
    words_copy(bytes, sizeof bytes, below(2) ? text : "");
    return json_stringn(bytes, LLVMFuzzerMutate((uint8_t *)bytes, strlen(bytes), sizeof bytes));
}

static json_t *changed_value(const json_t *value)
{
    static const char *const odd[] = {
        "null",  "true",  "false",      "-1",         "255",         "256",
        "32767", "65536", "2147483647", "4294967296", "-2147483648", "9223372036854775807",
        "0.5",   "1e300", "\"\"",       "[]",         "{}",          "\"\\u001b[2J\\u202e\""};
    if (json_is_string(value) && below(4))
        return changed_string(json_string_value(value));
    if (below(2))
        return json_integer((json_int_t)below(10));
    return json_loads(odd[below(COUNT_OF(odd))], JSON_DECODE_ANY, NULL);
}

static void change(json_t *root, json_t *donor)
{
    const slot at = some_slot(root);
    const slot gift = some_slot(donor);
    if (!at.parent)
        return;
    const size_t how = below(8);
    if (how == 0 && at.key)
        json_object_del(at.parent, at.key);
    else if (how == 0)
        json_array_remove(at.parent, at.index);
    else if (how == 1 && at.key)
        json_object_set_new(at.parent, gift.key, json_deep_copy(gift.value));
    else if (how == 1)
        json_array_insert_new(at.parent, at.index, json_deep_copy(at.value));
    else if (at.key)
        json_object_set_new(at.parent, at.key,
                            how == 2 ? json_deep_copy(gift.value) : changed_value(at.value));
    else
        json_array_set_new(at.parent, at.index,
                           how == 2 ? json_deep_copy(gift.value) : changed_value(at.value));
}

/* Returns the new size, or 0 if that would be too much. */
static size_t replace(uint8_t *data, size_t size, size_t most, span old, const char *text)
{
    const size_t length = strlen(text);
    const size_t rest = size - old.end;
    if (old.start + length + rest > most)
        return 0;
    memmove(data + old.start + length, data + old.end, rest);
    memcpy(data + old.start, text, length); /* NOLINT(bugprone-not-null-terminated-result) */
    return old.start + length + rest;
}

static size_t change_line(uint8_t *data, size_t size, size_t most)
{
    const span line = some_line(data, size);
    json_t *root = parsed(data, line);
    json_t *donor = parsed(data, some_line(data, size));
    change(root, donor);
    char *text = json_dumps(root, JSON_COMPACT);
    const size_t changed = text ? replace(data, size, most, line, text) : 0;
    free(text);
    json_decref(root);
    json_decref(donor);
    return changed;
}

static size_t copy_line(uint8_t *data, size_t size, size_t most)
{
    span line = some_line(data, size);
    const size_t place = some_line(data, size).start;
    line.end += line.end < size;
    char *text = fuzz_string(data + line.start, line.end - line.start);
    const size_t changed = replace(data, size, most, (span){place, place}, text);
    free(text);
    return changed;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    rng.state = seed;
    const size_t how = size ? below(8) : 0;
    size_t changed = 0;
    if (how == 1)
        changed = copy_line(data, size, most);
    else if (how == 2) {
        span line = some_line(data, size);
        line.end += line.end < size;
        changed = replace(data, size, most, line, "");
    } else if (how > 2)
        changed = change_line(data, size, most);
    return changed ? changed : LLVMFuzzerMutate(data, size, most);
}
