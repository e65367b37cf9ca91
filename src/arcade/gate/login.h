/* From a new connection to a request for a screen. */
#ifndef ARCADE_GATE_LOGIN_H
#define ARCADE_GATE_LOGIN_H

#include <libssh/callbacks.h>
#include <libssh/server.h>

#include "arcade/gate/screen.h"

typedef struct login {
    ssh_session session;
    ssh_channel channel;
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
    screen_request wanted;
    bool is_authenticated;
    bool has_asked;      /* for a shell or a command, which both mean a screen */
    const char *refusal; /* if that is not to be */
    void *owner;         /* for the channel callbacks that the caller adds */
} login;

/* Call before the key exchange. Events then fill the login in, until `has_asked`. */
void login_begin(login *self, ssh_session session);

#endif
