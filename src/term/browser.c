#include "term/browser.h"

#include <stdio.h>

#include "term/browser_frame.h"
#include "term/device.h"
#include "term/glyphs.h"

#define RECORD "\036"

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
    static char output[32 << 10]; /* so that a frame is one write, and one wake-up */
    char line[LINES_MAX_BYTES];
    setvbuf(stdout, output, _IOFBF, sizeof output);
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
    fputs(RECORD, stdout);
    json_dumpf(record, stdout, JSON_COMPACT);
    putchar('\n');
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
    const canvas *frame = page.frame;
    if (!replace(&page.controls, browser_frame_controls(controls)) &&
        browser_frame_next_change(frame, &page.shown, 0) == frame->height)
        return;
    printf(RECORD "{\"size\":[%d,%d],\"rows\":", frame->width, frame->height);
    browser_frame_write_rows(stdout, frame, &page.shown);
    fputs(json_object_size(page.controls) ? "," : "", stdout);
    json_dumpf(page.controls, stdout, JSON_COMPACT | JSON_EMBED);
    puts("}");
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
