/* What every screen shares: the frame being drawn, and what can be clicked in it. */
#ifndef UI_UI_H
#define UI_UI_H

#include "term/term.h"
#include "ui/preferences.h"

enum { UI_MIN_WIDTH = 40, UI_MIN_HEIGHT = 12, UI_MAX_TARGETS = 160 };

typedef struct ui_target {
    rect area;
    action action;
    int value;
} ui_target;

/* Something else that every wait attends to, such as a connection. Unused while `attend` is NULL.
 */
typedef struct ui_companion {
    void (*attend)(void *context, bool key_was_pressed);
    bool (*lets_quit)(void *context); /* may be NULL; see ui_quit_if_sure */
    void *context;
    int fd;
    int64_t alarm_ms;
} ui_companion;

typedef struct ui {
    preferences prefs;
    const struct presenter *presenter;
    bool is_scripted; /* nobody is typing the input, so nobody is asked to press Enter */
    bool is_page;     /* in a browser, which remembers the pass */
    bool is_touch;    /* with fingers, and no keys */
    uint16_t threads; /* for the coach */
    canvas *frame;    /* NULL in plain mode */
    int colours;
    ui_target targets[UI_MAX_TARGETS];
    int target_count;
    term_controls controls;
    char nudge[160]; /* about the last key, and shown until the next or for a few seconds */
    int64_t nudge_until;
    char told[4096];   /* a line for each problem so far, to be printed again at the end */
    size_t told_seen;  /* how much of that has been taken down */
    char parting[512]; /* a line for standard output, once the screen has closed */
    bool ended;        /* every screen returns once this is set */
    bool was_quit;     /* by choice, and not by a hang-up */
    bool interrupted;  /* menus return once this is set: the player is wanted elsewhere */
    ui_companion companion;
    const struct diary_keeper *keeper; /* NULL at home. With one, no file is read or written */
} ui;

typedef struct ui_input {
    action action;
    int value;        /* of the target, for ACTION_POINT */
    key_press key;    /* its code is KEYS_NONE if the wait ended for another reason */
    const char *line; /* in plain mode, cleaned and valid until the next wait; else NULL */
} ui_input;

/* Clears the frame. False if it has drawn a notice that the window is too small. */
bool ui_begin_frame(ui *self);
bool ui_fits(const ui *self);

/* Tells the player of a problem, without stopping them. The text is cleaned. */
__attribute__((format(printf, 2, 3))) void ui_tell(ui *self, const char *format, ...);

/* Says why a key did nothing. Unlike what is told, it is not printed again at the end. */
__attribute__((format(printf, 2, 3))) void ui_nudge(ui *self, const char *format, ...);

void ui_quit(ui *self);

/* For a screen that does not know what quitting would cost: the companion may ask first. */
void ui_quit_if_sure(ui *self);

/* For each of the coach's searches: 0 for the usual, and fewer on an arcade's shared machine. */
static inline uint32_t ui_review_playouts(const ui *self)
{
    return self->keeper ? 2000 : 0;
}

static inline bool ui_has_text_field(const ui *self)
{
    return self->controls.text != NULL;
}

/* From one row of a list to the next. A finger needs more than a line. */
static inline int ui_row_pitch(const ui *self)
{
    return self->is_touch ? 2 : 1;
}

style ui_style(const ui *self, surface on, ink with);
void ui_fill(ui *self, rect area, surface on);

/* Returns the column after the text. */
int ui_text(ui *self, int x, int y, const char *text, surface on, ink with);

/* What is drawn later lies on top, for clicks too. */
void ui_add_target(ui *self, rect area, action what, int value);

/* For a touch screen, in place of a key. */
void ui_add_button(ui *self, action what, const char *label);

/* For a dialog: nothing drawn so far can be clicked. */
void ui_drop_targets(ui *self);

/* What a key or click means in the frame that was drawn last. */
ui_input ui_interpret(const ui *self, key_press key);

/* A presenter's wait lies between these two, which see to the companion and to the end of input.
 * The second returns whether the event is from the player. */
typedef struct ui_wake {
    int64_t until_ms;
    int fd;
} ui_wake;
ui_wake ui_before_wait(const ui *self, int64_t until_ms, int other_fd);
bool ui_after_wait(ui *self, term_event event);

#endif
