#include "ui/lobby/room_rows.h"

#include <stdio.h>

#include "base/words.h"
#include "ui/lobby/account.h"
#include "ui/lobby/chat.h"
#include "ui/lobby/invite.h"
#include "ui/lobby/past.h"
#include "ui/lobby/people.h"
#include "ui/menu/menu.h"

int room_rows_draw_board(const form *menu, rect room)
{
    enum { CHAT_ROWS = 3, FORM_ROWS = 9, LEAST_ROWS = 3, GAPS_AND_HELP = 10 };
    const guest *self = menu->context;
    prose invite = {0};
    prose chat = {0};
    invite_write(self, &invite);
    menu->screen->controls.offers_link = visit_self(&self->visit)->is_host;
    chat_write(self, CHAT_RECENT, CHAT_RECENT, &chat);
    /* In a low window the chat gives way first, down to its last line, and then the rest. */
    const int most = room.height - FORM_ROWS > LEAST_ROWS ? room.height - FORM_ROWS : LEAST_ROWS;
    const int least_chat = chat.length ? 1 : 0;
    const int wanted = prose_height(&invite, room.width - 2);
    const int key_rows = wanted < most - least_chat ? wanted : most - least_chat;
    const int spare = room.height - key_rows - menu->row_count - GAPS_AND_HELP;
    const int usual_chat =
        spare > CHAT_ROWS ? (spare < CHAT_RECENT ? spare : CHAT_RECENT) : CHAT_ROWS;
    const int chat_rows =
        least_chat * (most - key_rows < usual_chat ? most - key_rows : usual_chat);
    const rect place = {room.x, room.y + key_rows, room.width, chat_rows};
    ui_fill(menu->screen, (rect){room.x, room.y, room.width, key_rows}, ON_FELT);
    ui_fill(menu->screen, place, ON_BAR);
    prose_draw(menu->screen, &invite, (rect){room.x + 1, room.y, room.width - 2, key_rows}, 0,
               ON_FELT, PROSE_CENTRED);
    prose_draw_tail(menu->screen, &chat, (rect){place.x + 1, place.y, place.width - 2, chat_rows},
                    ON_BAR, PROSE_LEFT);
    ui_add_target(menu->screen, place, ACTION_LOG, 0);
    prose_free(&invite);
    prose_free(&chat);
    return key_rows + chat_rows;
}

bool room_rows_obey_line(const form *menu, const char *line)
{
    guest *self = menu->context;
    prose text = {0};
    if (words_equal(line, "who"))
        people_write(&self->visit, &text);
    else if (words_equal(line, "invite"))
        invite_write(self, &text);
    else if (words_equal(line, "help"))
        prose_add(&text, INK_PLAIN, "Besides the list: say TEXT to chat, who, and invite.");
    else
        return chat_obey_line(self, line);
    self->screen->presenter->announce(&text);
    return !words_equal(line, "help");
}

static void say_something(guest *self, form *menu)
{
    const bool was_waiting = self->visit.place == VISIT_WAITING;
    chat_start_draft(self);
    if (form_type(menu, "Type a message.", &self->draft))
        chat_send(self, self->draft.text);
    self->is_typing = was_waiting && self->visit.place == VISIT_TABLE;
}

void room_rows_describe_chat(guest *self, form *menu)
{
    const bool speaks = form_button(menu, "Say", "", "Chat with the room.");
    form_shortcut(menu, ACTION_CHAT);
    if (speaks)
        say_something(self, menu);
    const bool reads = form_button(menu, "Chat log", "", "Scroll back through what has been said.");
    form_shortcut(menu, ACTION_LOG);
    if (reads && chat_show(self))
        form_choose(menu, menu->cursor - 1);
}

void room_rows_describe_memory(guest *self, form *menu)
{
    prose tally = {0};
    past_write_brief_tally(&self->visit, &tally);
    const bool shows_tally = form_button(menu, "Tally", tally.length ? tally.text : "",
                                         "How often each has come first in this room, and last.");
    prose_free(&tally);
    if (shows_tally)
        past_show_tally(self);
    if (form_button(menu, "Past matches", "", "Replay or review what has been played here."))
        past_show_matches(self);
    account_describe_name(self, menu);
}

static void describe_switch(visit *here, form *menu, const char *what, const char *label,
                            bool is_on, const char *const *names, const char *help)
{
    int chosen = is_on;
    if (form_choice(menu, label, names[chosen], help, &chosen, 2))
        visit_send(here, "set", "{ss sb}", "what", what, "value", chosen);
}

void room_rows_describe_options(guest *self, form *menu)
{
    static const char *const drops[] = {"a bot plays", "all wait"};
    static const char *const answers[] = {"no", "yes"};
    visit *here = &self->visit;
    const room_info *info = &here->info;
    table_setup wanted = info->setup;
    if (menu_describe_timer(menu, "Timer", &wanted, !info->is_listed || !wanted.timer_seconds))
        visit_send(here, "set", "{ss ss}", "what", "timer", "value",
                   setup_timer_names[setup_timer_index(&wanted)]);
    describe_switch(here, menu, "waits", "If one drops", info->waits_for_dropped, drops,
                    "Everyone waits a minute and the match is then adjourned, or a bot plays their "
                    "seat until they are back.");
    describe_switch(here, menu, "help", "Hints", info->allows_help, answers,
                    "Whether everyone may have hints, and the memory of the cards.");
    describe_switch(here, menu, "listed", "Listed", info->is_listed, answers,
                    "Whether anyone can find the room, or only those with its code.");
    describe_switch(here, menu, "locked", "Locked", info->is_locked, answers,
                    "A locked room lets in only those who have been in it before.");
    if (visit_self(here)->is_host &&
        form_button(menu, "New code", "", "The old invite stops working. Everyone here stays.") &&
        form_confirm(self->screen, "Give the room a new code?", "Keep the old", "New code",
                     "The invites that you have sent will stop working."))
        visit_send(here, "new_code", NULL);
    form_gap(menu);
    account_describe_pass(self, menu);
    account_describe_settings(self, menu);
}

/* Returns whether that takes the player back to the table. */
static bool describe_match(guest *self, form *menu)
{
    visit *here = &self->visit;
    if (form_button(menu, "To the table", "", "The match goes on while you are here."))
        return true;
    if (!here->info.has_started || here->info.is_finished || !visit_self(here)->is_host ||
        !form_button(menu, "End the match", "",
                     "Stop here, and bring everyone back to the room.") ||
        !form_confirm(self->screen, "End the match?", "Play on", "End it",
                      "It cannot be taken up again, and it counts for nobody. To take a break, "
                      "pause instead."))
        return false;
    visit_send(here, "end", NULL);
    return true;
}

void room_rows_show(guest *self)
{
    const visit *here = &self->visit;
    char title[64];
    form menu = {.screen = self->screen,
                 .title = title,
                 .draw_crest = room_rows_draw_board,
                 .obey_line = room_rows_obey_line,
                 .context = self};
    while (guest_form_next(self, &menu) && !describe_match(self, &menu)) {
        snprintf(title, sizeof title, "Room %s", here->info.code);
        room_rows_describe_chat(self, &menu);
        invite_describe_qr(self, &menu);
        form_gap(&menu);
        for (int i = 0; i < here->people.count; i++)
            if (here->people.people[i].seat != TAAS_NO_SEAT)
                people_describe_row(self, &menu, "Playing", &here->people.people[i]);
        people_describe_unseated(self, &menu);
        form_gap(&menu);
        room_rows_describe_memory(self, &menu);
        form_gap(&menu);
        room_rows_describe_options(self, &menu);
    }
}
