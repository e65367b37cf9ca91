#include "arcade/gate/connection.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/gate/conduit.h"
#include "arcade/gate/keepalive.h"
#include "arcade/gate/login.h"

#define SILENT "Your connection was silent for too long."

/* For a screen that has no chance to undo its modes: a half-sent sequence, a held frame, mouse,
 * paste, cursor, colours, scroll region, second screen. */
#define UNDO_MODES                                                                                 \
    "\030\033[?2026l\033[?1006l\033[?1000l\033[?2004l\033[?25h\033[m\033[r\033[?1049l"

enum {
    RESIZE_COST = 25,     /* in typed bytes: it redraws the whole screen */
    PACKET_OVERHEAD = 64, /* at most, for each typed byte */
};

typedef struct connection {
    login login;
    ssh_event events;
    keepalive keepalive;
    struct ssh_counter_struct traffic;
    conduit conduit;
    short watched; /* the events of the screen's pty that are waited for */
    bool screen_has_output;
} connection;

static connection *owner_of(void *context)
{
    return ((login *)context)->owner;
}

static int on_keys(ssh_session session, ssh_channel channel, void *bytes, uint32_t count,
                   int is_stderr, void *context)
{
    (void)session, (void)channel, (void)is_stderr;
    conduit_take_keys(&owner_of(context)->conduit, bytes, count, count);
    return (int)count;
}

static int on_resize(ssh_session session, ssh_channel channel, int width, int height,
                     int pixel_width, int pixel_height, void *context)
{
    (void)session, (void)channel, (void)pixel_width, (void)pixel_height;
    connection *self = owner_of(context);
    self->login.wanted.width = width;
    self->login.wanted.height = height;
    if (conduit_pay(&self->conduit, RESIZE_COST) && self->conduit.screen.pid > 0)
        screen_resize(&self->conduit.screen, width, height);
    return SSH_OK;
}

/* A client that closes the channel has had everything, and next hangs up. */
static void on_close(ssh_session session, ssh_channel channel, void *context)
{
    (void)session, (void)channel, (void)context;
    conduit_expect_hang_up();
}

static int on_screen_ready(socket_t fd, int happened, void *context)
{
    (void)fd;
    connection *self = context;
    self->screen_has_output |= (happened & ~POLLOUT) != 0;
    if (happened & (POLLHUP | POLLERR))
        wire_buffer_free(&self->conduit.to_screen);
    return 0;
}

