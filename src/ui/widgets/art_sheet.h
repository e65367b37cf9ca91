/* How the pictures of art.h are written down. */
#ifndef UI_WIDGETS_ART_SHEET_H
#define UI_WIDGETS_ART_SHEET_H

#include "base/words.h"

enum { ART_MAX_SIZES = 4 };

/* Rows of one length. In pixel art each is half a cell high, and holds letters of the palette in
 * art.c, with '.' where the paper shows. */
typedef struct art_rows {
    const char *const *rows;
    int count;
} art_rows;

#define ART_ROWS(rows)                                                                             \
    {                                                                                              \
        rows, COUNT_OF(rows)                                                                       \
    }

/* One picture in all its sizes, the largest first. */
typedef struct art_sheet {
    art_rows pixels[ART_MAX_SIZES];
    art_rows lines[ART_MAX_SIZES];
    const char *doodle; /* a mascot as a few lines of text, for where no size fits */
} art_sheet;

extern const art_sheet art_trophy, art_jack, art_queen, art_king;

#endif
