/* The terminal, or a page in its place, as one source of events: keys, resizes, the time and the
 * end. There is one for the process. Signals are blocked except while it waits. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "term/device.h"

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
