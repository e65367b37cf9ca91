#include "ui/widgets/art.h"

#include <limits.h>
#include <string.h>

enum { CLEAR = '.', SUIT = 'S' };

static const int16_t palette[CHAR_MAX + 1] = {
    ['k'] = 16,  /* black */
    ['w'] = 231, /* white */
    ['d'] = 240, /* dark grey */
    ['e'] = 243, /* shaded grey */
    ['g'] = 246, /* grey */
    ['h'] = 249, /* light grey */
    ['m'] = 94,  /* brown */
    ['n'] = 95,  /* dusky brown */
    ['t'] = 180, /* tan */
    ['c'] = 223, /* cream */
    ['f'] = 216, /* a face */
    ['p'] = 211, /* pink */
    ['r'] = 160, /* red */
    ['o'] = 208, /* marigold */
    ['O'] = 202, /* deep marigold */
    ['Y'] = 229, /* a glint */
    ['y'] = 220, /* gold */
    ['a'] = 178, /* shaded gold */
    ['A'] = 136, /* dark gold */
    ['l'] = 70,  /* leaf */
    ['b'] = 32,  /* blue */
    ['B'] = 117, /* pale blue */
};

/* NULL if no size fits. */
static const art_rows *choose(const art_sheet *which, bool outlined, rect room, rect *place)
{
    const art_rows *sizes = outlined ? which->lines : which->pixels;
    *place = (rect){room.x, room.y, 0, 0};
    for (int i = 0; i < ART_MAX_SIZES && sizes[i].rows; i++) {
        const int width = (int)strlen(sizes[i].rows[0]);
        const int height = outlined ? sizes[i].count : sizes[i].count / 2;
        if (width > room.width || height > room.height)
            continue;
        *place = (rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                        width, height};
        return &sizes[i];
    }
    return NULL;
}

rect art_place(const art_sheet *which, bool outlined, rect room)
{
    rect place;
    choose(which, outlined, room, &place);
    return place;
}

/* The theme's style for an ink, on whichever of its surfaces has that paper. */
static style on_paper(const ui *screen, style under, ink with)
{
    for (int on = 0; on < SURFACES; on++) {
        const style plain = ui_style(screen, (surface)on, INK_PLAIN);
        if (plain.paper == under.paper && plain.effects == (under.effects & ~(unsigned)STYLE_BOLD))
            return ui_style(screen, (surface)on, with);
    }
    return (style){ui_style(screen, ON_CARD, with).ink, under.paper, 0};
}

static int16_t colour_of(char letter, style suited)
{
    if (letter == CLEAR)
        return suited.paper;
    if (letter == SUIT)
        return suited.ink;
    return palette[(unsigned char)letter];
}

static void draw_pixels(canvas *frame, int x, int y, char upper, char lower, style suited)
{
    const int16_t above = colour_of(upper, suited);
    const int16_t below = colour_of(lower, suited);
    if (upper == CLEAR && lower == CLEAR)
        return;
    /* Paper fills a cell to its edges, as a font's full block may not. */
    if (above == below)
        canvas_text(frame, x, y, " ", (style){above, above, 0});
    else if (lower == CLEAR)
        canvas_text(frame, x, y, "▀", (style){above, below, 0});
    else
        canvas_text(frame, x, y, "▄", (style){below, above, 0});
}

void art_draw(ui *screen, const art_sheet *which, bool outlined, rect room, ink suit)
{
    canvas *frame = screen->frame;
    const rect whole = {0, 0, frame->width, frame->height};
    rect place;
    const art_rows *art = choose(which, outlined, room, &place);
    for (int row = 0; art && row < place.height; row++) {
        const char *const *rows = &art->rows[outlined ? row : 2 * row];
        for (int column = 0; column < place.width; column++) {
            const int x = place.x + column;
            const int y = place.y + row;
            if (!rect_has(whole, x, y))
                continue;
            const style suited = on_paper(screen, cell_look(canvas_row(frame, y)[x]), suit);
            if (!outlined)
                draw_pixels(frame, x, y, rows[0][column], rows[1][column], suited);
            else if (rows[0][column] != ' ')
                canvas_bytes(frame, x, y, &rows[0][column], 1, suited);
        }
    }
}
