#include "soak/visitor.h"

#include <poll.h>

#include <taas/bots.h>

#include "base/clock.h"
#include "soak/monkey.h"
#include "table/json_read.h"

enum { PACE_MS = 120 };

void visitor_hang_up(visitor *self)
{
    if (self->is_connected)
        caller_close(&self->link);
    self->is_connected = self->is_frozen = false;
}

static void take_room(visitor *self, crowd *all, const json_t *message)
{
    const json_t *room = json_object_get(message, "room");
    const int seat = json_read_number(message, "seat", TAAS_NO_SEAT);
    if (seat >= 0) {
        self->ticket.seat = seat;
        words_copy(self->ticket.code, sizeof self->ticket.code, json_read_text(room, "code"));
        words_copy(self->ticket.pin, sizeof self->ticket.pin, json_read_text(message, "pin"));
    }
    if (seat >= 0 && self->place == VISITOR_IN_LOBBY) {
        ANY_OF(&all->rng, all->tickets) = self->ticket;
        all->done[CROWD_JOINS]++;
    }
    self->place = json_read_flag(room, "started") ? VISITOR_AT_TABLE : VISITOR_WAITING;
}

static void take_sight(visitor *self, crowd *all, const json_t *sight)
{
    static taas_view view;
    taas_move moves[TAAS_MAX_MOVES];
    char text[TAAS_MOVE_TEXT];
    assert_true(
        json_read_view(json_object_get(sight, "public"), json_object_get(sight, "own"), 0, &view));
    for (int seat = 0; seat < view.open.players && view.open.status == TAAS_PLAYING; seat++)
        assert_true(seat == view.seat || !(view.hands[seat] | view.piles[seat][0]));
    self->answer[0] = '\0';
    if (view.seat >= 0 && view.open.status != TAAS_PLAYING)
        words_copy(self->answer, sizeof self->answer, "{'type':'ready'}");
    if (!taas_is_to_move(&view.open, view.seat))
        return;
    const taas_move move = moves[taas_rng_below(&all->rng, taas_legal(&view, moves))];
    words_append(self->answer, sizeof self->answer, "{'type':'move','step':%d,'move':'%s'}",
                 json_read_number(sight, "step", 0), taas_move_format(view.open.game, move, text));
}

static void take_message(visitor *self, crowd *all, const json_t *message)
{
    const char *type = json_read_text(message, "type");
    assert_string_not_equal(type, "");
    if (strcmp(type, "room") == 0)
        take_room(self, all, message);
    else if (strcmp(type, "sight") == 0)
        take_sight(self, all, message);
    else if (strcmp(type, "left") == 0)
        self->place = VISITOR_IN_LOBBY;
}

static bool read_all(visitor *self, crowd *all)
{
    while (poll(&(struct pollfd){.fd = self->link.socket, .events = POLLIN}, 1, 0) > 0) {
        if (!wire_buffer_fill(&self->link.in, self->link.socket))
            return false;
        for (const char *line = NULL; (line = wire_buffer_line(&self->link.in));) {
            json_t *message = json_loads(line, 0, NULL);
            take_message(self, all, message);
            json_decref(message);
        }
    }
    return true;
}

static void claim_seat(const visitor *self, const crowd_ticket *ticket)
{
    caller_send(&self->link, "{'type':'join','code':'%s','seat':%d,'pin':'%s'}", ticket->code,
                ticket->seat, ticket->pin);
}

static void arrive(visitor *self, crowd *all)
{
    const char *key = NULL;
    crowd_any_key(all, &key);
    const char *name = monkey_text(&all->rng);
    caller_connect(&self->link);
    caller_send(&self->link,
                "{'type':'hello','version':%d,'name':'%s','address':'127.0.0.%d','key':'%s'}",
                WIRE_VERSION, name, 2 + taas_rng_below(&all->rng, 200), key);
    self->is_connected = true;
    self->place = VISITOR_IN_LOBBY;
    self->answer[0] = '\0';
    all->done[CROWD_CALLERS]++;
    if (taas_rng_percent(&all->rng, 75))
        claim_seat(self, &self->ticket);
}

