#include "arcade/gate/screen.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/words.h"

/* No screen draws on more than this, and ncurses would take memory for whatever a client claims. */
enum { MAX_WIDTH = 500, MAX_HEIGHT = 200 };
enum { NICENESS = 5 };

bool screen_is_full(const screen_request *wanted)
{
    return wanted->has_terminal && !wanted->command.is_plain &&
           strcmp(wanted->terminal, "dumb") != 0;
}

void screen_resize(const screen *self, int width, int height)
{
    /* A size of 0 stands for none, and the screen then takes the usual one. */
    const struct winsize size = {
        .ws_col = (unsigned short)(width < 0 || width > MAX_WIDTH ? MAX_WIDTH : width),
        .ws_row = (unsigned short)(height < 0 || height > MAX_HEIGHT ? MAX_HEIGHT : height),
    };
    ioctl(self->pty, TIOCSWINSZ, &size);
}

/* So that no screen, however busy, holds up the hall. Linux may share the processors out by
 * session, and then only the session's niceness counts, which it lets ten a second change. */
static void give_way(void)
{
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    const int session = open("/proc/self/autogroup", O_WRONLY);
    if (session < 0)
        return;
    dprintf(session, "%d", NICENESS);
    close(session);
}

/* glibc then maps large blocks apart from the heap, so they take memory only as far as they are
 * used. Most are views, whose room for events is seldom needed. Other C libraries ignore this. */
#define SPARING_MALLOC "glibc.malloc.mmap_threshold=32768:glibc.malloc.top_pad=0"

/* It is told what stock sshd would tell it, but that the key comes as a variable and not a file. */
static void become_screen(int terminal, const arcade_options *options, const screen_request *wanted,
                          const char *address)
{
    ioctl(terminal, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(terminal, fd);
    if (terminal > STDERR_FILENO)
        close(terminal);
    give_way();

    char command[32];
    snprintf(command, sizeof command, "%s%s%s", wanted->command.is_plain ? "plain " : "",
             wanted->command.is_ascii ? "ascii " : "", wanted->command.code);
    const char *const variables[][2] = {
        {"TERM", wanted->terminal},         {"LANG", wanted->lacks_utf8 ? "C" : "C.UTF-8"},
        {"SSH_CONNECTION", address},        {"USER", wanted->user},
        {"TAAS_KEY", wanted->key},          {"SSH_ORIGINAL_COMMAND", command},
        {"GLIBC_TUNABLES", SPARING_MALLOC}, {"TAAS_PAGE", wanted->is_page ? "1" : NULL},
    };
    static char entries[COUNT_OF(variables)][sizeof wanted->key + 32];
    char *environment[COUNT_OF(variables) + 1] = {NULL};
    for (int i = 0; i < COUNT_OF(variables) && variables[i][1]; i++) {
        snprintf(entries[i], sizeof entries[i], "%s=%s", variables[i][0], variables[i][1]);
        environment[i] = entries[i];
    }
    execle(options->screen_program, "taas", "lobby", "--socket", options->socket, (char *)NULL,
           environment);
    perror("The screen cannot be started");
    _exit(EXIT_FAILURE);
}

/* Keys that come before the screen has set its own modes must reach it as they were typed. */
static bool open_pty(int ends[2])
{
    struct termios modes;
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    if (ends[0] < 0 || grantpt(ends[0]) != 0 || unlockpt(ends[0]) != 0)
        return false;
    ends[1] = open(ptsname(ends[0]), O_RDWR | O_NOCTTY);
    if (ends[1] < 0 || tcgetattr(ends[1], &modes) != 0)
        return false;
    modes.c_iflag &= ~(tcflag_t)ICRNL;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    return tcsetattr(ends[1], TCSANOW, &modes) == 0;
}

bool screen_start(screen *self, const arcade_options *options, const screen_request *wanted,
                  const char *address)
{
    int ends[2] = {-1, -1};
    if (wanted->has_terminal ? !open_pty(ends) : socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    self->pty = ends[0];
    fcntl(self->pty, F_SETFD, FD_CLOEXEC);
    fcntl(self->pty, F_SETFL, O_NONBLOCK);
    screen_resize(self, wanted->width, wanted->height);
    self->pid = fork();
    if (self->pid == 0) {
        setsid();
        become_screen(ends[1], options, wanted, address);
    }
    close(ends[1]);
    return self->pid > 0;
}

void screen_end_input(const screen *self)
{
    shutdown(self->pty, SHUT_WR);
}

int screen_end(screen *self)
{
    int status = 0;
    close(self->pty);
    kill(self->pid, SIGHUP); /* which closing a socket does not send */
    waitpid(self->pid, &status, 0);
    self->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}
