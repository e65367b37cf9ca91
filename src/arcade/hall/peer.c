/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for struct ucred */
#define _GNU_SOURCE
#include "arcade/hall/peer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/hall/requests.h"
#include "arcade/hall/seating.h"
#include "table/memory.h"
#include "table/text.h"

enum { MAX_BACKLOG = 1 << 20, BURST_SECONDS = 4 };

typedef struct pending_write {
    uv_write_t request;
    char *bytes;
} pending_write;

static void free_peer(uv_handle_t *handle)
{
    peer *self = handle->data;
    wire_buffer_free(&self->in);
    free(self);
}

static void close_peer(peer *self)
{
    if (self->is_closing)
        return;
    self->is_closing = true;
    if (self->out.length)
        LIST_REMOVE(self, flush_link);
    wire_buffer_free(&self->out);
    seating_leave(self, SEATING_DROPPED);
    if (self->origin) {
        self->origin->connections--;
        arcade_log("Player %d left.", self->id);
    }
    LIST_REMOVE(self, link);
    self->hall->peer_count--;
    uv_close((uv_handle_t *)&self->pipe, free_peer);
}

void peer_send_text(peer *self, const char *part)
{
    if (self->is_closing)
        return;
    if (self->out.length == 0)
        LIST_INSERT_HEAD(&self->hall->peers_to_flush, self, flush_link);
    wire_buffer_add(&self->out, part, strlen(part));
}

void peer_send(peer *self, json_t *message)
{
    char *line = json_dumps(message, JSON_COMPACT | JSON_REAL_PRECISION(6));
    json_decref(message);
    if (line) {
        peer_send_text(self, line);
        peer_send_text(self, "\n");
    }
    free(line);
}

static json_t *notification(const char *type, const char *text)
{
    char clean[sizeof(taas_error)];
    text_clean(text, clean, sizeof clean, (int)sizeof clean);
    return json_pack("{ss ss}", "type", type, "text", clean);
}

void peer_notify(peer *self, const char *type, const char *text)
{
    peer_send(self, notification(type, text));
}

static void after_write(uv_write_t *request, int status)
{
    (void)status; /* a peer that has gone is noticed when it is read */
    pending_write *done = (pending_write *)request;
    free(done->bytes);
    free(done);
}

static void flush(peer *self)
{
    uv_stream_t *stream = (uv_stream_t *)&self->pipe;
    /* A frozen screen loses its backlog. When it thaws it connects again and is told everything. */
    if (uv_stream_get_write_queue_size(stream) > MAX_BACKLOG) {
        close_peer(self);
        return;
    }
    pending_write *next = memory_zeroed(sizeof *next);
    const uv_buf_t buffer = uv_buf_init(self->out.bytes, (unsigned)self->out.length);
    next->bytes = self->out.bytes;
    self->out = (wire_buffer){0};
    LIST_REMOVE(self, flush_link);
    if (uv_write(&next->request, stream, &buffer, 1, after_write) != 0)
        after_write(&next->request, 0);
}

void peer_flush_all(hall *owner)
{
    while (!LIST_EMPTY(&owner->peers_to_flush))
        flush(LIST_FIRST(&owner->peers_to_flush));
}

void peer_dismiss(peer *self, const char *why)
{
    if (self->is_closing)
        return;
    peer_notify(self, "bye", why);
    flush(self);
    close_peer(self);
}

static void take_line(peer *self, const char *line)
{
    const int *limits = self->hall->options->limits;
    if (!allowance_take(&self->messages, 1, (double)limits[LIMIT_MESSAGE_RATE] * BURST_SECONDS,
                        BURST_SECONDS * INT64_C(1000), hall_now(self->hall))) {
        peer_dismiss(self, "Too many messages, too fast.");
        return;
    }
    json_t *message = json_loads(line, 0, NULL);
    self->active_ms = hall_now(self->hall);
    if (json_is_object(message))
        requests_answer(self, message);
    else
        peer_dismiss(self, "That was not a message.");
    json_decref(message);
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    static char bytes[4096];
    (void)handle;
    (void)wanted;
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    peer *self = stream->data;
    if (count < 0) {
        close_peer(self);
        return;
    }
    const size_t most = (size_t)self->hall->options->limits[LIMIT_MESSAGE_BYTES];
    const char *line = NULL;
    wire_buffer_add(&self->in, buffer->base, (size_t)count);
    while (!self->is_closing && (line = wire_buffer_line(&self->in)) && strlen(line) <= most)
        take_line(self, line);
    if (line || (size_t)self->in.length > most)
        peer_dismiss(self, "That message is too long.");
}

static bool find_user(peer *self)
{
    uv_os_fd_t fd = -1;
    uv_fileno((uv_handle_t *)&self->pipe, &fd);
#ifdef SO_PEERCRED
    struct ucred who = {0};
    socklen_t size = sizeof who;
    const bool found = getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &who, &size) == 0;
    self->uid = who.uid;
#else
    gid_t group = 0;
    const bool found = getpeereid(fd, &self->uid, &group) == 0;
#endif
    self->is_trusted = found && (self->uid == geteuid() || self->uid == 0);
    return found;
}

void peer_accept(hall *owner, uv_stream_t *listener)
{
    peer *self = memory_zeroed(sizeof *self);
    uv_stream_t *stream = (uv_stream_t *)&self->pipe;
    self->hall = owner;
    self->id = ++owner->next_peer_id;
    self->seat = TAAS_NO_SEAT;
    self->active_ms = hall_now(owner);
    uv_pipe_init(&owner->loop, &self->pipe, 0);
    self->pipe.data = self;
    LIST_INSERT_HEAD(&owner->peers, self, link);
    owner->peer_count++;
    if (uv_accept(listener, stream) != 0 || !find_user(self) ||
        uv_read_start(stream, lend_buffer, on_read) != 0)
        close_peer(self);
    else if (!self->is_trusted && owner->peer_count > owner->options->limits[LIMIT_CONNECTIONS])
        peer_dismiss(self, "The arcade is full. Try again soon.");
}

void peer_sweep_idle(hall *owner)
{
    const int *limits = owner->options->limits;
    for (peer *each = LIST_FIRST(&owner->peers), *next = NULL; each; each = next) {
        const int seconds = limits[each->is_greeted ? LIMIT_IDLE_SECONDS : LIMIT_LOGIN_SECONDS];
        next = LIST_NEXT(each, link);
        if (hall_now(owner) - each->active_ms >= seconds * INT64_C(1000))
            peer_dismiss(each, "You were idle for too long.");
    }
}