static void find_a_room(const visitor *self, crowd *all)
{
    const crowd_ticket *heard = &ANY_OF(&all->rng, all->tickets);
    const char *game = ANY_OF(&all->rng, taas_games)->name;
    const int roll = taas_rng_below(&all->rng, 100);
    if (roll < 20)
        caller_send(&self->link, "{'type':'%s','game':'%s'}", roll < 10 ? "create" : "quick", game);
    else if (roll < 24)
        caller_send(&self->link, "{'type':'solo','game':'%s','level':'%s'}", game,
                    ANY_OF(&all->rng, taas_level_names));
    else if (roll < 28)
        claim_seat(self, heard);
    else if (roll < 90)
        caller_send(&self->link, "{'type':'join','code':'%s','%s':true}", heard->code,
                    roll < 31 ? "watch" : "new");
    else
        caller_send(&self->link, "{'type':'%s'}", roll < 95 ? "rooms" : "leaders");
}

/* Whether or not it is the host, and whatever the room is doing. */
static void meddle(const visitor *self, crowd *all)
{
    static const char *const requests[] = {
        "'type':'start'",
        "'type':'start'",
        "'type':'set','what':'seat','value':'hard'",
        "'type':'set','what':'seat','value':'easy'",
        "'type':'set','what':'seat','value':'open'",
        "'type':'set','what':'players','value':3",
        "'type':'set','what':'players','value':8",
        "'type':'set','what':'rules','value':'target=50,finish=elimination'",
        "'type':'set','what':'rules','value':'bhabhi'",
        "'type':'set','what':'timer','value':'15'",
        "'type':'set','what':'waits','value':true",
        "'type':'set','what':'waits','value':false",
        "'type':'set','what':'help','value':true",
        "'type':'set','what':'game','value':'donkey'",
        "'type':'set','what':'game','value':'dhumbal'",
        "'type':'set','what':'game','value':'jutpatti'",
        "'type':'set','what':'game','value':'kitti'",
        "'type':'set','what':'listed','value':true",
        "'type':'pause','value':true",
        "'type':'pause','value':false",
        "'type':'pause','value':false",
        "'type':'sit_out','value':true",
        "'type':'sit_out','value':false",
        "'type':'place','person':1",
        "'type':'claim'",
        "'type':'gather'",
        "'type':'new_tally'",
        "'type':'matches'",
        "'type':'record'",
        "'type':'cover'",
        "'type':'cover'",
        "'type':'remove'",
        "'type':'react','reaction':2",
        "'type':'chat','text':'well played'",
        "'type':'name','name':'Ravi'",
    };
    const int seat = taas_rng_below(&all->rng, 5);
    caller_send(&self->link, "{%s,'seat':%d}", ANY_OF(&all->rng, requests), seat);
}

static void flood(const visitor *self, crowd *all)
{
    all->done[CROWD_FLOODS]++;
    if (taas_rng_percent(&all->rng, 30))
        caller_send(&self->link, "{'type':'chat','text':'%012000d'}", 0);
    for (int i = 0; i < 250; i++)
        caller_send(&self->link, "{'type':'%s'}", i % 2 ? "rooms" : "ready");
}

static void act(visitor *self, crowd *all)
{
    const int roll = taas_rng_below(&all->rng, 2000);
    if (roll < 6) {
        all->done[CROWD_DROPS]++;
        visitor_hang_up(self);
    } else if (roll < 8) {
        self->is_frozen = true;
        self->due_ms = crowd_freeze(all);
    } else if (roll < 9) {
        flood(self, all);
    } else if (roll < 12) {
        caller_send(&self->link, "{'type':'leave'}");
    } else if (self->place == VISITOR_IN_LOBBY) {
        find_a_room(self, all);
    } else if (roll < (self->place == VISITOR_WAITING ? 800 : 60)) {
        meddle(self, all);
    } else if (*self->answer) {
        all->done[CROWD_MOVES] += strstr(self->answer, "'move'") != NULL;
        caller_send(&self->link, "%s", self->answer);
        self->answer[0] = '\0';
    }
}

void visitor_live(visitor *self, crowd *all)
{
    const bool is_due = clock_now_ms() >= self->due_ms;
    self->is_frozen &= !is_due;
    if (self->is_connected && !self->is_frozen && !read_all(self, all))
        visitor_hang_up(self);
    if (!is_due)
        return;
    self->due_ms = crowd_soon(all, PACE_MS);
    if (self->is_connected)
        act(self, all);
    else
        arrive(self, all);
}
