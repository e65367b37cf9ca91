#include "ui/jutpatti/pairing.h"

static void append(pairing *self, taas_cards cards, unsigned order)
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(cards, order, sorted);
    for (int i = 0; i < count; i++)
        self->cards[self->count++] = sorted[i];
}

/* One card of each rank that is held once or three times. */
static taas_cards odd_cards(taas_cards plain)
{
    taas_cards odd = 0;
    for (int rank = TAAS_TWO; rank <= TAAS_ACE; rank++) {
        const taas_cards alike = plain & taas_all_of_rank(rank);
        odd |= taas_count(alike) % 2 ? taas_only(taas_first(alike)) : 0;
    }
    return odd;
}

pairing pairing_of(taas_cards hand, taas_cards wilds, unsigned order)
{
    pairing self = {.wild = hand & wilds, .odd = odd_cards(hand & ~wilds)};
    append(&self, hand & ~(self.wild | self.odd), order);
    self.paired = self.count;
    if (pairing_pairs_to_go(hand, wilds) > 0) {
        append(&self, self.wild, order);
        append(&self, self.odd, order);
        return self;
    }
    taas_cards spare = self.wild;
    while (self.odd) {
        self.cards[self.count++] = taas_take_first(&self.odd);
        self.cards[self.count++] = taas_take_first(&spare);
    }
    append(&self, spare, order);
    self.paired = self.count;
    return self;
}

bool pairing_starts_group(const pairing *self, int index)
{
    if (index <= self->paired)
        return index % 2 == 0;
    return index == self->paired + taas_count(self->wild);
}

int pairing_index_of(const pairing *self, taas_card card)
{
    int index = self->count - 1;
    while (index >= 0 && self->cards[index] != card)
        index--;
    return index;
}

int pairing_pairs_to_go(taas_cards hand, taas_cards wilds)
{
    const int unpaired = taas_jutpatti_unpaired(hand, wilds);
    return unpaired > 0 ? (unpaired + 1) / 2 : taas_count(hand) % 2;
}
