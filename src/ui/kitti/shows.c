/* The shows, with a line for each seat. While one is held, each line has that seat's set and its
 * name. Before and after, for those who have no hand to arrange, it has all three sets. */
#include "base/words.h"
#include "ui/kitti/parts.h"
#include "ui/kitti/tally.h"
#include "ui/scene/plate.h"
#include "ui/widgets/box.h"

enum {
    WIDE = 72,
    LEAST_PLATE = 14,
    LEAST_BOARD_PLATE = 10,
    SPEAKING_PLATE = 22,
    PLATE_WIDTH = 26,
    NAME_WIDTH = sizeof "trail of queens" - 1,
    SHORT_NAME_WIDTH = sizeof "three queens" - 1,
    CORNER = 4, /* of a card: as much as shows its rank and suit, with a gap after a ten */
    TIGHT_SET = sizeof "10x 9x 8x" - 1,
    UNROLLING = 8,
};

typedef struct shows_plan {
    card_size card;
    bool is_stacked; /* each seat's plate is above its cards, and not beside them */
    rect title;
    rect banner;
    rect first_line;
    int pitch; /* from one line to the next */
    int plate_width;
    int set_width;
    int gap;
} shows_plan;

static int least(int a, int b)
{
    return a < b ? a : b;
}

static bool is_one_show(const kitti_tally *count)
{
    return count->begun > 0 && !count->outcome;
}

static rect whole_table(const scene *self)
{
    rect area = self->layout.felt;
    area.height += self->layout.hand.height;
    return area;
}

/* Cards may overlap if only one corner is printed. A tiny one has its suit beside its rank. */
static int least_set_width(card_size card)
{
    if (card.height == 1)
        return TIGHT_SET;
    if (card.height >= card_medium.height || card.height == card_tiny.height)
        return TAAS_KITTI_SET_SIZE * card.width;
    return card.width + 2 * CORNER;
}

/* Shares the width out among the plate, `sets` sets and, if that is one, its name. */
static bool plan_columns(rect area, int sets, shows_plan *plan)
{
    const bool is_wide = area.width >= WIDE;
    const bool is_alone = sets == 1;
    const int roomy_set = TAAS_KITTI_SET_SIZE * plan->card.width + (is_alone ? 2 : 0);
    const int narrow_plate = is_alone ? LEAST_PLATE : LEAST_BOARD_PLATE;
    plan->gap = is_wide ? 2 : 1;
    const int room = area.width - (is_alone ? SHORT_NAME_WIDTH + plan->gap : plan->card.height > 1);
    plan->set_width =
        least((room - (is_wide ? SPEAKING_PLATE : narrow_plate)) / sets - plan->gap, roomy_set);
    const int taken = sets * (plan->set_width + plan->gap);
    plan->plate_width = least(room - taken, PLATE_WIDTH);
    const int after = is_alone ? plan->gap + NAME_WIDTH : 1;
    plan->first_line = box_centred(area, plan->plate_width + taken + after, area.height);
    return plan->set_width >= least_set_width(plan->card);
}

/* In a narrow window the cards can be larger if they have the whole width. */
static bool plan_stack(rect area, int sets, shows_plan *plan)
{
    const int roomy_set = TAAS_KITTI_SET_SIZE * plan->card.width + (sets == 1 ? 2 : 0);
    plan->gap = 1;
    plan->plate_width = 0;
    plan->set_width = least((area.width - 2 + plan->gap) / sets - plan->gap, roomy_set);
    plan->first_line =
        box_centred(area, sets * (plan->set_width + plan->gap) - plan->gap, area.height);
    return area.width < WIDE && plan->set_width >= least_set_width(plan->card);
}

