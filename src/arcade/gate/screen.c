#include "arcade/gate/screen.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cards/words.h"

enum { MAX_WIDTH = 300, MAX_HEIGHT = 100, NICENESS = 5 };

void screen_resize(const screen *self, int width, int height)
{
    /* A size of 0 stands for none, and the screen then takes the usual one. */
    const struct winsize size = {
        .ws_col = (unsigned short)(width < 0 || width > MAX_WIDTH ? MAX_WIDTH : width),
        .ws_row = (unsigned short)(height < 0 || height > MAX_HEIGHT ? MAX_HEIGHT : height),
    };
    ioctl(self->pty, TIOCSWINSZ, &size);
}

/* It is told what stock sshd would tell it, but that the key comes as a variable and not a file. */
static void become_screen(const char *device, const arcade_options *options,
                          const screen_request *wanted, const char *address)
{
    setsid();
    const int terminal = open(device, O_RDWR);
    ioctl(terminal, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(terminal, fd);
    if (terminal > STDERR_FILENO)
        close(terminal);
    /* So that no screen, however busy, holds up the hall. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);

    const char *const variables[][2] = {
        {"TERM", wanted->terminal},  {"LANG", "C.UTF-8"},
        {"SSH_CONNECTION", address}, {"USER", wanted->user},
        {"TAAS_KEY", wanted->key},   {"SSH_ORIGINAL_COMMAND", wanted->code},
    };
    static char entries[COUNT_OF(variables)][sizeof wanted->key + 32];
    char *environment[COUNT_OF(variables) + 1] = {NULL};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        snprintf(entries[i], sizeof entries[i], "%s=%s", variables[i][0], variables[i][1]);
        environment[i] = entries[i];
    }
    execle(options->screen_program, "taas", "lobby", "--socket", options->socket, (char *)NULL,
           environment);
    perror("The screen cannot be started");
    _exit(EXIT_FAILURE);
}

bool screen_start(screen *self, const arcade_options *options, const screen_request *wanted,
                  const char *address)
{
    self->pty = posix_openpt(O_RDWR | O_NOCTTY);
    if (self->pty < 0 || grantpt(self->pty) != 0 || unlockpt(self->pty) != 0)
        return false;
    fcntl(self->pty, F_SETFD, FD_CLOEXEC);
    fcntl(self->pty, F_SETFL, O_NONBLOCK);
    screen_resize(self, wanted->width, wanted->height);
    self->pid = fork();
    if (self->pid == 0)
        become_screen(ptsname(self->pty), options, wanted, address);
    return self->pid > 0;
}

int screen_end(screen *self)
{
    int status = 0;
    close(self->pty);
    waitpid(self->pid, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}
