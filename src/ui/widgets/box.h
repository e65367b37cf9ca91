/* Borders. */
#ifndef UI_WIDGETS_BOX_H
#define UI_WIDGETS_BOX_H

#include "ui/ui.h"

typedef enum box_line { BOX_LIGHT, BOX_HEAVY, BOX_DASHED } box_line;

void box_draw(ui *screen, rect area, box_line line, surface on, ink with);

static inline rect box_inset(rect area, int columns, int rows)
{
    return (rect){area.x + columns, area.y + rows, area.width - 2 * columns,
                  area.height - 2 * rows};
}

/* The middle of `area`, no larger than it. */
static inline rect box_centred(rect area, int width, int height)
{
    width = width < area.width ? width : area.width;
    height = height < area.height ? height : area.height;
    return (rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

#endif
