/* A WebSocket with a screen behind it. Each message up is a line for the screen, and whatever the
 * screen writes goes down. An empty message is the page's ping, and gets an empty answer. */
#ifndef ARCADE_WEB_SOCKET_H
#define ARCADE_WEB_SOCKET_H

#include <libwebsockets.h>

#include "arcade/gate/admission.h"
#include "arcade/gate/conduit.h"
#include "arcade/gate/keepalive.h"

enum { WEB_SOCKET_READ_SIZE = 1024 };

typedef struct web_socket {
    int fd;
    struct lws *link; /* NULL until it opens, and once either end has begun to close it */
    conduit conduit;
    keepalive keepalive;
    wire_buffer message; /* as much as has come */
    bool owes_ping, owes_answer;
    bool library_may_owe; /* a pong, which it sends when it is told that it can */
    bool is_ending;       /* it closes after the last output */
} web_socket;

/* Call as soon as the client has connected: the time for its request starts. */
void web_socket_begin(web_socket *self, const arcade_options *options, int fd);

/* For libwebsockets' callback. False closes the connection. */
bool web_socket_on_event(web_socket *self, struct lws *link, enum lws_callback_reasons reason,
                         const char *bytes, size_t count);

/* Runs a screen until either end has finished. The caller then lets libwebsockets close the
 * connection; or, after false, just drops it, which a page takes as a reason to connect again. */
bool web_socket_serve(web_socket *self, admitted *place, const struct in6_addr *client);

#endif
