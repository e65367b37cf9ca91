#include "arcade/web/socket.h"

#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"

#define TOO_LONG "A message was too long."

enum {
    PATIENCE_SECONDS = 10, /* for a request, and again for a screen's first output */
    /* In typed bytes. A line is one key or tap, but at each key a text field is sent whole. */
    LINE_COST = 5,
    BYTES_FOR_ONE = 16,
};

static int patience_seconds(const arcade_options *options)
{
    const int allowed = options->limits[LIMIT_LOGIN_SECONDS];
    return allowed < PATIENCE_SECONDS ? allowed : PATIENCE_SECONDS;
}

void web_socket_begin(web_socket *self, const arcade_options *options, int fd)
{
    *self = (web_socket){.fd = fd};
    conduit_begin(&self->conduit, options, fd, patience_seconds(options));
}

static void take_message(web_socket *self)
{
    wire_buffer *message = &self->message;
    if (message->length == 0) {
        self->owes_answer = conduit_pay(&self->conduit, LINE_COST);
        return;
    }
    wire_buffer_add(message, "\n", 1);
    int cost = 0;
    for (int i = 0; i < message->length; i++)
        cost += message->bytes[i] == '\n' ? LINE_COST : 0;
    conduit_take_keys(&self->conduit, message->bytes, (size_t)message->length, cost);
    wire_buffer_free(message);
}

static void take_piece(web_socket *self, const char *bytes, size_t count, bool is_last)
{
    const int most = self->conduit.options->limits[LIMIT_MESSAGE_BYTES];
    if (self->conduit.cut_off || self->is_ending)
        return;
    if ((size_t)self->message.length + count > (size_t)most) {
        self->conduit.cut_off = TOO_LONG;
        return;
    }
    if (count > 0)
        wire_buffer_add(&self->message, bytes, count);
    if (is_last)
        take_message(self);
}

static bool send_frame(struct lws *link, enum lws_write_protocol kind, const char *bytes, int count)
{
    unsigned char frame[LWS_PRE + CONDUIT_READ_SIZE];
    memcpy(frame + LWS_PRE, bytes, (size_t)count);
    return lws_write(link, frame + LWS_PRE, (size_t)count, kind) >= 0;
}

