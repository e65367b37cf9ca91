/* A frame as a page takes it: rows of styled text, and the controls that are not made of cells. */
#ifndef TERM_BROWSER_FRAME_H
#define TERM_BROWSER_FRAME_H

#include <jansson.h>

#include "term/device.h"

/* The rows that differ from `shown`, which is brought up to date. */
json_t *browser_frame_rows(const canvas *frame, canvas *shown);

/* An object with whichever of "share", "buttons" and "field" there are. */
json_t *browser_frame_controls(const term_controls *controls);

#endif
