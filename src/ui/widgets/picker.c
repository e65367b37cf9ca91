#include "ui/widgets/picker.h"

#include <stdarg.h>

#include "base/words.h"
#include "ui/widgets/box.h"
#include "ui/widgets/page.h"

void picker_add(picker *self, int value, const char *format, ...)
{
    if (self->count == PICKER_MAX)
        return;
    va_list arguments;
    va_start(arguments, format);
    words_format(self->choices[self->count].label, sizeof self->choices[0].label, format,
                 arguments);
    va_end(arguments);
    self->choices[self->count++].value = value;
}

void picker_draw(ui *screen, picker *self, rect area, const char *title)
{
    enum { WIDTH = 38 };
    const int roomy = ui_row_pitch(screen);
    const int pitch = roomy * self->count + roomy + 1 <= area.height ? roomy : 1;
    const rect frame = box_centred(area, WIDTH, pitch * self->count + pitch + 1);
    char text[sizeof self->choices[0].label + sizeof "…"];
    self->cursor = self->cursor < self->count ? self->cursor : 0;
    page_draw_frame(screen, frame, canvas_shorten(title, WIDTH - 4, text, sizeof text));
    const int rows = frame.height - 2;
    const int first = self->cursor < rows ? 0 : self->cursor - rows + 1;
    /* The choices' own targets come later, and so lie over these. */
    page_draw_more(screen, frame, first > 0, first + rows < self->count);
    for (int i = first; i < self->count && i < first + rows; i++) {
        const rect row = {frame.x + 1, frame.y + pitch * (1 + i - first), frame.width - 2, 1};
        const surface on = i == self->cursor ? ON_HIGHLIGHT : ON_PANEL;
        const char number[] = {(char)(i < PICKER_NUMBERED && !screen->is_touch ? '1' + i : ' '),
                               '\0'};
        ui_fill(screen, row, on);
        ui_text(screen, row.x, row.y, i == self->cursor ? "▶" : "", on, INK_PLAIN);
        ui_text(screen, row.x + 1, row.y, number, on, INK_ACCENT);
        ui_text(screen, row.x + 3, row.y,
                canvas_shorten(self->choices[i].label, row.width - 4, text, sizeof text), on,
                INK_PLAIN);
        ui_add_target(screen, row, ACTION_POINT, i);
    }
}

int picker_take(picker *self, ui_input input)
{
    int picked = input.key.pasted || input.key.code > '9' ? -1 : input.key.code - '1';
    if (input.action == ACTION_POINT)
        picked = input.value;
    else if (input.action == ACTION_CONFIRM)
        picked = self->cursor;
    else if (input.key.code == KEYS_CLICK &&
             (input.action == ACTION_UP || input.action == ACTION_DOWN))
        self->cursor = input.action == ACTION_UP || !self->count ? 0 : self->count - 1;
    else if (self->count && (input.action == ACTION_UP || input.action == ACTION_DOWN))
        self->cursor =
            (self->cursor + (input.action == ACTION_UP ? self->count - 1 : 1)) % self->count;
    if (picked < 0 || picked >= self->count)
        return PICKER_NOTHING;
    self->cursor = 0;
    return self->choices[picked].value;
}
