#include "arcade/hall_messages.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/words.h"
#include "table/json_read.h"
#include "table/plausible.h"
#include "table/recap_json.h"

/* The hall cleans what it sends, but it may be another user's. */
static void read_text(const json_t *message, const char *name, char *text, size_t size)
{
    text_clean(json_read_text(message, name), text, size, (int)size);
}

static int64_t read_time(const json_t *message, const char *name)
{
    const int left = json_read_number(message, name, -1);
    return left < 0 ? TABLE_NEVER : clock_now_ms() + left;
}

static void read_saved(visit *self, const json_t *message)
{
    const bool is_saved = !json_is_false(json_object_get(message, "saved"));
    if (is_saved != self->is_saved)
        words_copy(self->said.text, sizeof self->said.text,
                   is_saved ? "This room is being saved again, with nothing lost."
                            : "You can play, but this room is not being saved.");
    self->is_saved = is_saved;
}

/* Every string in it, however deep. The nesting is bounded by jansson. */
static void clean_all(json_t *value) /* NOLINT(misc-no-recursion) */
{
    char clean[WIRE_CHAT_SIZE];
    if (json_is_string(value)) {
        text_clean(json_string_value(value), clean, sizeof clean, (int)sizeof clean);
        json_string_set(value, clean);
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        clean_all(json_array_get(value, i));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        clean_all(json_object_iter_value(at));
}

static void keep(json_t **kept, const json_t *value)
{
    json_decref(*kept);
    *kept = json_deep_copy(value);
}

static void keep_text(char **kept, const json_t *message)
{
    char text[2 * WIRE_CHAT_SIZE];
    read_text(message, "text", text, sizeof text);
    free(*kept);
    *kept = memory_copy_of(text);
}

static void on_named(visit *self, const json_t *message)
{
    read_text(message, "name", self->account.name, sizeof self->account.name);
    self->account.is_named = !json_is_false(json_object_get(message, "named"));
    json_object_set_new(self->hello, "name", json_string(self->account.name));
}

static void on_new_pass(visit *self, const json_t *message)
{
    char pass[WIRE_PASS_SIZE];
    if (!wire_parse_pass(json_read_text(message, "pass"), pass))
        return;
    memcpy(self->account.pass, pass, sizeof pass);
    self->account.has_pass = true;
    if (json_object_get(self->hello, "pass"))
        json_object_set_new(self->hello, "pass", json_string(pass));
}

static void on_passed(visit *self, const json_t *message)
{
    (void)message;
    memcpy(self->account.pass, self->account.offered, WIRE_PASS_SIZE);
    json_object_set_new(self->hello, "pass", json_string(self->account.pass));
    self->news |= NEWS_PASSED;
}

static void on_welcome(visit *self, const json_t *message)
{
    visit_account *account = &self->account;
    on_named(self, message);
    account->has_key = json_read_flag(message, "has_key");
    account->has_pass = json_read_flag(message, "has_pass");
    on_new_pass(self, message);
    read_text(message, "invite", self->invite, sizeof self->invite);
    /* A hall that has started again may have another link. With none, a page's own address stays.
     */
    self->qr = (visit_qr){.is_offered = *json_read_text(message, "link") != '\0'};
    if (self->qr.is_offered)
        read_text(message, "link", self->link, sizeof self->link);
    self->room_days = json_read_number(message, "room_days", 0);
    if (self->place != VISIT_ARRIVING && !(self->news & NEWS_PASSED))
        return;
    keep(&account->settings, json_object_get(message, "settings"));
    read_text(message, "seat_in", account->last_room, sizeof account->last_room);
    self->news |= NEWS_ACCOUNT;
    if (self->place == VISIT_ARRIVING)
        self->place = VISIT_LOBBY;
}

/* One that is not a square of a size that the standard has is dropped. */
static void on_qr(visit *self, const json_t *message)
{
    enum { MODULES_PER_VERSION = 4 };
    const json_t *rows = json_object_get(message, "rows");
    const size_t modules = json_array_size(rows);
    visit_qr read = self->qr;
    if (modules < WIRE_QR_LEAST || modules > WIRE_QR_MOST ||
        (modules - WIRE_QR_LEAST) % MODULES_PER_VERSION != 0 ||
        !wire_parse_code(json_read_text(message, "code"), read.code))
        return;
    for (size_t y = 0; y < modules; y++) {
        const char *row = json_string_value(json_array_get(rows, y));
        if (!row || strspn(row, "01") != modules || row[modules])
            return;
        read.rows[y] = 0;
        for (size_t x = 0; x < modules; x++)
            read.rows[y] |= (uint64_t)(row[x] == '1') << x;
    }
    read.modules = (int)modules;
    self->qr = read;
}

static void on_lobby(visit *self, const json_t *message)
{
    keep(&self->lobby, message);
    clean_all(self->lobby);
}

static void on_synced(visit *self, const json_t *message)
{
    (void)message;
    self->is_ahead = false;
}

/* What is left of it is sent again. */
static void on_unsaid(visit *self, const json_t *message)
{
    (void)message;
    hall_messages_forget_chat(self);
}

static void on_notice(visit *self, const json_t *message)
{
    keep_text(&self->notice, message);
}

static void on_refused(visit *self, const json_t *message)
{
    read_text(message, "text", self->said.text, sizeof self->said.text);
    if (!self->is_returning)
        return;
    if (!self->is_saved)
        words_append(self->said.text, sizeof self->said.text, " It could not be saved.");
    self->place = VISIT_LOBBY;
    self->account.last_room[0] = '\0';
    self->is_returning = false;
    self->is_saved = true;
}

static void on_bye(visit *self, const json_t *message)
{
    keep_text(&self->farewell, message);
    self->said.text[0] = '\0';
    if (visit_is_in_room(self) && !json_read_flag(message, "final"))
        taas_fail(&self->said, "Your room is %s, and your seat's PIN is %s.", self->info.code,
                  self->pin);
    if (json_read_flag(message, "final"))
        self->account.pass[0] = '\0';
    self->place = VISIT_OVER;
}

static void on_left(visit *self, const json_t *message)
{
    read_text(message, "text", self->said.text, sizeof self->said.text);
    const bool closes =
        self->info.is_fleeting && (!self->info.has_started || self->info.is_finished);
    if (*self->said.text || closes)
        self->account.last_room[0] = '\0';
    self->place = VISIT_LOBBY;
    self->is_saved = true; /* so that the next room's trouble is news */
    hall_messages_forget_chat(self);
}

static void on_list(visit *self, const json_t *message)
{
    keep(&self->answer, message);
    clean_all(self->answer);
}

/* A record or a diary, whose text is cleaned as it is parsed. */
static void on_record(visit *self, const json_t *message)
{
    keep(&self->answer, message);
}

static bool read_info(visit *self, const json_t *message, room_info *info)
{
    taas_error error;
    if (room_info_read(json_object_get(message, "room"), info, &error))
        return true;
    text_clean(error.text, self->said.text, sizeof self->said.text, (int)sizeof self->said.text);
    return false;
}

static bool is_of_setup(const taas_view *view, const table_setup *setup)
{
    return view->open.game == setup->game && view->open.players == setup->players;
}

static void on_choose(visit *self, const json_t *message)
{
    room_info info;
    if (!read_info(self, message, &info))
        return;
    self->info = info;
    roster_read(&self->people, json_object_get(message, "people"), info.setup.players);
    self->is_returning = false;
    self->is_admitted = json_read_flag(message, "admitted");
    self->place = VISIT_CHOOSING;
}

/* A mute goes by name, and follows someone who changes theirs. */
static void read_people(visit *self, const json_t *message, bool is_same_room)
{
    roster before = self->people;
    self->people = (roster){0};
    roster_read(&self->people, json_object_get(message, "people"), self->info.setup.players);
    for (int i = 0; is_same_room && i < before.count; i++) {
        const roster_entry *old = &before.people[i];
        const roster_entry *now = roster_find(&self->people, old->number);
        if (now && old->is_here && now->is_here && visit_is_muted(self, old->name) &&
            !visit_is_muted(self, now->name)) {
            visit_toggle_mute(self, old->name);
            visit_toggle_mute(self, now->name);
        }
    }
    roster_free(&before);
}

static void on_room(visit *self, const json_t *message)
{
    room_info info;
    const int seat = json_read_number(message, "seat", TAAS_NO_SEAT);
    const int64_t id = json_integer_value(json_object_get(message, "id"));
    if (!read_info(self, message, &info) || seat < TAAS_NO_SEAT || seat >= info.setup.players)
        return;
    const bool is_same_room = id == self->room_id && visit_is_in_room(self);
    if (!is_same_room)
        hall_messages_forget_chat(self);
    self->room_id = id;
    self->info = info;
    read_people(self, message, is_same_room);
    self->is_returning = false;
    self->number = json_read_number(message, "you", ROSTER_NONE);
    self->seat = seat;
    self->stands_in = json_read_flag(message, "stands_in");
    words_copy(self->account.last_room, WIRE_CODE_SIZE, info.code);
    read_text(message, "pin", self->pin, sizeof self->pin);
    self->ready = json_read_seats(json_object_get(message, "ready"));
    self->awaited = json_read_seats(json_object_get(message, "awaited"));
    self->adjourns_ms = read_time(message, "closes_ms");
    self->starts_ms = read_time(message, "starts_ms");
    read_saved(self, message);
    const bool is_at_result =
        self->place == VISIT_TABLE && self->sight->view.open.status == TAAS_MATCH_OVER;
    if (!info.has_started && !(is_same_room && is_at_result))
        self->place = VISIT_WAITING;
}

/* As far as the controls of a turn go. */
static bool is_same_turn(const taas_view *a, const taas_view *b)
{
    return a->seat == b->seat && a->open.turn == b->open.turn && a->open.phase == b->open.phase &&
           taas_view_hand(a) == taas_view_hand(b) && a->history_size == b->history_size;
}

/* Most of a view is room for events, whose pages cost nothing while they are left alone. */
static void copy_view(taas_view *to, const taas_view *from)
{
    memcpy(to, from,
           offsetof(taas_view, history) + (size_t)from->history_size * sizeof *from->history);
}

static table_draft read_draft(const json_t *message, const taas_view *view)
{
    table_draft draft;
    taas_error error;
    const bool is_sound =
        draft_from_json(json_object_get(message, "draft"), view->open.game, &draft, &error) &&
        draft_check(&draft, &view->open, view->seat, taas_view_hand(view), &error);
    return is_sound ? draft : (table_draft){0};
}

static void on_sight(visit *self, const json_t *message)
{
    table_sight *sight = self->sight;
    const int first = json_read_number(message, "first_event", 0);
    const int step = json_read_number(message, "step", 0);
    const bool was_at_table = self->place == VISIT_TABLE;
    static taas_view view; /* on the stack, all of its pages would be touched */
    copy_view(&view, &sight->view);
    if (!json_read_view(json_object_get(message, "public"), json_object_get(message, "own"), first,
                        &view) ||
        !is_of_setup(&view, &self->info.setup))
        return;
    view.open.rules = self->info.setup.rules;
    if (!plausible_view(&view))
        return;
    /* Whoever has left a result for the room is not called back to it. */
    if (self->place == VISIT_WAITING && view.open.status == TAAS_MATCH_OVER)
        return;
    const bool is_new_sitting = !was_at_table || self->match != self->info.matches ||
                                view.seat != sight->view.seat ||
                                !is_of_setup(&sight->view, &self->info.setup);
    if (is_new_sitting || step != self->step || !is_same_turn(&view, &sight->view))
        self->news |= NEWS_SIGHT;
    self->sittings += is_new_sitting;
    self->match = self->info.matches;
    self->setup = self->info.setup;
    copy_view(&sight->view, &view);
    recap_from_json(json_object_get(message, "recap"), &view.open, &sight->recap);
    sight->setup = &self->setup;
    sight->deadline = read_time(message, "deadline_ms");
    sight->draft = read_draft(message, &view);
    read_saved(self, message);
    if (json_read_flag(message, "timed_out"))
        self->news |= NEWS_TIMED_OUT;
    if (json_read_flag(message, "draft_laid"))
        self->news |= NEWS_DRAFT_LAID;
    /* A deal that began before this screen entered the room is caught up with, not acted out. */
    if (first)
        self->new_events += view.history_size - first;
    else
        self->new_events = json_read_flag(message, "new_deal") ? view.history_size : 0;
    if (self->new_events > view.history_size)
        self->new_events = 0;
    self->step = step;
    self->place = VISIT_TABLE;
}

static void forget_line(visit_chat *line)
{
    free(line->name);
    free(line->text);
    *line = (visit_chat){0};
}

void hall_messages_forget_chat(visit *self)
{
    for (int i = 0; i < WIRE_CHAT_KEPT; i++)
        forget_line(&self->chat[i]);
    self->next_line = 0;
    self->news &= ~(unsigned)NEWS_CHAT;
    memset(self->reactions, 0, sizeof self->reactions);
}

static void add_line(visit *self, const char *name, const char *text, bool is_old)
{
    visit_chat *line = &self->chat[self->chat_count++ % WIRE_CHAT_KEPT];
    forget_line(line);
    *line = (visit_chat){memory_copy_of(name), memory_copy_of(text), is_old};
    self->news |= is_old ? 0U : NEWS_CHAT;
}

/* On coming in, a screen is sent all that the room keeps, some of which it may have. */
static void on_chat(visit *self, const json_t *message)
{
    char name[SETUP_NAME_SIZE];
    char text[WIRE_CHAT_SIZE];
    const int number = json_read_number(message, "number", 0);
    const bool is_old = json_read_flag(message, "old");
    if (number < 0 || number == INT_MAX || (is_old && number < self->next_line))
        return;
    self->next_line = number + 1;
    read_text(message, "name", name, sizeof name);
    read_text(message, "text", text, sizeof text);
    if (!visit_is_muted(self, name))
        add_line(self, name, text, is_old);
}

static void on_reaction(visit *self, const json_t *message)
{
    char name[SETUP_NAME_SIZE];
    read_text(message, "name", name, sizeof name);
    const int seat = json_read_number(message, "seat", -1);
    const int sender = json_read_number(message, "from", -1);
    const int which = json_read_number(message, "reaction", -1);
    if (visit_is_muted(self, name) || seat < 0 || seat >= self->info.setup.players || which < 0 ||
        which >= WIRE_REACTIONS)
        return;
    char text[2 * SETUP_NAME_SIZE] = "";
    words_append(text, sizeof text, "%s → %s", wire_reactions[which],
                 self->info.setup.seats[seat].name);
    add_line(self, name, text, false);
    /* At the table it is shown as its sender's words. */
    if (sender >= 0 && sender < TAAS_MAX_SEATS)
        self->reactions[sender] = (visit_reaction){which, clock_now_ms()};
}

void hall_messages_take(visit *self, const json_t *message)
{
    static const struct {
        const char *type;
        void (*take)(visit *self, const json_t *message);
    } handlers[] = {
        {"sight", on_sight},       {"room", on_room},      {"chat", on_chat},
        {"reaction", on_reaction}, {"left", on_left},      {"refused", on_refused},
        {"welcome", on_welcome},   {"named", on_named},    {"rooms", on_list},
        {"leaders", on_list},      {"choose", on_choose},  {"bye", on_bye},
        {"note", on_chat},         {"synced", on_synced},  {"unsaid", on_unsaid},
        {"lobby", on_lobby},       {"notice", on_notice},  {"passed", on_passed},
        {"new_pass", on_new_pass}, {"own_rooms", on_list}, {"matches", on_list},
        {"statistics", on_list},   {"record", on_record},  {"diary", on_record},
        {"board", on_list},        {"qr", on_qr},
    };
    for (int i = 0; i < COUNT_OF(handlers); i++)
        if (strcmp(json_read_text(message, "type"), handlers[i].type) == 0)
            handlers[i].take(self, message);
}
