/* The line with only the keys that work now. Each can be clicked. */
#ifndef UI_WIDGETS_KEY_LINE_H
#define UI_WIDGETS_KEY_LINE_H

#include "ui/ui.h"

enum { KEY_LINE_MAX = 14, KEY_LINE_LABEL = 32 };

/* Starts as all zeros. */
typedef struct key_line {
    int count;
    struct key_offer {
        action action; /* left stands for both left and right, and up for up and down */
        char label[KEY_LINE_LABEL];
        bool stays; /* however narrow the line is */
        bool moves_cursor;
        bool is_grid; /* left stands for all four arrows */
    } offers[KEY_LINE_MAX];
} key_line;

/* The most useful first. The last one is always shown; those before it give way if they must. */
__attribute__((format(printf, 3, 4))) void key_line_add(key_line *self, action what,
                                                        const char *format, ...);

/* The arrows that choose a card or a seat, which a tap does by itself. */
void key_line_add_cursor(key_line *self);
void key_line_add_grid_cursor(key_line *self);

/* An action that is offered already keeps its label. */
void key_line_append(key_line *self, const key_line *more);
bool key_line_offers(const key_line *self, action what);
/* The rows that all the offers would take, when none is split between two. */
int key_line_rows(const ui *screen, const key_line *line, int width);
void key_line_draw(ui *screen, const key_line *offered, rect area);

static inline bool key_line_is_pair(action what)
{
    return what == ACTION_LEFT || what == ACTION_UP;
}

#endif
