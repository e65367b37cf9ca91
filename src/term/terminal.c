/* The device of term.h that is a real terminal. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/display.h"
#include "term/glyphs.h"
#include "term/signals.h"
#include "term/term.h"
#include "term/waiting.h"

/* Clicks only, never motion: a dropped link leaves the mode on, and motion would flood a shell. */
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"

static struct {
    term_options options;
    struct termios original_modes;
    canvas *frame;
    key_decoder *decoder;
    uint8_t input[4096];
    const uint8_t *unread;
    const uint8_t *input_end;
    int64_t last_read_ms;
    int64_t suspended_ms;
    bool ended;
} terminal;

static void send_text(const char *text)
{
    if (write(STDOUT_FILENO, text, strlen(text)) < 0 && errno == EIO)
        terminal.ended = true;
}

static void restore_after_crash(void)
{
    send_text(MOUSE_OFF PASTE_OFF);
    send_text(display_reset_sequence());
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.original_modes);
}

/* Reads the window's size, which for a pty can be 0 by 0, and forces a full redraw. */
static void measure(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    canvas_resize(terminal.frame, size.ws_col ? size.ws_col : 80, size.ws_row ? size.ws_row : 24);
    display_resize(terminal.frame->width, terminal.frame->height);
}

static void use_mouse(bool on)
{
    terminal.options.mouse = on;
    send_text(on ? MOUSE_ON : MOUSE_OFF);
}

static void use_ascii(bool on)
{
    glyphs_choose(on);
    measure();
}

static void bell(void)
{
    send_text("\a");
}

static void take_over(void)
{
    send_text(PASTE_ON);
    use_mouse(terminal.options.mouse);
    measure();
}

bool term_is_at_hand(void)
{
    const char *name = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && name && *name &&
           strcmp(name, "dumb") != 0;
}

static const char *open_terminal(term_options options, canvas *frame)
{
    if (tcgetattr(STDIN_FILENO, &terminal.original_modes) != 0)
        return "The terminal's modes cannot be read.";
    terminal.options = options;
    terminal.frame = frame;
    terminal.decoder = keys_new();
    if (!terminal.decoder)
        return "The key decoder could not be started.";
    signals_catch(restore_after_crash);
    const char *refusal = display_open(options.ascii);
    if (refusal) {
        signals_release();
        keys_free(terminal.decoder);
        return refusal;
    }
    take_over();
    return NULL;
}

static int close_terminal(void)
{
    send_text(MOUSE_OFF PASTE_OFF);
    display_close();
    /* Keys meant for the game must not reach the shell. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    clearerr(stdout); /* a terminal that has gone is no failure of the command */
    signals_release();
    keys_free(terminal.decoder);
    return signals_ending();
}

int64_t term_suspended_ms(void)
{
    return terminal.suspended_ms;
}

static void show(const term_controls *controls)
{
    (void)controls;
    if (!terminal.ended)
        display_show(terminal.frame);
}

static void suspend(void)
{
    if (!terminal.options.may_suspend)
        return;
    const int64_t stopped_ms = clock_now_ms();
    send_text(MOUSE_OFF PASTE_OFF);
    display_leave();
    signals_suspend();
    display_return();
    take_over();
    terminal.suspended_ms += clock_now_ms() - stopped_ms;
}

/* Returns whether the screen has to be drawn again. */
static bool obey_signals(void)
{
    terminal.ended |= signals_ending() != 0;
    if (signals_take(SIGTSTP)) {
        suspend();
    } else if (signals_take(SIGCONT)) {
        /* After a SIGSTOP, which cannot be caught, the shell has changed the modes. */
        display_leave();
        display_return();
        take_over();
    } else if (signals_take(SIGWINCH)) {
        measure();
    } else {
        return false;
    }
    return true;
}

static term_event event_of_key(key_press key)
{
    if (key.code == KEYS_INTERRUPT)
        terminal.ended = true;
    else if (key.code == KEYS_SUSPEND)
        suspend();
    else if (key.code == KEYS_REDRAW)
        measure();
    else
        return (term_event){.kind = TERM_KEY, .key = key};
    return (term_event){.kind = terminal.ended ? TERM_ENDED : TERM_WOKEN};
}

static void read_input(void)
{
    const ssize_t count = read(STDIN_FILENO, terminal.input, sizeof terminal.input);
    /* At the end of input the descriptor stays ready, so going on would spin for ever. */
    if (count <= 0) {
        terminal.ended |= count == 0 || (errno != EINTR && errno != EAGAIN);
        return;
    }
    terminal.unread = terminal.input;
    terminal.input_end = terminal.input + count;
    terminal.last_read_ms = clock_now_ms();
}

static term_event wait_for_terminal(int64_t until_ms, int other_fd)
{
    for (bool woken = false;;) {
        key_press key;
        woken |= obey_signals();
        if (terminal.ended)
            return (term_event){.kind = TERM_ENDED};
        if (keys_decode(terminal.decoder, &terminal.unread, terminal.input_end, &key))
            return event_of_key(key);
        if (woken)
            return (term_event){.kind = TERM_WOKEN};

        const int patience = keys_patience_ms(terminal.decoder);
        const int64_t give_up_ms = patience < 0 ? INT64_MAX : terminal.last_read_ms + patience;
        const waiting_end end =
            waiting_sleep(give_up_ms < until_ms ? give_up_ms : until_ms, true, other_fd);
        terminal.ended |= end.has_failed;
        woken = end.other_is_ready;
        if (end.has_input)
            read_input();
        const int64_t now = clock_now_ms();
        if (terminal.unread == terminal.input_end && now >= give_up_ms &&
            keys_give_up(terminal.decoder, &key))
            return event_of_key(key);
        woken |= now >= until_ms;
    }
}

const term_device terminal_device = {
    .open = open_terminal,
    .close = close_terminal,
    .use_mouse = use_mouse,
    .use_ascii = use_ascii,
    .bell = bell,
    .colours = display_colours,
    .show = show,
    .wait = wait_for_terminal,
};
