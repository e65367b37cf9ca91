/* A page in a browser, at the other end of standard input and output. It shows whatever is written
 * there as text, but for records: lines of JSON that start with the byte RS, as in RFC 7464.
 * Cleaned text has no such byte. */
#ifndef TERM_BROWSER_H
#define TERM_BROWSER_H

#include "term/browser_input.h"

/* Waits for the first line. False if that is no hello. */
bool browser_greet(browser_hello *hello);

/* What the page keeps, and puts in its title. It is sent only if it has changed. */
void browser_tell(const char *room, const char *pass, bool has_turn);

#endif
