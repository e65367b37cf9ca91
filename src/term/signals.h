/* Signals only set flags, which the wait looks at. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/* Call before ncurses starts: it then leaves these signals alone. Its own handlers redraw late
 * after a resize, and leave the mouse on after Ctrl-Z or SIGTERM. */
void signals_catch(void (*on_crash)(void));
void signals_release(void);

/* The mask to wait under. */
const sigset_t *signals_while_waiting(void);

/* Whether it has come since the last call. */
bool signals_take(int number);

/* The signal that asked the program to end, or 0. */
int signals_ending(void);

/* Stops the process group, as Ctrl-Z would, and returns when it is continued. */
void signals_suspend(void);

#endif
