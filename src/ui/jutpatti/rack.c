#include "ui/jutpatti/rack.h"

#include <limits.h>

#include "base/words.h"

/* A way to lay out a hand. */
typedef struct form {
    card_size size;
    int rows;
    int least_step; /* from a card to the next of its group */
} form;

/* From one card to the next: within a pair, among the other cards, and between groups. */
typedef struct spacing {
    int paired, loose, gap;
} spacing;

/* The cards from `first` up to `end`. */
typedef struct span {
    int first, end;
} span;

/* The longest that fits in `room` cells. */
static const char *tag_for(int room)
{
    static const char *const tags[] = {"✦ wild ", "✦wild", "wild", "✦"};
    int i = 0;
    while (i < COUNT_OF(tags) - 1 && canvas_text_width(tags[i]) > room)
        i++;
    return tags[i];
}

/* The next card starts `step` cells on. If it covers this one, a blank parts the two tags. */
static void draw_tag(ui *screen, rect place, int step)
{
    if (place.height == 1) {
        ui_text(screen, place.x + place.width - 1, place.y, "✦", ON_CARD_BACK, INK_ACCENT);
        return;
    }
    const int indent = place.width > card_medium.width;
    const int room = (step <= place.width ? step - 1 : place.width) - indent;
    ui_fill(screen, (rect){place.x, place.y, place.width, 1}, ON_CARD_BACK);
    ui_text(screen, place.x + indent, place.y, tag_for(room), ON_CARD_BACK, INK_ACCENT);
}

void rack_draw_card(ui *screen, rect place, taas_card card, taas_cards wilds, unsigned marks)
{
    card_draw_face(screen, place, card, marks);
    if (taas_has(wilds, card))
        draw_tag(screen, place, INT_MAX);
}

static int step_before(const pairing *hand, int index, card_size size, spacing apart)
{
    if (pairing_starts_group(hand, index))
        return size.width + apart.gap;
    return index < hand->paired ? apart.paired : apart.loose;
}

static int width_of(const pairing *hand, span row, card_size size, spacing apart)
{
    int width = size.width;
    for (int i = row.first + 1; i < row.end; i++)
        width += step_before(hand, i, size, apart);
    return width;
}

/* Odd cards keep apart for as long as they can, or they would look like pairs. */
static spacing choose_spacing(const pairing *hand, span row, form way, int room)
{
    const int width = way.size.width;
    const int paired = width * 2 / 3;
    spacing apart = {paired < way.least_step ? way.least_step : paired, width + 1, 3};
    const struct {
        int *cells;
        int least;
    } givers[] = {{&apart.gap, 2},
                  {&apart.paired, way.least_step},
                  {&apart.loose, way.least_step},
                  {&apart.gap, 1}};
    for (int i = 0; i < COUNT_OF(givers); i++)
        while (*givers[i].cells > givers[i].least && width_of(hand, row, way.size, apart) > room)
            --*givers[i].cells;
    /* That step would cut the 10 in a card's far corner to a 1. */
    apart.loose -= apart.loose == width - 2 && apart.loose > way.least_step;
    return apart;
}

static void draw_brace(ui *screen, rect row)
{
    canvas_fill(screen->frame, row, "─", ui_style(screen, ON_FELT, INK_GOOD));
    ui_text(screen, row.x, row.y, "╰", ON_FELT, INK_GOOD);
    ui_text(screen, row.x + row.width - 1, row.y, "╯", ON_FELT, INK_GOOD);
}

/* `visible` is the part of the card that its neighbour leaves in view. */
static void draw_cursor(ui *screen, const rack *self, rect visible, int step, int y)
{
    card_draw_focus(screen, visible);
    if (taas_has(self->hand.wild, self->focus) && visible.height > 1 && card_is_outlined(screen))
        draw_tag(screen, visible, step);
    if (visible.height > 1)
        ui_text(screen, visible.x + visible.width / 2, y, "▲", ON_FELT, INK_ACCENT);
}

static unsigned marks_of(const rack *self, taas_card card, bool overlaps)
{
    return (overlaps ? CARD_OVERLAPS : 0U) | (taas_has(self->fresh, card) ? CARD_FRESH : 0U) |
           (card == self->focus ? CARD_FOCUSED : 0U);
}

