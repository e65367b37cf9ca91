/* The seats, and between them the turned card, the stock and the floor. */
#include <stdio.h>

#include "ui/jutpatti/parts.h"
#include "ui/jutpatti/rack.h"
#include "ui/scene/piles.h"
#include "ui/scene/plate.h"
#include "ui/widgets/box.h"

enum {
    PLACES = 5,       /* three piles, with room for their captions and for a caller's pairs */
    LEAST_PITCH = 10, /* from pile to pile */
};

typedef struct piles {
    rect turned, stock, floor;
} piles;

static void draw_seat(const scene *self, const ring *seats, int seat)
{
    enum { ROOMY_LINE = 36 };
    const taas_view *view = self->view;
    const rect place = seats->plates[seat];
    const bool is_brief = place.height == 1 && place.width < ROOMY_LINE;
    const int score = view->open.scores[seat] - jutpatti_awaits_point(self, seat);
    const bool is_over =
        scene_find(self, TAAS_JUTPATTI_CALLED) || scene_find(self, TAAS_JUTPATTI_STALEMATE);
    const taas_cards hand = view->hands[seat] &
                            ~scene_cards_on_their_way(self, TAAS_JUTPATTI_DREW) &
                            ~scene_cards_on_their_way(self, TAAS_JUTPATTI_TOOK);
    plate content = {.is_marked = view->open.turn == seat};
    if (!is_over && view->seat != TAAS_REFEREE)
        content.open_cards = view->hands[seat];
    if (seat == view->seat && wilds_of(self))
        jutpatti_write_distance(self, hand, is_brief, &content.status);
    prose_add(&content.standing, INK_FAINT, "%s", place.height == 1 ? "· " : "");
    prose_add(&content.standing, INK_PLAIN, is_brief ? "%dp" : "%d pt%s", score,
              score == 1 ? "" : "s");
    plate_draw(self, seats, seat, &content);
}

/* The turned card is out of play, so it lies further off than the stock does from the floor. */
static piles place_piles(const ring *seats)
{
    const card_size size = seats->card;
    const int pitch = size.width + 3 > LEAST_PITCH ? size.width + 3 : LEAST_PITCH;
    const int apart = size.width > card_medium.width ? size.width / 2 : 3;
    const int x = seats->cards.x + (seats->cards.width - 2 * pitch - apart - size.width) / 2;
    return (piles){
        .turned = card_at(x, seats->cards.y, size),
        .stock = card_at(x + pitch + apart, seats->cards.y, size),
        .floor = card_at(x + 2 * pitch + apart, seats->cards.y, size),
    };
}

static void draw_turned(const scene *self, const ring *seats, const piles *at)
{
    enum { LANDED = 200 };
    char caption[32];
    if (!wilds_of(self))
        return;
    const int progress = scene_moment_is(self, TAAS_JUTPATTI_TURNED_UP)
                             ? scene_progress_within(self, 0, LANDED)
                             : SCENE_AT_REST;
    const bool is_new = scene_moment_is(self, TAAS_JUTPATTI_TURNED_UP);
    card_draw_face(self->screen, scene_travel(at->stock, at->turned, progress),
                   self->view->open.board.jutpatti.turned, is_new ? 0 : CARD_DIMMED);
    if (progress < SCENE_AT_REST)
        return;
    snprintf(caption, sizeof caption, "%s wild", jutpatti_name_wilds(self));
    if (seats->labels.height > 1)
        piles_draw_caption(self, seats, at->turned, PILES_IDLE, "turned", INK_FAINT);
    piles_draw_caption(self, seats, at->turned, PILES_AT_STOCK, caption, INK_ACCENT);
}

static void draw_floor(const scene *self, const ring *seats, rect place, piles_cursor cursor)
{
    const taas_cards floor = self->view->open.board.jutpatti.floor;
    const bool is_chosen = cursor == PILES_AT_FLOOR;
    if (floor && !scene_moment_is(self, TAAS_JUTPATTI_THREW))
        rack_draw_card(self->screen, place, taas_first(floor), wilds_of(self),
                       is_chosen ? CARD_FOCUSED : 0);
    else
        card_draw_slot(self->screen, place, INK_FAINT);
    if (is_chosen && place.height > 1)
        ui_text(self->screen, place.x + place.width / 2, seats->labels.y, "▲", ON_FELT, INK_ACCENT);
    piles_draw_caption(self, seats, place, cursor, "floor", INK_FAINT);
    piles_add_target(self, seats, place, floor ? taas_first(floor) : PILES_STOCK);
}

