#include "ui/widgets/qr.h"

#include "term/glyphs.h"

static bool has_half_blocks(const ui *screen)
{
    return !screen->prefs.ascii && !glyphs_stand_in(L'▄');
}

/* A module must be square, so it is half a cell or two whole ones. */
rect qr_extent(const ui *screen, qr code)
{
    const int side = code.modules + 2 * code.quiet;
    if (has_half_blocks(screen))
        return (rect){0, 0, side, (side + 1) / 2};
    return (rect){0, 0, 2 * side, side};
}

bool qr_fit(const ui *screen, qr *code, int width, int height)
{
    for (code->quiet = QR_QUIET;; code->quiet--) {
        const rect extent = qr_extent(screen, *code);
        const bool fits = extent.width <= width && extent.height <= height;
        if (fits || code->quiet == QR_LEAST_QUIET)
            return fits;
    }
}

/* Counting from the corner of the quiet zone. */
static bool is_dark(qr code, int x, int y)
{
    x -= code.quiet;
    y -= code.quiet;
    return rect_has((rect){0, 0, code.modules, code.modules}, x, y) && (code.rows[y] >> x & 1);
}

/* The ink is the opposite of the paper. A terminal with no colours is taken to be a dark one. */
static style on_paper(const ui *screen, bool dark)
{
    const int16_t black = screen->colours == 256 ? 16 : 0;
    const int16_t white = screen->colours == 256 ? 231 : 7;
    if (!screen->colours)
        return (style){STYLE_DEFAULT_COLOUR, STYLE_DEFAULT_COLOUR, dark ? 0 : STYLE_REVERSE};
    return (style){dark ? white : black, dark ? black : white, 0};
}

/* Whole cells are paper, not full blocks, which leave gaps between lines in many fonts. */
void qr_draw(ui *screen, qr code, int x, int y)
{
    const rect extent = qr_extent(screen, code);
    const bool halves = has_half_blocks(screen);
    for (int row = 0; row < extent.height; row++) {
        for (int column = 0; column < extent.width; column++) {
            const bool top =
                halves ? is_dark(code, column, 2 * row) : is_dark(code, column / 2, row);
            const bool bottom = halves ? is_dark(code, column, 2 * row + 1) : top;
            canvas_put(screen->frame, x + column, y + row, top == bottom ? L' ' : L'▄',
                       on_paper(screen, top));
        }
    }
}
