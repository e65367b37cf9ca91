/* The viewer's three sets, each with its name: as rows, or side by side in a low window. */
#include <stdio.h>

#include "base/words.h"
#include "ui/kitti/parts.h"
#include "ui/widgets/box.h"

enum {
    NAME_WIDTH = sizeof "trail of queens" - 1,
    SHORT_NAME_WIDTH = sizeof "three queens" - 1,
    NUMBER_WIDTH = sizeof "1: " - 1,
    RANKING_WIDTH = sizeof "> pure run  3 of a suit" - 1,
    GAP = 2,
};

typedef struct hand_plan {
    card_size card;
    int pitch; /* from one card of a set to the next */
    rect sets[TAAS_KITTI_SETS];
    rect labels[TAAS_KITTI_SETS];
    prose_align align; /* of those */
    rect ranking;      /* may be empty */
} hand_plan;

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int width_of_set(const hand_plan *plan)
{
    return (TAAS_KITTI_SET_SIZE - 1) * plan->pitch + plan->card.width;
}

/* The cards stand in the middle, between the ranking and their names, if there is room for both. */
static bool plan_rows(rect area, card_size card, hand_plan *plan)
{
    *plan = (hand_plan){.card = card, .pitch = card.width + 1, .align = PROSE_LEFT};
    const int width = width_of_set(plan);
    const int spare = area.width - width - GAP;
    if (TAAS_KITTI_SETS * card.height > area.height || spare <= SHORT_NAME_WIDTH)
        return false;
    const int label_width = least(NAME_WIDTH, spare - 1);
    const int after = GAP + label_width;
    const bool has_ranking = RANKING_WIDTH + GAP + width + after + GAP <= area.width;
    const int before = has_ranking ? RANKING_WIDTH + GAP : 0;
    const int margin = (area.width - width) / 2;
    const bool is_centred = margin > before && margin > after;
    const int x =
        area.x + (is_centred ? margin : before + (area.width - before - width - after + 1) / 2);
    const int top = area.y + (area.height - TAAS_KITTI_SETS * card.height) / 2;
    for (int row = 0; row < TAAS_KITTI_SETS; row++) {
        const int y = top + row * card.height;
        plan->sets[row] = (rect){x, y, width, card.height};
        plan->labels[row] = (rect){x + width + GAP, y + (card.height - 1) / 2, label_width, 2};
    }
    if (has_ranking)
        plan->ranking = (rect){x - before - least((x - area.x - before) / 2, card.width), area.y,
                               RANKING_WIDTH, area.height};
    return true;
}

/* In a window that is tall but narrow, each row has its name below. */
static bool plan_captioned_rows(rect area, card_size card, hand_plan *plan)
{
    *plan = (hand_plan){.card = card, .pitch = card.width + 1, .align = PROSE_CENTRED};
    const int width = width_of_set(plan);
    const int height = TAAS_KITTI_SETS * (card.height + 1);
    const rect block = box_centred(area, width, height);
    for (int row = 0; row < TAAS_KITTI_SETS; row++) {
        const int y = block.y + row * (card.height + 1);
        plan->sets[row] = (rect){block.x, y, width, card.height};
        plan->labels[row] = (rect){block.x, y + card.height, width, 1};
    }
    return width <= area.width && height <= area.height;
}

static hand_plan plan_abreast(rect area)
{
    const int room = (area.width + GAP) / TAAS_KITTI_SETS - GAP;
    const card_size card =
        room >= TAAS_KITTI_SET_SIZE * card_small.width ? card_small : card_narrow;
    hand_plan plan = {.card = card,
                      .pitch = least((room - card.width) / 2, card.width + 1),
                      .align = PROSE_CENTRED};
    const int width = width_of_set(&plan);
    const int stride = least(room + GAP, width + 2 * GAP);
    const int left = area.x + (area.width - 2 * stride - width) / 2;
    for (int row = 0; row < TAAS_KITTI_SETS; row++) {
        plan.sets[row] = (rect){left + row * stride, area.y, width, card.height};
        plan.labels[row] =
            (rect){plan.sets[row].x, area.y + card.height, width, area.height - card.height};
    }
    return plan;
}

static hand_plan plan_hand(rect area)
{
    const card_size sizes[] = {card_huge, card_large, card_medium, card_small, card_tiny};
    hand_plan plan;
    for (int i = 0; i < COUNT_OF(sizes); i++)
        if (plan_rows(area, sizes[i], &plan) || plan_captioned_rows(area, sizes[i], &plan))
            return plan;
    return plan_abreast(area);
}

bool kitti_shows_ranking(const scene *self)
{
    return self->view->seat >= 0 && plan_hand(self->layout.hand).ranking.width > 0;
}

