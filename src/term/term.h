/* The terminal, or a page in its place, as one source of events: keys, resizes, the time and the
 * end. There is one for the process. Signals are blocked except while it waits. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "term/canvas.h"
#include "term/keys.h"

typedef struct term_options {
    bool ascii;
    bool mouse;
    bool may_suspend; /* false in the arcade, where no shell could resume it */
    bool is_page;     /* after browser_greet */
} term_options;

/* A button's press comes as a click in this row, with its id for the column. */
enum { TERM_BUTTON_ROW = -1, TERM_MAX_BUTTONS = 16 };

typedef struct term_button {
    int id;
    char label[32];
    bool is_main;
} term_button;

/* The parts of a frame for which a page has real controls. A terminal has no use for them. */
typedef struct term_controls {
    const char *text; /* of the text field, or NULL if there is none */
    rect field;
    int most_characters;
    int button_count; /* they lie over the last row */
    term_button buttons[TERM_MAX_BUTTONS];
} term_controls;

typedef struct term_event {
    enum {
        TERM_KEY,
        TERM_WOKEN, /* by the time, the other descriptor or a new size: draw again */
        TERM_ENDED, /* by a hang-up, a signal, Ctrl-C or the end of input; every wait says so now */
    } kind;
    key_press key;
    const char *line; /* from lines_wait, for which a line is an Enter; valid until the next wait */
} term_event;

/* Whether there is a terminal to draw on: false for a pipe, and for TERM=dumb. */
bool term_is_at_hand(void);
/* Returns NULL, or why this terminal will not do. */
const char *term_open(term_options options);

/* Restores every mode. Returns the signal that ended the session, or 0. */
int term_close(void);

void term_use_mouse(bool on);
void term_use_ascii(bool on);
void term_bell(void);
int term_colours(void); /* 0, 8 or 256 */

/* How long the process has been suspended, in all. */
int64_t term_suspended_ms(void);

/* The canvas for the next frame, at the window's size. */
canvas *term_canvas(void);
void term_show(const term_controls *controls);

/* `until_ms` is on CLOCK_MONOTONIC, or INT64_MAX for no limit, and `other_fd` is -1 for none. */
term_event term_wait(int64_t until_ms, int other_fd);

#endif
