/* What a page sends: a line of JSON each time. src/README.md lists them. */
#ifndef TERM_BROWSER_INPUT_H
#define TERM_BROWSER_INPUT_H

#include "term/keys.h"
#include "term/lines.h"

/* The first line. Its texts are as they came, and are empty if they were too long. */
typedef struct browser_hello {
    int width, height;
    bool is_plain, is_touch;
    char code[16];
    char pass[32];
    char link[256]; /* the page's own address, up to a room's code */
} browser_hello;

bool browser_read_hello(const char *line, browser_hello *hello);

/* Any later line: a new size, or some presses. All zeros for one that means nothing. */
typedef struct browser_input {
    int width, height;
    /* A text field's whole text comes as the keys that would empty it, and then a paste. */
    bool is_for_field;
    int erasing; /* how many of those keys are left */
    char text[LINES_MAX_BYTES + 1];
    size_t pasted;
    key_press last;
} browser_input;

void browser_read_input(const char *line, browser_input *input);

bool browser_has_press(const browser_input *input);
key_press browser_take_press(browser_input *input);

#endif
