#include "arcade/gate/connection.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/gate/login.h"
#include "table/clock.h"

#define FLOODED "Too many keys, too fast."

enum {
    KEEPALIVE_MS = 10000,
    SILENCE_MS = 45000, /* after this a client counts as gone */
    BURST_SECONDS = 10,
    RESIZE_COST = 25,     /* in typed bytes: it redraws the whole screen */
    PACKET_OVERHEAD = 64, /* at most, for each typed byte */
    LAST_WORDS_SECONDS = 2,
};

typedef struct connection {
    const arcade_options *options;
    login login;
    ssh_event events;
    screen screen;
    bool screen_has_output;
    struct ssh_counter_struct traffic;
    allowance typing;
    bool is_flooding;
    /* What a script sends before its screen has started. */
    char early[4096];
    size_t early_size;
} connection;

static connection *owner_of(void *context)
{
    return ((login *)context)->owner;
}

static bool pay(connection *self, double bytes)
{
    self->is_flooding |= !allowance_take(
        &self->typing, bytes, (double)self->options->limits[LIMIT_KEY_RATE] * BURST_SECONDS,
        BURST_SECONDS * INT64_C(1000), clock_now_ms());
    return !self->is_flooding;
}

/* Keys that do not fit are dropped: a screen that is stuck has no use for them. */
static int on_keys(ssh_session session, ssh_channel channel, void *bytes, uint32_t count,
                   int is_stderr, void *context)
{
    (void)session, (void)channel, (void)is_stderr;
    connection *self = owner_of(context);
    if (pay(self, count) && self->screen.pid > 0 && write(self->screen.pty, bytes, count) < 0)
        self->screen_has_output = true; /* reading tells whether it has ended */
    if (self->screen.pid <= 0 && count <= sizeof self->early - self->early_size) {
        memcpy(self->early + self->early_size, bytes, count);
        self->early_size += count;
    }
    return (int)count;
}

static int on_resize(ssh_session session, ssh_channel channel, int width, int height,
                     int pixel_width, int pixel_height, void *context)
{
    (void)session, (void)channel, (void)pixel_width, (void)pixel_height;
    connection *self = owner_of(context);
    if (pay(self, RESIZE_COST) && self->screen.pid > 0)
        screen_resize(&self->screen, width, height);
    return SSH_OK;
}

static int on_screen_ready(socket_t fd, int happened, void *context)
{
    (void)fd, (void)happened;
    ((connection *)context)->screen_has_output = true;
    return 0;
}

