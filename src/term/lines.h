/* Standard input as whole lines, in place of term.h: for pipes, and for terminals that are not
 * drawn on. */
#ifndef TERM_LINES_H
#define TERM_LINES_H

#include "term/device.h"

enum { LINES_MAX_BYTES = 4096 };

void lines_open(bool may_suspend);
/* Returns the signal that ended the session, or 0. */
int lines_close(void);
/* As term_wait. Unless a line is wanted, input stays unread. A line that is too long comes as NULL.
 */
term_event lines_wait(int64_t until_ms, bool wants_line, int other_fd);

#endif
