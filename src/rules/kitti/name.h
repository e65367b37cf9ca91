/* What players call a set of three cards, and how they lay it out. */
#ifndef RULES_KITTI_NAME_H
#define RULES_KITTI_NAME_H

#include <taas/game.h>

typedef enum kitti_name_form {
    KITTI_NAME_CLASS,  /* "pair" */
    KITTI_NAME_SHORT,  /* "two kings" */
    KITTI_NAME_WHOLE,  /* "pair of kings" */
    KITTI_NAME_PHRASE, /* "a pair of kings", but "king high" */
    KITTI_NAME_PLURAL, /* "pairs of kings", "king-high sets" */
} kitti_name_form;

/* `kitti_name_set(...).text` lasts until the end of the statement. */
typedef struct kitti_name {
    char text[sizeof "a trail of queens"];
} kitti_name;

kitti_name kitti_name_set(const taas_rules *rules, taas_cards set, kitti_name_form form);

/* "7", "king". */
const char *kitti_name_rank(int rank);

/* From the highest, but a pair comes before its odd card and A-2-3 counts upwards. */
void kitti_order_set(const taas_rules *rules, taas_cards set, taas_card cards[TAAS_KITTI_SET_SIZE]);

#endif
