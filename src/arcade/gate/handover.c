#include "arcade/gate/handover.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "arcade/gate/admission.h"
#include "store/schema.h"
#include "table/json_read.h"

#define VARIABLE "TAAS_HANDOVER"

static const char *const fd_names[HANDOVER_FDS] = {
    [HANDOVER_LOCK] = "lock",       [HANDOVER_SSH] = "ssh",       [HANDOVER_HALL] = "hall",
    [HANDOVER_CONTROL] = "control", [HANDOVER_PLACES] = "places", [HANDOVER_LOG] = "log",
    [HANDOVER_ASKER] = "asker",     [HANDOVER_WEB] = "web",
};

static void set_fd_flags(const handover *self, int flags)
{
    for (int i = 0; self->kind == HANDOVER_REAL && i < HANDOVER_FDS; i++)
        if (self->fds[i] >= 0)
            fcntl(self->fds[i], F_SETFD, flags);
}

void handover_execute(const handover *self, char *const *arguments)
{
    json_t *left =
        json_pack("{sb si si si si si}", "trial", self->kind == HANDOVER_TRIAL, "messages",
                  WIRE_VERSION, "database", SCHEMA_VERSION, "place_size", (int)sizeof(admitted),
                  "log_writer", self->log_writer, "places_used", self->places_used);
    for (int i = 0; i < HANDOVER_FDS; i++)
        json_object_set_new(left, fd_names[i], json_integer(self->fds[i]));
    char *text = json_dumps(left, JSON_COMPACT);
    json_decref(left);
    set_fd_flags(self, 0);
    if (text && setenv(VARIABLE, text, 1) == 0)
        execv(arguments[0], arguments);
    const int cause = errno;
    set_fd_flags(self, FD_CLOEXEC);
    unsetenv(VARIABLE);
    free(text);
    errno = cause;
}

/* The connections and screens that stay are still the old program. */
static bool can_follow(const json_t *left, taas_error *error)
{
    if (json_read_number(left, "database", 0) > SCHEMA_VERSION)
        return taas_fail(error, "It is too old for the arcade's database.");
    return (json_read_number(left, "messages", 0) == WIRE_VERSION &&
            json_read_number(left, "place_size", 0) == (int)sizeof(admitted)) ||
           taas_fail(error, "It cannot serve the old program's connections: stop the arcade, and "
                            "start it again.");
}

bool handover_take(handover *self, taas_error *error)
{
    const char *text = getenv(VARIABLE);
    json_t *left = text ? json_loads(text, 0, NULL) : NULL;
    const handover_kind kind = json_read_flag(left, "trial") ? HANDOVER_TRIAL : HANDOVER_REAL;
    *self = (handover){.kind = text ? kind : HANDOVER_NONE,
                       .log_writer = json_read_number(left, "log_writer", 0),
                       .places_used = json_read_number(left, "places_used", 0)};
    for (int i = 0; i < HANDOVER_FDS; i++)
        self->fds[i] = json_read_number(left, fd_names[i], -1);
    const bool follows = !text || can_follow(left, error);
    json_decref(left);
    unsetenv(VARIABLE);
    set_fd_flags(self, FD_CLOEXEC);
    return follows;
}
