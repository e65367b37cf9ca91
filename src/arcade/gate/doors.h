/* What the arcade opens before it starts: its folder, its sockets and its host keys. */
#ifndef ARCADE_GATE_DOORS_H
#define ARCADE_GATE_DOORS_H

#include <libssh/server.h>

#include "arcade/gate/handover.h"
#include "arcade/gate/host_keys.h"
#include "arcade/options.h"

typedef struct doors {
    int lock;
    int ssh;
    int web; /* -1 without --web */
    int hall;
    int control; /* the gate's own socket; -1 if its path would be too long */
    ssh_bind bind;
    host_keys keys;
    bool ssh_is_loopback, web_is_loopback;
} doors;

/* Close them even after a failure. */
bool doors_open(doors *self, arcade_options *options, taas_error *error);
bool doors_adopt(doors *self, arcade_options *options, const handover *left, taas_error *error);
void doors_close(doors *self);

/* Whether the host keys can be loaded. */
bool doors_try_keys(const arcade_options *options, taas_error *error);

/* Whether a path leads to the lock or a host key. */
bool doors_use_file(const arcade_options *options, const char *path);

#endif
