#include "bench/players.h"

#include <math.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/memory.h"

enum { RECENT_ROW = LOAD_HEIGHT - 3, KEY_LINE = LOAD_HEIGHT - 1 };

typedef struct player {
    void *client;
    load_move *move;
    bool awaits_move;
    char recent[1024];
    double *due_ms; /* 0 for never; kept together, since all are searched for the next */
    const char *keys;
    bool is_moving;
} player;

static const load_door *door;

static void look(player *self)
{
    static const struct {
        const char *offer, *keys;
        bool is_move;
    } choices[] = {
        {"c call", "xcy", true},
        {"Enter play", LOAD_END LOAD_ENTER, true},
        {"Enter throw", LOAD_END LOAD_ENTER, true},
        {"Enter pick", LOAD_HOME LOAD_ENTER, true},
        {"Enter next", "x" LOAD_ENTER, false},
        {"r rematch", "xr", false},
    };
    const char *recent = door->text_of(self->client, RECENT_ROW, 1);
    if (strcmp(self->recent, recent) != 0) {
        words_copy(self->recent, sizeof self->recent, recent);
        if (self->awaits_move)
            load_arrived(self->move);
        self->awaits_move = false;
    }
    const char *offers = door->text_of(self->client, KEY_LINE, 1);
    for (int i = 0; i < COUNT_OF(choices) && !self->awaits_move; i++) {
        if (!strstr(offers, choices[i].offer))
            continue;
        *self->due_ms = *self->due_ms > 0 ? *self->due_ms : load_next_move_ms();
        self->keys = choices[i].keys;
        self->is_moving = choices[i].is_move;
        return;
    }
    *self->due_ms = 0;
}

static void read_from(player *self)
{
    if (door->read(self->client))
        look(self);
}

static void act(player *players, int index)
{
    player *self = &players[index];
    const int first = index / LOAD_TABLE * LOAD_TABLE;
    *self->due_ms = 0;
    for (int i = first; self->is_moving && i < first + LOAD_TABLE; i++)
        players[i].awaits_move = true;
    if (self->is_moving)
        load_sent(self->move);
    door->type(self->client, self->keys);
    read_from(self); /* writing may have taken bytes off the socket */
}

static void serve(int events, int timeout_ms)
{
    struct epoll_event ready[256];
    for (int i = epoll_wait(events, ready, COUNT_OF(ready), timeout_ms) - 1; i >= 0; i--)
        read_from(ready[i].data.ptr);
}

static void sit_down(player *players, int count, int events)
{
    static const char *const names[LOAD_TABLE] = {"player1", "player2", "player3", "player4"};
    char code[WIRE_CODE_SIZE] = "";
    for (int i = 0; i < count; i++) {
        player *self = &players[i];
        self->client = door->come_in(names[i % LOAD_TABLE], i % LOAD_TABLE ? code : "");
        if (i % LOAD_TABLE == 0)
            door->type(self->client, i / LOAD_TABLE % 2 ? LOAD_DOWN LOAD_ENTER LOAD_ENTER
                                                        : LOAD_ENTER LOAD_ENTER);
        if (i % LOAD_TABLE == 0 && door->give_name)
            door->give_name(self->client, names[0]);
        door->wait_for(self->client, "Chat log");
        const char *text = door->text_of(self->client, 0, LOAD_HEIGHT);
        words_copy(code, sizeof code, strstr(text, "room ") + strlen("room "));
        epoll_ctl(events, EPOLL_CTL_ADD, door->socket_of(self->client),
                  &(struct epoll_event){EPOLLIN, {.ptr = self}});
        serve(events, 0);
    }
}

/* Makes the moves that are due, and returns when the next is, or `latest_ms` if that is sooner. */
static double act_when_due(player *players, const double *due_ms, int count, double latest_ms)
{
    const double now = load_now_ms();
    for (int i = 0; i < count; i++) {
        if (due_ms[i] > 0 && due_ms[i] <= now)
            act(players, i);
        if (due_ms[i] > 0 && due_ms[i] < latest_ms)
            latest_ms = due_ms[i];
    }
    return latest_ms;
}

static void play(player *players, const double *due_ms, int count, int events)
{
    enum { START_EVERY_MS = 8, LONGEST_WAIT_MS = 100 }; /* no move falls due sooner than this */
    const double start = load_now_ms();
    for (int started = 0; load_now_ms() < start + LOAD_SECONDS * 1e3;) {
        if (started * LOAD_TABLE < count && load_now_ms() > start + started * START_EVERY_MS)
            door->type(players[(size_t)started++ * LOAD_TABLE].client, LOAD_ENTER);
        const double latest = started * LOAD_TABLE < count ? start + started * START_EVERY_MS
                                                           : load_now_ms() + LONGEST_WAIT_MS;
        const double next = act_when_due(players, due_ms, count, latest);
        do
            serve(events, (int)fmax(0, ceil(next - load_now_ms())));
        while (load_now_ms() < next);
    }
}

static void measure(int count)
{
    player *players = memory_zeroed((size_t)count * sizeof *players);
    load_move *moves = memory_zeroed((size_t)count * sizeof *moves);
    double *due_ms = memory_zeroed((size_t)count * sizeof *due_ms);
    for (int i = 0; i < count; i++)
        players[i] = (player){.move = &moves[i / LOAD_TABLE], .due_ms = &due_ms[i], .keys = ""};
    load_begin(door->flags);
    const int events = epoll_create1(EPOLL_CLOEXEC);
    sit_down(players, count, events);
    load_start_measuring();
    play(players, due_ms, count, events);
    load_report(door->players, count);
    arcade_stop();
    for (int i = 0; i < count; i++)
        door->leave(players[i].client);
    close(events);
    free(players);
    free(moves);
    free(due_ms);
}

int players_run(const load_door *chosen, const int *usual, int usual_count, const char *argument)
{
    enum { MOST_PLAYERS = 10000 };
    uint64_t players = 0;
    door = chosen;
    if (!argument) {
        for (int i = 0; i < usual_count; i++)
            measure(usual[i]);
    } else if (words_number(argument, MOST_PLAYERS, &players) && players > 0 &&
               players % LOAD_TABLE == 0) {
        measure((int)players);
    } else {
        fprintf(stderr, "The number of players must be a multiple of %d, up to %d.\n", LOAD_TABLE,
                MOST_PLAYERS);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
