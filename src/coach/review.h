/* One seat's play in one deal, judged by what it could know at each move. */
#ifndef COACH_REVIEW_H
#define COACH_REVIEW_H

#include "coach/grade.h"
#include "coach/hint.h"
#include "table/table.h"

typedef struct reviewed_move {
    int step;   /* in the match */
    int number; /* among all the moves of the deal, from 1 */
    verdict found;
    const char *habit; /* its short title, which lasts for ever; NULL for a good move */
    criticism wrong;   /* all zeros for a good move */
    /* As they really were, with any piles. They played no part in the verdict. */
    taas_cards hands[TAAS_MAX_SEATS];
    turn_part played[TURN_PARTS], best[TURN_PARTS]; /* in a game with `break_down` */
} reviewed_move;

/* The seat's chance is given at three points: before the deal (`with_any_cards`), after it
 * (`with_these_cards`), and after the last move (`at_the_end`). */
typedef struct review {
    int seat;
    int deal; /* from 1 */
    int deal_length;
    double with_any_cards;
    double with_these_cards;
    double lost;        /* by all its moves */
    double points_lost; /* by its mistakes, in a game that counts points */
    double at_the_end;
    char outcome[COACH_TEXT];
    reviewed_move *moves; /* those where it had a choice */
    int count;
    int capacity;
} review;

typedef struct review_request {
    const table *recorded;
    taas_bot examiner;
    /* Called before each search; false stops the review. May be NULL. */
    bool (*goes_on)(void *context);
    void *context;
} review_request;

/* How many deals are over, and so can be reviewed. */
int review_deals(const match *played);

/* How often `goes_on` will be called at most. */
int review_work(const match *played, int deal, int seat);

/* The move with which a seat went on after that step, if that `continues_turn`; or all zeros. */
taas_move review_sequel(const match *played, int step);

/* False if it was stopped. Free it either way. A seat that had no cards has no `deal_length`. */
bool review_deal(const review_request *request, int deal, int seat, review *made);
void review_free(review *self);

/* How many moves got that grade or a worse one. */
int review_count(const review *self, grade from);

/* Whether there were choices, and at each even the best move had almost no chance. */
bool review_is_hopeless(const review *self);

/* The habit that most of some mistakes show; of equals, the one that lost most. */
typedef struct takeaway {
    const bad_habit *habit; /* NULL if there were no mistakes */
    int count;
    int mistakes; /* of all habits */
    double lost;
} takeaway;

/* Over `count` reviews. */
takeaway review_takeaway(const review *reviews, int count);

#endif