static void draw_card(const scene *self, rect place, taas_card card, unsigned marks)
{
    const kitti_controls *state = controls_of(self);
    /* A finger has no use for a cursor. */
    const bool has_cursor = self->may_move && card == state->focus && !self->screen->is_touch;
    const bool is_held = self->may_move && card == state->held;
    card_draw_face(self->screen, place, card, marks | (has_cursor || is_held ? CARD_FOCUSED : 0U));
    if (is_held)
        box_draw(self->screen, place, BOX_HEAVY, ON_HIGHLIGHT, INK_PLAIN);
    if (has_cursor)
        ui_text(self->screen, place.x + place.width / 2, place.y + place.height - 1, "▲",
                is_held ? ON_HIGHLIGHT : ON_FELT, INK_ACCENT);
    ui_add_target(self->screen, place, ACTION_POINT, card);
}

static void draw_label(const scene *self, const hand_plan *plan, const kitti_rows *rows, int row)
{
    const taas_rules *rules = &self->view->open.rules;
    const rect place = plan->labels[row];
    const taas_cards set = kitti_rows_set(rows, row);
    const bool is_made =
        taas_kitti_class_of(taas_kitti_strength(rules, set)) > TAAS_KITTI_HIGH_CARD;
    const int show = kitti_rows_show(rows, rules, row) + 1;
    prose text = {0};
    const bool is_brief = place.height == 1 && place.width < 2 * NAME_WIDTH;
    /* Full names side by side would run together. */
    const bool is_crowded = is_brief && place.width < NAME_WIDTH;
    const kitti_name name =
        is_crowded ? name_of(self, set, KITTI_NAME_CLASS)
                   : kitti_fit_name(self, set, place.width - (is_brief ? NUMBER_WIDTH : 0));
    if (is_brief)
        prose_add(&text, INK_PLAIN, "%d: ", show);
    prose_add(&text, is_made ? INK_ACCENT : INK_STRONG, "%s", name.text);
    if (!is_brief)
        prose_add(&text, INK_PLAIN, "%s%s %s", place.height > 1 ? "\n" : " · ", scene_ordinal(show),
                  row < rows->laid ? "· laid" : "show");
    prose_draw(self->screen, &text, place, 0, ON_FELT, plan->align);
    prose_free(&text);
}

/* Marks the classes that the rows make. */
static void draw_ranking(const scene *self, const kitti_rows *rows, rect area)
{
    const taas_rules *rules = &self->view->open.rules;
    unsigned made = 0;
    for (int row = 0; row < TAAS_KITTI_SETS; row++)
        made |= 1U << taas_kitti_class_of(taas_kitti_strength(rules, kitti_rows_set(rows, row)));
    prose text = {0};
    prose_add(&text, INK_FAINT, "  Best first\n");
    for (int which = (int)kitti_best_class(*rules); which >= 0; which--) {
        const bool is_made = made >> which & 1;
        prose_add(&text, is_made ? INK_ACCENT : INK_PLAIN, "%s %-10s", is_made ? "▶" : " ",
                  taas_kitti_class_name((taas_kitti_class)which));
        prose_add(&text, INK_FAINT, "%s\n", kitti_meaning_of((taas_kitti_class)which));
    }
    const rect place = box_centred(area, area.width, prose_height(&text, area.width));
    prose_draw(self->screen, &text, place, 0, ON_FELT, PROSE_LEFT);
    ui_add_target(self->screen, place, ACTION_RULES, 0);
    prose_free(&text);
}

void kitti_draw_hand(const scene *self)
{
    const hand_plan plan = plan_hand(self->layout.hand);
    const kitti_rows rows = kitti_own_rows(self);
    const bool is_arriving = scene_cards_on_their_way(self, TAAS_KITTI_DEALT);
    const int arrived =
        is_arriving ? self->progress * TAAS_KITTI_HAND / SCENE_AT_REST : TAAS_KITTI_HAND;
    for (int i = 0; i < TAAS_KITTI_HAND; i++) {
        const int row = i / TAAS_KITTI_SET_SIZE;
        const int column = i % TAAS_KITTI_SET_SIZE;
        const rect place =
            card_at(plan.sets[row].x + column * plan.pitch, plan.sets[row].y, plan.card);
        const bool touches = column > 0 && plan.pitch <= plan.card.width;
        if (i < arrived)
            draw_card(self, place, rows.cards[i],
                      (row < rows.laid ? CARD_DIMMED : 0U) | (touches ? CARD_OVERLAPS : 0U));
        else
            card_draw_back(self->screen, place, 0);
    }
    for (int row = 0; row < arrived / TAAS_KITTI_SET_SIZE; row++)
        draw_label(self, &plan, &rows, row);
    if (plan.ranking.width && !is_arriving)
        draw_ranking(self, &rows, plan.ranking);
    if (self->screen->is_touch && self->may_move)
        self->screen->controls.drags = self->layout.hand;
}
