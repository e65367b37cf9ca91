#include "arcade/gate/gate.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "arcade/gate/connection.h"
#include "arcade/gate/doors.h"
#include "arcade/hall/keeping.h"
#include "cards/words.h"

enum { GRACE_SECONDS = 3 };

typedef struct gate {
    arcade_options *options;
    doors doors;
    admission admission;
    int lifeline[2]; /* the hall ends when this closes, so it cannot outlive a killed gate */
    pid_t hall;
    time_t hall_started;
    sigset_t waiting_mask;
} gate;

static volatile sig_atomic_t stopping;

static void on_signal(int number)
{
    stopping |= number != SIGCHLD;
}

static const int caught[] = {SIGTERM, SIGINT, SIGHUP, SIGCHLD};

static void catch_signals(gate *self)
{
    sigset_t blocked;
    struct sigaction action = {.sa_handler = on_signal};
    sigemptyset(&action.sa_mask);
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT_OF(caught); i++) {
        struct sigaction before;
        sigaddset(&blocked, caught[i]);
        sigaction(caught[i], &action, &before);
        if (caught[i] == SIGHUP && before.sa_handler == SIG_IGN)
            signal(SIGHUP, SIG_IGN); /* under nohup */
    }
    sigprocmask(SIG_BLOCK, &blocked, &self->waiting_mask);
    signal(SIGPIPE, SIG_IGN);
}

/* A signal to the whole group, as from Ctrl-C, is the gate's to pass on in good order. */
static pid_t start_child(gate *self)
{
    const pid_t child = fork();
    if (child != 0)
        return child;
    for (int i = 0; i < COUNT_OF(caught); i++)
        signal(caught[i], caught[i] == SIGCHLD ? SIG_DFL : SIG_IGN);
    sigprocmask(SIG_SETMASK, &self->waiting_mask, NULL);
    close(self->doors.ssh);
    close(self->lifeline[1]);
    admission_drop_lingering(&self->admission);
    return 0;
}

static void start_hall(gate *self)
{
    /* One that cannot stay up must not be started again at full speed. */
    const bool died_young = time(NULL) - self->hall_started < 2;
    self->hall_started = time(NULL);
    self->hall = start_child(self);
    if (self->hall != 0)
        return;
    if (died_young)
        nanosleep(&(struct timespec){.tv_nsec = 300000000}, NULL);
    ssh_bind_free(self->doors.bind);
    exit(hall_run(self->options, self->doors.hall, self->lifeline[0]));
}

static void accept_connection(gate *self)
{
    struct sockaddr_storage from;
    socklen_t size = sizeof from;
    const int socket = accept(self->doors.ssh, (struct sockaddr *)&from, &size);
    admitted *place = socket < 0 ? NULL : admission_admit(&self->admission, socket, &from);
    if (!place)
        return;
    const pid_t child = start_child(self);
    if (child == 0) {
        close(self->doors.hall);
        close(self->doors.lock);
        close(self->lifeline[0]);
        connection_serve(self->options, self->doors.bind, socket, place);
        _exit(EXIT_SUCCESS);
    }
    place->pid = child > 0 ? child : 0;
    close(socket);
}

static void reap(gate *self)
{
    for (pid_t ended = 0; (ended = waitpid(-1, NULL, WNOHANG)) > 0;) {
        if (ended != self->hall) {
            admission_release(&self->admission, ended);
            continue;
        }
        self->hall = -1;
        if (!stopping)
            arcade_log("The hall has stopped, and is being started again.");
    }
}

/* Returns whether a connection is waiting. */
static bool sleep_until_needed(const gate *self, bool listening, bool briefly)
{
    fd_set ready;
    FD_ZERO(&ready);
    if (listening)
        FD_SET(self->doors.ssh, &ready);
    const struct timespec second = {.tv_sec = 1};
    return pselect(self->doors.ssh + 1, &ready, NULL, NULL, briefly ? &second : NULL,
                   &self->waiting_mask) > 0;
}

/* The hall says goodbye to every screen; each then ends, and its connection with it. */
static void stop(gate *self)
{
    close(self->lifeline[1]);
    unlink(self->options->socket);
    const time_t until = time(NULL) + GRACE_SECONDS;
    for (reap(self);
         (self->hall > 0 || admission_signal_all(&self->admission, 0)) && time(NULL) < until;
         reap(self))
        sleep_until_needed(self, false, true);
    admission_signal_all(&self->admission, SIGKILL);
    if (self->hall > 0)
        kill(self->hall, SIGKILL);
    while (wait(NULL) > 0)
        continue;
}

static void announce(const gate *self)
{
    arcade_options *options = self->options;
    char host[sizeof options->listen_host] = "";
    const char *listened = options->listen_host;
    if (*options->public_host)
        words_copy(host, sizeof host, options->public_host);
    else if (*listened && strcmp(listened, "0.0.0.0") != 0 && strcmp(listened, "::") != 0)
        words_copy(host, sizeof host, listened);
    else
        gethostname(host, sizeof host - 1);
    const int port = options->public_port ? options->public_port : options->port;
    snprintf(options->invite, sizeof options->invite, "ssh -t -p %d %s", port, host);

    printf("The arcade is open. Friends type:\n\n    ssh -p %d %s\n\nHost key: %s (ED25519)\n",
           port, host, self->doors.fingerprint);
    if (self->doors.is_loopback)
        printf("Only this machine can reach it. To open it up: taas arcade --listen :%d\n",
               options->port);
    fflush(stdout);
}

/* Each of the hall's connections takes a descriptor. */
static void allow_many_files(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0)
        return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

/* So that a database that will not do stops the start, and not the hall over and over. */
static bool check_database(const arcade_options *options, taas_error *error)
{
    database db;
    const bool usable = keeping_open(&db, options, error);
    database_close(&db);
    return usable;
}

bool gate_run(arcade_options *options, taas_error *error)
{
    gate self = {.options = options, .hall = -1};
    const bool opened =
        doors_open(&self.doors, options, error) && check_database(options, error) &&
        ((pipe(self.lifeline) == 0 && admission_open(&self.admission, options->limits)) ||
         taas_fail(error, "The arcade cannot start: %s.", strerror(errno)));
    if (opened) {
        allow_many_files();
        catch_signals(&self);
        announce(&self);
        for (; !stopping; reap(&self)) {
            if (self.hall < 0)
                start_hall(&self);
            const bool some_linger = admission_sweep(&self.admission);
            if (sleep_until_needed(&self, true, some_linger || self.hall < 0))
                accept_connection(&self);
        }
        stop(&self);
        admission_close(&self.admission);
    }
    doors_close(&self.doors);
    return opened;
}
