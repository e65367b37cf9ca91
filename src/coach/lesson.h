/* A lesson is data: a set position, and a script for it. The learner has seat 0. */
#ifndef COACH_LESSON_H
#define COACH_LESSON_H

#include "table/table.h"

enum { LESSON_MAX_BEATS = 8 };

/* First the others make their moves, then the text is shown, and then the learner has a task or
 * only goes on. Cards in texts are written as in "10♥". */
typedef struct lesson_beat {
    const char *others; /* "1 play 3H; 2 pick stock > 9D", where the card after > is drawn */
    const char *text;
    const char *task;
    const char
        *answer; /* the move that does it, as in `others`; or two, if they are one decision */
    const char *if_wrong;
} lesson_beat;

typedef struct lesson {
    const char *title;                   /* NULL ends a list */
    const char *hands;                   /* with a slash between seats */
    const char *floor;                   /* in a game with a stock, that is all other cards */
    int first;                           /* who begins, or TAAS_NO_SEAT for whoever the rules say */
    lesson_beat beats[LESSON_MAX_BEATS]; /* one with no text ends them */
    const char *turned;                  /* in a game that turns up a card */
} lesson;

/* On success the caller closes the table. */
bool lesson_open(const lesson *self, const taas_game *game, table *seated, taas_error *error);

/* Reads the first move of a script, and moves `*script` on: to NULL after the last. */
bool lesson_read_move(const taas_game *game, const char **script, match_step *step,
                      taas_error *error);

/* Whether two moves that lay sets out of `hand` make the same sets as an answer's two, in whatever
 * order. The cards that are left over are a set too. */
bool lesson_is_same_split(taas_cards hand, const taas_move answer[2], taas_move move,
                          taas_move then);

static inline bool lesson_has_beat(const lesson *self, int beat)
{
    return beat < LESSON_MAX_BEATS && self->beats[beat].text;
}

#endif
