/* A room between matches. The host changes it by asking the hall; the others look on. */
#include <stdio.h>

#include "base/clock.h"
#include "base/words.h"
#include "ui/lobby/guide.h"
#include "ui/lobby/invite.h"
#include "ui/lobby/people.h"
#include "ui/lobby/places.h"
#include "ui/lobby/room_rows.h"
#include "ui/menu/menu.h"

static void describe_start(guest *self, form *menu)
{
    visit *here = &self->visit;
    const roster_entry *host = roster_host(&here->people);
    const bool is_host = visit_self(here)->is_host;
    const int64_t now = clock_now_ms();
    char value[FORM_TEXT] = "";
    if (here->starts_ms != TABLE_NEVER && here->starts_ms > now && ui_has_picture(self->screen)) {
        words_append(value, sizeof value, "in %d s", clock_seconds_left(now, here->starts_ms));
        menu->wake_ms = clock_next_second(now, here->starts_ms);
    } else if (here->starts_ms != TABLE_NEVER) {
        words_append(value, sizeof value, "within a minute");
    } else if (!is_host && !visit_self(here)->is_ready) {
        words_append(value, sizeof value, "I am ready");
    } else if (!is_host && host) {
        words_append(value, sizeof value, "when %s says so", host->name);
    }
    if (form_button(menu, "Start", value,
                    is_host
                        ? "Deal. Open seats go, or get a bot if the game needs them."
                        : "The host deals, or a countdown starts once all the guests are ready."))
        visit_send(here, is_host ? "start" : "ready", NULL);
    if (is_host && here->ready && here->starts_ms != TABLE_NEVER &&
        form_button(menu, "Not yet", "", "The others are ready. Stop the countdown."))
        visit_send(here, "not_yet", NULL);
}

static void describe_game(visit *here, form *menu)
{
    const taas_game *game = here->info.setup.game;
    int chosen = taas_game_index(game);
    if (form_choice(menu, "Game", game->title, game->summary, &chosen, TAAS_GAME_COUNT))
        visit_send(here, "set", "{ss ss}", "what", "game", "value", taas_games[chosen]->name);
}

static void describe_seat(guest *self, form *menu, int seat)
{
    visit *here = &self->visit;
    const roster_entry *person = roster_at_seat(&here->people, seat);
    const setup_seat *sitter = &here->info.setup.seats[seat];
    char label[32];
    snprintf(label, sizeof label, "Seat %d", seat + 1);
    if (person) {
        people_describe_row(self, menu, label, person);
        return;
    }
    /* Open, and then each level of bot. */
    int kind = taas_seats_have(here->info.open, seat) ? 0 : 1 + (int)sitter->level;
    char value[FORM_TEXT + 16] = "open";
    if (kind)
        snprintf(value, sizeof value, "%s bot, %s", taas_level_names[sitter->level], sitter->name);
    if (form_choice(menu, label, value, "Open for a friend, or a bot's.", &kind, TAAS_LEVELS + 1))
        visit_send(here, "set", "{ss si ss}", "what", "seat", "seat", seat, "value",
                   kind ? taas_level_names[kind - 1] : "open");
}

static void describe_level(visit *here, form *menu)
{
    const table_setup *setup = &here->info.setup;
    const unsigned all = (1U << setup->players) - 1;
    taas_cards bots = all & ~(unsigned)(setup_people(setup) | here->info.open);
    taas_level level = TAAS_MEDIUM;
    if (!menu_describe_level(menu, setup, (taas_seats)bots, &level))
        return;
    while (bots)
        visit_send(here, "set", "{ss si ss}", "what", "seat", "seat", (int)taas_take_first(&bots),
                   "value", taas_level_names[level]);
}

static void describe_table(guest *self, form *menu)
{
    visit *here = &self->visit;
    table_setup wanted = here->info.setup;
    describe_game(here, menu);
    if (menu_describe_players(menu, &wanted))
        visit_send(here, "set", "{ss si}", "what", "players", "value", wanted.players);
    for (int seat = 0; seat < here->info.setup.players; seat++)
        describe_seat(self, menu, seat);
    people_describe_unseated(self, menu);
    describe_level(here, menu);
}

static void describe_rules(guest *self, form *menu)
{
    visit *here = &self->visit;
    table_setup wanted = here->info.setup;
    char rules[TAAS_RULES_TEXT];
    if (menu_describe_rules(menu, &wanted))
        visit_send(here, "set", "{ss ss}", "what", "rules", "value",
                   taas_rules_format(wanted.game, wanted.rules, rules));
    if (form_button(menu, "How to play", "", "The rules, as they are set in this room."))
        guide_show_rules(self->screen, wanted.game, wanted.rules);
    form_shortcut(menu, ACTION_HELP);
}

static bool confirm_leaving(form *menu)
{
    return guest_confirm_leaving(menu->context);
}

void places_waiting_room(guest *self)
{
    const visit *here = &self->visit;
    char title[64];
    form menu = {.screen = self->screen,
                 .title = title,
                 .draw_crest = room_rows_draw_board,
                 .draw_aside = invite_draw_aside,
                 .obey_line = room_rows_obey_line,
                 .lets_go = confirm_leaving,
                 .context = self};
    while (guest_form_next(self, &menu) && invite_fetch_qr(self)) {
        invite_tell(self);
        snprintf(title, sizeof title, "%s · room %s", here->info.setup.game->title,
                 here->info.code);
        describe_start(self, &menu);
        room_rows_describe_chat(self, &menu);
        invite_describe_qr(self, &menu);
        form_gap(&menu);
        describe_table(self, &menu);
        form_gap(&menu);
        room_rows_describe_memory(self, &menu);
        form_gap(&menu);
        describe_rules(self, &menu);
        form_gap(&menu);
        room_rows_describe_options(self, &menu);
    }
    if (here->place == VISIT_WAITING && !self->screen->ended && !self->screen->interrupted)
        guest_leave(self);
}
