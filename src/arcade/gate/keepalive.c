#include "arcade/gate/keepalive.h"

#include <limits.h>
#include <sys/ioctl.h>

#include "base/clock.h"

void keepalive_begin(keepalive *self, int socket, int outage_seconds, void (*ask)(void *context),
                     void *context)
{
    *self = (keepalive){.socket = socket,
                        .ask = ask,
                        .context = context,
                        .outage_ms = outage_seconds * INT64_C(1000)};
    keepalive_hear(self);
}

void keepalive_hear(keepalive *self)
{
    self->since_ms = clock_now_ms();
    self->has_asked = false;
    self->is_retransmitting = false;
}

/* For the usual outage of 45 seconds, a client is asked after 10 quiet ones, and the answer has 5
 * for its way there and back. */
static int64_t quiet_ms(const keepalive *self)
{
    return self->outage_ms * 2 / 9;
}

static int64_t round_trip_ms(const keepalive *self)
{
    return self->outage_ms / 9;
}

/* TCP doubles its pause after each lost packet, so a link that has been out for some time can stay
 * silent for as long again. */
static int64_t patience_ms(const keepalive *self)
{
    return self->outage_ms * (self->is_retransmitting ? 2 : 1) + round_trip_ms(self);
}

static bool has_unacknowledged_bytes(int socket)
{
    int count = 0;
    return ioctl(socket, TIOCOUTQ, &count) == 0 && count > 0;
}

bool keepalive_tend(keepalive *self)
{
    const int64_t waited_ms = clock_now_ms() - self->since_ms;
    if (self->has_asked) {
        if (waited_ms >= round_trip_ms(self))
            self->is_retransmitting |= has_unacknowledged_bytes(self->socket);
        return waited_ms < patience_ms(self);
    }
    if (waited_ms >= quiet_ms(self)) {
        self->has_asked = true;
        self->since_ms += waited_ms;
        self->ask(self->context);
    }
    return true;
}

int keepalive_sleep_ms(const keepalive *self)
{
    const int64_t left_ms =
        self->has_asked ? round_trip_ms(self) : self->since_ms + quiet_ms(self) - clock_now_ms();
    if (left_ms < 0)
        return 0;
    return left_ms < INT_MAX ? (int)left_ms : INT_MAX;
}