static shows_plan plan_shows(const scene *self, int sets)
{
    const card_size sizes[] = {card_huge,   card_large, card_medium, card_small,
                               card_narrow, card_tiny,  card_chip};
    const rect area = whole_table(self);
    const int players = self->setup->players;
    const int room = (area.height - 2) / players;
    const int rows_in_stack = 1 + (sets == 1); /* for the plate, and for a lone set's name */
    shows_plan plan = {0};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        plan.card = sizes[i];
        plan.is_stacked = false;
        if (plan_columns(area, sets, &plan) && plan.card.height <= room)
            break;
        plan.is_stacked = plan.card.height + rows_in_stack <= room && plan_stack(area, sets, &plan);
        if (plan.is_stacked)
            break;
    }
    plan.pitch =
        least(room, plan.card.height + (plan.is_stacked ? 3 : 1 + (plan.card.height == 1)));
    const int spare = area.height - 2 - players * plan.pitch;
    const int banner_rows = spare >= 2 ? 3 : 1;
    const int air = least((spare - banner_rows + 1) / 2, 1);
    const rect block = box_centred(area, area.width, 1 + players * plan.pitch + banner_rows + air);
    plan.title = (rect){area.x, block.y, area.width, 1};
    plan.first_line.y = block.y + 1 + air + plan.is_stacked;
    plan.first_line.height = plan.card.height;
    plan.banner = (rect){area.x, block.y + block.height - banner_rows, area.width, banner_rows};
    return plan;
}

static rect line_of(const shows_plan *plan, int seat)
{
    rect line = plan->first_line;
    line.y += seat * plan->pitch;
    return line;
}

static rect place_of_set(const shows_plan *plan, rect line, int column)
{
    const int left = line.x + (plan->is_stacked ? 0 : plan->plate_width + plan->gap);
    return (rect){left + column * (plan->set_width + plan->gap), line.y, plan->set_width,
                  line.height};
}

/* A chip gives up its last column, which is blank, before it overlaps. */
static rect place_of_card(const shows_plan *plan, rect set, int index)
{
    card_size card = plan->card;
    if (card.height == 1)
        card.width = least(card.width, set.width / TAAS_KITTI_SET_SIZE);
    return card_at(set.x + index * ((set.width - card.width) / 2), set.y, card);
}

/* With no room for chips, the cards are words on one strip. Only tens together have no gap. */
static void draw_tight_set(const scene *self, rect place, const taas_card *cards, unsigned marks)
{
    const surface on = marks & CARD_DIMMED ? ON_DIM_CARD : ON_CARD;
    int spare = place.width;
    for (int i = 0; i < TAAS_KITTI_SET_SIZE; i++)
        spare -= canvas_text_width(taas_rank_name(taas_rank(cards[i]))) + 1;
    ui_fill(self->screen, place, on);
    for (int i = 0, x = place.x; i < TAAS_KITTI_SET_SIZE; i++) {
        const ink with = ink_of_suit(taas_suit(cards[i]));
        const bool joins_ten = i > 0 && spare < TAAS_KITTI_SET_SIZE - 1 &&
                               taas_rank(cards[i]) == TAAS_TEN &&
                               taas_rank(cards[i - 1]) == TAAS_TEN;
        x = ui_text(self->screen, x + (i > 0 && !joins_ten), place.y,
                    taas_rank_name(taas_rank(cards[i])), on, with);
        x = ui_text(self->screen, x, place.y, taas_suit_symbol(taas_suit(cards[i])), on, with);
    }
}

/* The first `face_up` of its cards are turned over. */
static void draw_set(const scene *self, const shows_plan *plan, rect place, taas_cards set,
                     int face_up, unsigned marks)
{
    taas_card cards[TAAS_KITTI_SET_SIZE];
    if (set)
        kitti_order_set(&self->view->open.rules, set, cards);
    if (set && face_up >= TAAS_KITTI_SET_SIZE &&
        place.width < TAAS_KITTI_SET_SIZE * card_chip.width) {
        draw_tight_set(self, place, cards, marks);
        return;
    }
    const bool touch = place.width <= TAAS_KITTI_SET_SIZE * plan->card.width;
    for (int i = 0; i < TAAS_KITTI_SET_SIZE; i++) {
        const rect card = place_of_card(plan, place, i);
        const unsigned edge = i > 0 && touch ? CARD_OVERLAPS : 0U;
        if (set && i < face_up)
            card_draw_face(self->screen, card, cards[i], marks | edge);
        else
            card_draw_back(self->screen, card, edge);
    }
}

static unsigned marks_of(const shows_plan *plan, const kitti_tally *count, int seat, int show)
{
    if (show >= count->decided)
        return 0;
    if (count->winners[show] != seat)
        return CARD_DIMMED;
    return plan->card.height > 1 ? CARD_FOCUSED : 0;
}

