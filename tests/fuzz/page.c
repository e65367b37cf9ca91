/* Lines from a page in a browser, and the frame that would show their text. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "fuzz/fuzz.h"
#include "support/page.h"
#include "term/browser_frame.h"
#include "term/browser_input.h"
#include "term/glyphs.h"

enum { WIDTH = 40 };

static void check_key(key_press key)
{
    REQUIRE(key.code > KEYS_INTERRUPT);
    REQUIRE(key.code <= 0 || fuzz_may_be_shown(key.code));
    REQUIRE(!key.pasted || key.code >= 0);
    REQUIRE(key.x >= 0 && key.x <= CANVAS_MAX_WIDTH && abs(key.leans) <= 1);
    REQUIRE(key.drag <= KEYS_DROP);
    REQUIRE(key.y >= TERM_BUTTON_ROW && key.y <= CANVAS_MAX_HEIGHT);
}

/* The runs of a row cover it exactly, and what they say cannot start a record. */
static void check_frame(const char *text)
{
    canvas frame = {0};
    canvas shown = {0};
    char clean[LINES_MAX_BYTES];
    text_clean(text, clean, sizeof clean, (int)sizeof clean);
    canvas_resize(&frame, WIDTH, 1);
    canvas_resize(&shown, WIDTH, 1);
    canvas_fill(&frame, (rect){0, 0, WIDTH, 1}, " ", (style){0});
    canvas_text(&frame, -1, 0, clean, (style){.ink = 1});
    json_t *rows = page_changed_rows(&frame, &shown);
    const json_t *row = json_array_get(rows, 0);
    json_int_t cells = 0;
    for (size_t i = 1; i < json_array_size(row); i++) {
        const json_t *run = json_array_get(row, i);
        REQUIRE(fuzz_is_harmless(json_string_value(json_array_get(run, 0))));
        REQUIRE(json_integer_value(json_array_get(run, 1)) > 0);
        cells += json_integer_value(json_array_get(run, 1));
    }
    REQUIRE(cells == WIDTH);
    json_decref(rows);
    canvas_free(&frame);
    canvas_free(&shown);
}

static void check_line(const char *line)
{
    static browser_input input;
    browser_hello hello;
    if (browser_read_hello(line, &hello))
        REQUIRE(hello.width > 0 && hello.height > 0 && fuzz_is_utf8(hello.link));
    browser_read_input(line, &input);
    REQUIRE(input.width <= CANVAS_MAX_WIDTH && input.height <= CANVAS_MAX_HEIGHT);
    REQUIRE((input.width > 0) == (input.height > 0));
    while (browser_has_press(&input))
        check_key(browser_take_press(&input));
    check_frame(input.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    glyphs_choose(false);
    for (char *rest = text; rest && *rest;)
        check_line(words_split(&rest, "\n"));
    free(text);
    return 0;
}
