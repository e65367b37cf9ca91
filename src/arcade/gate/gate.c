#include "arcade/gate/gate.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <taas/version.h>

#include "arcade/gate/announce.h"
#include "arcade/gate/call.h"
#include "arcade/gate/connection.h"
#include "arcade/gate/doors.h"
#include "arcade/gate/trial.h"
#include "arcade/hall/loop.h"
#include "arcade/hall/persist.h"
#include "arcade/log.h"
#include "base/clock.h"
#include "base/text.h"
#include "base/words.h"
#include "table/json_read.h"

enum {
    GRACE_MS = 3000,
    MAKE_WAY_MS = 10000, /* for the hall to save before a restart */
    ASKER_SECONDS = 1,
    RESTART_PAUSE_MS = 300, /* doubled for each failure in a row */
    MAX_FAILURES = 5,
    STEADY_MS = 60000, /* a hall that has run this long starts the count afresh */
};

typedef struct gate {
    arcade_options *options;
    const gate_web_door *web;
    doors doors;
    admission admission;
    int lifeline[2]; /* the hall ends when this closes, so it cannot outlive a killed gate */
    pid_t hall;      /* -1 while there is none */
    int64_t hall_started_ms, hall_due_ms;
    int hall_failures; /* in a row */
    sigset_t waiting_mask;
} gate;

static volatile sig_atomic_t stopping, restarting;

static void on_signal(int number)
{
    restarting |= number == SIGUSR2;
    stopping |= number != SIGCHLD && number != SIGUSR2;
}

static const int caught[] = {SIGTERM, SIGINT, SIGHUP, SIGUSR2, SIGCHLD};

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
    /* They stay blocked through a restart, so that none is lost. */
    for (int i = 0; i < COUNT_OF(caught); i++)
        sigdelset(&self->waiting_mask, caught[i]);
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
    if (self->doors.web >= 0)
        close(self->doors.web);
    if (self->doors.control >= 0)
        close(self->doors.control);
    close(self->lifeline[1]);
    close(self->admission.file);
    admission_drop_lingering(&self->admission);
    return 0;
}

/* Being killed says nothing about whether the next hall can run; failing or crashing does. */
static void note_hall_end(gate *self, bool has_failed)
{
    const int64_t now = clock_now_ms();
    const bool was_steady = now - self->hall_started_ms >= STEADY_MS;
    self->hall = -1;
    self->hall_failures = (was_steady ? 0 : self->hall_failures) + has_failed;
    self->hall_due_ms = (has_failed ? now : self->hall_started_ms) +
                        ((int64_t)RESTART_PAUSE_MS << self->hall_failures) / 2;
    if (stopping)
        return;
    stopping = self->hall_failures == MAX_FAILURES;
    arcade_log("%s", stopping ? "The hall cannot be started again, so the arcade is stopping."
                              : "The hall has stopped, and is being started again.");
}

static void start_hall(gate *self)
{
    self->hall_started_ms = clock_now_ms();
    self->hall = start_child(self);
    if (self->hall < 0)
        note_hall_end(self, true);
    if (self->hall != 0)
        return;
    ssh_bind_free(self->doors.bind);
    exit(hall_run(self->options, self->doors.hall, self->lifeline[0]));
}

static void serve_connection(gate *self, int listener, int socket, admitted *place,
                             const struct in6_addr *client)
{
    close(self->doors.hall);
    close(self->doors.lock);
    close(self->lifeline[0]);
    if (listener == self->doors.ssh) {
        connection_serve(self->options, self->doors.bind, socket, place);
        return;
    }
    ssh_bind_free(self->doors.bind);
    self->web->serve(self->options, &self->admission, place, socket, client);
}

/* A refusal costs no process. */
static void accept_connection(gate *self, int listener)
{
    struct sockaddr_storage from;
    socklen_t size = sizeof from;
    const int socket = accept(listener, (struct sockaddr *)&from, &size);
    if (socket < 0)
        return;
    const struct in6_addr client = address_of_socket(&from);
    const bool is_web = listener == self->doors.web;
    const bool is_proxy = is_web && address_list_has(&self->options->proxies, &client);
    const char *refusal = NULL;
    admitted *place = admission_admit(&self->admission, is_proxy ? NULL : &client, &refusal);
    if (!place) {
        (is_web ? self->web->refuse : connection_refuse)(socket, refusal);
        admission_linger(&self->admission, socket);
        return;
    }
    const pid_t child = start_child(self);
    if (child == 0) {
        serve_connection(self, listener, socket, place, &client);
        _exit(EXIT_SUCCESS);
    }
    place->pid = child > 0 ? child : 0;
    close(socket);
}

static void reap(gate *self)
{
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
        if (ended == self->hall)
            note_hall_end(self, WIFEXITED(status) ? WEXITSTATUS(status) != EXIT_SUCCESS
                                                  : WTERMSIG(status) != SIGKILL);
        else
            admission_release(&self->admission, ended);
}