/* `area` has a row below the cards for their marks, if it can. */
static void draw_row(ui *screen, const rack *self, span row, form way, rect area)
{
    const pairing *hand = &self->hand;
    const spacing apart = choose_spacing(hand, row, way, area.width);
    const int marks_y = area.y + area.height - 1;
    int x = area.x + (area.width - width_of(hand, row, way.size, apart)) / 2;
    rect focus = {0};
    int focus_step = 0;
    for (int i = row.first; i < row.end; i++) {
        const taas_card card = hand->cards[i];
        const int step = i > row.first ? step_before(hand, i, way.size, apart) : 0;
        const int next = i + 1 < row.end ? step_before(hand, i + 1, way.size, apart) : area.width;
        const bool is_raised = taas_has(self->raised, card) && way.size.height > 1;
        const rect place = card_at(x += step, area.y - is_raised, way.size);
        const unsigned marks = marks_of(self, card, step && step <= place.width);
        if (i >= self->shown) {
            card_draw_back(screen, place, marks);
            continue;
        }
        card_draw_face(screen, place, card, marks);
        if (taas_has(hand->wild, card))
            draw_tag(screen, place, next);
        if (i < hand->paired && i % 2 && area.height > 1)
            draw_brace(screen, (rect){x - step, marks_y, step + place.width, 1});
        if (card == self->focus) {
            focus = (rect){x, place.y, next < place.width ? next + 1 : place.width, place.height};
            focus_step = next;
        }
        if (self->takes_clicks)
            ui_add_target(screen, (rect){x, place.y, place.width, area.height + is_raised},
                          ACTION_POINT, card);
    }
    if (focus.width)
        draw_cursor(screen, self, focus, focus_step, marks_y);
}

static int pairs_in_a_row(int cards, int rows)
{
    return ((cards + 1) / 2 + rows - 1) / rows;
}

/* A hand is at its widest when it is all pairs. */
static form choose_form(int cards, card_size largest, rect area)
{
    const form ways[] = {
        {card_huge, 1, 5},  {card_large, 1, 4},  {card_medium, 1, 4}, {card_medium, 2, 3},
        {card_small, 2, 3}, {card_medium, 1, 3}, {card_small, 1, 3},  {card_narrow, 1, 3},
        {card_tiny, 1, 4},  {card_tiny, 2, 4},   {card_chip, 1, 5},   {card_chip, 2, 5},
    };
    const int tallest = largest.height > card_small.height ? largest.height : card_small.height;
    int i = 0;
    for (; i < COUNT_OF(ways) - 1; i++) {
        const form way = ways[i];
        const int width = pairs_in_a_row(cards, way.rows) * (way.size.width + way.least_step + 1);
        if (way.size.height <= tallest && width - 1 <= area.width &&
            way.rows * (way.size.height + 1) - 1 <= area.height)
            break;
    }
    return ways[i];
}

/* The step between the row's odd cards, or 0 if it does not fit. */
static int roominess(const pairing *hand, span row, form way, int room)
{
    const spacing apart = choose_spacing(hand, row, way, room);
    if (width_of(hand, row, way.size, apart) > room)
        return 0;
    return row.end > hand->paired ? apart.loose : way.size.width + 1;
}

/* The odd cards go below, unless they would have more room with the wild cards beside them, or with
 * half the hand in each row. */
static int start_of_second_row(const pairing *hand, form way, int room)
{
    const int half = 2 * pairs_in_a_row(hand->count, 2);
    const int starts[] = {hand->count - taas_count(hand->odd), hand->paired, half};
    int best = half < hand->count ? half : hand->count;
    int most = 0;
    for (int i = 0; i < COUNT_OF(starts); i++) {
        if (starts[i] == 0 || starts[i] >= hand->count)
            continue;
        const int above = roominess(hand, (span){0, starts[i]}, way, room);
        const int below = roominess(hand, (span){starts[i], hand->count}, way, room);
        const int least = above < below ? above : below;
        if (least > most) {
            most = least;
            best = starts[i];
        }
    }
    return best;
}

void rack_draw(ui *screen, const rack *self, card_size largest, rect area)
{
    const pairing *hand = &self->hand;
    const form way = choose_form(self->most, largest, area);
    const int pitch = way.size.height + (way.rows * (way.size.height + 1) - 1 <= area.height);
    const int spare = area.height - way.rows * pitch;
    const int split = way.rows == 1 ? hand->count : start_of_second_row(hand, way, area.width);
    const span rows[] = {{0, split}, {split, hand->count}};
    for (int i = 0, y = area.y + (spare + 1) / 2; i < way.rows; i++, y += pitch) {
        const int left = area.y + area.height - y;
        rack held = *self;
        /* There a raised card would go under its owner's name. */
        if (way.rows > 1 && y == area.y)
            held.raised = 0;
        draw_row(screen, &held, rows[i], way,
                 (rect){area.x, y, area.width, left < pitch ? left : pitch});
    }
}
