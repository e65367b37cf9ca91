#include "arcade/web/door.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/web/request.h"
#include "arcade/web/socket.h"
#include "base/memory.h"
#include "base/words.h"

enum {
    HEAD_BYTES = 8192,     /* of a request */
    SEND_BYTES = 64 << 10, /* at once, so that a file goes in one piece */
    DESCRIPTORS = 8,       /* or the library makes tables for as many as the process may open */
};

typedef struct visitor {
    const arcade_options *options;
    const admission *admission;
    admitted *place;
    struct in6_addr address;
    web_socket socket;
    bool has_gone;
} visitor;

/* The caller frees it. */
static char *copy_header(struct lws *link, enum lws_token_indexes which)
{
    const int size = lws_hdr_total_length(link, which) + 1;
    char *text = memory_zeroed((size_t)size);
    lws_hdr_copy(link, text, size, which);
    return text;
}

static web_answer judge(visitor *self, const web_request *request)
{
    if (*request->forwarded_for && address_list_has(&self->options->proxies, &self->address)) {
        if (!web_request_forwarded(request, &self->address))
            return web_answer_text(WEB_BAD_REQUEST, "X-Forwarded-For does not end in an address.");
        const char *refusal = admission_claim(self->admission, self->place, &self->address);
        if (refusal)
            return web_answer_text(WEB_UNAVAILABLE, refusal);
    }
    return web_request_answer(request, self->options);
}

static void send_answer(struct lws *link, const web_answer *answer, bool has_body)
{
    static const char room_for_library[LWS_PRE];
    wire_buffer out = {0};
    wire_buffer_add(&out, room_for_library, LWS_PRE);
    web_answer_write(answer, has_body, &out);
    lws_write(link, (unsigned char *)out.bytes + LWS_PRE, (size_t)out.length - LWS_PRE,
              LWS_WRITE_HTTP_FINAL);
    wire_buffer_free(&out);
}

/* True if it may become a WebSocket. Otherwise it has been answered. */
static bool take_request(visitor *self, struct lws *link, bool wants_socket)
{
    const bool is_get = lws_hdr_total_length(link, WSI_TOKEN_GET_URI) > 0;
    const bool is_head = lws_hdr_total_length(link, WSI_TOKEN_HEAD_URI) > 0;
    char *path = copy_header(link, is_head ? WSI_TOKEN_HEAD_URI : WSI_TOKEN_GET_URI);
    char *host = copy_header(link, WSI_TOKEN_HOST);
    char *origin = copy_header(link, WSI_TOKEN_ORIGIN);
    char *forwarded_for = copy_header(link, WSI_TOKEN_X_FORWARDED_FOR);
    const web_method other = is_head ? WEB_HEAD : WEB_OTHER_METHOD;
    const web_request request = {.method = is_get ? WEB_GET : other,
                                 .wants_socket = wants_socket,
                                 .path = path,
                                 .host = host,
                                 .origin = origin,
                                 .forwarded_for = forwarded_for};
    const web_answer answer = judge(self, &request);
    free(path);
    free(host);
    free(origin);
    free(forwarded_for);
    if (answer.status != WEB_SWITCHING)
        send_answer(link, &answer, !is_head);
    return answer.status == WEB_SWITCHING;
}

/* Returning -1 closes the connection, once all that was written has gone. */
static int on_event(struct lws *link, enum lws_callback_reasons reason, void *user, void *bytes,
                    size_t count)
{
    (void)user;
    visitor *self = lws_context_user(lws_get_context(link));
    switch (reason) {
    case LWS_CALLBACK_HTTP:
    case LWS_CALLBACK_RAW_ADOPT: /* which is what CONNECT comes to */
        take_request(self, link, false);
        return -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: /* a wish for h2c is answered in HTTP/1.1 */
        return take_request(self, link, words_equal(bytes, "websocket")) ? 0 : -1;
    case LWS_CALLBACK_WSI_DESTROY:
        self->has_gone = true;
        return 0;
    default:
        return web_socket_on_event(&self->socket, link, reason, bytes, count) ? 0 : -1;
    }
}

static struct lws_context *make_context(visitor *self)
{
    static const struct lws_protocols protocols[] = {
        {.name = "taas",
         .callback = on_event,
         .rx_buffer_size = WEB_SOCKET_READ_SIZE,
         .tx_packet_size = SEND_BYTES},
        {0},
    };
    static const lws_retry_bo_t no_pings_of_its_own = {0};
    lws_set_log_level(0, NULL); /* its lines quote requests */
    return lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .user = self,
        .fd_limit_per_thread = DESCRIPTORS,
        .max_http_header_data = HEAD_BYTES,
        .retry_and_idle_policy = &no_pings_of_its_own,
    });
}

static void serve(const arcade_options *options, const admission *places, admitted *place,
                  int socket, const struct in6_addr *from)
{
    visitor self = {.options = options, .admission = places, .place = place, .address = *from};
    web_socket_begin(&self.socket, options, socket);
    struct lws_context *context = make_context(&self);
    if (!context || !lws_adopt_socket(context, socket))
        return;
    while (!self.has_gone && !self.socket.link && lws_service(context, 0) >= 0)
        continue;
    if (self.has_gone || !web_socket_serve(&self.socket, place, &self.address))
        return;
    while (!self.has_gone && lws_service(context, 0) >= 0)
        continue;
}

static void refuse(int socket, const char *why)
{
    const web_answer answer = web_answer_text(WEB_UNAVAILABLE, why);
    wire_buffer out = {0};
    web_answer_write(&answer, true, &out);
    send(socket, out.bytes, (size_t)out.length, MSG_DONTWAIT);
    wire_buffer_free(&out);
}

const gate_web_door web_door = {.serve = serve, .refuse = refuse};
