#ifndef UI_MENU_STATISTICS_H
#define UI_MENU_STATISTICS_H

#include "store/stats.h"
#include "ui/widgets/prose.h"

/* The same text serves the screen and `taas stats`. */
void statistics_write(const stats *all, bool with_charts, prose *text);

void statistics_show(ui *screen);

#endif
