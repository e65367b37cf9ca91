/* A menu, described afresh on every pass of its loop:
 *
 *     while (form_next(&menu)) {
 *         if (form_button(&menu, "Start", "", "Deal the cards."))
 *             ...
 *     }
 *
 * A row's function reports what the player has just done to that row. */
#ifndef UI_PRESENT_FORM_H
#define UI_PRESENT_FORM_H

#include "ui/widgets/typing.h"

enum { FORM_MAX_ROWS = 64, FORM_TEXT = SETUP_NAME_SIZE };

typedef struct form_row {
    char label[FORM_TEXT];
    char value[FORM_TEXT];
    const char *help;
    action shortcut; /* chooses the row from anywhere in the form */
    bool has_choices;
    bool after_gap;
} form_row;

/* Set `screen` and `title`, and leave the rest as zeros. */
typedef struct form {
    ui *screen;
    const char *title;
    void *context;
    /* May be NULL. It sees each typed line first, and returns whether that was its own. */
    bool (*obey_line)(const struct form *self, const char *line);
    /* May be NULL. It draws above the rows, and returns how many rows of `room` it took. */
    int (*draw_crest)(const struct form *self, rect room);
    /* May be NULL. It draws right of the crest and the rows, and returns how many columns it took.
     */
    int (*draw_aside)(const struct form *self, rect room);
    /* May be NULL. It is asked before the player backs out, and may keep them here. */
    bool (*lets_go)(struct form *self);
    bool is_first;        /* there is nothing to go back to */
    taas_error complaint; /* shown until the next key */
    int64_t wake_ms;      /* when the rows next change by themselves, or 0 */

    form_row rows[FORM_MAX_ROWS];
    int row_count;
    int described; /* rows so far in this pass */
    int cursor;
    int scroll;     /* in lines */
    bool is_swiped; /* the cursor may then be out of view */
    bool gap_due;
    int choice_due;  /* the row given to form_choose, counted from 1; or 0 */
    action pending;  /* what the player did to the row under the cursor */
    bool is_current; /* the rows were described with nothing pending */
    bool has_been_shown;
} form;

/* False when the player backs out or the program ends. */
bool form_next(form *self);

bool form_is_wanted(const form *self);
void form_gap(form *self);
bool form_button(form *self, const char *label, const char *value, const char *help);

/* Gives the row that was described last a key of its own. */
void form_shortcut(form *self, action shortcut);

/* Has the next pass act as if the player had chosen that row. */
void form_choose(form *self, int row);

/* ACTION_LEFT, ACTION_RIGHT, ACTION_CONFIRM or ACTION_NONE. */
action form_row_with_choices(form *self, const char *label, const char *value, const char *help);

/* Steps `*chosen` through `count` choices, of which `value` is the present one. */
bool form_choice(form *self, const char *label, const char *value, const char *help, int *chosen,
                 int count);

/* A row that is on or off. Returns whether it was changed. */
bool form_switch(form *self, const char *label, const char *help, bool *is_on);

/* Lets the player type into the row under the cursor, and cleans that. False if they back out. */
bool form_edit(form *self, const char *request, char *text, size_t size);
/* The same, with a line that outlives the form if that is interrupted. */
bool form_type(form *self, const char *request, typing *line);

/* A form of its own, which asks before something that cannot be undone. `help` says what that is.
 */
bool form_confirm(ui *screen, const char *question, const char *no, const char *yes,
                  const char *help);

/* Shows the form with a request in place of the help, and returns the next key. */
key_code form_read_key(form *self, const char *request);

#endif
