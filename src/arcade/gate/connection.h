/* One SSH connection, in a process of its own. It offers a terminal with a screen in it, and
 * nothing else: whatever has no callback here, libssh refuses. */
#ifndef ARCADE_GATE_CONNECTION_H
#define ARCADE_GATE_CONNECTION_H

#include <libssh/server.h>

#include "arcade/gate/admission.h"

void connection_serve(const arcade_options *options, ssh_bind bind, int socket, admitted *place);

/* Tells a client why it is not let in, without waiting for it. */
void connection_refuse(int socket, const char *why);

#endif
