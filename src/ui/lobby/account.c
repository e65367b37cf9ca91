#include "ui/lobby/account.h"

#include <string.h>

#include "ui/menu/menu.h"

bool account_looks_like_pass(const char *typed)
{
    char pass[WIRE_PASS_SIZE];
    const char *first = strchr(typed, '-');
    const bool has_groups = first && first - typed == 4 && strrchr(typed, '-') - first == 5;
    /* Many a name has twelve letters, but few have a digit too. */
    return wire_parse_pass(typed, pass) && (has_groups || strpbrk(typed, "0123456789"));
}

/* False if they back out. */
static bool asks_to_link(guest *self, bool *links)
{
    form menu = {.screen = self->screen, .title = "Is this device yours?"};
    while (guest_form_next(self, &menu)) {
        *links = form_button(&menu, "Yes, link its key", "",
                             "From now on its SSH key alone makes you that player. What you have "
                             "played with it counts for them.");
        if (form_button(&menu, "No, just this once", "", "Its key stays somebody else's.") ||
            *links)
            return true;
    }
    return false;
}

bool account_give_pass(guest *self, const char *typed)
{
    visit *here = &self->visit;
    bool links = false;
    if (!wire_parse_pass(typed, here->account.offered))
        return taas_fail(&here->said, "A pass is %d letters and digits, in three groups.",
                         WIRE_PASS_LENGTH);
    if (here->account.has_key && !asks_to_link(self, &links))
        return false;
    here->news &= ~(unsigned)NEWS_PASSED;
    here->said.text[0] = '\0';
    visit_send(here, "pass", "{ss sb}", "pass", here->account.offered, "link", links);
    guest_sync(self, "One moment…");
    if (!(here->news & NEWS_PASSED))
        return false;
    prose text = {0};
    prose_add(&text, INK_PLAIN, "Welcome back, %s.", here->account.name);
    self->screen->presenter->announce(&text);
    return true;
}

static void take_name(guest *self, form *menu, const char *typed)
{
    if (account_looks_like_pass(typed))
        taas_fail(&menu->complaint, "That looks like a pass. Give it under Pass, in the lobby.");
    else
        visit_send(&self->visit, "name", "{ss}", "name", typed);
}

bool account_ensure_name(guest *self, form *menu)
{
    char typed[FORM_TEXT];
    if (!self->screen->is_page || self->visit.account.is_named)
        return true;
    if (!form_edit(menu, "What is your name?", typed, sizeof typed))
        return false;
    if (*typed)
        take_name(self, menu, typed);
    return !account_looks_like_pass(typed);
}

void account_describe_name(guest *self, form *menu)
{
    const visit *here = &self->visit;
    const char *name = visit_is_in_room(here) ? visit_self(here)->name : here->account.name;
    char typed[FORM_TEXT];
    if (form_button(menu, "Name", name, "What others see. It goes with your key or your pass.") &&
        guest_ask(menu, "Type a name.", typed))
        take_name(self, menu, typed);
}

static const char *describe_pass(const visit_account *account)
{
    if (*account->pass)
        return account->pass;
    return account->has_pass ? "made earlier" : "none yet";
}

static void show_pass(guest *self)
{
    visit *here = &self->visit;
    const visit_account *account = &here->account;
    form menu = {.screen = self->screen, .title = "Your pass"};
    while (guest_form_next(self, &menu)) {
        char typed[FORM_TEXT];
        if (!visit_is_in_room(here) &&
            form_button(&menu, "I have a pass", "",
                        "Type it to be the same player as before, with your name, settings, rooms "
                        "and rating.") &&
            guest_ask(&menu, "Type your pass.", typed) && account_give_pass(self, typed))
            return;
        form_button(&menu, "Yours", describe_pass(account),
                    "Write it down, and keep it to yourself: it makes anyone you. The arcade "
                    "cannot show it again.");
        if (form_button(&menu, "Make a new one", "",
                        "For another device, or if yours is lost. The old one stops working.") &&
            (!account->has_pass || form_confirm(self->screen, "Replace your pass?", "Keep the old",
                                                "Replace it", "The old one will stop working.")))
            visit_send(here, "new_pass", NULL);
        if (account->has_pass &&
            form_button(&menu, "Unlink keys", "",
                        "If someone has seen your pass: make a new one, and do this too.") &&
            form_confirm(self->screen, "Unlink other keys?", "Keep them", "Unlink them",
                         "Other devices that were linked with a pass will need it again."))
            visit_send(here, "unlink", NULL);
    }
}

void account_describe_pass(guest *self, form *menu)
{
    if (visit_is_in_room(&self->visit))
        form_button(menu, "PIN", self->visit.pin,
                    "It gets your seat back, if you have no key or pass to hand.");
    if (visit_is_in_room(&self->visit) && self->visit.stands_in)
        return;
    if (form_button(menu, "Pass", describe_pass(&self->visit.account),
                    "It makes you the same player from any device. Been here before? Give yours."))
        show_pass(self);
}

void account_describe_settings(guest *self, form *menu)
{
    if (!form_button(menu, "Settings", "", "The theme, your hand's order and the keys."))
        return;
    form settings = {.screen = self->screen, .title = "Settings"};
    while (guest_form_next(self, &settings))
        menu_describe_hosted_settings(&settings);
}
