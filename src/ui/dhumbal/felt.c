/* The stock, the floor and the latest throw in the middle; and after a call, each hand in turn. */
#include <stdio.h>

#include "rules/dhumbal/play.h"
#include "ui/dhumbal/parts.h"
#include "ui/scene/piles.h"
#include "ui/scene/plate.h"
#include "ui/widgets/box.h"

enum { PLACES = 5, PILE_GAP = 2, CAPTION_WIDTH = 8, CAPTION_SIZE = 2 * SETUP_NAME_SIZE };

typedef struct piles {
    rect stock, floor, thrown;
} piles;

static int total_of(const scene *self, int seat)
{
    return dhumbal_hand_total(&self->view->open, self->view->hands[seat]);
}

static void draw_seat(const scene *self, const ring *seats, int seat, taas_seats revealed)
{
    const taas_public *open = &self->view->open;
    const rect place = seats->plates[seat];
    const bool is_over = open->board.dhumbal.caller != TAAS_NO_SEAT ||
                         scene_moment_is(self, TAAS_DHUMBAL_STALEMATE) || revealed;
    /* The points that carry a verdict come after it. */
    const bool awaits_points =
        scene_moment_is(self, TAAS_DHUMBAL_SCORED) && self->moment->seat == seat;
    const bool is_tight = place.height == 1 && place.width < 20;
    plate content = {.is_marked = open->turn == seat};
    const bool is_turned = taas_seats_have(revealed, seat);
    const bool is_own = seat == self->view->seat;
    if (is_turned || (!is_over && self->view->seat != TAAS_REFEREE))
        content.open_cards = self->view->hands[seat];
    if (!taas_seats_have(open->seated, seat))
        prose_add(&content.status, INK_FAINT, "out");
    else if (is_turned && !is_own)
        prose_add(&content.status, INK_ACCENT, "has %d", total_of(self, seat));
    else if (is_own && !scene_cards_on_their_way(self, TAAS_DHUMBAL_DEALT))
        prose_add(&content.status,
                  dhumbal_may_call(open, self->view->hands[seat]) ? INK_ACCENT : INK_PLAIN,
                  "total %d", total_of(self, seat));
    const bool is_brief = is_tight || (place.height == 1 && is_turned && !is_own);
    prose_add(&content.standing, INK_FAINT, "%s", place.height == 1 && !is_brief ? "· " : "");
    prose_add(&content.standing, INK_PLAIN, is_brief ? "%dp" : "%d pts",
              open->scores[seat] - (awaits_points ? self->moment->points : 0));
    plate_draw(self, seats, seat, &content);
}

static spread thrown_spread(const scene *self)
{
    return (spread){.cards = self->view->open.board.dhumbal.thrown,
                    .order = self->view->open.game->card_order};
}

/* The stock and the floor stay where they are when a throw comes to lie beside them. */
static piles place_piles(const scene *self, const ring *seats)
{
    const rect row = seats->cards;
    const card_size size = seats->card;
    const spread floor = dhumbal_floor_spread(self);
    const spread thrown = thrown_spread(self);
    const int stock_width = (size.width > CAPTION_WIDTH ? size.width : CAPTION_WIDTH) + PILE_GAP;
    const int room = (row.width - stock_width - PILE_GAP) / 2;
    const int floor_width = floor.cards ? spread_width(&floor, size, room) : size.width;
    const int thrown_width = spread_width(&thrown, size, room);
    const int whole = stock_width + floor_width + (thrown.cards ? PILE_GAP + thrown_width : 0);
    int x = row.x + (row.width - stock_width - 2 * size.width - PILE_GAP) / 2;
    x = x + whole > row.x + row.width ? row.x + row.width - whole : x;
    x = x < row.x ? row.x : x;
    const bool thrown_fits = x + whole <= row.x + row.width;
    return (piles){
        .stock = card_at(x + (stock_width - PILE_GAP - size.width) / 2, row.y, size),
        .floor = {x + stock_width, row.y, floor_width, size.height},
        .thrown = {x + stock_width + floor_width + PILE_GAP, row.y, thrown_fits ? thrown_width : 0,
                   size.height},
    };
}

static void draw_faces(const scene *self, taas_cards cards, rect place, card_size size,
                       unsigned marks)
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(cards, self->view->open.game->card_order, sorted);
    for (int i = 0; i < count; i++)
        card_draw_face(self->screen,
                       card_at(place.x + (i ? i * (place.width - size.width) / (count - 1) : 0),
                               place.y, size),
                       sorted[i], marks | (i ? CARD_OVERLAPS : 0U));
}

