/* A frame as a page takes it: rows of styled text, and the controls that are not made of cells. */
#ifndef TERM_BROWSER_FRAME_H
#define TERM_BROWSER_FRAME_H

#include <jansson.h>
#include <stdio.h>

#include "term/device.h"

/* The first row from `y` on that differs from `shown`, or the frame's height. */
int browser_frame_next_change(const canvas *frame, const canvas *shown, int y);

/* Writes those rows as a JSON list, and brings `shown` up to date. They go straight out, since
 * building them in jansson would add over a quarter to what a web player costs. */
void browser_frame_write_rows(FILE *out, const canvas *frame, canvas *shown);

/* An object with whichever of "share", "buttons" and "field" there are. */
json_t *browser_frame_controls(const term_controls *controls);

#endif
