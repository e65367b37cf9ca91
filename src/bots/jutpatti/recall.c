#include "bots/jutpatti/recall.h"

#include <string.h>

static void note_take(jutpatti_recall *self, int seat, taas_cards card)
{
    self->pool &= ~card;
    self->known[seat] |= card;
    self->settled[seat] |= card;
}

static void note_draw(jutpatti_recall *self, int seat, taas_cards passed)
{
    self->settled[seat] |= passed;
    self->draws[seat]++;
}

static void note_throw(jutpatti_recall *self, int seat, taas_cards card)
{
    self->pool &= ~card;
    self->known[seat] &= ~card;
    self->settled[seat] |= card;
}

static void note_reshuffle(jutpatti_recall *self, taas_cards stock)
{
    self->pool = stock;
    memcpy(self->settled, self->known, sizeof self->settled);
}

jutpatti_recall jutpatti_recall_of(const taas_view *view)
{
    const taas_jutpatti_board *board = &view->open.board.jutpatti;
    jutpatti_recall self = {.wilds = jutpatti_wilds(&view->open), .pool = TAAS_DECK};
    taas_cards floor = 0;
    for (int i = 0; i < view->history_size; i++) {
        const taas_event *event = &view->history[i];
        if (event->kind == TAAS_JUTPATTI_RESHUFFLED)
            note_reshuffle(&self, event->cards);
        else if (!taas_seats_have(view->open.seated, event->seat))
            continue;
        else if (event->kind == TAAS_JUTPATTI_TOOK)
            note_take(&self, event->seat, event->cards);
        else if (event->kind == TAAS_JUTPATTI_DREW)
            note_draw(&self, event->seat, floor);
        else if (event->kind == TAAS_JUTPATTI_THREW)
            note_throw(&self, event->seat, floor = event->cards);
    }
    self.pool &= ~(board->dead | board->floor | taas_only(board->turned));
    return self;
}

void jutpatti_recall_move(jutpatti_recall *self, const taas_public *open, int stock_size,
                          taas_move move)
{
    if (move.verb == TAAS_JUTPATTI_THROW) {
        note_throw(self, open->turn, move.cards);
    } else if (move.verb == TAAS_JUTPATTI_PICK_FLOOR) {
        note_take(self, open->turn, move.cards);
    } else if (move.verb == TAAS_JUTPATTI_PICK_STOCK) {
        if (!stock_size)
            note_reshuffle(self, open->board.jutpatti.dead);
        note_draw(self, open->turn, open->board.jutpatti.floor);
    }
}

taas_cards jutpatti_unseen(const jutpatti_recall *self, const taas_view *view)
{
    const taas_jutpatti_board *board = &view->open.board.jutpatti;
    taas_cards seen = taas_view_hand(view) | board->dead | board->floor | taas_only(board->turned);
    for (int seat = 0; seat < view->open.players; seat++)
        seen |= self->known[seat];
    return TAAS_DECK & ~seen;
}
