/* Typing a hand that is laid as several sets: one at a time, or all on one line. They are kept here
 * until the last choice is made, so that nothing is final before then. */
#ifndef UI_PLAIN_ARRANGEMENT_H
#define UI_PLAIN_ARRANGEMENT_H

#include "ui/seat/seat.h"

/* Starts as all zeros. */
typedef struct arrangement {
    taas_cards sets[TAAS_MAX_PILES];
    int count;
} arrangement;

/* Whether that is what the viewer has to do now. */
bool arrangement_is_wanted(const ui_seat *shown);

/* The help's lines on the ways to lay everything at once. */
void arrangement_write_help(const ui_seat *shown, prose *text);

/* Says what is kept so far, and asks for the rest. */
void arrangement_write_prompt(const arrangement *self, const ui_seat *shown, prose *text);

/* Adds a line's sets, or for "auto" the suggested ones; or refuses and changes nothing. Once no
 * choice is left, `request` is the first move, and the seat has any second as its sequel. */
bool arrangement_take(arrangement *self, ui_seat *shown, const char *line, table_request *request,
                      taas_error *error);

/* Tells the seat what is kept, so that it is laid if time runs out. */
void arrangement_report(const arrangement *self, ui_seat *shown);

/* As a turn starts: what an earlier screen had put aside, if that left a choice to make. */
arrangement arrangement_restore(const ui_seat *shown);

#endif