static bool is_connected(const connection *self)
{
    return !(ssh_get_status(self->login.session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) &&
           (!self->login.channel || !ssh_channel_is_closed(self->login.channel));
}

/* libssh also reads inside the calls that send, so what has come is known only from its counter.
 * Packets that carry no keys cost something too. */
static void count_traffic(connection *self)
{
    if (self->traffic.in_bytes == 0)
        return;
    conduit_pay(&self->conduit, (double)self->traffic.in_bytes / PACKET_OVERHEAD);
    keepalive_hear(&self->keepalive);
    self->traffic.in_bytes = 0;
}

static void pass_keys_on(connection *self)
{
    conduit_pass_keys_on(&self->conduit);
    if (self->conduit.to_screen.length == 0 && ssh_channel_is_eof(self->login.channel))
        screen_end_input(&self->conduit.screen);
}

/* False if the channel has failed. */
static bool pass_output_on(connection *self)
{
    wire_buffer *output = &self->conduit.to_client;
    if (output->length == 0)
        return true;
    const int count =
        ssh_channel_write(self->login.channel, output->bytes, (uint32_t)output->length);
    if (count > 0)
        wire_buffer_drop(output, count);
    return count != SSH_ERROR;
}

/* libssh takes nothing during a key exchange. */
static bool wants_output(const connection *self)
{
    return self->conduit.to_client.length == 0 &&
           !(ssh_get_status(self->login.session) & SSH_WRITE_PENDING);
}

/* False once the screen has ended. */
static bool read_output(connection *self)
{
    if (!self->screen_has_output || !wants_output(self))
        return true;
    self->screen_has_output = false;
    return conduit_read_output(&self->conduit);
}

static void watch_screen(connection *self, short wanted)
{
    if (wanted == self->watched)
        return;
    if (self->watched)
        ssh_event_remove_fd(self->events, self->conduit.screen.pty);
    if (wanted)
        ssh_event_add_fd(self->events, self->conduit.screen.pty, wanted, on_screen_ready, self);
    self->watched = wanted;
}

/* Twice, because a call that finds the last reply waiting only collects it. */
static void ask_for_sign_of_life(void *session)
{
    ssh_send_keepalive(session);
    ssh_send_keepalive(session);
}

static void relay(connection *self)
{
    keepalive_begin(&self->keepalive, ssh_get_fd(self->login.session),
                    self->conduit.options->limits[LIMIT_OUTAGE_SECONDS], ask_for_sign_of_life,
                    self->login.session);
    while (read_output(self) && pass_output_on(self)) {
        pass_keys_on(self);
        count_traffic(self);
        if (self->conduit.cut_off || !is_connected(self))
            break;
        watch_screen(self, (short)((wants_output(self) ? POLLIN : 0) |
                                   (self->conduit.to_screen.length ? POLLOUT : 0)));
        ssh_event_dopoll(self->events, keepalive_sleep_ms(&self->keepalive));
        count_traffic(self);
        if (!keepalive_tend(&self->keepalive))
            self->conduit.cut_off = SILENT;
    }
    watch_screen(self, 0);
}

static void say_goodbye(connection *self, const char *why, int status)
{
    ssh_channel channel = self->login.channel;
    conduit_limit_goodbye(&self->conduit);
    if (why) {
        wire_buffer_add(&self->conduit.to_client, why, strlen(why));
        wire_buffer_add(&self->conduit.to_client, "\r\n", 2);
    }
    while (pass_output_on(self) && self->conduit.to_client.length > 0 &&
           ssh_event_dopoll(self->events, -1) != SSH_ERROR)
        continue;
    ssh_channel_request_send_exit_status(channel, status);
    ssh_channel_close(channel);
    while (!(ssh_get_status(self->login.session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) &&
           ssh_event_dopoll(self->events, -1) != SSH_ERROR)
        continue;
}

static void serve_screen(connection *self, admitted *place)
{
    const screen_request *wanted = &self->login.wanted;
    if (!screen_start(&self->conduit.screen, self->conduit.options, wanted, place->address)) {
        say_goodbye(self, CONDUIT_NO_SCREEN, EXIT_FAILURE);
        return;
    }
    alarm(0);
    place->has_screen = true;
    relay(self);
    const int status = screen_end(&self->conduit.screen);
    if (!is_connected(self))
        return;
    if (self->conduit.cut_off && screen_is_full(wanted))
        wire_buffer_add(&self->conduit.to_client, UNDO_MODES, strlen(UNDO_MODES));
    say_goodbye(self, self->conduit.cut_off, self->conduit.cut_off ? EXIT_FAILURE : status);
}

void connection_serve(const arcade_options *options, ssh_bind bind, int socket, admitted *place)
{
    connection self = {.events = ssh_event_new()};
    conduit_begin(&self.conduit, options, socket, options->limits[LIMIT_LOGIN_SECONDS]);
    ssh_session session = ssh_new();
    if (!session || !self.events || ssh_bind_accept_fd(bind, session, socket) != SSH_OK ||
        ssh_handle_key_exchange(session) != SSH_OK || !login_begin(&self.login, session))
        return;
    self.login.owner = &self;
    self.login.channel_callbacks.channel_data_function = on_keys;
    self.login.channel_callbacks.channel_pty_window_change_function = on_resize;
    self.login.channel_callbacks.channel_close_function = on_close;
    ssh_set_counters(session, &self.traffic, &self.login.packets);
    ssh_set_blocking(session, 0);
    ssh_event_add_session(self.events, session);
    while (!self.login.has_asked && is_connected(&self) && !self.conduit.cut_off) {
        ssh_event_dopoll(self.events, -1);
        count_traffic(&self);
        login_answer_unread_key(&self.login);
    }
    if (self.login.refusal)
        say_goodbye(&self, self.login.refusal, EXIT_FAILURE);
    else if (self.login.has_asked)
        serve_screen(&self, place);
}

/* A greeting and a disconnect packet (RFC 4253, sections 6 and 11.1), which may come before any
 * key exchange. Clients print its text. */
void connection_refuse(int socket, const char *why)
{
    enum { DISCONNECT = 1, TOO_MANY_CONNECTIONS = 12, BLOCK = 8, FIXED_PART = 18 };
    static const char greeting[] = "SSH-2.0-taas\r\n";
    const size_t length = strlen(why);
    const size_t whole = (FIXED_PART + length + 4 + BLOCK - 1) / BLOCK * BLOCK;
    uint8_t packet[160] = {[3] = (uint8_t)(whole - 4),
                           [4] = (uint8_t)(whole - FIXED_PART - length),
                           [5] = DISCONNECT,
                           [9] = TOO_MANY_CONNECTIONS,
                           [13] = (uint8_t)length};
    memcpy(packet + 14, why, length + 1);
    send(socket, greeting, strlen(greeting), MSG_DONTWAIT);
    send(socket, packet, whole, MSG_DONTWAIT);
}
