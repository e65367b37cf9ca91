/* Jut Patti's hooks for game_coach. Their contracts are in coach/game_coach.h. */
#ifndef COACH_JUTPATTI_PARTS_H
#define COACH_JUTPATTI_PARTS_H

#include "coach/game_coach.h"

/* jutpatti/wordings.c says what each means. */
enum jutpatti_reason {
    JUTPATTI_LITTLE_IN_IT,
    JUTPATTI_EMPTY_FLOOR,
    JUTPATTI_ANY_CARD_WINS,
    JUTPATTI_TOSS_UP,
    JUTPATTI_TOSS_UP_BEFORE_RESHUFFLE,
    JUTPATTI_TOSS_UP_AFTER_RESHUFFLE,
    JUTPATTI_PASSES_CALL,
    JUTPATTI_PASSES_WIN,
    JUTPATTI_PASSES_WILD,
    JUTPATTI_PASSES_MATE,
    JUTPATTI_EMPTIES_STOCK,
    JUTPATTI_TAKES_LONER,
    JUTPATTI_TAKES_THIRD,
    JUTPATTI_TAKES_INTO_DANGER,
    JUTPATTI_THROWS_WILD,
    JUTPATTI_BREAKS_PAIR,
    JUTPATTI_KEEPS_DEAD,
    JUTPATTI_KEEPS_THIRD,
    JUTPATTI_KEEPS_TURNED,
    JUTPATTI_KEEPS_SEEN,
    JUTPATTI_KEEPS_HELD,
    JUTPATTI_IGNORES_RESHUFFLE,
    JUTPATTI_FORGETS_RESHUFFLE,
    JUTPATTI_FEEDS,
    JUTPATTI_LIKELIER_WANTED,
    JUTPATTI_NOTE_SAFE, /* the warnings */
    JUTPATTI_BEWARE_CALL,
    JUTPATTI_REASONS,
};

extern const reason_wording jutpatti_wordings[JUTPATTI_REASONS];

finding jutpatti_contrast(const taas_bot *examiner, const taas_view *view, const verdict *found,
                          bool is_hint);

extern const lesson jutpatti_lessons[];

#endif