/* How many of the cards that are being turned over are face up. */
static int cards_turned(const scene *self)
{
    enum { BEATS = 5 }; /* one before each card, and two to look at them */
    const int whole = kitti_showing_ms(self->view, self->moment);
    const int wait = kitti_suspense_ms(self->view, self->moment) * SCENE_AT_REST / whole;
    return scene_progress_within(self, wait, SCENE_AT_REST) * BEATS / SCENE_AT_REST;
}

static void draw_one_show(const scene *self, const shows_plan *plan, const kitti_tally *count,
                          int seat)
{
    const int show = count->begun - 1;
    const rect line = line_of(plan, seat);
    const rect place = place_of_set(plan, line, 0);
    const taas_event *moment = self->moment;
    const bool is_turning = moment && moment->kind == TAAS_KITTI_SHOWED && moment->seat == seat;
    const int face_up = is_turning ? cards_turned(self) : TAAS_KITTI_SET_SIZE;
    const taas_cards set = count->sets[seat][show];
    const bool is_decided = show < count->decided;
    const bool is_best = is_decided && kitti_is_unbeaten(count, &self->view->open, seat, show);
    const bool is_tied = is_best && count->winners[show] != seat;
    draw_set(self, plan, place, set, face_up, is_tied ? 0 : marks_of(plan, count, seat, show));
    if (!set || face_up < TAAS_KITTI_SET_SIZE)
        return;
    const int x = place.x + place.width + plan->gap;
    const rect beside = {x, line.y + (line.height - 1) / 2, line.x + line.width - x,
                         least(plan->pitch, 2)};
    const rect below = {plan->title.x, line.y + line.height, plan->title.width, 1};
    const rect label = plan->is_stacked ? below : beside;
    const ink beaten = is_decided ? INK_FAINT : INK_STRONG;
    prose text = {0};
    prose_add(&text, is_best ? INK_ACCENT : beaten, "%s",
              kitti_fit_name(self, set, label.width).text);
    if (is_best)
        prose_add(&text, INK_ACCENT, "%s%s", plan->is_stacked ? " " : "\n",
                  is_tied ? "= tied" : "✓ wins");
    prose_draw(self->screen, &text, label, 0, ON_FELT,
               plan->is_stacked ? PROSE_CENTRED : PROSE_LEFT);
    prose_free(&text);
}

/* With open hands, the cards that are not laid yet lie dimmed in the places that are left. */
static void draw_all_sets(const scene *self, const shows_plan *plan, const kitti_tally *count,
                          int seat)
{
    const taas_view *view = self->view;
    const int laid = view->open.board.kitti.laid[seat];
    const rect line = line_of(plan, seat);
    const kitti_rows open =
        view->hands[seat] ? kitti_rows_of(view, seat, scene_hand_order(self)) : (kitti_rows){0};
    for (int show = 0; show < TAAS_KITTI_SETS; show++) {
        const rect place = place_of_set(plan, line, show);
        const taas_cards set = view->piles[seat][show];
        if (show < laid)
            draw_set(self, plan, place, set, TAAS_KITTI_SET_SIZE,
                     marks_of(plan, count, seat, show));
        else if (view->hands[seat])
            draw_set(self, plan, place, kitti_rows_set(&open, show), TAAS_KITTI_SET_SIZE,
                     CARD_DIMMED);
        else
            card_draw_slot(self->screen, place, INK_FAINT);
        /* Two blanks at least come between one name and the next. */
        if (set && plan->pitch > line.height + plan->is_stacked)
            ui_text(self->screen, place.x, place.y + place.height,
                    kitti_fit_name(self, set, place.width + plan->gap - 2).text, ON_FELT,
                    count->winners[show] == seat ? INK_ACCENT : INK_FAINT);
    }
}

/* Whoever has just won a show, or the pot. */
static int seat_in_favour(const kitti_tally *count)
{
    if (count->outcome)
        return count->outcome->seat;
    return count->decided > 0 && count->decided == count->begun ? count->winners[count->decided - 1]
                                                                : TAAS_NO_SEAT;
}

