#include "ui/widgets/poster.h"

#include "ui/plain/speech.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"

static rect area_of(const ui *screen)
{
    return (rect){0, 0, screen->frame->width, screen->frame->height - 1};
}

static prose text_of(const poster *self, int width)
{
    prose text = {0};
    if (self->write)
        self->write(self->context, width, &text);
    else
        prose_append(&text, self->text);
    return text;
}

static void offer_ways_out(key_line *offers)
{
    key_line_add(offers, ACTION_BACK, "back");
    key_line_add(offers, ACTION_QUIT, "quit");
}

static void draw(ui *screen, poster *self)
{
    if (!ui_begin_frame(screen))
        return;
    const rect area = area_of(screen);
    prose text = text_of(self, page_text_width(area));
    key_line offers = self->offers;
    ui_fill(screen, area, ON_FELT);
    if (page_draw(screen, area, self->title, &text, &self->scroll))
        key_line_add(&offers, ACTION_UP, "scroll");
    offer_ways_out(&offers);
    key_line_draw(screen, &offers, (rect){0, area.height, area.width, 1});
    notice_draw(screen);
    prose_free(&text);
}

/* Returns whether there is an answer to wait for. */
static bool say(ui *screen, const poster *self)
{
    prose text = text_of(self, 0);
    key_line offers = self->offers;
    screen->plain.speaker = self;
    speech_say_line("\n%s", self->title);
    speech_say(&text);
    if (!offers.count || !screen->plain.is_typed)
        return false;
    offer_ways_out(&offers);
    speech_say_offers(screen, &offers);
    return true;
}

action poster_show(ui *screen, poster *self)
{
    if (screen->plain.is_on && !say(screen, self))
        return ACTION_BACK;
    while (!screen->ended) {
        draw(screen, self);
        screen->plain.wants_line = true;
        const ui_input input = ui_wait(screen, INT64_MAX, -1);
        if (key_line_offers(&self->offers, input.action))
            return input.action;
        if (input.action == ACTION_BACK || input.action == ACTION_CONFIRM)
            break;
        if (input.action == ACTION_QUIT)
            ui_quit(screen);
        else if (input.line)
            speech_say_offers(screen, &self->offers);
        page_scroll(&self->scroll, input);
    }
    return ACTION_BACK;
}

bool poster_show_progress(ui *screen, const char *title, int done, int total)
{
    enum { CELLS = 32 };
    prose bar = {0};
    for (int i = 0; i < CELLS; i++) {
        const bool is_done = i * total < done * CELLS;
        prose_add(&bar, is_done ? INK_ACCENT : INK_FAINT, is_done ? "█" : "·");
    }
    draw(screen, &(poster){.title = title, .text = &bar});
    prose_free(&bar);
    const action wanted = ui_wait(screen, 0, -1).action;
    if (wanted == ACTION_QUIT)
        ui_quit(screen);
    return !screen->ended && wanted != ACTION_BACK;
}
