/* The mistakes in a screen's diary. */
#ifndef TESTS_SUPPORT_MISTAKES_H
#define TESTS_SUPPORT_MISTAKES_H

#include "ui/diary.h"
#include "ui/tutor/puzzles.h"

static inline int mistakes_due(ui *screen)
{
    json_t *mistakes = diary_read(screen, DIARY_MISTAKE);
    const int count = puzzles_due(mistakes);
    json_decref(mistakes);
    return count;
}

#endif
