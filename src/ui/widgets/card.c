#include "ui/widgets/card.h"

#include "ui/widgets/box.h"

const card_size card_chip = {4, 1};
const card_size card_small = {6, 4};
const card_size card_medium = {7, 5};
const card_size card_large = {11, 7};

void card_draw_focus(ui *screen, rect place)
{
    if (place.height > 1) {
        box_draw(screen, place, BOX_HEAVY, ON_CARD, INK_ACCENT);
        return;
    }
    ui_text(screen, place.x - 1, place.y, "[", ON_HIGHLIGHT, INK_STRONG);
    ui_text(screen, place.x + place.width, place.y, "]", ON_HIGHLIGHT, INK_STRONG);
}

static void draw_pips(ui *screen, rect place, taas_card card, style look)
{
    /* Five rows of three, one octal digit a row. A court card has its letter in the middle. */
    static const uint16_t pips[] = {
        [2] = 020002,        [3] = 020202,         [4] = 050005,          [5] = 050205,
        [6] = 050505,        [7] = 052505,         [8] = 052525,          [9] = 055255,
        [TAAS_TEN] = 057075, [TAAS_JACK] = 020002, [TAAS_QUEEN] = 020002, [TAAS_KING] = 020002,
        [TAAS_ACE] = 000200,
    };
    enum { ROWS = 5, COLUMNS = 3, LEFT = 4 };
    const int rank = taas_rank(card);
    for (int i = 0; i < ROWS * COLUMNS; i++)
        if (pips[rank] >> (ROWS * COLUMNS - 1 - i) & 1)
            canvas_text(screen->frame, place.x + LEFT + 2 * (i % COLUMNS),
                        place.y + 1 + i / COLUMNS, taas_suit_symbol(taas_suit(card)), look);
    if (rank < TAAS_JACK || rank == TAAS_ACE)
        return;
    const rect portrait = {place.x + LEFT, place.y + 2, 5, 3};
    canvas_fill(screen->frame, portrait, "░", look);
    canvas_fill(screen->frame, box_inset(portrait, 1, 1), " ", look);
    canvas_text(screen->frame, portrait.x + 2, portrait.y + 1, taas_rank_name(rank), look);
}

void card_draw_face(ui *screen, rect place, taas_card card, unsigned marks)
{
    const surface on = marks & CARD_DIMMED ? ON_DIM_CARD : ON_CARD;
    const char *rank = taas_rank_name(taas_rank(card));
    const char *suit = taas_suit_symbol(taas_suit(card));
    const int rank_width = canvas_text_width(rank);
    style look = ui_style(screen, on, ink_of_suit(taas_suit(card)));
    ui_fill(screen, place, on);
    if (place.height == 1) {
        look.effects |= marks & CARD_FRESH ? STYLE_UNDERLINE : 0;
        canvas_text(screen->frame, place.x + 2 - rank_width, place.y, rank, look);
        canvas_text(screen->frame, place.x + 2, place.y, suit, look);
    } else {
        box_draw(screen, place, BOX_LIGHT, on, INK_FAINT);
        canvas_text(screen->frame, place.x + 1, place.y + 1, rank, look);
        canvas_text(screen->frame, place.x + 1, place.y + 2, suit, look);
    }
    if (place.height == card_medium.height)
        canvas_text(screen->frame, place.x + place.width - 1 - rank_width, place.y + 3, rank, look);
    if (place.height == card_large.height)
        draw_pips(screen, place, card, look);
    if (marks & CARD_FOCUSED)
        card_draw_focus(screen, place);
    if ((marks & CARD_FRESH) && place.height > 1)
        ui_text(screen, place.x + 1, place.y - 1, "•", ON_FELT, INK_ACCENT);
}

void card_draw_back(ui *screen, rect place, unsigned marks)
{
    canvas_fill(screen->frame, place, "░", ui_style(screen, ON_CARD_BACK, INK_FAINT));
    if (place.height > 1)
        box_draw(screen, place, BOX_LIGHT, ON_CARD_BACK, INK_PLAIN);
    if (marks & CARD_FOCUSED)
        card_draw_focus(screen, place);
}

void card_draw_slot(ui *screen, rect place, ink with)
{
    if (place.height > 1)
        box_draw(screen, place, BOX_DASHED, ON_FELT, with);
}
