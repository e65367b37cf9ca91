#include "ui/kitti/rows.h"

#include <string.h>

#include "bots/kitti/split.h"
#include "rules/kitti/name.h"

kitti_rows kitti_rows_of(const taas_view *view, int seat, unsigned order)
{
    kitti_rows made = {.laid = view->open.board.kitti.laid[seat]};
    taas_card *next = made.cards;
    for (int row = 0; row < made.laid; row++, next += TAAS_KITTI_SET_SIZE)
        kitti_order_set(&view->open.rules, view->piles[seat][row], next);
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(view->hands[seat], order, sorted);
    memcpy(next, sorted, (size_t)count);
    return made;
}

taas_cards kitti_rows_set(const kitti_rows *self, int row)
{
    taas_cards set = 0;
    for (int i = 0; i < TAAS_KITTI_SET_SIZE; i++)
        set |= taas_only(self->cards[row * TAAS_KITTI_SET_SIZE + i]);
    return set;
}

int kitti_rows_find(const kitti_rows *self, taas_card card)
{
    int place = 0;
    while (place < TAAS_KITTI_HAND - 1 && self->cards[place] != card)
        place++;
    return place;
}

int kitti_rows_show(const kitti_rows *self, const taas_rules *rules, int row)
{
    const int strength = taas_kitti_strength(rules, kitti_rows_set(self, row));
    int show = 0;
    for (int other = 0; other < TAAS_KITTI_SETS; other++) {
        const int lead = taas_kitti_strength(rules, kitti_rows_set(self, other)) - strength;
        show += lead ? lead > 0 : other < row;
    }
    return show;
}

void kitti_rows_swap(kitti_rows *self, taas_card one, taas_card other)
{
    const int from = kitti_rows_find(self, one);
    self->cards[kitti_rows_find(self, other)] = one;
    self->cards[from] = other;
}

void kitti_rows_gather(kitti_rows *self, const taas_rules *rules, int row, taas_cards set)
{
    taas_card ordered[TAAS_KITTI_SET_SIZE];
    kitti_order_set(rules, set, ordered);
    for (int i = 0; i < TAAS_KITTI_SET_SIZE; i++)
        kitti_rows_swap(self, ordered[i], self->cards[row * TAAS_KITTI_SET_SIZE + i]);
}

void kitti_rows_tidy(kitti_rows *self, const taas_rules *rules, int row)
{
    kitti_rows_gather(self, rules, row, kitti_rows_set(self, row));
}

void kitti_rows_put_in_order(kitti_rows *self, const taas_rules *rules)
{
    const kitti_rows before = *self;
    int next = self->laid;
    for (int show = 0; show < TAAS_KITTI_SETS; show++)
        for (int row = before.laid; row < TAAS_KITTI_SETS; row++)
            if (kitti_rows_show(&before, rules, row) == show)
                kitti_rows_gather(self, rules, next++, kitti_rows_set(&before, row));
}

void kitti_rows_gather_thriftily(kitti_rows *self, const taas_rules *rules)
{
    taas_cards loose = 0;
    taas_cards sets[TAAS_KITTI_SETS];
    for (int row = self->laid; row < TAAS_KITTI_SETS; row++)
        loose |= kitti_rows_set(self, row);
    kitti_split_thriftily(rules, loose, sets);
    for (int row = self->laid; row < TAAS_KITTI_SETS; row++)
        kitti_rows_gather(self, rules, row, sets[row - self->laid]);
}
