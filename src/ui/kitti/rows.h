/* A hand of Kitti as it lies on the table: three rows of three. */
#ifndef UI_KITTI_ROWS_H
#define UI_KITTI_ROWS_H

#include <taas/game.h>

typedef struct kitti_rows {
    taas_card cards[TAAS_KITTI_HAND]; /* row by row */
    int laid;                         /* the first so many rows are final */
} kitti_rows;

/* The sets that a seat has laid, and then its hand in that order. The view must show them. */
kitti_rows kitti_rows_of(const taas_view *view, int seat, unsigned order);

taas_cards kitti_rows_set(const kitti_rows *self, int row);

/* The card must be there. */
int kitti_rows_find(const kitti_rows *self, taas_card card);

/* The show that a row would play in, from 0. */
int kitti_rows_show(const kitti_rows *self, const taas_rules *rules, int row);

void kitti_rows_swap(kitti_rows *self, taas_card one, taas_card other);

/* Swaps a set's cards into a row, in the order in which they read best. */
void kitti_rows_gather(kitti_rows *self, const taas_rules *rules, int row, taas_cards set);

/* Puts a row's own cards in that order. */
void kitti_rows_tidy(kitti_rows *self, const taas_rules *rules, int row);

/* Tidies the rows that are not laid, and puts them in the order of their shows. */
void kitti_rows_put_in_order(kitti_rows *self, const taas_rules *rules);

/* Makes the best set of the rows that are not laid, and then the best of the rest. */
void kitti_rows_gather_thriftily(kitti_rows *self, const taas_rules *rules);

#endif
