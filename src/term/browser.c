#include "term/browser.h"

#include <stdio.h>
#include <stdlib.h>

#include "term/browser_frame.h"
#include "term/device.h"
#include "term/glyphs.h"

static struct {
    int first_width, first_height;
    canvas *frame;
    canvas shown;
    json_t *controls; /* as they were last sent */
    json_t *told;
    browser_input input;
} page;

bool browser_greet(browser_hello *hello)
{
    char line[LINES_MAX_BYTES];
    setvbuf(stdin, NULL, _IONBF, 0); /* the lines after it are read without stdio */
    if (!fgets(line, sizeof line, stdin) || !browser_read_hello(line, hello))
        return false;
    page.first_width = hello->width;
    page.first_height = hello->height;
    return true;
}

/* It goes out with the next wait. */
static void send_record(const json_t *record)
{
    char *text = json_dumps(record, JSON_COMPACT);
    if (text)
        printf("\036%s\n", text);
    free(text);
}

/* Takes over `now`. Returns whether it differs from what was kept. */
static bool replace(json_t **kept, json_t *now)
{
    const bool differs = !json_equal(*kept, now);
    json_decref(*kept);
    *kept = now;
    return differs;
}

void browser_tell(const char *room, const char *pass, bool has_turn)
{
    if (replace(&page.told, json_pack("{ss ss sb}", "room", room, "pass", pass, "turn", has_turn)))
        send_record(page.told);
}

/* Every row is then sent again. */
static void resize(int width, int height)
{
    canvas_resize(page.frame, width, height);
    canvas_resize(&page.shown, width, height);
}

static void use_ascii(bool on)
{
    glyphs_choose(on);
    resize(page.frame->width, page.frame->height);
}

static const char *open_page(term_options options, canvas *frame)
{
    page.frame = frame;
    lines_open(false);
    glyphs_choose(options.ascii);
    resize(page.first_width, page.first_height);
    return NULL;
}

static int close_page(void)
{
    canvas_free(&page.shown);
    replace(&page.controls, NULL);
    return lines_close();
}

/* A phone has nothing but taps, so they cannot be turned off. */
static void use_mouse(bool on)
{
    (void)on;
}

static void bell(void)
{
    json_t *record = json_pack("{sb}", "bell", true);
    send_record(record);
    json_decref(record);
}

static int colours(void)
{
    return 256;
}

static void show(const term_controls *controls)
{
    if (browser_has_press(&page.input))
        return; /* a field's text would go out again for each of its letters */
    json_t *rows = browser_frame_rows(page.frame, &page.shown);
    const bool has_changed = replace(&page.controls, browser_frame_controls(controls));
    if (has_changed || json_array_size(rows)) {
        json_t *record =
            json_pack("{s[ii] sO}", "size", page.frame->width, page.frame->height, "rows", rows);
        json_object_update(record, page.controls);
        send_record(record);
        json_decref(record);
    }
    json_decref(rows);
}

static void take_line(const char *line)
{
    browser_read_input(line ? line : "", &page.input);
    /* If the field has just gone, the Enter after its text would play a card. */
    if (page.input.is_for_field && !json_object_get(page.controls, "field"))
        browser_read_input("", &page.input);
    if (page.input.width)
        resize(page.input.width, page.input.height);
}

static term_event wait_for_page(int64_t until_ms, int other_fd)
{
    if (!browser_has_press(&page.input)) {
        const term_event event = lines_wait(until_ms, true, other_fd);
        if (event.kind != TERM_KEY)
            return event;
        take_line(event.line);
    }
    const key_press key = browser_take_press(&page.input);
    return (term_event){.kind = key.code == KEYS_NONE ? TERM_WOKEN : TERM_KEY, .key = key};
}

const term_device browser_device = {
    .open = open_page,
    .close = close_page,
    .use_mouse = use_mouse,
    .use_ascii = use_ascii,
    .bell = bell,
    .colours = colours,
    .show = show,
    .wait = wait_for_page,
};
