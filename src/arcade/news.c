#include "arcade/news.h"

#include <stdlib.h>
#include <string.h>

#include "cards/words.h"
#include "table/clock.h"
#include "table/json_read.h"
#include "table/memory.h"

static int64_t read_time(const json_t *message, const char *name)
{
    const int left = json_read_number(message, name, -1);
    return left < 0 ? TABLE_NEVER : clock_now_ms() + left;
}

static void on_named(visit *self, const json_t *message)
{
    words_copy(self->name, sizeof self->name, json_read_text(message, "name"));
    json_object_set_new(self->hello, "name", json_string(self->name));
}

static void on_welcome(visit *self, const json_t *message)
{
    on_named(self, message);
    self->has_key = json_read_flag(message, "has_key");
    words_copy(self->invite, sizeof self->invite, json_read_text(message, "invite"));
    if (self->place != VISIT_ARRIVING)
        return;
    self->place = VISIT_LOBBY;
    words_copy(self->seat_in, sizeof self->seat_in, json_read_text(message, "seat_in"));
}

static void on_refused(visit *self, const json_t *message)
{
    taas_fail(&self->said, "%s", json_read_text(message, "text"));
    if (self->is_returning)
        self->place = VISIT_LOBBY;
    self->is_returning = false;
}

static void on_bye(visit *self, const json_t *message)
{
    taas_fail(&self->said, "%s", json_read_text(message, "text"));
    if (self->place == VISIT_WAITING || self->place == VISIT_TABLE)
        words_append(self->said.text, sizeof self->said.text, "\nYour room is %s%s%s.",
                     self->card.code, self->seat >= 0 ? ", and your seat's PIN is " : "",
                     self->seat >= 0 ? self->seat_pin : "");
    self->place = VISIT_OVER;
}

static void on_left(visit *self, const json_t *message)
{
    taas_fail(&self->said, "%s", json_read_text(message, "text"));
    const bool keeps_seat = !*self->said.text && self->place == VISIT_TABLE && self->seat >= 0;
    if (!keeps_seat && strcmp(self->seat_in, self->card.code) == 0)
        self->seat_in[0] = '\0';
    self->place = VISIT_LOBBY;
    news_forget_chat(self);
}

static void on_list(visit *self, const json_t *message)
{
    json_decref(self->list);
    self->list = json_incref(json_object_get(message, "list"));
}

static void on_choose(visit *self, const json_t *message)
{
    if (room_card_read(json_object_get(message, "room"), &self->card, &self->said))
        self->place = VISIT_CHOOSING;
}

static void on_room(visit *self, const json_t *message)
{
    room_card card;
    if (!room_card_read(json_object_get(message, "room"), &card, &self->said))
        return;
    self->card = card;
    self->is_returning = false;
    self->seat = json_read_number(message, "seat", TAAS_NO_SEAT);
    if (self->seat >= 0) {
        words_copy(self->seat_in, sizeof self->seat_in, card.code);
        words_copy(self->seat_pin, sizeof self->seat_pin, json_read_text(message, "pin"));
        self->seat_number = self->seat;
    }
    self->ready = json_read_seats(json_object_get(message, "ready"));
    self->awaited = json_read_seats(json_object_get(message, "awaited"));
    self->closes_ms = read_time(message, "closes_ms");
    self->starts_ms = read_time(message, "starts_ms");
    if (!card.has_started)
        self->place = VISIT_WAITING;
}

static void on_sight(visit *self, const json_t *message)
{
    table_sight *sight = self->sight;
    const int first = json_read_number(message, "first_event", 0);
    const int step = json_read_number(message, "step", 0);
    const bool was_at_table = self->place == VISIT_TABLE;
    if (!json_read_view(json_object_get(message, "public"), json_object_get(message, "own"), first,
                        &sight->view))
        return;
    sight->setup = &self->card.setup;
    sight->view.open.rules = self->card.setup.rules;
    sight->deadline = read_time(message, "deadline_ms");
    self->is_saved = json_read_flag(message, "saved");
    if (step != self->step || !was_at_table)
        self->news |= NEWS_SIGHT;
    if (json_read_flag(message, "timed_out"))
        self->news |= NEWS_TIMED_OUT;
    /* A whole history is a deal to catch up with, not something that has just happened. */
    self->new_events = first ? self->new_events + sight->view.history_size - first : 0;
    self->step = step;
    self->place = VISIT_TABLE;
}

static void forget_line(visit_chat *line)
{
    free(line->name);
    free(line->text);
    *line = (visit_chat){0};
}

void news_forget_chat(visit *self)
{
    for (int i = 0; i < VISIT_CHAT_LINES; i++)
        forget_line(&self->chat[i]);
    memset(self->reactions, 0, sizeof self->reactions);
}

static void add_line(visit *self, const char *name, const char *text)
{
    forget_line(&self->chat[0]);
    memmove(self->chat, self->chat + 1, sizeof self->chat - sizeof self->chat[0]);
    self->chat[VISIT_CHAT_LINES - 1] = (visit_chat){memory_copy_of(name), memory_copy_of(text)};
    self->chat_count++;
    self->news |= NEWS_CHAT;
}

static void on_chat(visit *self, const json_t *message)
{
    if (!visit_is_muted(self, json_read_text(message, "name")))
        add_line(self, json_read_text(message, "name"), json_read_text(message, "text"));
}

static void on_reaction(visit *self, const json_t *message)
{
    const char *name = json_read_text(message, "name");
    const int seat = json_read_number(message, "seat", -1);
    const int which = json_read_number(message, "reaction", -1);
    if (visit_is_muted(self, name) || seat < 0 || seat >= self->card.setup.players || which < 0 ||
        which >= WIRE_REACTIONS)
        return;
    char text[2 * SETUP_NAME_SIZE] = "";
    words_append(text, sizeof text, "%s → %s", wire_reactions[which],
                 self->card.setup.seats[seat].name);
    add_line(self, name, text);
    self->reactions[seat] = (visit_reaction){which, clock_now_ms()};
}

void news_take(visit *self, const json_t *message)
{
    static const struct {
        const char *type;
        void (*take)(visit *self, const json_t *message);
    } handlers[] = {
        {"sight", on_sight},       {"room", on_room},     {"chat", on_chat},
        {"reaction", on_reaction}, {"left", on_left},     {"refused", on_refused},
        {"welcome", on_welcome},   {"named", on_named},   {"rooms", on_list},
        {"leaders", on_list},      {"choose", on_choose}, {"bye", on_bye},
    };
    for (int i = 0; i < COUNT_OF(handlers); i++)
        if (strcmp(json_read_text(message, "type"), handlers[i].type) == 0)
            handlers[i].take(self, message);
}
