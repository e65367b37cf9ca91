#include "term/browser_input.h"

#include <jansson.h>
#include <string.h>
#include <utf8proc.h>

#include "base/text.h"
#include "base/words.h"

static const key_code erasers[] = {KEYS_CTRL_U, KEYS_CTRL_K};

static int within(const json_t *number, int least, int most)
{
    const json_int_t value = json_integer_value(number);
    if (value < least)
        return least;
    return value > most ? most : (int)value;
}

static void read_text(const json_t *message, const char *name, char *text, size_t size)
{
    const json_t *value = json_object_get(message, name);
    words_copy(text, size,
               json_is_string(value) && json_string_length(value) < size ? json_string_value(value)
                                                                         : "");
}

bool browser_read_hello(const char *line, browser_hello *hello)
{
    json_t *message = json_loads(line, 0, NULL);
    const bool is_hello = json_is_object(message);
    *hello = (browser_hello){
        .width = within(json_object_get(message, "width"), 1, CANVAS_MAX_WIDTH),
        .height = within(json_object_get(message, "height"), 1, CANVAS_MAX_HEIGHT),
        .is_plain = json_is_true(json_object_get(message, "plain")),
        .is_touch = json_is_true(json_object_get(message, "touch")),
    };
    read_text(message, "code", hello->code, sizeof hello->code);
    read_text(message, "pass", hello->pass, sizeof hello->pass);
    read_text(message, "link", hello->link, sizeof hello->link);
    json_decref(message);
    return is_hello;
}

/* The names are those of the DOM's KeyboardEvent.key, where any other key is its character. */
static key_code code_of(const char *name)
{
    static const struct {
        const char *name;
        key_code code;
    } named[] = {
        {"Enter", KEYS_ENTER},    {"Escape", KEYS_ESCAPE},      {"Tab", KEYS_TAB},
        {"ArrowLeft", KEYS_LEFT}, {"ArrowRight", KEYS_RIGHT},   {"ArrowUp", KEYS_UP},
        {"ArrowDown", KEYS_DOWN}, {"Home", KEYS_HOME},          {"End", KEYS_END},
        {"PageUp", KEYS_PAGE_UP}, {"PageDown", KEYS_PAGE_DOWN}, {"Backspace", KEYS_BACKSPACE},
        {"Delete", KEYS_DELETE},
    };
    for (int i = 0; i < COUNT_OF(named); i++)
        if (strcmp(name, named[i].name) == 0)
            return named[i].code;
    int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)name, -1, &character);
    return *name && length > 0 && !name[length] ? text_clean_character(character) : KEYS_NONE;
}

static key_press press_of(const json_t *message)
{
    const char *key = json_string_value(json_object_get(message, "key"));
    const json_t *tap = json_object_get(message, "tap");
    const json_t *button = json_object_get(message, "button");
    const int wheel = within(json_object_get(message, "wheel"), -1, 1);
    if (key)
        return (key_press){.code = code_of(key)};
    if (json_is_array(tap))
        return (key_press){.code = KEYS_CLICK,
                           .x = within(json_array_get(tap, 0), 0, CANVAS_MAX_WIDTH),
                           .y = within(json_array_get(tap, 1), 0, CANVAS_MAX_HEIGHT),
                           .leans = within(json_array_get(tap, 2), -1, 1),
                           .drag =
                               (key_drag)within(json_array_get(tap, 3), KEYS_NO_DRAG, KEYS_DROP)};
    if (json_is_integer(button))
        return (key_press){
            .code = KEYS_CLICK, .x = within(button, 0, CANVAS_MAX_WIDTH), .y = TERM_BUTTON_ROW};
    if (wheel)
        return (key_press){.code = wheel < 0 ? KEYS_WHEEL_UP : KEYS_WHEEL_DOWN};
    return (key_press){.code = json_is_true(json_object_get(message, "enter")) ? KEYS_ENTER
                                                                               : KEYS_NONE};
}

void browser_read_input(const char *line, browser_input *input)
{
    json_t *message = json_loads(line, 0, NULL);
    const json_t *size = json_object_get(message, "size");
    const int least = json_is_array(size);
    input->width = within(json_array_get(size, 0), least, CANVAS_MAX_WIDTH);
    input->height = within(json_array_get(size, 1), least, CANVAS_MAX_HEIGHT);
    input->is_for_field = json_is_string(json_object_get(message, "text"));
    input->erasing = input->is_for_field ? COUNT_OF(erasers) : 0;
    read_text(message, "text", input->text, sizeof input->text);
    input->pasted = 0;
    input->last = press_of(message);
    json_decref(message);
}

bool browser_has_press(const browser_input *input)
{
    return input->erasing || input->text[input->pasted] || input->last.code != KEYS_NONE;
}

key_press browser_take_press(browser_input *input)
{
    if (input->erasing)
        return (key_press){.code = erasers[--input->erasing]};
    if (input->text[input->pasted]) {
        int32_t character = 0; /* jansson lets only UTF-8 through */
        input->pasted +=
            (size_t)utf8proc_iterate((const uint8_t *)input->text + input->pasted, -1, &character);
        return (key_press){.code = text_clean_character(character), .pasted = true};
    }
    const key_press last = input->last;
    input->last.code = KEYS_NONE;
    return last;
}
