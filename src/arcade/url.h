/* The web addresses of an arcade. */
#ifndef ARCADE_URL_H
#define ARCADE_URL_H

#include <taas/cards.h>

enum { URL_MOST_BYTES = 150, URL_SIZE = URL_MOST_BYTES + 2 };

/* Takes an http or https URL that has a host, and perhaps a port and a path. Writes its origin as a
 * browser would, in lower case and without the usual port, and then the path with one final slash.
 */
bool url_parse(const char *text, char url[URL_SIZE], taas_error *error);

/* How much of a parsed URL is its scheme, host and port. */
size_t url_origin_length(const char *url);

#endif
