#include "ui/lobby/company.h"

#include "base/text.h"
#include "base/words.h"
#include "ui/lobby/account.h"
#include "ui/lobby/chat.h"
#include "ui/lobby/invite.h"
#include "ui/lobby/past.h"
#include "ui/lobby/people.h"
#include "ui/present/play.h"
#include "ui/seat/seat_name.h"

/* Picked values below these are seats, or reactions. */
enum {
    PAUSE = 100,
    READ_CHAT,
    OPEN_ROOM,
    MUTE,
    COVER,
    CLAIM,
    FREE,
    REMOVE,
    KEEP,
    VOUCH /* plus a number */
};

static bool is_in_play(const visit *here)
{
    return here->info.has_started && !here->info.is_finished;
}

/* NULL for a bot, and once the room has moved on from the result on the screen. */
static const roster_entry *sitter_of(const visit *here, int seat)
{
    return here->info.has_started ? roster_at_seat(&here->people, seat) : NULL;
}

static bool may_take(const visit *here, int seat)
{
    for (int i = 0; i < here->people.count; i++)
        if (here->people.people[i].claim == seat)
            return false;
    return is_in_play(here) && here->seat == TAAS_NO_SEAT && !sitter_of(here, seat) &&
           taas_seats_have(here->sight->view.open.seated, seat);
}

int company_seat_to_take(const visit *here)
{
    for (int seat = 0; visit_self(here)->claim == TAAS_NO_SEAT && seat < here->setup.players;
         seat++)
        if (may_take(here, seat))
            return seat;
    return TAAS_NO_SEAT;
}

static void list_seats(picker *list, const visit *here)
{
    char text[FORM_TEXT];
    int watchers = 0;
    for (int seat = 0; here->info.has_started && seat < here->setup.players; seat++) {
        const roster_entry *person = sitter_of(here, seat);
        if (person && seat != here->seat)
            picker_add(list, seat, "%s", people_describe(here, person, text, sizeof text));
        else if (!person)
            picker_add(list, seat, "%s · bot", here->setup.seats[seat].name);
    }
    if (is_in_play(here) && visit_self(here)->is_host)
        picker_add(list, PAUSE, here->info.is_paused ? "Go on" : "Pause");
    else if (is_in_play(here))
        picker_add(list, PAUSE, here->info.is_paused ? "Ask to go on" : "Ask for a pause");
    picker_add(list, READ_CHAT, "Chat log");
    for (int i = 0; i < here->people.count; i++)
        watchers += here->people.people[i].is_here && here->people.people[i].seat == TAAS_NO_SEAT;
    picker_add(list, OPEN_ROOM, watchers ? "The room · %d watching" : "The room", watchers);
}

static bool holds_table_up(const visit *here, int seat)
{
    const bool is_dawdling =
        !here->setup.timer_seconds && taas_is_to_move(&here->sight->view.open, seat);
    return is_in_play(here) && !taas_seats_have(here->info.covered, seat) &&
           (is_dawdling || !taas_seats_have(here->info.present, seat));
}

/* For someone who is back without their PIN, and has come in as a watcher. */
static void list_vouching(picker *list, const visit *here)
{
    enum { MOST = 2 };
    for (int i = here->people.count - 1, listed = 0; i >= 0 && listed < MOST; i--) {
        const roster_entry *watcher = &here->people.people[i];
        if (!watcher->is_here || watcher->seat != TAAS_NO_SEAT || watcher->is_host)
            continue;
        picker_add(list, VOUCH + watcher->number, "They are back, as %s", watcher->name);
        listed++;
    }
}

static void list_deeds(picker *list, const visit *here, int seat)
{
    const roster_entry *person = sitter_of(here, seat);
    if (person && holds_table_up(here, seat))
        picker_add(list, COVER, "Let a bot play until they return");
    if (person && !person->is_here && visit_self(here)->is_host && !here->info.is_listed)
        list_vouching(list, here);
    if (person && (!person->is_here || person->is_away) && visit_self(here)->is_host &&
        is_in_play(here))
        picker_add(list, FREE, "Free the seat for a watcher");
    if (may_take(here, seat))
        picker_add(list, CLAIM, "Take this seat at the next deal");
    for (int i = 0; i < WIRE_REACTIONS; i++)
        picker_add(list, i, "\"%s\"", wire_reactions[i]);
    if (person)
        picker_add(list, MUTE, visit_is_muted(here, person->name) ? "Unmute" : "Mute");
    if (person && visit_self(here)->is_host)
        picker_add(list, REMOVE, "Remove from the room");
}

