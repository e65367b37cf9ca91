#include "ui/seat/story.h"

static void write_events(const ui_seat *self, int first, int faint_until, narration manner,
                         const char *const *joints, prose *text)
{
    const taas_view *view = &self->picture;
    prose line = {0};
    bool started = false;
    for (int i = first > 0 ? first : 0; i < view->history_size; i++) {
        if (i == faint_until)
            prose_fade(text);
        line.length = 0;
        /* The first line has nothing to run on from. */
        const log_entry entry = self->game->narrate(&self->scene, &view->history[i],
                                                    started ? manner : NARRATE_SENTENCES, &line);
        while (line.length && line.text[line.length - 1] == ' ')
            line.length--;
        if (!line.length)
            continue;
        prose_add(text, INK_FAINT, "%s", started ? joints[entry] : "");
        prose_append(text, &line);
        started = true;
    }
    prose_free(&line);
}

void story_write_log(const ui_seat *self, int first, prose *text)
{
    static const char *const roomy[] = {
        [LOG_LINE] = "\n", [LOG_NEW_PARAGRAPH] = "\n\n", [LOG_CONTINUATION] = "\n  "};
    static const char *const tight[] = {
        [LOG_LINE] = "\n", [LOG_NEW_PARAGRAPH] = "\n", [LOG_CONTINUATION] = " "};
    const int viewer = self->picture.seat;
    const layout *parts = &self->scene.layout;
    const bool is_column = layout_has_log(parts) && parts->log.x > 0;
    write_events(self, first, viewer >= 0 ? scene_since_turn(&self->scene, viewer) : 0,
                 NARRATE_RUNNING, is_column ? roomy : tight, text);
}

static void write_brief(const ui_seat *self, int first, prose *text)
{
    static const char *const joints[] = {
        [LOG_LINE] = " · ", [LOG_NEW_PARAGRAPH] = " · ", [LOG_CONTINUATION] = " "};
    write_events(self, first, 0, NARRATE_RUNNING, joints, text);
}

/* Whether the event's line runs on from the one before. */
static bool runs_on(const ui_seat *self, int index)
{
    prose line = {0};
    const log_entry entry =
        self->game->narrate(&self->scene, &self->picture.history[index], NARRATE_RUNNING, &line);
    prose_free(&line);
    return entry == LOG_CONTINUATION;
}

void story_write_recent(const ui_seat *self, int width, prose *text)
{
    const int size = self->picture.history_size;
    prose longer = {0};
    for (int first = size - 1; first >= 0 && first >= size - TAAS_MAX_EVENTS; first--) {
        if (runs_on(self, first))
            continue;
        longer.length = 0;
        write_brief(self, first, &longer);
        if (text->length && prose_width(&longer) > width)
            break;
        text->length = 0;
        prose_append(text, &longer);
    }
    prose_free(&longer);
}

void story_write_lines(const ui_seat *self, int first, prose *text)
{
    static const char *const joints[] = {
        [LOG_LINE] = ".\n", [LOG_NEW_PARAGRAPH] = ".\n", [LOG_CONTINUATION] = ".\n"};
    const int before = text->length;
    write_events(self, first, 0, NARRATE_SENTENCES, joints, text);
    prose_add(text, INK_PLAIN, "%s", text->length > before ? ".\n" : "");
}