/* Until a signal, the time, or a connection to one of the listeners. Those at which none is waiting
 * become -1, as any may be already. */
static void sleep_until(const gate *self, int64_t until_ms, int *listeners, int count)
{
    fd_set ready;
    FD_ZERO(&ready);
    int highest = -1;
    for (int i = 0; i < count; i++) {
        if (listeners[i] >= 0)
            FD_SET(listeners[i], &ready);
        highest = listeners[i] > highest ? listeners[i] : highest;
    }
    const int64_t now = clock_now_ms();
    const int64_t left = until_ms > now ? until_ms - now : 0;
    const struct timespec timeout = {(time_t)(left / 1000), (long)(left % 1000) * 1000000};
    const bool has_any = pselect(highest + 1, &ready, NULL, NULL,
                                 until_ms == INT64_MAX ? NULL : &timeout, &self->waiting_mask) > 0;
    for (int i = 0; i < count; i++)
        if (listeners[i] >= 0 && !(has_any && FD_ISSET(listeners[i], &ready)))
            listeners[i] = -1;
}

/* With no hall, the gate answers whoever is trying to reach one. */
static void say_goodbye_for_hall(const gate *self)
{
    const char *why = self->hall_failures == MAX_FAILURES
                          ? "The arcade has broken down, and has stopped. Its log says why."
                          : "The arcade is closing. Rooms are kept: come back with your code.";
    for (int caller = -1; (caller = accept(self->doors.hall, NULL, NULL)) >= 0; close(caller))
        wire_send(caller, json_pack("{ss ss}", "type", "bye", "text", why));
}

static bool has_children(const gate *self)
{
    return self->hall > 0 || admission_signal_all(&self->admission, 0) > 0;
}

