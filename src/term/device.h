/* What term.h is done by: a terminal, or a page in a browser. */
#ifndef TERM_DEVICE_H
#define TERM_DEVICE_H

#include "term/canvas.h"
#include "term/keys.h"

typedef struct term_options {
    bool ascii;
    bool mouse;
    bool may_suspend; /* false in the arcade, where no shell could resume it */
    bool is_page;     /* after browser_greet */
} term_options;

/* A button's press comes as a click in this row, with its id for the column. A phone's own
 * Back has an id too. */
enum { TERM_BUTTON_ROW = -1, TERM_WAY_BACK = 0, TERM_MAX_BUTTONS = 16 };

/* A standing button is there turn after turn, so it keeps its place apart from the others. */
typedef enum term_rank { TERM_USUAL, TERM_MAIN, TERM_STANDING } term_rank;

typedef struct term_button {
    int id;
    char label[32];
    term_rank rank;
} term_button;

/* The parts of a frame for which a page has real controls. A terminal has no use for them. */
typedef struct term_controls {
    const char *text; /* of the text field, or NULL if there is none */
    rect field;
    int most_characters;
    rect drags;       /* from where a finger drags and does not swipe; empty for nowhere */
    bool offers_link; /* the page's address is an invite, to be sent on */
    int button_count; /* they lie over the last row */
    term_button buttons[TERM_MAX_BUTTONS];
} term_controls;

typedef struct term_event {
    enum {
        TERM_KEY,
        TERM_WOKEN, /* by the time, the other descriptor or a new size: draw again */
        TERM_ENDED, /* by a hang-up, a signal, Ctrl-C or the end of input; every wait says so now */
    } kind;
    key_press key;
    const char *line; /* from lines_wait, for which a line is an Enter; valid until the next wait */
} term_event;

/* Each hook has the contract of its namesake in term.h. */
typedef struct term_device {
    /* The device keeps `frame` at the window's size. */
    const char *(*open)(term_options options, canvas *frame);
    int (*close)(void);
    void (*use_mouse)(bool on);
    void (*use_ascii)(bool on);
    void (*bell)(void);
    int (*colours)(void);
    void (*show)(const term_controls *controls);
    term_event (*wait)(int64_t until_ms, int other_fd);
} term_device;

extern const term_device terminal_device, browser_device;

#endif