static void draw_piles(const scene *self, const ring *seats, const piles *at)
{
    const spread floor = dhumbal_floor_spread(self);
    const piles_cursor chosen = floor.focus == PILES_STOCK ? PILES_AT_STOCK : PILES_AT_FLOOR;
    const piles_cursor cursor = dhumbal_is_picking(self) ? chosen : PILES_IDLE;
    piles_draw_stock(self, seats, at->stock, cursor);
    piles_draw_caption(self, seats, at->floor, cursor, "floor", INK_FAINT);
    if (taas_count(floor.cards) == 1)
        piles_add_target(self, seats, at->floor, taas_first(floor.cards));
    spread_draw(self->screen, &floor, seats->card, at->floor.x, at->floor.y, at->floor.width);
    if (!at->thrown.width || scene_moment_is(self, TAAS_DHUMBAL_THREW))
        return;
    piles_draw_caption(self, seats, at->thrown, cursor,
                       at->thrown.width > card_chip.width ? "thrown" : "new", INK_FAINT);
    draw_faces(self, thrown_spread(self).cards, at->thrown, seats->card, CARD_DIMMED);
}

static void draw_travel(const scene *self, const ring *seats, const piles *at)
{
    const taas_event *moment = self->moment;
    const rect at_seat = ring_card_at_seat(self, seats, moment->seat);
    if (moment->kind == TAAS_DHUMBAL_THREW && at->thrown.width) {
        draw_faces(self, moment->cards, scene_travel(at_seat, at->thrown, self->progress),
                   seats->card, 0);
    } else if (moment->kind == TAAS_DHUMBAL_TOOK && moment->cards) {
        card_draw_face(self->screen, scene_travel(at->floor, at_seat, self->progress),
                       taas_first(moment->cards), 0);
    } else if (moment->kind == TAAS_DHUMBAL_DREW || moment->kind == TAAS_DHUMBAL_DEALT) {
        piles_draw_drawing(self, seats, at->stock);
    }
}

static void draw_turned_hand(const scene *self, const ring *seats, int seat)
{
    const spread hand = {.cards = self->view->hands[seat],
                         .order = self->view->open.game->card_order};
    const int width = spread_width(&hand, seats->card, seats->cards.width);
    const rect place = box_centred(seats->cards, width, seats->card.height);
    char text[CAPTION_SIZE];
    draw_faces(self, hand.cards, place, seats->card, 0);
    snprintf(text, sizeof text, "%s %s %d", self->names[seat],
             scene_is_you(self, seat) ? "have" : "has", total_of(self, seat));
    scene_draw_banner(self, (rect){seats->labels.x, seats->labels.y, seats->labels.width, 1}, text,
                      ON_PANEL, SCENE_AT_REST);
}

static void draw_call(const scene *self, const ring *seats, int turned)
{
    enum { UNROLLING = 20 };
    const taas_event *moment = self->moment;
    const int caller = self->view->open.board.dhumbal.caller;
    const bool is_verdict = dhumbal_is_verdict(self->view, moment);
    rect place = box_centred(seats->cards, seats->cards.width, seats->card.height >= 3 ? 3 : 1);
    char text[CAPTION_SIZE] = "Nobody called";
    if (!is_verdict && turned != TAAS_NO_SEAT) {
        draw_turned_hand(self, seats, turned);
    } else if (moment->kind == TAAS_DHUMBAL_CAUGHT) {
        place.x += scene_shake(self, 0);
        snprintf(text, sizeof text, "JHYAP KHANE! %s caught it", self->names[moment->other]);
        scene_draw_banner(self, place, text, ON_ALARM, SCENE_AT_REST);
    } else {
        if (caller != TAAS_NO_SEAT && is_verdict)
            snprintf(text, sizeof text, "%s %s lowest!", self->names[caller],
                     scene_is_you(self, caller) ? "are" : "is");
        else if (caller != TAAS_NO_SEAT)
            snprintf(text, sizeof text, "%s: DHUMBAL!", self->names[caller]);
        scene_draw_banner(self, place, text, ON_HIGHLIGHT, UNROLLING * self->progress);
    }
}

ring dhumbal_draw_felt(const scene *self)
{
    const ring seats = ring_arrange(self, PLACES);
    const piles at = place_piles(self, &seats);
    taas_seats revealed = 0;
    const int turned = dhumbal_revealed(self, &revealed);
    const bool is_call = self->moment && self->moment->kind >= TAAS_DHUMBAL_CALLED;
    for (int seat = 0; seat < self->setup->players; seat++)
        draw_seat(self, &seats, seat, revealed);
    if (is_call)
        draw_call(self, &seats, turned);
    else
        draw_piles(self, &seats, &at);
    plate_draw_voices(self, &seats);
    if (self->moment && !is_call && self->moment->seat >= 0)
        draw_travel(self, &seats, &at);
    return seats;
}

void dhumbal_say_felt(const scene *self, prose *text)
{
    const taas_public *open = &self->view->open;
    for (int i = 1; i <= self->setup->players; i++) {
        const int seat = (self->front_seat + i) % self->setup->players;
        const int cards = self->view->hand_sizes[seat];
        if (taas_seats_have(open->seated, seat))
            prose_add(text, INK_PLAIN, "%s: %d card%s, score %d. ", self->names[seat], cards,
                      cards == 1 ? "" : "s", open->scores[seat]);
    }
    prose_add(text, INK_PLAIN, "\nStock: %d. Floor: ", self->view->face_down_size);
    prose_add_cards(text, open->board.dhumbal.floor, open->game->card_order);
    prose_add(text, INK_PLAIN, ".\n");
}