static bool is_connected(const connection *self)
{
    return !(ssh_get_status(self->login.session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) &&
           (!self->login.channel || !ssh_channel_is_closed(self->login.channel));
}

/* Returns whether anything came from the client. Packets that carry no keys cost something too. */
static bool take_events(connection *self, int timeout_ms)
{
    self->traffic.in_bytes = 0;
    ssh_event_dopoll(self->events, timeout_ms);
    if (self->traffic.in_bytes)
        pay(self, (double)self->traffic.in_bytes / PACKET_OVERHEAD);
    return self->traffic.in_bytes > 0;
}

/* Output is read only while the client can take it. A frozen one so blocks its own screen, and
 * nothing piles up here. */
static bool can_send(const connection *self)
{
    return ssh_channel_window_size(self->login.channel) > 0 &&
           !(ssh_get_status(self->login.session) & SSH_WRITE_PENDING);
}

/* False once the screen has ended. */
static bool pass_output_on(connection *self)
{
    char bytes[8192];
    const uint32_t window = ssh_channel_window_size(self->login.channel);
    const ssize_t count =
        read(self->screen.pty, bytes, window < sizeof bytes ? window : sizeof bytes);
    self->screen_has_output = false;
    if (count > 0)
        return ssh_channel_write(self->login.channel, bytes, (uint32_t)count) != SSH_ERROR;
    return count < 0 && errno == EAGAIN;
}

static void relay(connection *self)
{
    int64_t heard_ms = clock_now_ms();
    int64_t asked_ms = heard_ms;
    bool is_reading = false;
    for (bool goes_on = true; goes_on && is_connected(self) && !self->is_flooding;) {
        if (can_send(self) != is_reading) {
            is_reading = !is_reading;
            if (is_reading)
                ssh_event_add_fd(self->events, self->screen.pty, POLLIN, on_screen_ready, self);
            else
                ssh_event_remove_fd(self->events, self->screen.pty);
        }
        if (ssh_channel_is_eof(self->login.channel))
            screen_end_input(&self->screen);
        const bool heard = take_events(self, KEEPALIVE_MS);
        const int64_t now = clock_now_ms();
        heard_ms = heard ? now : heard_ms;
        if (now - heard_ms >= KEEPALIVE_MS && now - asked_ms >= KEEPALIVE_MS) {
            ssh_send_keepalive(self->login.session);
            asked_ms = now;
        }
        goes_on = now - heard_ms < SILENCE_MS &&
                  (!self->screen_has_output || !can_send(self) || pass_output_on(self));
    }
    if (is_reading)
        ssh_event_remove_fd(self->events, self->screen.pty);
}

static void say_goodbye(connection *self, const char *why, int status)
{
    ssh_channel channel = self->login.channel;
    alarm(LAST_WORDS_SECONDS);
    if (why) {
        ssh_channel_write(channel, why, (uint32_t)strlen(why));
        ssh_channel_write(channel, "\r\n", 2);
    }
    ssh_channel_request_send_exit_status(channel, status);
    ssh_channel_send_eof(channel);
    ssh_channel_close(channel);
    /* The client hangs up once it has it all. */
    while (!(ssh_get_status(self->login.session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) &&
           ssh_event_dopoll(self->events, -1) != SSH_ERROR)
        continue;
}

static void serve_screen(connection *self, admitted *place)
{
    /* The screen has no chance to undo its modes: mouse, paste, cursor, colours, second screen. */
    const char *why = self->login.wanted.has_terminal && !self->login.wanted.is_plain
                          ? "\033[?1006l\033[?1000l\033[?2004l\033[?25h\033[m\033[?1049l" FLOODED
                          : FLOODED;
    if (!screen_start(&self->screen, self->options, &self->login.wanted, place->address)) {
        say_goodbye(self, "The arcade has no room for another screen. Try again soon.",
                    EXIT_FAILURE);
        return;
    }
    alarm(0);
    place->has_screen = true;
    if (!self->login.wanted.has_terminal &&
        write(self->screen.pty, self->early, self->early_size) < 0)
        self->screen_has_output = true;
    relay(self);
    const int status = screen_end(&self->screen);
    self->screen.pid = 0;
    if (is_connected(self))
        say_goodbye(self, self->is_flooding ? why : NULL,
                    self->is_flooding ? EXIT_FAILURE : status);
}

void connection_serve(const arcade_options *options, ssh_bind bind, int socket, admitted *place)
{
    /* The alarm ends the process, wherever a client has brought the login to a stop. */
    alarm((unsigned)options->limits[LIMIT_LOGIN_SECONDS]);
    const int yes = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes,
               sizeof yes); /* connecting takes half as long */
    fcntl(socket, F_SETFD, FD_CLOEXEC);

    connection self = {.options = options, .events = ssh_event_new()};
    ssh_session session = ssh_new();
    if (!session || !self.events || ssh_bind_accept_fd(bind, session, socket) != SSH_OK)
        return;
    login_begin(&self.login, session);
    self.login.owner = &self;
    self.login.channel_callbacks.channel_data_function = on_keys;
    self.login.channel_callbacks.channel_pty_window_change_function = on_resize;
    if (ssh_handle_key_exchange(session) != SSH_OK)
        return;
    ssh_set_counters(session, &self.traffic, NULL);
    ssh_set_blocking(session, 0);
    ssh_event_add_session(self.events, session);
    while (!self.login.has_asked && is_connected(&self) && !self.is_flooding)
        take_events(&self, -1);
    if (self.login.refusal)
        say_goodbye(&self, self.login.refusal, EXIT_FAILURE);
    else if (self.login.has_asked)
        serve_screen(&self, place);
}
