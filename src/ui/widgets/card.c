#include "ui/widgets/card.h"

#include "term/glyphs.h"
#include "ui/widgets/art.h"
#include "ui/widgets/box.h"

const card_size card_chip = {4, 1};
const card_size card_tiny = {5, 3};
const card_size card_narrow = {4, 4};
const card_size card_small = {5, 4};
const card_size card_medium = {7, 5};
const card_size card_large = {11, 7};
const card_size card_huge = {15, 11};

bool card_is_outlined(const ui *screen)
{
    return screen->colours < 256 || screen->prefs.theme == THEME_MONO || screen->prefs.ascii ||
           glyphs_stand_in(L'▄');
}

/* Half a row of paper over whatever lies there, which may be the other half of another card. */
static void draw_half_row(canvas *frame, rect row, bool is_top, int16_t paper)
{
    for (int x = row.x; x < row.x + row.width; x++) {
        if (!rect_has((rect){0, 0, frame->width, frame->height}, x, row.y))
            continue;
        const cell under = canvas_row(frame, row.y)[x];
        const bool shows_ink = under.character == (is_top ? L'▀' : L'▄');
        canvas_put(frame, x, row.y, is_top ? L'▄' : L'▀',
                   (style){paper, shows_ink ? cell_look(under).ink : cell_look(under).paper, 0});
    }
}

static void draw_blank(ui *screen, rect place, surface on, unsigned marks)
{
    if (place.height == 1 || card_is_outlined(screen)) {
        ui_fill(screen, place, on);
        if (place.height > 1)
            box_draw(screen, place, BOX_LIGHT, on, INK_FAINT);
        return;
    }
    const style look = ui_style(screen, on, INK_FAINT);
    const rect body = box_inset(place, 0, 1);
    draw_half_row(screen->frame, (rect){place.x, place.y, place.width, 1}, true, look.paper);
    ui_fill(screen, body, on);
    draw_half_row(screen->frame, (rect){place.x, body.y + body.height, place.width, 1}, false,
                  look.paper);
    if (marks & CARD_OVERLAPS)
        canvas_fill(screen->frame, (rect){body.x, body.y, 1, body.height}, "▏", look);
}

void card_draw_focus(ui *screen, rect place)
{
    if (place.height == 1) {
        ui_text(screen, place.x - 1, place.y, "[", ON_HIGHLIGHT, INK_STRONG);
        ui_text(screen, place.x + place.width, place.y, "]", ON_HIGHLIGHT, INK_STRONG);
    } else if (card_is_outlined(screen)) {
        box_draw(screen, place, BOX_HEAVY, ON_CARD, INK_ACCENT);
    }
}

static void draw_pips(ui *screen, rect room, taas_card card, style look)
{
    /* Five rows of three, one octal digit a row. */
    static const uint16_t pips[] = {
        [2] = 020002, [3] = 020202, [4] = 050005, [5] = 050205,        [6] = 050505,
        [7] = 052505, [8] = 052525, [9] = 055255, [TAAS_TEN] = 057075, [TAAS_ACE] = 000200,
    };
    enum { ROWS = 5, COLUMNS = 3 };
    const int across = (room.width - 1) / (COLUMNS - 1);
    const int down = (room.height - 1) / (ROWS - 1);
    for (int i = 0; i < ROWS * COLUMNS; i++)
        if (pips[taas_rank(card)] >> (ROWS * COLUMNS - 1 - i) & 1)
            canvas_text(screen->frame, room.x + across * (i % COLUMNS),
                        room.y + down * (i / COLUMNS), taas_suit_symbol(taas_suit(card)), look);
}

static void draw_middle(ui *screen, rect place, taas_card card, style look)
{
    static const art_sheet *const court[] = {&art_jack, &art_queen, &art_king};
    const int rank = taas_rank(card);
    const rect room = box_inset(place, 3, 1);
    if (rank >= TAAS_JACK && rank <= TAAS_KING)
        art_draw(screen, court[rank - TAAS_JACK], card_is_outlined(screen),
                 place.height == card_large.height
                     ? (rect){room.x, room.y, room.width + 2, room.height}
                     : room,
                 ink_of_suit(taas_suit(card)));
    else if (place.height == card_large.height)
        draw_pips(screen, (rect){room.x + 1, room.y, room.width, room.height}, card, look);
    else
        draw_pips(screen, box_inset(room, 1, 0), card, look);
}

