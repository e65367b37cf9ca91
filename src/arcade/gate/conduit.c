#include "arcade/gate/conduit.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include "base/clock.h"

#define FLOODED "Too many keys, too fast."

enum { BURST_SECONDS = 10, HANG_UP_SECONDS = 2, MOST_UNREAD = 1 << 20 };

void conduit_begin(conduit *self, const arcade_options *options, int socket, int seconds)
{
    const int yes = 1;
    *self = (conduit){.options = options};
    alarm((unsigned)seconds);
    /* Where Linux shares the processors out by session, the hall and all the connections would
     * otherwise get only one share between them. */
    setsid();
    /* Connecting takes half as long. */
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
}

bool conduit_pay(conduit *self, double bytes)
{
    if (!self->cut_off &&
        !allowance_take(&self->typing, bytes,
                        (double)self->options->limits[LIMIT_KEY_RATE] * BURST_SECONDS,
                        BURST_SECONDS * INT64_C(1000), clock_now_ms()))
        self->cut_off = FLOODED;
    return !self->cut_off;
}

void conduit_take_keys(conduit *self, const char *bytes, size_t count, double cost)
{
    if (self->to_screen.length > MOST_UNREAD)
        self->cut_off = FLOODED;
    if (conduit_pay(self, cost))
        wire_buffer_add(&self->to_screen, bytes, count);
}

void conduit_pass_keys_on(conduit *self)
{
    wire_buffer *keys = &self->to_screen;
    const ssize_t count =
        keys->length ? write(self->screen.pty, keys->bytes, (size_t)keys->length) : 0;
    if (count > 0)
        wire_buffer_drop(keys, (int)count);
    else if (count < 0 && errno != EAGAIN)
        wire_buffer_free(keys);
}

bool conduit_read_output(conduit *self)
{
    char bytes[CONDUIT_READ_SIZE];
    const ssize_t count = read(self->screen.pty, bytes, sizeof bytes);
    if (count > 0)
        wire_buffer_add(&self->to_client, bytes, (size_t)count);
    return count > 0 || (count < 0 && errno == EAGAIN);
}

/* The last words can hold a code and a PIN, so they outlast an outage as all others do. */
void conduit_limit_goodbye(const conduit *self)
{
    alarm(self->cut_off ? HANG_UP_SECONDS
                        : 2 * (unsigned)self->options->limits[LIMIT_OUTAGE_SECONDS]);
}

void conduit_expect_hang_up(void)
{
    alarm(HANG_UP_SECONDS);
}
