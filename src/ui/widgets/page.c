#include "ui/widgets/page.h"

#include "ui/widgets/box.h"

enum { MAX_TEXT_WIDTH = 72, NARROW = 56, MARGIN = 2, PAGE_LINES = 14, FAR_END = 1 << 20 };

int page_text_width(rect area)
{
    return area.width - 2 * MARGIN < MAX_TEXT_WIDTH ? area.width - 2 * MARGIN : MAX_TEXT_WIDTH;
}

static void draw_on_border(ui *screen, int x, int y, const char *text, ink with)
{
    x = ui_text(screen, x, y, " ", ON_PANEL, with);
    ui_text(screen, ui_text(screen, x, y, text, ON_PANEL, with), y, " ", ON_PANEL, with);
}

bool page_draw(ui *screen, rect area, const char *title, const prose *text, int *scroll)
{
    int width = prose_width(text);
    if (width < canvas_text_width(title) + 2)
        width = canvas_text_width(title) + 2;
    /* On a phone, scraps of the table beside it would only confuse. */
    if (width > page_text_width(area) || area.width < NARROW)
        width = page_text_width(area);
    const int height = prose_height(text, width);
    const int padding = height + 4 <= area.height;
    const rect frame = box_centred(area, width + 2 * MARGIN, height + 2 + 2 * padding);
    const rect inside = box_inset(frame, MARGIN, 1 + padding);
    const int hidden = height - inside.height;
    *scroll = *scroll > hidden ? hidden : *scroll;
    *scroll = *scroll < 0 ? 0 : *scroll;

    ui_drop_targets(screen);
    ui_fill(screen, frame, ON_PANEL);
    box_draw(screen, frame, BOX_LIGHT, ON_PANEL, INK_FAINT);
    draw_on_border(screen, frame.x + 1, frame.y, title, INK_ACCENT);
    prose_draw(screen, text, inside, *scroll, ON_PANEL, PROSE_LEFT);
    const int marker_x = frame.x + frame.width - 10;
    if (*scroll > 0)
        draw_on_border(screen, marker_x, frame.y, "▲ more", INK_PLAIN);
    if (*scroll < hidden)
        draw_on_border(screen, marker_x, frame.y + frame.height - 1, "▼ more", INK_PLAIN);
    return hidden > 0;
}

bool page_scroll(int *scroll, ui_input input)
{
    const bool whole_page = input.key.code == KEYS_PAGE_UP || input.key.code == KEYS_PAGE_DOWN;
    const int lines = whole_page ? PAGE_LINES : 1;
    if (input.action == ACTION_UP || input.action == ACTION_DOWN)
        *scroll += input.action == ACTION_UP ? -lines : lines;
    else if (input.action == ACTION_FIRST || input.action == ACTION_LAST)
        *scroll = input.action == ACTION_FIRST ? 0 : FAR_END;
    else
        return false;
    return true;
}
