#include "ui/lobby/places.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/words.h"
#include "term/browser.h"
#include "term/waiting.h"
#include "ui/lobby/chat.h"
#include "ui/lobby/keeper.h"
#include "ui/settings.h"

static void take_settings(guest *self)
{
    ui *screen = self->screen;
    preferences *prefs = &screen->prefs;
    const preferences before = *prefs;
    settings_load_from_json(screen, self->visit.account.settings);
    prefs->plain = before.plain;
    prefs->ascii = (prefs->ascii && !screen->is_page) || self->wishes.is_ascii;
    prefs->theme = self->wishes.has_theme ? before.theme : prefs->theme;
    memcpy(&self->kept, prefs, sizeof self->kept);
    if (ui_has_picture(screen) && prefs->ascii != before.ascii)
        term_use_ascii(prefs->ascii);
    if (ui_has_picture(screen) && prefs->mouse != before.mouse)
        term_use_mouse(prefs->mouse);
}

/* A page keeps the room and the pass, and with them comes back to the same seat. */
static void tell_page(const guest *self)
{
    const visit *here = &self->visit;
    const bool has_room = visit_is_in_room(here) || here->place == VISIT_CHOOSING;
    if (self->screen->is_page && self->has_arrived && here->place != VISIT_OVER)
        browser_tell(has_room ? here->info.code : "", here->account.pass, visit_has_turn(here));
}

/* Whoever followed a link and finds a menu in place of the room must not miss why. */
static void explain_lobby(guest *self)
{
    char *why = self->visit.said.text;
    if (!self->screen->is_touch || !*why)
        return;
    ui_tell(self->screen, "%s", why);
    why[0] = '\0';
}

static void take_news(guest *self)
{
    visit *here = &self->visit;
    ui *screen = self->screen;
    const visit_place place = here->place;
    const int sittings = here->sittings;
    const int lines = here->chat_count;
    const bool had_the_turn = guest_is_missing_turn(self);
    visit_pump(here);
    if (here->news & NEWS_ACCOUNT)
        take_settings(self);
    here->news &= ~(unsigned)NEWS_ACCOUNT;
    tell_page(self);
    if (here->place == VISIT_LOBBY && place != VISIT_LOBBY)
        explain_lobby(self);
    if (here->notice)
        ui_tell(screen, "The operator says: %s", here->notice);
    free(here->notice);
    here->notice = NULL;
    chat_announce(self, here->chat_count - lines);
    screen->interrupted |= here->place != place || here->sittings != sittings;
    guest_warn_of_turn(self);
    if (guest_is_missing_turn(self) && !had_the_turn)
        screen->presenter->announce_verbatim(screen->nudge);
}

static void listen_to_hall(void *context, bool key_was_pressed)
{
    guest *self = context;
    /* A key is meant for what was on the screen, so news waits for the next turn of the loop. */
    if (key_was_pressed)
        visit_note_key(&self->visit);
    else
        take_news(self);
    self->screen->companion.fd = self->visit.socket;
    self->screen->companion.alarm_ms = self->visit.retry_ms;
}

static bool lets_quit(void *context)
{
    return guest_confirm_leaving(context);
}

/* Only the hash is kept, so this is a guest's last chance to see it. */
static void part_with_pass(guest *self)
{
    const visit_account *account = &self->visit.account;
    ui *screen = self->screen;
    if (!screen->is_page && !account->has_key && !self->visit.stands_in && *account->pass &&
        (account->is_named || *account->last_room || *screen->parting))
        words_append(screen->parting, sizeof screen->parting,
                     "%sYour pass is %s. Give it next time to be %s again, from any device.",
                     *screen->parting ? "\n" : "", account->pass, account->name);
}

static void arrive(guest *self, const char *code)
{
    const visit_account *account = &self->visit.account;
    char remembered[WIRE_PASS_SIZE];
    words_copy(remembered, sizeof remembered, account->pass);
    if (*code)
        guest_join(self, code);
    guest_sync(self, "Connecting…");
    self->has_arrived = !self->screen->ended;
    tell_page(self);
    if (self->visit.place == VISIT_LOBBY)
        explain_lobby(self);
    if (*remembered && strcmp(remembered, account->pass) != 0)
        ui_tell(self->screen, "This browser's pass no longer works, so you are a new guest. If you "
                              "have a newer one, give it under Pass.");
}

/* A page that is reloaded or changes network is back within moments. Its seat is held that long, so
 * that no bot makes its move and nobody is told of a drop. */
static void hold_seat(guest *self)
{
    enum { GRACE_MS = 8000 };
    visit *here = &self->visit;
    const int64_t until = clock_now_ms() + GRACE_MS;
    while (here->place == VISIT_TABLE && here->seat != TAAS_NO_SEAT && here->socket >= 0 &&
           !here->info.is_finished && clock_now_ms() < until) {
        waiting_sleep(until, false, here->socket);
        visit_pump(here);
    }
}

void places_run(guest *self, const char *code)
{
    ui *screen = self->screen;
    self->wishes = (struct guest_wishes){.is_ascii = screen->prefs.ascii,
                                         .has_theme = screen->prefs.theme != THEME_FELT};
    memcpy(&self->kept, &screen->prefs, sizeof self->kept);
    screen->companion =
        (ui_companion){listen_to_hall, lets_quit, self, self->visit.socket, TABLE_NEVER};
    screen->keeper = &keeper_in_hall;
    arrive(self, code);
    while (!screen->ended && self->visit.place != VISIT_OVER) {
        screen->interrupted = false;
        switch (self->visit.place) {
        case VISIT_LOBBY:
            places_lobby(self);
            break;
        case VISIT_CHOOSING:
            places_door(self);
            break;
        case VISIT_WAITING:
            places_waiting_room(self);
            break;
        case VISIT_TABLE:
            places_table(self);
            break;
        default:
            guest_wait(self, "Connecting…");
            break;
        }
    }
    /* Quitting is leaving, which frees a seat that a dropped link would keep. */
    if (visit_is_in_room(&self->visit) && screen->was_quit)
        visit_send(&self->visit, "leave", NULL);
    else if (screen->is_page)
        hold_seat(self);
    part_with_pass(self);
}
