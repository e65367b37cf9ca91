#include "table/card_trail.h"

static bool receive(card_trail *self, const taas_event *event, int count)
{
    const bool is_new = !(event->cards & self->placed);
    self->known[event->seat] |= event->cards;
    self->placed |= event->cards;
    self->sizes[event->seat] += count;
    return is_new && event->count == count;
}

bool card_trail_deal(card_trail *self, const taas_event *event, int hand_size)
{
    const bool is_due = !taas_seats_have(self->dealt, event->seat);
    self->dealt |= taas_seat_bit(event->seat);
    self->stock -= hand_size;
    return is_due && self->stock >= 0 && receive(self, event, hand_size);
}

bool card_trail_draw(card_trail *self, const taas_event *event)
{
    return --self->stock >= 0 && receive(self, event, 1);
}

bool card_trail_take(card_trail *self, const taas_event *event)
{
    const bool is_there = event->cards & self->floor;
    self->floor &= ~event->cards;
    self->placed &= ~event->cards;
    return is_there && receive(self, event, 1);
}

bool card_trail_throw(card_trail *self, const taas_event *event)
{
    const int seat = event->seat;
    const bool could_hold = event->cards && !(event->cards & ~self->known[seat] & self->placed);
    self->known[seat] &= ~event->cards;
    self->sizes[seat] -= event->count;
    self->placed |= event->cards;
    return could_hold && self->sizes[seat] >= taas_count(self->known[seat]);
}

bool card_trail_turn_up(card_trail *self, taas_cards card)
{
    const bool is_new = taas_count(card) == 1 && !(card & self->placed);
    self->placed |= card;
    self->stock--;
    return is_new;
}

bool card_trail_reshuffle(card_trail *self, taas_cards cards)
{
    const bool is_due = self->stock == 0 && cards == self->dead;
    self->stock = taas_count(cards);
    self->placed &= ~cards;
    self->dead = 0;
    return is_due;
}

bool card_trail_ends_at(const card_trail *self, const taas_view *view)
{
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        if (self->sizes[seat] != view->hand_sizes[seat])
            return false;
    return self->stock == view->face_down_size &&
           (view->seat < 0 || self->known[view->seat] == taas_view_hand(view));
}
