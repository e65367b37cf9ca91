#include "ui/lobby/guest.h"

#include <string.h>

#include "base/clock.h"
#include "base/words.h"
#include "term/waiting.h"
#include "ui/settings.h"

enum { QUICK_MS = 300 };

void guest_wait(guest *self, const char *doing)
{
    ui *screen = self->screen;
    screen->ended |= screen->presenter->wait_for_news(screen, doing).action == ACTION_QUIT;
}

/* A script means what it says. */
bool guest_confirm_leaving(guest *self)
{
    const visit *here = &self->visit;
    char help[128] = "";
    if (!visit_is_in_room(here) || self->screen->is_scripted || self->is_asked_to_leave)
        return true;
    if (here->info.has_started && !here->info.is_finished && here->seat != TAAS_NO_SEAT)
        words_append(help, sizeof help, "Your seat is kept, and so is the match.");
    else if (!here->info.is_fleeting)
        words_append(help, sizeof help, "The room is kept, and its code works for %d days.",
                     here->room_days);
    self->is_asked_to_leave = true;
    const bool leaves = form_confirm(self->screen, "Leave the room?", "Stay", "Leave", help);
    self->is_asked_to_leave = false;
    return leaves;
}

void guest_leave(guest *self)
{
    visit_send(&self->visit, "leave", NULL);
    while (!self->screen->ended && self->visit.socket >= 0 && visit_is_in_room(&self->visit))
        guest_wait(self, "Leaving…");
}

const json_t *guest_fetch(guest *self, const char *type, json_t *fields)
{
    visit *here = &self->visit;
    const ui *screen = self->screen;
    visit_ask(here, type, fields);
    guest_sync(self, "One moment…");
    return screen->interrupted ? NULL : visit_answer(here, type);
}

/* A script is asked nothing that it was not written for. */
void guest_join(guest *self, const char *code)
{
    visit_send(&self->visit, "join", "{ss sb}", "code", code, "knock", !self->screen->is_scripted);
}

void guest_keep_settings(guest *self)
{
    json_t **settings = &self->visit.account.settings;
    /* `kept` is copied byte for byte, so even the padding is the same. */
    if (memcmp((const char *)&self->kept, (const char *)&self->screen->prefs, sizeof self->kept) ==
        0)
        return;
    if (!json_is_object(*settings)) {
        json_decref(*settings);
        *settings = json_object();
    }
    settings_save_to_json(self->screen, &self->kept, *settings);
    memcpy(&self->kept, &self->screen->prefs, sizeof self->kept);
    visit_send(&self->visit, "settings", "{sO}", "settings", *settings);
}

bool guest_is_missing_turn(const guest *self)
{
    return self->is_aside && visit_has_turn(&self->visit);
}

void guest_warn_of_turn(guest *self)
{
    if (!guest_is_missing_turn(self))
        return;
    ui_nudge(self->screen, "It is your turn: go back to the table.");
    self->screen->nudge_until = TABLE_NEVER; /* a key takes it down */
}

void guest_sync(guest *self, const char *doing)
{
    visit *here = &self->visit;
    if (here->is_ahead)
        visit_send(here, "sync", NULL);
    /* The hall is nearly always quick, and a frame about waiting would only flicker and eat keys.
     */
    const int64_t patient_until = clock_now_ms() + QUICK_MS;
    while (here->is_ahead && here->socket >= 0) {
        if (clock_now_ms() < patient_until) {
            waiting_sleep(patient_until, false, here->socket);
            self->screen->companion.attend(self, false);
        } else if (self->screen->ended) {
            return;
        } else {
            guest_wait(self, doing);
        }
    }
}

bool guest_form_next(guest *self, form *menu)
{
    guest_keep_settings(self);
    /* A picture is put right when the answer comes, but a line stays said, and the next may have
     * been typed already. */
    if (!ui_has_picture(self->screen))
        guest_sync(self, "");
    guest_warn_of_turn(self);
    const bool goes_on = form_next(menu);
    if (goes_on && *self->visit.said.text) {
        menu->complaint = self->visit.said;
        self->visit.said.text[0] = '\0';
    }
    return goes_on;
}

bool guest_ask(form *menu, const char *request, char text[FORM_TEXT])
{
    return form_edit(menu, request, text, FORM_TEXT) && *text;
}