/* Every screen is told goodbye; each then ends, and its connection with it. */
static void stop(gate *self)
{
    const int64_t until = clock_now_ms() + GRACE_MS;
    char control[PATH_MAX];
    if (self->doors.control >= 0)
        unlink(arcade_control_path(self->options, control));
    close(self->lifeline[1]);
    for (reap(self); has_children(self) && clock_now_ms() < until; reap(self)) {
        int waiting = self->hall > 0 ? -1 : self->doors.hall;
        sleep_until(self, until, &waiting, 1);
        if (waiting >= 0)
            say_goodbye_for_hall(self);
    }
    unlink(self->options->socket);
    say_goodbye_for_hall(self);
    admission_signal_all(&self->admission, SIGKILL);
    if (self->hall > 0)
        kill(self->hall, SIGKILL);
    for (reap(self); has_children(self); reap(self))
        sleep_until(self, INT64_MAX, NULL, 0);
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

/* Logs how a restart went, and tells whoever asked for it, unless that is -1. */
static void report(int asker, const char *type, const char *outcome, const char *cause)
{
    char raw[2 * sizeof(taas_error)];
    char text[sizeof raw];
    snprintf(raw, sizeof raw, "%s %s", outcome, cause);
    text_clean(raw, text, sizeof text, (int)sizeof text);
    arcade_log("%s", text);
    if (asker < 0)
        return;
    wire_send(asker, json_pack("{ss ss}", "type", type, "text", text));
    close(asker);
}

/* One that does not answer is no reason to refuse: a restart may be just what it needs. */
static bool hall_may_stop(const gate *self, taas_error *error)
{
    if (self->hall < 0)
        return true;
    json_t *status =
        call_hall(self->options->socket, call_request("status"), CALL_PATIENCE_SECONDS, error);
    const bool may = !call_is_not_saving(status) ||
                     taas_fail(error, "The hall is not saving, so moves would be lost. %s",
                               json_read_text(status, "trouble"));
    json_decref(status);
    return may;
}

static void retire_hall(gate *self)
{
    const int64_t until = clock_now_ms() + MAKE_WAY_MS;
    if (self->hall > 0)
        kill(self->hall, SIGUSR2);
    for (reap(self); self->hall > 0; reap(self)) {
        const bool is_late = clock_now_ms() >= until;
        if (is_late)
            kill(self->hall, SIGKILL);
        sleep_until(self, is_late ? INT64_MAX : until, NULL, 0);
    }
}

/* Returns only if it fails. */
static void become_new_program(gate *self, int asker, taas_error *error)
{
    handover left = {.kind = HANDOVER_REAL,
                     .fds = {[HANDOVER_LOCK] = self->doors.lock,
                             [HANDOVER_SSH] = self->doors.ssh,
                             [HANDOVER_WEB] = self->doors.web,
                             [HANDOVER_HALL] = self->doors.hall,
                             [HANDOVER_CONTROL] = self->doors.control,
                             [HANDOVER_PLACES] = self->admission.file,
                             [HANDOVER_ASKER] = asker},
                     .places_used = self->admission.used};
    arcade_log_lend(&left.fds[HANDOVER_LOG], &left.log_writer);
    retire_hall(self);
    if (stopping) {
        taas_fail(error, "It is stopping.");
        return;
    }
    handover_execute(&left, self->options->restart_arguments);
    taas_fail(error, "%s cannot take over: %s.", self->options->restart_arguments[0],
              strerror(errno));
}

static void restart(gate *self, int asker)
{
    taas_error error;
    restarting = false;
    admission_drop_lingering(&self->admission);
    if (trial_run(self->options, &error) && hall_may_stop(self, &error))
        become_new_program(self, asker, &error);
    report(asker, "refused", "The arcade goes on as it was.", error.text);
}

static void accept_operator(gate *self)
{
    const int asker = accept(self->doors.control, NULL, NULL);
    if (asker < 0)
        return;
    fcntl(asker, F_SETFD, FD_CLOEXEC);
    fcntl(asker, F_SETFL, 0); /* on BSD it inherits O_NONBLOCK */
    json_t *request = call_read(asker, ASKER_SECONDS);
    const bool wants_restart = strcmp(json_read_text(request, "type"), "restart") == 0;
    json_decref(request);
    if (wants_restart)
        restart(self, asker);
    else
        close(asker);
}

static void serve(gate *self)
{
    for (reap(self); !stopping; reap(self)) {
        if (restarting) {
            restart(self, -1);
            continue;
        }
        if (self->hall < 0 && clock_now_ms() >= self->hall_due_ms)
            start_hall(self);
        int64_t until = admission_sweep(&self->admission) ? clock_now_ms() + 1000 : INT64_MAX;
        if (self->hall < 0)
            until = clock_earlier(until, self->hall_due_ms);
        enum { SSH, WEB, CONTROL };
        int waiting[] = {
            [SSH] = self->doors.ssh, [WEB] = self->doors.web, [CONTROL] = self->doors.control};
        sleep_until(self, until, waiting, COUNT_OF(waiting));
        if (waiting[SSH] >= 0)
            accept_connection(self, waiting[SSH]);
        if (waiting[WEB] >= 0)
            accept_connection(self, waiting[WEB]);
        if (waiting[CONTROL] >= 0)
            accept_operator(self);
    }
}

static bool fail_to_start(taas_error *error)
{
    return taas_fail(error, "The arcade cannot start: %s.", strerror(errno));
}

static bool make_lifeline(gate *self)
{
    return pipe(self->lifeline) == 0 && fcntl(self->lifeline[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(self->lifeline[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool open_afresh(gate *self, taas_error *error)
{
    arcade_options *options = self->options;
    if (!doors_open(&self->doors, options, error) || !persist_check(options, error))
        return false;
    if (!make_lifeline(self) || !admission_open(&self->admission, options->limits))
        return fail_to_start(error);
    allow_many_files();
    catch_signals(self);
    announce_write_invite(options);
    announce_opening(options, &self->doors);
    return true;
}

/* If this fails after all, the connections are left to the screens, which give up by themselves. */
static bool take_over(gate *self, const handover *left, taas_error *error)
{
    arcade_options *options = self->options;
    if (!doors_adopt(&self->doors, options, left, error))
        return false;
    if (!make_lifeline(self) || !admission_adopt(&self->admission, options->limits,
                                                 left->fds[HANDOVER_PLACES], left->places_used))
        return fail_to_start(error);
    catch_signals(self);
    announce_write_invite(options);
    report(left->fds[HANDOVER_ASKER], "done", "Restarted as taas " TAAS_VERSION ".", "");
    return true;
}

gate_end gate_run(arcade_options *options, const gate_web_door *web, taas_error *error)
{
    gate self = {.options = options, .web = web, .hall = -1};
    handover left;
    if (!handover_take(&left, error))
        return GATE_DID_NOT_START;
    if (left.kind == HANDOVER_TRIAL)
        return trial_answer(options, error) ? GATE_STOPPED : GATE_DID_NOT_START;
    if (left.kind == HANDOVER_REAL) {
        arcade_log_adopt(left.fds[HANDOVER_LOG], left.log_writer);
    } else if (!arcade_log_detach()) {
        fail_to_start(error);
        return GATE_DID_NOT_START;
    }
    const bool opened =
        left.kind == HANDOVER_REAL ? take_over(&self, &left, error) : open_afresh(&self, error);
    if (opened) {
        serve(&self);
        stop(&self);
        admission_close(&self.admission);
    }
    doors_close(&self.doors);
    arcade_log_finish();
    if (!opened)
        return GATE_DID_NOT_START;
    return self.hall_failures == MAX_FAILURES ? GATE_BROKE_DOWN : GATE_STOPPED;
}
