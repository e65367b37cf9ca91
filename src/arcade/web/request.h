/* What an HTTP request asks for, and who is asking. It knows nothing of sockets. */
#ifndef ARCADE_WEB_REQUEST_H
#define ARCADE_WEB_REQUEST_H

#include "arcade/options.h"
#include "arcade/web/answer.h"

typedef enum web_method { WEB_GET, WEB_HEAD, WEB_OTHER_METHOD } web_method;

/* A header that is absent is empty, and one that is repeated has commas between. */
typedef struct web_request {
    web_method method;
    bool wants_socket;
    const char *path; /* decoded, and without its query */
    const char *host;
    const char *origin;
    const char *forwarded_for;
} web_request;

/* The answer's status is WEB_SWITCHING if the socket may be opened. */
web_answer web_request_answer(const web_request *self, const arcade_options *options);

/* The address that the nearest proxy saw. Those before it are only what the client claimed. */
bool web_request_forwarded(const web_request *self, struct in6_addr *client);

#endif
