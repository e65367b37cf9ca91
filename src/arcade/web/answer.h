/* An HTTP answer, which is the last thing on its connection. */
#ifndef ARCADE_WEB_ANSWER_H
#define ARCADE_WEB_ANSWER_H

#include "arcade/url.h"
#include "arcade/wire.h"

typedef enum web_status {
    WEB_SWITCHING, /* to a WebSocket, which libwebsockets answers */
    WEB_OK,
    WEB_BAD_REQUEST,
    WEB_FORBIDDEN,
    WEB_NOT_FOUND,
    WEB_BAD_METHOD,
    WEB_UNAVAILABLE,
} web_status;

typedef struct web_answer {
    web_status status;
    const char *type;
    const char *body;
    size_t size;
    /* Each after a space. Older Safari does not count a page's own socket as 'self'. */
    char socket_origins[3 * URL_SIZE];
} web_answer;

/* `text` must outlast it. */
web_answer web_answer_text(web_status status, const char *text);

void web_answer_write(const web_answer *self, bool has_body, wire_buffer *out);

#endif
