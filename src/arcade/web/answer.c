#include "arcade/web/answer.h"

#include <string.h>

#include "base/words.h"

static const char *const status_lines[] = {
    [WEB_SWITCHING] = "101 Switching Protocols",
    [WEB_OK] = "200 OK",
    [WEB_BAD_REQUEST] = "400 Bad Request",
    [WEB_FORBIDDEN] = "403 Forbidden",
    [WEB_NOT_FOUND] = "404 Not Found",
    [WEB_BAD_METHOD] = "405 Method Not Allowed",
    [WEB_UNAVAILABLE] = "503 Service Unavailable",
};

web_answer web_answer_text(web_status status, const char *text)
{
    return (web_answer){
        .status = status, .type = "text/plain; charset=utf-8", .body = text, .size = strlen(text)};
}

void web_answer_write(const web_answer *self, bool has_body, wire_buffer *out)
{
    char head[1024 + sizeof self->socket_origins] = "";
    words_append(head, sizeof head,
                 "HTTP/1.1 %s\r\n"
                 "Content-Type: %s\r\n"
                 "Content-Length: %zu\r\n"
                 "Connection: close\r\n"
                 "Allow: GET, HEAD\r\n"
                 "Cache-Control: no-cache\r\n"
                 "X-Content-Type-Options: nosniff\r\n"
                 "Referrer-Policy: no-referrer\r\n"
                 "Content-Security-Policy: default-src 'none'; script-src 'self'; "
                 "style-src 'self'; img-src 'self'; connect-src 'self'%s; base-uri 'none'; "
                 "form-action 'none'; frame-ancestors 'none'\r\n\r\n",
                 status_lines[self->status], self->type, self->size, self->socket_origins);
    wire_buffer_add(out, head, strlen(head));
    if (has_body)
        wire_buffer_add(out, self->body, self->size);
}
