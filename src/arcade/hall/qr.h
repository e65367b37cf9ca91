/* A link as a QR code. The hall makes it, so that the screens need no library for it. */
#ifndef ARCADE_HALL_QR_H
#define ARCADE_HALL_QR_H

#include <jansson.h>

/* A string for each row, with '1' for a dark module and '0' for a light one, and no quiet zone.
 * NULL if the link is too long. */
json_t *qr_encode(const char *link);

#endif