void company_cue(company *self, guest *player, table_cue *cue)
{
    const visit *here = &player->visit;
    key_line_add(&cue->standing, ACTION_CHAT, "chat");
    key_line_add(&cue->standing, ACTION_PLAYERS,
                 player->screen->is_touch ? "players" : "players/room");
    if (self->doing == COMPANY_IDLE)
        return;
    if (self->doing == COMPANY_TYPING) {
        cue->field = &player->draft;
        cue->dialog_title = "Say: ";
        return;
    }
    cue->picker = &self->picker;
    cue->dialog_title = here->setup.seats[self->seat].name;
    self->picker.count = 0;
    if (self->doing == COMPANY_PICKING_SEAT) {
        cue->dialog_title = "Players: choose one to react to";
        list_seats(&self->picker, here);
    } else if (self->doing == COMPANY_PICKING_DEED) {
        list_deeds(&self->picker, here, self->seat);
    } else {
        picker_add(&self->picker, KEEP, "No, let them stay");
        picker_add(&self->picker, REMOVE, "Yes, and never let them back in");
    }
}

static void ask_for_pause(visit *here, bool pauses)
{
    visit_send(here, "pause", "{sb}", "value", pauses);
}

/* One key does whichever of the two this player can want. */
static void swap_with_bot(visit *here)
{
    if (here->awaited && (here->seat != TAAS_NO_SEAT || company_seat_to_take(here) == TAAS_NO_SEAT))
        for (taas_cards seats = here->awaited; seats;)
            visit_send(here, "cover", "{si}", "seat", (int)taas_take_first(&seats));
    else if (company_seat_to_take(here) != TAAS_NO_SEAT || visit_self(here)->claim != TAAS_NO_SEAT)
        visit_send(here, "claim", "{si}", "seat", company_seat_to_take(here));
    else
        taas_fail(&here->said,
                  here->seat == TAAS_NO_SEAT
                      ? "No bot has a seat to give. The host can free that of someone who is away."
                      : "The table is waiting for nobody who has dropped.");
}

static void obey_deed(company *self, visit *here, int picked, bool is_sure)
{
    const roster_entry *person = sitter_of(here, self->seat);
    if (picked == MUTE && person)
        visit_toggle_mute(here, person->name);
    else if (picked == REMOVE && !is_sure)
        self->doing = COMPANY_REMOVING;
    else if (picked == REMOVE && person)
        visit_send(here, "remove", "{si}", "person", person->number);
    else if (picked == COVER || picked == CLAIM)
        visit_send(here, picked == COVER ? "cover" : "claim", "{si}", "seat", self->seat);
    else if (picked == FREE)
        visit_send(here, "free", "{si}", "seat", self->seat);
    else if (picked >= VOUCH)
        visit_send(here, "place", "{si si}", "person", picked - VOUCH, "seat", self->seat);
    else if (picked < WIRE_REACTIONS)
        visit_send(here, "react", "{si si}", "seat", self->seat, "reaction", picked);
}

static void obey_pick(company *self, visit *here, int picked)
{
    const bool is_sure = self->doing == COMPANY_REMOVING;
    const bool is_seat = self->doing == COMPANY_PICKING_SEAT;
    self->doing = COMPANY_IDLE;
    if (picked == PAUSE) {
        ask_for_pause(here, !here->info.is_paused);
    } else if (picked == READ_CHAT || picked == OPEN_ROOM) {
        self->page = picked == READ_CHAT ? COMPANY_CHAT_PAGE : COMPANY_ROOM_PAGE;
    } else if (is_seat) {
        self->seat = picked;
        self->doing = COMPANY_PICKING_DEED;
    } else {
        obey_deed(self, here, picked, is_sure);
    }
}

