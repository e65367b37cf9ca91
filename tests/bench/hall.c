/* The hall alone, with every seat a connection that makes random legal moves. */
#include <sys/epoll.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/load.h"
#include "table/json_read.h"

typedef struct seat {
    caller link;
    load_move *table;
    int step;
    double due_ms; /* 0 for never */
    char move[32];
} seat;

static void take_sight(seat *self, const json_t *sight, taas_rng *rng)
{
    static taas_view view;
    const int step = json_read_number(sight, "step", 0);
    if (step == self->step)
        return;
    self->step = step;
    load_arrived(self->table);
    const json_t *own = json_object_get(sight, "own");
    const int turn = json_read_number(json_object_get(sight, "public"), "turn", -1);
    self->move[0] = '\0';
    self->due_ms = turn < 0 || turn == json_read_number(own, "seat", -1) ? load_next_move_ms() : 0;
    if (self->due_ms <= 0 || turn < 0)
        return;
    taas_move moves[TAAS_MAX_MOVES];
    char text[TAAS_MOVE_TEXT];
    assert_true(json_read_view(json_object_get(sight, "public"), own, 0, &view));
    const taas_move move = moves[taas_rng_below(rng, taas_legal(&view, moves))];
    words_copy(self->move, sizeof self->move, taas_move_format(view.open.game, move, text));
}

static void read_from(seat *self, taas_rng *rng)
{
    assert_true(wire_buffer_fill(&self->link.in, self->link.socket));
    for (const char *line = NULL; (line = wire_buffer_line(&self->link.in));) {
        json_t *message = json_loads(line, 0, NULL);
        if (strcmp(json_read_text(message, "type"), "sight") == 0)
            take_sight(self, message, rng);
        json_decref(message);
    }
}

static void act(seat *self)
{
    self->due_ms = 0;
    if (!*self->move) {
        caller_send(&self->link, "{'type':'ready'}");
        return;
    }
    load_sent(self->table);
    caller_send(&self->link, "{'type':'move','step':%d,'move':'%s'}", self->step, self->move);
}

static void sit_down(seat *seats, int count, load_move *tables, int events)
{
    char code[WIRE_CODE_SIZE] = "";
    for (int i = 0; i < count; i++) {
        seat *self = &seats[i];
        self->table = &tables[i / LOAD_TABLE];
        caller_greet(&self->link, "player");
        if (i % LOAD_TABLE == 0)
            caller_send(&self->link, "{'type':'create','game':'%s'}",
                        taas_games[i / LOAD_TABLE % TAAS_GAME_COUNT]->name);
        else
            caller_send(&self->link, "{'type':'join','code':'%s'}", code);
        words_copy(
            code, sizeof code,
            json_read_text(json_object_get(caller_await(&self->link, "room"), "room"), "code"));
        epoll_ctl(events, EPOLL_CTL_ADD, self->link.socket,
                  &(struct epoll_event){EPOLLIN, {.ptr = self}});
    }
}

static void measure(int count)
{
    seat *seats = memory_zeroed((size_t)count * sizeof *seats);
    load_move *tables = memory_zeroed((size_t)count * sizeof *tables);
    taas_rng rng = {.state = 1};
    load_begin("");
    const int events = epoll_create1(EPOLL_CLOEXEC);
    sit_down(seats, count, tables, events);
    load_start_measuring();
    int started = 0;
    for (const double end = load_now_ms() + LOAD_SECONDS * 1e3; load_now_ms() < end;) {
        struct epoll_event ready[256];
        if (started < count)
            caller_send(&seats[started].link, "{'type':'start'}");
        started += started < count ? LOAD_TABLE : 0;
        for (int i = epoll_wait(events, ready, COUNT_OF(ready), 1) - 1; i >= 0; i--)
            read_from(ready[i].data.ptr, &rng);
        const double now = load_now_ms();
        for (int i = 0; i < count; i++)
            if (seats[i].due_ms > 0 && seats[i].due_ms <= now)
                act(&seats[i]);
    }
    load_report("seats in the hall", count);
    arcade_stop();
    for (int i = 0; i < count; i++)
        caller_close(&seats[i].link);
    close(events);
    free(seats);
    free(tables);
}

int main(void)
{
    measure(1000);
    measure(10000);
    return 0;
}