static void write_progress(const scene *self, const kitti_tally *count, int seat, prose *text)
{
    const int laid = self->view->open.board.kitti.laid[seat];
    if (count->begun)
        prose_add(text, count->wins[seat] ? INK_ACCENT : INK_FAINT, "won %d", count->wins[seat]);
    else if (laid == TAAS_KITTI_SETS)
        prose_add(text, INK_GOOD, "ready");
    else
        prose_add(text, INK_PLAIN, "arranging");
}

static rect place_of_plate(const shows_plan *plan, rect line)
{
    if (plan->is_stacked)
        return (rect){line.x - 1, line.y - 1, plan->title.x + plan->title.width - line.x, 1};
    const bool can_speak = plan->plate_width >= SPEAKING_PLATE && line.height >= 3;
    const int rows = can_speak ? 3 : least(plan->pitch, 2);
    return (rect){line.x, line.y + (line.height - least(rows, line.height) + 1) / 2,
                  plan->plate_width, rows};
}

/* A narrow plate has room for one thing: the count during a show, and otherwise the points. */
static void draw_seat(const scene *self, const shows_plan *plan, const kitti_tally *count, int seat,
                      ring *seats)
{
    const rect place = seats->plates[seat] = place_of_plate(plan, line_of(plan, seat));
    const bool is_roomy = place.width >= SPEAKING_PLATE;
    seats->flanking |= taas_seat_bit(seat);
    plate content = {.is_marked = seat == seat_in_favour(count),
                     .piles = self->view->open.board.kitti.laid[seat]};
    if (is_roomy || is_one_show(count))
        write_progress(self, count, seat, &content.status);
    if (is_roomy) {
        prose_add(&content.standing, INK_FAINT, "%s", place.height == 1 ? "· " : "");
        kitti_write_points(self, seat, &content.standing);
    } else if (!is_one_show(count) && place.height > 1) {
        kitti_write_points(self, seat, &content.status);
    } else if (!is_one_show(count)) {
        prose_add(&content.status, INK_PLAIN, "%d", self->view->open.scores[seat]);
    }
    plate_draw(self, seats, seat, &content);
}

static void draw_title(const scene *self, const kitti_tally *count, rect place)
{
    prose text = {0};
    if (is_one_show(count))
        prose_add(&text, INK_STRONG, "Show %d of %d    ", count->begun, TAAS_KITTI_SETS);
    kitti_write_pot(self, place.width - 2 - text.length, &text);
    prose_draw(self->screen, &text, place, 0, ON_FELT, PROSE_CENTRED);
    prose_free(&text);
}

/* What hangs on a show is a quiet line, so that the verdict stands out when it comes. */
static void draw_banner(const scene *self, rect place)
{
    const taas_event *last = &self->view->history[self->view->history_size - 1];
    const bool is_kitti = last->kind == TAAS_KITTI_KITTI;
    char text[3 * SETUP_NAME_SIZE];
    kitti_write_banner(self, place.width - 2, text, sizeof text);
    place.x += is_kitti ? scene_shake(self, 0) : 0;
    const surface usual = last->points ? ON_HIGHLIGHT : ON_PANEL;
    const rect line = box_centred(place, canvas_text_width(text), 1);
    if (last->kind == TAAS_KITTI_SHOWED)
        ui_text(self->screen, line.x, line.y, text, ON_FELT, INK_ACCENT);
    else if (*text)
        scene_draw_banner(self, place, text, is_kitti ? ON_ALARM : usual,
                          UNROLLING * self->progress);
}

ring kitti_draw_shows(const scene *self)
{
    const kitti_tally count = kitti_tally_of(self->view);
    const shows_plan plan = plan_shows(self, is_one_show(&count) ? 1 : TAAS_KITTI_SETS);
    ring seats = {.foot_seat = TAAS_NO_SEAT, .card = plan.card, .cards = plan.first_line};
    /* Open hands have been listed there, without their sets. */
    ui_fill(self->screen, self->layout.hand, ON_FELT);
    draw_title(self, &count, plan.title);
    for (int seat = 0; seat < self->setup->players; seat++) {
        draw_seat(self, &plan, &count, seat, &seats);
        (is_one_show(&count) ? draw_one_show : draw_all_sets)(self, &plan, &count, seat);
    }
    if (count.begun)
        draw_banner(self, plan.banner);
    plate_draw_voices(self, &seats);
    return seats;
}
