/* Pictures: half-block pixel art in 256 colours, or ASCII line art if `outlined`. */
#ifndef UI_WIDGETS_ART_H
#define UI_WIDGETS_ART_H

#include "ui/ui.h"
#include "ui/widgets/art_sheet.h"

/* The largest size that fits, centred in `room`. Its width is 0 if none does. */
rect art_place(const art_sheet *which, bool outlined, rect room);

/* Draws at that place, on the paper that is there. `suit` tints a court figure's clothes, and is
 * the ink of all line art. */
void art_draw(ui *screen, const art_sheet *which, bool outlined, rect room, ink suit);

#endif