bool company_obey(company *self, guest *player, table_request request)
{
    const bool is_open = self->doing != COMPANY_IDLE;
    if (request.kind == REQUEST_PICKED) {
        obey_pick(self, &player->visit, request.picked);
    } else if (request_is(request, ACTION_CHAT)) {
        self->doing = COMPANY_TYPING;
        chat_start_draft(player);
    } else if (request_is(request, ACTION_PLAYERS)) {
        self->doing = is_open ? COMPANY_IDLE : COMPANY_PICKING_SEAT;
        self->picker.cursor = 0;
    } else if (request_is(request, ACTION_PAUSE)) {
        ask_for_pause(&player->visit, !player->visit.info.is_paused);
    } else if (request_is(request, ACTION_BOT)) {
        swap_with_bot(&player->visit);
    } else if (is_open &&
               (request_is(request, ACTION_CONFIRM) || request_is(request, ACTION_BACK))) {
        if (self->doing == COMPANY_TYPING && request.action == ACTION_CONFIRM)
            chat_send(player, player->draft.text);
        self->doing = COMPANY_IDLE;
    } else {
        return false;
    }
    return true;
}

/* A watcher by their whole name, or a seat by any start of its own. */
static const roster_entry *find_person(visit *here, const char *name, int *seat)
{
    for (int i = 0; i < here->people.count; i++)
        if (here->people.people[i].seat == TAAS_NO_SEAT &&
            text_same(here->people.people[i].name, name))
            return &here->people.people[i];
    if (!seat_name_find(&here->info.setup, here->seat, name, seat, &here->said))
        return NULL;
    const roster_entry *person = roster_at_seat(&here->people, *seat);
    if (!person)
        taas_fail(&here->said, "That is not another person's seat.");
    return person;
}

static bool obey_line_about_person(guest *player, const char *line, prose *answer)
{
    static const char *const deeds[] = {"mute", "cover", "free", "remove"};
    visit *here = &player->visit;
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        const char *name = words_after(line, deeds[i]);
        int seat = TAAS_NO_SEAT;
        if (!name)
            continue;
        const roster_entry *person = find_person(here, name, &seat);
        if (person && i == 0) {
            visit_toggle_mute(here, person->name);
            people_write(here, answer);
        } else if (person) {
            visit_send(here, deeds[i], "{si si}", "seat", seat, "person", person->number);
        }
        return true;
    }
    return false;
}

static bool obey_word(company *self, guest *player, const char *line, prose *answer)
{
    visit *here = &player->visit;
    const bool allows = words_equal(line, "allow hints");
    const char *name = words_after(line, "name");
    if (words_equal(line, "say") || words_equal(line, "/"))
        taas_fail(&here->said, "Type say and then your message, on one line.");
    else if (words_equal(line, "players") || words_equal(line, "who"))
        people_write(here, answer);
    else if (words_equal(line, "invite"))
        invite_write(player, answer);
    else if (words_equal(line, "tally"))
        past_write_tally(here, 0, answer);
    else if (words_equal(line, "chat") || words_equal(line, "room"))
        self->page = words_equal(line, "chat") ? COMPANY_CHAT_PAGE : COMPANY_ROOM_PAGE;
    else if (words_equal(line, "pause") || words_equal(line, "resume"))
        ask_for_pause(here, words_equal(line, "pause"));
    else if (words_equal(line, "bot"))
        swap_with_bot(here);
    else if (name && *name && !account_looks_like_pass(name))
        visit_send(here, "name", "{ss}", "name", name);
    else if (allows || words_equal(line, "forbid hints"))
        visit_send(here, "set", "{ss sb}", "what", "help", "value", allows);
    else
        return false;
    return true;
}

bool company_obey_line(company *self, guest *player, const char *line)
{
    prose answer = {0};
    const bool is_own = chat_obey_line(player, line) || obey_word(self, player, line, &answer) ||
                        obey_line_about_person(player, line, &answer);
    player->screen->presenter->announce(&answer);
    return is_own;
}

void company_write_commands(prose *text)
{
    prose_add(text, INK_PLAIN,
              "say TEXT: chat. chat: read back through it.\n"
              "players: who is here. tally: how they have done. invite: how to come in.\n"
              "mute NAME: mute or unmute them.\n"
              "name NAME: change yours.\n"
              "pause, resume: take a break, or ask the host to.\n"
              "bot: go on with a bot for whoever has dropped; or, if watching, take a bot's seat.\n"
              "room: past matches, your pass, and the host's settings.\n"
              "For the host: cover NAME for a bot to play until they return, free NAME to let a "
              "watcher have the seat, remove NAME, and allow hints or forbid hints.\n");
}
