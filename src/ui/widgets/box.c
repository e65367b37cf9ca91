#include "ui/widgets/box.h"

void box_draw(ui *screen, rect area, box_line line, surface on, ink with)
{
    enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, ACROSS, DOWN, PARTS };
    static const char *const lines[][PARTS] = {
        [BOX_LIGHT] = {"╭", "╮", "╰", "╯", "─", "│"},
        [BOX_HEAVY] = {"┏", "┓", "┗", "┛", "━", "┃"},
        [BOX_DASHED] = {"╭", "╮", "╰", "╯", "╌", "╎"},
    };
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    const struct {
        rect place;
        int part;
    } pieces[] = {
        {{area.x, area.y, area.width, 1}, ACROSS}, {{area.x, bottom, area.width, 1}, ACROSS},
        {{area.x, area.y, 1, area.height}, DOWN},  {{right, area.y, 1, area.height}, DOWN},
        {{area.x, area.y, 1, 1}, TOP_LEFT},        {{right, area.y, 1, 1}, TOP_RIGHT},
        {{area.x, bottom, 1, 1}, BOTTOM_LEFT},     {{right, bottom, 1, 1}, BOTTOM_RIGHT},
    };
    for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++)
        canvas_fill(screen->frame, pieces[i].place, lines[line][pieces[i].part],
                    ui_style(screen, on, with));
}