/* The library takes one frame at each turn. False closes the connection. */
static bool send_next(web_socket *self, struct lws *link)
{
    wire_buffer *output = &self->conduit.to_client;
    self->library_may_owe = false;
    if (self->is_ending)
        lws_callback_on_writable(link);
    if (self->owes_ping) {
        self->owes_ping = false;
        return send_frame(link, LWS_WRITE_PING, "", 0);
    }
    if (self->owes_answer) {
        self->owes_answer = false;
        return send_frame(link, LWS_WRITE_BINARY, "", 0);
    }
    if (output->length > 0) {
        const int count = output->length < CONDUIT_READ_SIZE ? output->length : CONDUIT_READ_SIZE;
        const bool sent = send_frame(link, LWS_WRITE_BINARY, output->bytes, count);
        wire_buffer_drop(output, count);
        return sent;
    }
    if (self->is_ending)
        lws_close_reason(link, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
    return !self->is_ending;
}

bool web_socket_on_event(web_socket *self, struct lws *link, enum lws_callback_reasons reason,
                         const char *bytes, size_t count)
{
    if (reason == LWS_CALLBACK_SERVER_WRITEABLE)
        return send_next(self, link);
    if (reason == LWS_CALLBACK_ESTABLISHED)
        self->link = link;
    else if (reason == LWS_CALLBACK_RECEIVE)
        take_piece(self, bytes, count, lws_is_final_fragment(link));
    else if (reason == LWS_CALLBACK_WS_PEER_INITIATED_CLOSE || reason == LWS_CALLBACK_CLOSED)
        self->link = NULL;
    return true;
}

static void ask_for_sign_of_life(void *context)
{
    ((web_socket *)context)->owes_ping = true;
}

/* The library tells of no ping and no empty pong, so what it is about to read is counted here. */
static void count_traffic(web_socket *self)
{
    int waiting = 0;
    ioctl(self->fd, FIONREAD, &waiting);
    const int count = waiting < WEB_SOCKET_READ_SIZE ? waiting : WEB_SOCKET_READ_SIZE;
    conduit_pay(&self->conduit, 1 + (double)count / BYTES_FOR_ONE);
    keepalive_hear(&self->keepalive);
    self->library_may_owe = true;
}

static void serve_client(web_socket *self, struct pollfd *client)
{
    if (client->revents & POLLIN)
        count_traffic(self);
    if (client->revents && lws_service_fd(lws_get_context(self->link), client) != 0)
        self->link = NULL;
}

/* Waits for either end, and passes on what it can. False once the screen has ended. */
static bool take_turn(web_socket *self, int timeout_ms)
{
    conduit *between = &self->conduit;
    const bool is_behind = between->to_client.length > 0 || lws_partial_buffered(self->link);
    const bool owes = is_behind || self->owes_ping || self->owes_answer || self->library_may_owe;
    const short wanted =
        (short)((is_behind ? 0 : POLLIN) | (between->to_screen.length ? POLLOUT : 0));
    struct pollfd client_and_screen[] = {
        {.fd = self->fd, .events = (short)(POLLIN | (owes ? POLLOUT : 0))},
        {.fd = wanted ? between->screen.pty : -1, .events = wanted},
    };
    poll(client_and_screen, 2, timeout_ms);
    serve_client(self, &client_and_screen[0]);
    conduit_pass_keys_on(between);
    return is_behind || !(client_and_screen[1].revents & ~POLLOUT) || conduit_read_output(between);
}

/* False if the client has been silent for too long, or has not got its screen to start. */
static bool relay(web_socket *self, admitted *place)
{
    const arcade_options *options = self->conduit.options;
    const int64_t first_output_due_ms = clock_now_ms() + patience_seconds(options) * INT64_C(1000);
    keepalive_begin(&self->keepalive, self->fd, options->limits[LIMIT_OUTAGE_SECONDS],
                    ask_for_sign_of_life, self);
    self->library_may_owe = true; /* it may have read past the request */
    while (self->link && !self->conduit.cut_off) {
        const int64_t left_ms =
            place->has_screen ? INT64_MAX : first_output_due_ms - clock_now_ms();
        if (left_ms <= 0 || !keepalive_tend(&self->keepalive))
            return false;
        if (!take_turn(self, (int)clock_earlier(left_ms, keepalive_sleep_ms(&self->keepalive))))
            break;
        if (!place->has_screen && self->conduit.to_client.length > 0)
            place->has_screen = true;
    }
    return true;
}

/* So that what a screen wrote in one piece is not cut short. */
static void take_last_output(conduit *between)
{
    enum { MOST_BYTES = 1 << 20 };
    for (int before = -1; between->to_client.length > before && before < MOST_BYTES;) {
        before = between->to_client.length;
        conduit_read_output(between);
    }
}

/* In plain mode the last output may be a prompt, so the reason starts a line of its own. */
static void say_goodbye(web_socket *self, const char *why)
{
    wire_buffer *output = &self->conduit.to_client;
    conduit_limit_goodbye(&self->conduit);
    if (why) {
        wire_buffer_add(output, "\n", 1);
        wire_buffer_add(output, why, strlen(why));
        wire_buffer_add(output, "\n", 1);
    }
    self->is_ending = true;
    lws_callback_on_writable(self->link);
}

bool web_socket_serve(web_socket *self, admitted *place, const struct in6_addr *client)
{
    conduit *between = &self->conduit;
    char address[WIRE_ADDRESS_SIZE];
    address_name(client, address);
    if (!self->link)
        return false;
    if (!screen_start(&between->screen, between->options, &(screen_request){.is_page = true},
                      address)) {
        say_goodbye(self, CONDUIT_NO_SCREEN);
        return true;
    }
    alarm(0);
    const bool is_there = relay(self, place);
    take_last_output(between);
    screen_end(&between->screen);
    if (self->link)
        say_goodbye(self, between->cut_off);
    else
        conduit_expect_hang_up();
    return is_there;
}
