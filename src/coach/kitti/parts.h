/* Kitti's hooks for game_coach. Their contracts are in coach/game_coach.h. */
#ifndef COACH_KITTI_PARTS_H
#define COACH_KITTI_PARTS_H

#include "coach/game_coach.h"

/* kitti/wordings.c says what each means. */
enum kitti_reason {
    KITTI_LITTLE_IN_IT,
    KITTI_OVERLOOKS_SET,
    KITTI_WASTES_CARDS,
    KITTI_TOP_HEAVY,
    KITTI_SPREADS_THIN,
    KITTI_NEGLECTS_SECOND,
    KITTI_PLAN, /* the hints */
    KITTI_LONG_SHOT,
    KITTI_BEWARE_LURE, /* the warnings */
    KITTI_BEWARE_GREED,
    KITTI_BEWARE_MISSING,
    KITTI_REASONS,
};

extern const reason_wording kitti_wordings[KITTI_REASONS];

finding kitti_contrast(const taas_bot *examiner, const taas_view *view, const verdict *found,
                       bool is_hint);
void kitti_break_down(const taas_bot *examiner, const taas_view *view, taas_move move,
                      taas_move then, turn_part parts[TURN_PARTS]);

extern const lesson kitti_lessons[];

#endif
