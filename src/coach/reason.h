/* A reason is a difference between two moves: true of the worse and false of the better. */
#ifndef COACH_REASON_H
#define COACH_REASON_H

#include "bots/verdict.h"
#include "table/setup.h"

enum { COACH_TEXT = 3 * SETUP_NAME_SIZE, REASON_TERM = 24 };

/* One of a game's few ways of going wrong. */
typedef struct bad_habit {
    const char *title;
    const char *advice;
} bad_habit;

/* The sentences for one kind of reason. Those that cannot come up are NULL. These stand for
 * something, and a capital first letter gives it one:
 *
 *   {do}              the better move, as an order     {better} {worse}   the moves, as nouns
 *   {seat} {other}    names                            {cards}            `cards`
 *   {suit}            that of `cards`, as in "spade"   {n} {n cards}      `number`
 *   {b%} {w%} {odds}  `better`, `worse` and `odds`     {b} {w}            the first two as amounts
 *   {b term} {w term} `better_term` and `worse_term`   {part} {other part}  `part` and `other_part`
 *   {list}            `cards`, with commas and "and", where they are not one move or set
 */
typedef struct reason_wording {
    const bad_habit *habit;
    const char *fault;  /* what is wrong with the worse move; it does not name the better */
    const char *remedy; /* follows the fault, and says how the better move differs */
    const char *merit;  /* a hint */
} reason_wording;

typedef struct reason {
    int kind;             /* the game's own; its wording shows what the rest mean */
    double worse, better; /* one measure, after each move */
    int seat, other;
    taas_cards cards;
    int number;
    double odds;
    char worse_term[REASON_TERM],
        better_term[REASON_TERM];  /* the game's word for what each move makes */
    const char *part, *other_part; /* of the deal */
    taas_move then;                /* follows the better move in {do} */
    double weight; /* roughly how much of the gap between the moves it accounts for */
} reason;

/* What a game makes of a verdict. */
typedef struct finding {
    taas_move worse; /* the verdict's other move, unless a hint has a better one to speak of */
    reason why;
    bool is_vague; /* no event of the play told the two apart, but only the result */
    bool has_warning;
    reason warning; /* a danger that a hint should mention too, in its `merit` */
    double points;  /* what the worse move costs in this deal, in a game that counts points */
} finding;

/* Keeps the weightier of the two in `best`. */
static inline void reason_offer(reason *best, reason offered, double weight)
{
    offered.weight = weight;
    if (weight > best->weight)
        *best = offered;
}

#endif
