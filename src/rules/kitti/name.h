/* What players call a set of three cards. */
#ifndef RULES_KITTI_NAME_H
#define RULES_KITTI_NAME_H

#include <taas/game.h>

typedef enum kitti_name_form {
    KITTI_NAME_CLASS,  /* "pair" */
    KITTI_NAME_SHORT,  /* "pair of Ks" */
    KITTI_NAME_WHOLE,  /* "pair of kings" */
    KITTI_NAME_PHRASE, /* "a pair of kings", but "king high" */
} kitti_name_form;

/* `kitti_name_set(...).text` lasts until the end of the statement. */
typedef struct kitti_name {
    char text[sizeof "a trail of queens"];
} kitti_name;

kitti_name kitti_name_set(const taas_rules *rules, taas_cards set, kitti_name_form form);

#endif
