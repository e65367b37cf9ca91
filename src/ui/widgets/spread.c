#include "ui/widgets/spread.h"

enum { MIN_STEP = 3, GROUP_GAP = 2 };

static bool starts_group(const spread *self, const taas_card *sorted, int i)
{
    return self->group_suits && i > 0 && taas_suit(sorted[i]) != taas_suit(sorted[i - 1]);
}

static int width_at_step(const spread *self, card_size size, int step)
{
    int groups = !self->group_suits;
    for (int suit = 0; self->group_suits && suit < TAAS_SUITS; suit++)
        groups += (self->cards & taas_all_of_suit(suit)) != 0;
    return (taas_count(self->cards) - groups) * step + groups * (size.width + GROUP_GAP) -
           GROUP_GAP;
}

/* From one card to the next. Cards of a suit always overlap, so that the suits stand apart. */
static int choose_step(const spread *self, card_size size, int room)
{
    int step = self->group_suits ? MIN_STEP + 1 : size.width + 1;
    while (size.height > 1 && step > MIN_STEP && width_at_step(self, size, step) > room)
        step--;
    return step;
}

int spread_width(const spread *self, card_size size, int room)
{
    return self->cards ? width_at_step(self, size, choose_step(self, size, room)) : 0;
}

static unsigned marks_of(const spread *self, taas_card card)
{
    const bool dimmed = self->choosable && !taas_has(self->choosable, card);
    return (dimmed ? CARD_DIMMED : 0U) | (taas_has(self->fresh, card) ? CARD_FRESH : 0U);
}

static void offer(ui *screen, const spread *self, taas_card card, rect place, int label_x,
                  int label_y)
{
    ui_add_target(screen, place, ACTION_POINT, card);
    if (taas_has(self->choosable, card))
        ui_add_label(screen, label_x, label_y, card);
}

void spread_draw(ui *screen, const spread *self, card_size size, int x, int y, int room)
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(self->cards, self->order, sorted);
    const int step = choose_step(self, size, room);
    rect focus = {0};
    for (int i = 0; i < count; i++) {
        if (i > 0)
            x += starts_group(self, sorted, i) ? size.width + GROUP_GAP : step;
        const bool covered =
            step < size.width && i + 1 < count && !starts_group(self, sorted, i + 1);
        const rect place = card_at(x, y - taas_has(self->raised, sorted[i]), size);
        card_draw_face(screen, place, sorted[i], marks_of(self, sorted[i]));
        offer(screen, self, sorted[i], place, x + (step < size.width ? 2 : size.width / 2),
              y + size.height);
        if (sorted[i] == self->focus)
            focus = (rect){place.x, place.y, covered ? step + 1 : size.width, size.height};
    }
    if (focus.width)
        card_draw_focus(screen, focus);
}

/* The suit once and then its ranks, which is the least room that thirteen cards can take. */
static void draw_strip(ui *screen, const spread *self, int suit, int x, int y)
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(self->cards, self->order, sorted);
    const surface on = self->choosable && !(self->choosable & self->cards) ? ON_DIM_CARD : ON_CARD;
    rect focus = {0};
    x = ui_text(screen, x, y, " ", on, INK_PLAIN);
    x = ui_text(screen, x, y, taas_suit_symbol(suit), on, ink_of_suit(suit));
    x = ui_text(screen, x, y, "  ", on, INK_PLAIN);
    for (int i = 0; i < count; i++) {
        const char *rank = taas_rank_name(taas_rank(sorted[i]));
        const rect place = {x, y, canvas_text_width(rank), 1};
        style look = ui_style(screen, on, ink_of_suit(suit));
        look.effects |= taas_has(self->fresh, sorted[i]) ? STYLE_UNDERLINE : 0;
        x = ui_text(screen, canvas_text(screen->frame, x, y, rank, look), y, " ", on, INK_PLAIN);
        offer(screen, self, sorted[i], place, place.x, y + 1);
        if (sorted[i] == self->focus)
            focus = place;
    }
    if (focus.width)
        card_draw_focus(screen, focus);
}

void spread_draw_by_suit(ui *screen, const spread *self, rect area)
{
    enum { STRIP_WIDTH = 31 };
    spread rows[TAAS_SUITS];
    int widest = 0;
    for (int suit = 0; suit < TAAS_SUITS; suit++) {
        rows[suit] = *self;
        rows[suit].cards &= taas_all_of_suit(suit);
        rows[suit].group_suits = false;
        const int width = spread_width(&rows[suit], card_chip, area.width);
        widest = width > widest ? width : widest;
    }
    const bool as_chips = widest + 2 <= area.width;
    const int x = area.x + (area.width - (as_chips ? widest : STRIP_WIDTH)) / 2;
    for (int suit = 0, y = area.y + (area.height - 2 * TAAS_SUITS) / 2; suit < TAAS_SUITS; suit++) {
        if (!rows[suit].cards)
            continue;
        if (as_chips)
            spread_draw(screen, &rows[suit], card_chip, x, y, area.width);
        else
            draw_strip(screen, &rows[suit], suit, x, y);
        y += 2;
    }
}

taas_card spread_step(const spread *self, action direction)
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(self->choosable, self->order, sorted);
    if (count == 0)
        return TAAS_NO_CARD;
    if (direction == ACTION_FIRST || direction == ACTION_LAST)
        return sorted[direction == ACTION_FIRST ? 0 : count - 1];
    int at = 0;
    while (at < count - 1 && sorted[at] != self->focus)
        at++;
    const bool by_suit = direction == ACTION_UP || direction == ACTION_DOWN;
    const int step = direction == ACTION_RIGHT || direction == ACTION_DOWN ? 1 : count - 1;
    for (int tried = 0; tried < count; tried++) {
        at = (at + step) % count;
        if (!by_suit || taas_suit(sorted[at]) != taas_suit(self->focus))
            break;
    }
    return sorted[at];
}
