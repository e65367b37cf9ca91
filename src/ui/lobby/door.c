/* A room's door: a newcomer gives a name, and someone who has been before proves who they are. */
#include <stdio.h>

#include "base/text.h"
#include "base/words.h"
#include "ui/lobby/account.h"
#include "ui/lobby/places.h"

static int draw_company(const form *menu, rect room)
{
    const visit *here = &((const guest *)menu->context)->visit;
    prose text = {0};
    for (int i = 0; i < here->people.count; i++)
        if (here->people.people[i].is_here)
            prose_add(&text, INK_STRONG, "%s%s",
                      text.length ? ", " : "Here now: ", here->people.people[i].name);
    if (!text.length)
        prose_add(&text, INK_PLAIN,
                  here->is_admitted ? "You are the first here."
                                    : "This room is locked to newcomers.");
    const int rows = prose_height(&text, room.width - 2) > 1 ? 2 : 1;
    ui_fill(menu->screen, (rect){room.x, room.y, room.width, rows}, ON_FELT);
    prose_draw(menu->screen, &text, (rect){room.x + 1, room.y, room.width - 2, rows}, 0, ON_FELT,
               PROSE_CENTRED);
    prose_free(&text);
    return rows;
}

static void try_pass(guest *self, const char *typed)
{
    if (account_give_pass(self, typed))
        guest_join(self, self->visit.info.code);
}

static bool obey_line(const form *menu, const char *line)
{
    const bool is_pass = account_looks_like_pass(line);
    if (is_pass)
        try_pass(menu->context, line);
    return is_pass;
}

/* Asks until the hall takes a PIN or a pass, or the player gives up. Returns whether they gave up
 * by typing nothing. */
static bool ask_for_proof(guest *self, form *menu, int number, const char *request)
{
    visit *here = &self->visit;
    char typed[FORM_TEXT];
    while (form_edit(menu, request, typed, sizeof typed)) {
        if (!*typed)
            return true;
        if (account_looks_like_pass(typed))
            try_pass(self, typed);
        else
            visit_send(here, "join", "{ss si ss}", "code", here->info.code, "person", number, "pin",
                       typed);
        guest_sync(self, "One moment…");
        if (!*here->said.text || !ui_has_picture(self->screen))
            break;
        menu->complaint = here->said;
        here->said.text[0] = '\0';
    }
    return false;
}

/* The member who has that name and is not here, if a name is not enough to be taken for them. */
static int number_of_namesake(const visit *here, const char *name)
{
    for (int i = 0; i < here->people.count; i++) {
        const roster_entry *each = &here->people.people[i];
        if (each->is_guarded && !each->is_here && text_same(each->name, name))
            return each->number;
    }
    return ROSTER_NONE;
}

/* Returns whether they have a name to come in by, and have not come in as somebody else. */
static bool take_name(guest *self, form *menu)
{
    visit *here = &self->visit;
    char request[FORM_TEXT + 96];
    char name[FORM_TEXT];
    if (here->account.is_named || self->screen->is_scripted)
        return true;
    words_copy(request, sizeof request, "What is your name?");
    if (!self->screen->is_page)
        words_append(request, sizeof request,
                     " Enter alone keeps \"%s\". If you have a pass, type that.",
                     here->account.name);
    if (!form_edit(menu, request, name, sizeof name))
        return false;
    if (account_looks_like_pass(name)) {
        try_pass(self, name);
        return false;
    }
    if (!*name)
        words_copy(name, sizeof name, here->account.name);
    const int namesake = number_of_namesake(here, name);
    snprintf(request, sizeof request, "Were you %s here? Type your PIN or pass. %s", name,
             self->screen->is_touch ? "If not, leave this empty."
                                    : "Enter alone comes in without.");
    if (namesake != ROSTER_NONE && !ask_for_proof(self, menu, namesake, request))
        return false;
    visit_send(here, "name", "{ss}", "name", name);
    return true;
}

static bool is_missed(const roster_entry *member)
{
    return !member->is_here && member->seat != TAAS_NO_SEAT;
}

/* Returns how many rows that was. */
static int describe_members(guest *self, form *menu, bool are_missed)
{
    enum { MOST = 24 };
    const visit *here = &self->visit;
    const char *help =
        are_missed && here->is_admitted && here->info.has_started && !here->info.is_listed
            ? "If this is you, choose it and type your PIN. Lost it? Come in, and "
              "the host can give you your seat."
            : "If this is you, choose it and type your PIN.";
    int listed = 0;
    for (int i = 0; i < here->people.count && listed < MOST; i++) {
        const roster_entry *member = &here->people.people[i];
        if (is_missed(member) != are_missed || !member->is_guarded)
            continue;
        listed++;
        if (form_button(menu, member->name, member->is_here ? "here" : "away", help))
            ask_for_proof(self, menu, member->number, "Type the seat's PIN.");
    }
    return listed;
}

static void describe_ways_in(guest *self, form *menu)
{
    visit *here = &self->visit;
    const bool is_in_play = here->info.has_started && !here->info.is_finished;
    char typed[FORM_TEXT];
    if (here->is_admitted &&
        form_button(menu, "Come in as", here->account.name,
                    is_in_play ? "Watch this match and chat, and play in the next."
                               : "Sit down for the next match.") &&
        take_name(self, menu))
        visit_send(here, "join", "{ss sb}", "code", here->info.code, "new", true);
    if (here->is_admitted &&
        form_button(menu, "Watch", "", "Chat, and see only the cards that are face up.") &&
        take_name(self, menu))
        visit_send(here, "join", "{ss sb}", "code", here->info.code, "watch", true);
    if (form_button(menu, "I have a pass", "",
                    here->is_admitted ? "Be the same player as before."
                                      : "If you have been in this room, your pass lets you in. If "
                                        "not, ask its host to unlock it.") &&
        guest_ask(menu, "Type your pass.", typed))
        try_pass(self, typed);
}

void places_door(guest *self)
{
    visit *here = &self->visit;
    char title[64];
    snprintf(title, sizeof title, "%s · room %s%s", here->info.setup.game->title, here->info.code,
             here->is_admitted ? "" : " · locked");
    form menu = {.screen = self->screen,
                 .title = title,
                 .draw_crest = draw_company,
                 .obey_line = obey_line,
                 .context = self};
    for (bool is_first = true; guest_form_next(self, &menu); is_first = false) {
        const int missed = describe_members(self, &menu, true);
        describe_ways_in(self, &menu);
        form_gap(&menu);
        describe_members(self, &menu, false);
        /* A name tells a newcomer from someone who is back, so that is asked at once. */
        if (is_first && here->is_admitted && !here->account.is_named && !self->screen->is_scripted)
            form_choose(&menu, missed);
    }
    if (here->place == VISIT_CHOOSING)
        here->place = VISIT_LOBBY;
}
