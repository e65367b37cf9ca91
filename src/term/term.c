#include "term/term.h"

static const term_device *device;
static canvas frame;

const char *term_open(term_options options)
{
    device = options.is_page ? &browser_device : &terminal_device;
    return device->open(options, &frame);
}

int term_close(void)
{
    const int ending = device->close();
    canvas_free(&frame);
    return ending;
}

void term_use_mouse(bool on)
{
    device->use_mouse(on);
}

void term_use_ascii(bool on)
{
    device->use_ascii(on);
}

void term_bell(void)
{
    device->bell();
}

int term_colours(void)
{
    return device->colours();
}

canvas *term_canvas(void)
{
    return &frame;
}

void term_show(const term_controls *controls)
{
    device->show(controls);
}

term_event term_wait(int64_t until_ms, int other_fd)
{
    return device->wait(until_ms, other_fd);
}
