/* What term.h is done by: a terminal, or a page in a browser. */
#ifndef TERM_DEVICE_H
#define TERM_DEVICE_H

#include "term/term.h"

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
