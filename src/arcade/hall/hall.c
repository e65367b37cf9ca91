#include "arcade/hall/hall.h"

#include <signal.h>
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "arcade/hall/keeping.h"
#include "arcade/hall/running.h"
#include "arcade/hall/telling.h"
#include "table/luck.h"
#include "table/memory.h"

enum { SWEEP_MS = 5000 };

typedef struct server {
    hall hall;
    uv_pipe_t listener;
    uv_poll_t lifeline;
    uv_signal_t terminate;
    uv_timer_t sweep;
    uv_prepare_t before_sleep;
} server;

int64_t hall_now(hall *self)
{
    return (int64_t)uv_now(&self->loop) + self->clock_offset_ms;
}

size_t hall_bucket(const hall *self, const char *text)
{
    /* Salted, so that nobody can choose whose bucket to share. */
    taas_rng mixer = {.state = self->hash_salt};
    for (; *text; text++)
        mixer.state = taas_rng_next(&mixer) ^ (unsigned char)*text;
    return (size_t)(taas_rng_next(&mixer) % HALL_BUCKETS);
}

database *hall_database(hall *self)
{
    if (sqlite3_get_autocommit(self->db.connection))
        database_begin(&self->db, DATABASE_WRITE);
    return &self->db;
}

static void commit(hall *self)
{
    const bool has_work = !sqlite3_get_autocommit(self->db.connection) || self->db.failure;
    taas_error error;
    const bool saved = has_work ? database_check(&self->db, &error) : self->is_saving;
    if (saved != self->is_saving)
        arcade_log("%s %s", saved ? "Saving again." : "Play goes on, but is not being saved.",
                   saved ? "" : error.text);
    self->is_saving = saved;
}

static void store_and_tell(hall *self)
{
    for (room *each = LIST_FIRST(&self->changed_rooms); each;
         each = LIST_NEXT(each, changed_link)) {
        running_advance(each);
        keeping_write(each);
    }
    commit(self);
    while (!LIST_EMPTY(&self->changed_rooms)) {
        room *changed = LIST_FIRST(&self->changed_rooms);
        keeping_settle(changed, self->is_saving);
        telling_changes(changed);
        room_settled(changed);
    }
    peer_flush_all(self);
}

static void before_sleep(uv_prepare_t *handle)
{
    hall *self = handle->data;
    if (self->peer_count + self->room_count > self->largest_size)
        self->largest_size = self->peer_count + self->room_count;
    /* Flushing can drop a frozen peer, which changes its room again. */
    do
        store_and_tell(self);
    while (!LIST_EMPTY(&self->changed_rooms));
}

/* glibc keeps what is freed in the middle of its heap, so the hall would stay as large as it was
 * at its busiest. */
static void shrink_after_a_crowd(hall *self)
{
    const int size = self->peer_count + self->room_count;
    if (2 * size >= self->largest_size)
        return;
    self->largest_size = size;
    sqlite3_db_release_memory(self->db.connection);
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static void sweep(uv_timer_t *handle)
{
    peer_sweep_idle(handle->data);
    shrink_after_a_crowd(handle->data);
}

static void accept_peer(uv_stream_t *listener, int status)
{
    if (status == 0)
        peer_accept(listener->data, listener);
}

static void on_terminate(uv_signal_t *handle, int number)
{
    (void)number;
    uv_stop(handle->loop);
}

static void on_lifeline(uv_poll_t *handle, int status, int events)
{
    (void)status;
    (void)events;
    uv_stop(handle->loop);
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

/* Rooms are let go of without being closed, so that they are all there after a restart. */
static void shut_down(hall *self)
{
    store_and_tell(self);
    while (!TAILQ_EMPTY(&self->rooms))
        room_free(TAILQ_FIRST(&self->rooms));
    while (!LIST_EMPTY(&self->peers))
        peer_dismiss(LIST_FIRST(&self->peers),
                     "The arcade is closing. Rooms are kept: come back with your code.");
    uv_walk(&self->loop, close_handle, NULL);
    uv_run(&self->loop, UV_RUN_DEFAULT);
}

static bool serve(server *self, int listener, int lifeline)
{
    hall *inside = &self->hall;
    uv_loop_t *loop = &inside->loop;
    if (uv_pipe_init(loop, &self->listener, 0) || uv_pipe_open(&self->listener, listener) ||
        uv_listen((uv_stream_t *)&self->listener, SOMAXCONN, accept_peer) ||
        uv_poll_init(loop, &self->lifeline, lifeline) ||
        uv_poll_start(&self->lifeline, UV_READABLE, on_lifeline) ||
        uv_signal_init(loop, &self->terminate) ||
        uv_signal_start(&self->terminate, on_terminate, SIGTERM) ||
        uv_timer_init(loop, &self->sweep) ||
        uv_timer_start(&self->sweep, sweep, SWEEP_MS, SWEEP_MS) ||
        uv_prepare_init(loop, &self->before_sleep) ||
        uv_prepare_start(&self->before_sleep, before_sleep))
        return false;
    self->listener.data = self->sweep.data = self->before_sleep.data = inside;
    keeping_restore(inside);
    uv_run(loop, UV_RUN_DEFAULT);
    shut_down(inside);
    return true;
}

int hall_run(const arcade_options *options, int listener, int lifeline)
{
    server *self = memory_zeroed(sizeof *self);
    hall *inside = &self->hall;
    inside->options = options;
    inside->is_saving = true;
    inside->hash_salt = luck_from_system().state;
    TAILQ_INIT(&inside->rooms);

    taas_error error = {"The hall's loop could not be started."};
    const bool served = keeping_open(&inside->db, options, &error) &&
                        uv_loop_init(&inside->loop) == 0 && serve(self, listener, lifeline) &&
                        uv_loop_close(&inside->loop) == 0;
    if (!served)
        arcade_log("%s", error.text);
    database_close(&inside->db);
    free(self);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