void card_draw_face(ui *screen, rect place, taas_card card, unsigned marks)
{
    const bool is_lit = (marks & CARD_FOCUSED) && !card_is_outlined(screen);
    const surface usual = marks & CARD_DIMMED ? ON_DIM_CARD : ON_CARD;
    const surface on = is_lit ? ON_LIT_CARD : usual;
    const char *rank = taas_rank_name(taas_rank(card));
    const char *suit = taas_suit_symbol(taas_suit(card));
    const int rank_width = canvas_text_width(rank);
    const int right = place.x + place.width - 1;
    const int bottom = place.y + place.height - 2;
    style look = ui_style(screen, on, ink_of_suit(taas_suit(card)));
    look.effects |= screen->is_page ? STYLE_BOLD : 0; /* a terminal may make bold a brighter ink */
    draw_blank(screen, place, on, marks);
    if (place.height >= card_large.height)
        draw_middle(screen, place, card, look);
    if (place.height == card_medium.height || place.height == card_huge.height)
        canvas_text(screen->frame, right - rank_width, bottom, rank, look);
    if (place.height >= card_medium.height && (marks & CARD_FRESH))
        ui_text(screen, place.x + 1, place.y + 3, "•", on, INK_ACCENT);
    else if (marks & CARD_FRESH)
        look.effects |= STYLE_UNDERLINE;
    if (place.height <= card_tiny.height) {
        const int x = place.x + (place.height == 1 ? 2 - rank_width : 1);
        const int y = place.y + place.height / 2;
        canvas_text(screen->frame, canvas_text(screen->frame, x, y, rank, look), y, suit, look);
    } else {
        canvas_text(screen->frame, place.x + 1, place.y + 1, rank, look);
        canvas_text(screen->frame, place.x + 1, place.y + 2, suit, look);
    }
    if (marks & CARD_FOCUSED)
        card_draw_focus(screen, place);
}

void card_draw_back(ui *screen, rect place, unsigned marks)
{
    const bool is_lit = (marks & CARD_FOCUSED) && !card_is_outlined(screen);
    const surface on = is_lit ? ON_LIT_CARD : ON_CARD_BACK;
    draw_blank(screen, place, on, marks);
    canvas_fill(screen->frame, box_inset(place, place.height > 1, place.height > 1), "▞",
                ui_style(screen, on, INK_FAINT));
    if (marks & CARD_FOCUSED)
        card_draw_focus(screen, place);
}

void card_draw_slot(ui *screen, rect place, ink with)
{
    if (place.height > 1)
        box_draw(screen, place, BOX_DASHED, ON_FELT, with);
    else
        canvas_fill(screen->frame, place, "╌", ui_style(screen, ON_FELT, with));
}

enum { FAN_CARD_WIDTH = 5 };

int card_fan_width(int count, int room, int rows)
{
    const int whole = rows > 1 ? 2 * (count - 1) + FAN_CARD_WIDTH : count;
    if (count == 0 || room <= 0)
        return 0;
    return whole < room ? whole : room;
}

void card_draw_fan(ui *screen, int count, rect room)
{
    room.width = card_fan_width(count, room.width, room.height);
    if (room.height == 1) {
        canvas_fill(screen->frame, room, "▎", ui_style(screen, ON_CARD_BACK, INK_PLAIN));
        return;
    }
    for (int i = 0; i < count && room.width >= FAN_CARD_WIDTH; i++) {
        const int x = room.x + (i ? i * (room.width - FAN_CARD_WIDTH) / (count - 1) : 0);
        card_draw_back(screen, (rect){x, room.y, FAN_CARD_WIDTH, room.height}, CARD_OVERLAPS);
    }
}
