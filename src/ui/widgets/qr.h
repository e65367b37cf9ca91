/* A QR code that a phone can scan from the screen: black on white, whatever the theme. */
#ifndef UI_WIDGETS_QR_H
#define UI_WIDGETS_QR_H

#include "ui/ui.h"

/* The quiet zone, in modules: what the standard asks for, and what scanners make do with. */
enum { QR_QUIET = 4, QR_LEAST_QUIET = 2 };

typedef struct qr {
    int modules;          /* along a side */
    const uint64_t *rows; /* bit x is set where the module is dark */
    int quiet;
} qr;

/* The cells that it takes, from the origin. */
rect qr_extent(const ui *screen, qr code);

/* Gives it the widest quiet zone that fits. False if even the least does not, which it then has. */
bool qr_fit(const ui *screen, qr *code, int width, int height);

void qr_draw(ui *screen, qr code, int x, int y);

#endif