/* With a winning hand, this takes the place of the stock and the floor. */
static void draw_invitation(const scene *self, const ring *seats, const piles *at)
{
    enum { MARGIN = 2 };
    const rect both = {at->stock.x - MARGIN, at->stock.y,
                       at->floor.x + at->floor.width - at->stock.x + 2 * MARGIN, at->stock.height};
    scene_draw_banner(self, box_centred(both, both.width, (both.height - 1) | 1), "ALL PAIRS!",
                      ON_HIGHLIGHT, SCENE_AT_REST);
    piles_draw_caption(self, seats, both, PILES_IDLE, "call Jut Patti", INK_ACCENT);
    ui_add_target(self->screen, (rect){both.x, both.y, both.width, both.height + 1}, ACTION_CALL,
                  0);
}

static void draw_piles(const scene *self, const ring *seats, const piles *at)
{
    const piles_cursor chosen =
        controls_of(self)->focus == PILES_STOCK ? PILES_AT_STOCK : PILES_AT_FLOOR;
    const piles_cursor cursor = is_picking(self) ? chosen : PILES_IDLE;
    if (may_call(self)) {
        draw_invitation(self, seats, at);
    } else {
        piles_draw_stock(self, seats, at->stock, cursor);
        draw_floor(self, seats, at->floor, cursor);
    }
    draw_turned(self, seats, at);
}

static void draw_travel(const scene *self, const ring *seats, const piles *at)
{
    const taas_event *moment = self->moment;
    const rect at_seat = ring_card_at_seat(self, seats, moment->seat);
    if (moment->kind == TAAS_JUTPATTI_DEALT || moment->kind == TAAS_JUTPATTI_DREW)
        piles_draw_drawing(self, seats, at->stock);
    else if (moment->kind == TAAS_JUTPATTI_TOOK || moment->kind == TAAS_JUTPATTI_THREW)
        rack_draw_card(self->screen,
                       moment->kind == TAAS_JUTPATTI_TOOK
                           ? scene_travel(at->floor, at_seat, self->progress)
                           : scene_travel(at_seat, at->floor, self->progress),
                       taas_first(moment->cards), wilds_of(self), 0);
}

/* Across the piles, what befalls the whole table. */
static void draw_news(const scene *self, const ring *seats)
{
    enum { UNROLLING = 8 };
    const rect place =
        box_centred(seats->cards, seats->cards.width, seats->card.height >= 3 ? 3 : 1);
    if (scene_moment_is(self, TAAS_JUTPATTI_RESHUFFLED))
        scene_draw_banner(self, place, "A new stock", ON_PANEL, UNROLLING * self->progress);
    else if (scene_moment_is(self, TAAS_JUTPATTI_STALEMATE))
        scene_draw_banner(self, place, "Nobody called", ON_HIGHLIGHT, UNROLLING * self->progress);
}

ring jutpatti_draw_felt(const scene *self)
{
    const ring seats = ring_arrange(self, PLACES);
    const piles at = place_piles(&seats);
    for (int seat = 0; seat < self->setup->players; seat++)
        draw_seat(self, &seats, seat);
    if (scene_find(self, TAAS_JUTPATTI_CALLED))
        jutpatti_draw_call(self, &seats);
    else
        draw_piles(self, &seats, &at);
    draw_news(self, &seats);
    plate_draw_voices(self, &seats);
    if (self->moment && self->moment->seat >= 0)
        draw_travel(self, &seats, &at);
    return seats;
}

void jutpatti_say_felt(const scene *self, prose *text)
{
    const taas_view *view = self->view;
    const taas_jutpatti_board *board = &view->open.board.jutpatti;
    for (int i = 1; i <= self->setup->players; i++) {
        const int seat = (self->front_seat + i) % self->setup->players;
        prose_add(text, INK_PLAIN, "%s: score %d. ", self->names[seat], view->open.scores[seat]);
    }
    prose_add(text, INK_PLAIN, "\nTurned up: ");
    prose_add_cards(text, taas_only(board->turned), 0);
    prose_add(text, INK_PLAIN, ", so %s are wild. Stock: %d. Floor: %s", jutpatti_name_wilds(self),
              view->face_down_size, board->floor ? "" : "empty");
    prose_add_cards(text, board->floor, 0);
    prose_add(text, INK_PLAIN, ".\n");
}
