/* A program on a real pty, and its screen as libvterm reads it, one whole frame at a time. */
#ifndef TESTS_SUPPORT_TERMINAL_H
#define TESTS_SUPPORT_TERMINAL_H

#include <sys/types.h>
#include <vterm.h>

#include "support/testing.h"

enum { TERMINAL_TEXT = 64 * 1024 };

typedef struct terminal terminal;

typedef struct terminal_options {
    const char *program;  /* $TAAS unless set */
    int width, height;    /* 80 by 24 unless set */
    const char *term;     /* xterm-256color unless set */
    const char *lang;     /* C.UTF-8 unless set */
    int patience_minutes; /* for each wait; 1 unless set */
    void (*in_child)(void);
    void (*on_frame)(terminal *self);
} terminal_options;

struct terminal {
    terminal_options options;
    pid_t pid;
    int master;
    VTerm *vterm;
    char text[TERMINAL_TEXT]; /* the last frame, a line for each row */
    char *output;             /* every byte so far */
    int length, capacity;
    int drawn; /* how many of those the screen has taken in */
};

/* `arguments` are split at spaces. */
terminal *terminal_start(terminal_options options, const char *arguments);

/* Ends the program if it is still running. */
void terminal_free(terminal *self);

void terminal_send(terminal *self, const char *keys);
void terminal_click(terminal *self, int x, int y);
void terminal_click_on(terminal *self, const char *text);
void terminal_resize(terminal *self, int width, int height);

/* False if the program ends first. Every wait fails the test if nothing comes for a minute. */
bool terminal_next_frame(terminal *self);
void terminal_wait_for(terminal *self, const char *text);
void terminal_wait_until_gone(terminal *self, const char *text);
void terminal_wait_for_bytes(terminal *self, const char *bytes);

/* Takes in what has come, or else what comes within that time. False once the program has ended. */
bool terminal_catch_up(terminal *self, int wait_ms);

/* Returns once the table has dealt with every key sent so far, by opening and closing its help. */
void terminal_settle(terminal *self);

/* The exit status, or 128 and the signal. `text` then holds what was left on the screen. */
int terminal_wait_for_exit(terminal *self);

bool terminal_shows(const terminal *self, const char *text);
uint32_t terminal_character(const terminal *self, int x, int y);

/* The cards that can be read in some rows, as faces or as words. */
taas_cards terminal_cards(const terminal *self, int first_row, int rows);

/* The cards in the hand's rows of an 80 by 24 table. */
taas_cards terminal_hand(const terminal *self);

/* Whether the table waits for a key; and a key that takes the match a step on. */
bool terminal_wants_key(const terminal *self);
const char *terminal_key_to_play_on(const terminal *self);
void terminal_play_on(terminal *self);
void terminal_play_until(terminal *self, const char *text);

#endif
