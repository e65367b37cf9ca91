/* The lobby, and its ways into a room. */
#include <stdio.h>

#include "base/words.h"
#include "table/json_read.h"
#include "ui/lobby/account.h"
#include "ui/lobby/guide.h"
#include "ui/lobby/past.h"
#include "ui/lobby/places.h"
#include "ui/menu/learning.h"
#include "ui/menu/menu.h"

static void choose_way(guest *self, const taas_game *game)
{
    form menu = {.screen = self->screen, .title = game->title};
    table_setup solo = {.timer_seconds = 60};
    int level = TAAS_MEDIUM;
    while (guest_form_next(self, &menu)) {
        if (form_button(&menu, "New room", "",
                        "A private room that lasts, with an invite to send to your friends.") &&
            account_ensure_name(self, &menu))
            visit_send(&self->visit, "create", "{ss}", "game", game->name);
        if (form_button(&menu, "Quick match", "",
                        "Play whoever comes in the next 15 seconds. Bots fill the rest.") &&
            account_ensure_name(self, &menu))
            visit_send(&self->visit, "quick", "{ss}", "game", game->name);
        form_gap(&menu);
        if (form_button(&menu, "Solo", "", "Start at once, against three bots."))
            visit_send(&self->visit, "solo", "{ss ss ss}", "game", game->name, "level",
                       taas_level_names[level], "timer",
                       setup_timer_names[setup_timer_index(&solo)]);
        form_choice(&menu, "Solo bots", taas_level_names[level], "How well they play.", &level,
                    TAAS_LEVELS);
        menu_describe_timer(&menu, "Solo timer", &solo, true);
        form_gap(&menu);
        if (form_button(&menu, "Rules", "", game->summary))
            guide_show_rules(self->screen, game, (taas_rules){0});
        form_shortcut(&menu, ACTION_HELP);
    }
}

static void describe_room(guest *self, form *menu, const json_t *described, bool is_own)
{
    room_info info;
    taas_error error;
    if (!room_info_read(described, &info, &error))
        return;
    char label[32];
    char day[32];
    char value[FORM_TEXT] = "";
    const int crowd = json_read_number(described, "crowd", 0);
    snprintf(label, sizeof label, "%s %s", info.code, info.setup.game->title);
    if (is_own && crowd)
        words_append(value, sizeof value, "%d here: ", crowd);
    else if (is_own)
        words_append(value, sizeof value,
                     "%s: ", past_describe_day(described, "visited", day, sizeof day));
    else
        words_append(value, sizeof value, "%s:", room_info_stage(&info));
    words_append(value, sizeof value, "%s", json_read_text(described, "names"));
    for (int seat = 0, named = 0; !is_own && seat < info.setup.players; seat++)
        if (taas_seats_have(info.present, seat))
            words_append(value, sizeof value, "%s %s", named++ ? "," : "",
                         info.setup.seats[seat].name);
    if (form_button(menu, label, value,
                    info.has_started ? "Watch it, or return to your seat." : "Take a seat."))
        guest_join(self, info.code);
}

static void list_rooms(guest *self, bool are_own)
{
    const char *type = are_own ? "own_rooms" : "rooms";
    form menu = {.screen = self->screen, .title = are_own ? "Your rooms" : "Open rooms"};
    guest_fetch(self, type, NULL);
    while (guest_form_next(self, &menu)) {
        const json_t *listed = json_object_get(visit_answer(&self->visit, type), "list");
        const char *none = are_own ? "You are in no room yet." : "No room is open just now.";
        for (size_t i = 0; i < json_array_size(listed); i++)
            describe_room(self, &menu, json_array_get(listed, i), are_own);
        if (form_button(&menu, "Look again", "", json_array_size(listed) ? "" : none))
            visit_send(&self->visit, type, NULL);
    }
}

static void describe_ways_in(guest *self, form *menu)
{
    const char *last_room = self->visit.account.last_room;
    char text[FORM_TEXT];
    if (*last_room &&
        form_button(menu, "Return", last_room, "Go back to the room that you were last in."))
        guest_join(self, last_room);
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const taas_game *game = taas_games[i];
        if (menu_describe_game(menu, game))
            choose_way(self, game);
    }
    if (form_button(menu, "Join by code", "", "Type the 5 letters that a friend has sent you.") &&
        guest_ask(menu, "Type the room's code.", text))
        guest_join(self, text);
    if (form_button(menu, "Open rooms", "", "Join a listed room, or watch one."))
        list_rooms(self, false);
    if (form_button(menu, "Leaderboard", "", "Everyone's rating, from their places among people."))
        past_show_leaders(self);
    if (form_button(menu, "Rules", "", "How each game is played."))
        guide_show_all_rules(self->screen);
    form_shortcut(menu, ACTION_HELP);
}

static void show_own(guest *self)
{
    form menu = {.screen = self->screen, .title = self->visit.account.name};
    while (guest_form_next(self, &menu)) {
        if (form_button(&menu, "Rooms", "", "Those that you have been in, and who is there now."))
            list_rooms(self, true);
        if (form_button(&menu, "Matches", "", "Replay or review your latest matches."))
            past_show_matches(self);
        if (form_button(&menu, "Statistics", "", "Your rating, and how you have done."))
            past_show_statistics(self);
        account_describe_settings(self, &menu);
    }
}

/* The news, under the name on its cards if there is room for both. */
static int draw_board(const form *menu, rect room)
{
    enum { FORM_ROWS = 19 + TAAS_GAME_COUNT, LEAST_FORM_ROWS = 7, USUAL_ROWS = 5 };
    const guest *self = menu->context;
    prose news = {0};
    guide_write_news(&self->visit, &news);
    const int wanted = prose_height(&news, room.width - 2);
    const int spare = room.height - LEAST_FORM_ROWS;
    const int most = spare < USUAL_ROWS ? spare : USUAL_ROWS + (spare - USUAL_ROWS) / 2;
    const int rows = wanted < most ? wanted : most;
    const bool has_crest = room.height - rows - FORM_ROWS >= room.height / 3;
    const int top = has_crest ? menu_draw_crest(menu, room) - 1 : 0;
    ui_fill(menu->screen, (rect){room.x, room.y + top, room.width, rows}, ON_FELT);
    prose_draw(menu->screen, &news, (rect){room.x + 1, room.y + top, room.width - 2, rows}, 0,
               ON_FELT, PROSE_CENTRED);
    prose_free(&news);
    return top + rows;
}

static void announce_news(const guest *self)
{
    prose news = {0};
    guide_write_news(&self->visit, &news);
    self->screen->presenter->announce(&news);
}

static bool obey_line(const form *menu, const char *line)
{
    prose more = {0};
    if (words_equal(line, "help"))
        prose_add(&more, INK_PLAIN, "Besides the list, who says who is on.");
    menu->screen->presenter->announce(&more);
    if (words_equal(line, "who"))
        announce_news(menu->context);
    return words_equal(line, "who");
}

void places_lobby(guest *self)
{
    form menu = {.screen = self->screen,
                 .title = "taas arcade",
                 .context = self,
                 .obey_line = obey_line,
                 .draw_crest = draw_board,
                 .is_first = true};
    learning_today today = learning_look_at_today(self->screen, !*self->visit.account.last_room);
    announce_news(self);
    while (guest_form_next(self, &menu)) {
        describe_ways_in(self, &menu);
        if (learning_describe(&menu, &today))
            today = learning_look_at_today(self->screen, !*self->visit.account.last_room);
        account_describe_name(self, &menu);
        account_describe_pass(self, &menu);
        if (self->visit.news & NEWS_PASSED)
            today = learning_look_at_today(self->screen, false);
        self->visit.news &= ~(unsigned)NEWS_PASSED;
        if (form_button(&menu, "You", "rooms, matches, settings",
                        "They follow your key or your pass."))
            show_own(self);
        if (form_button(&menu, "Privacy", "what is logged",
                        "Your name, address and key are logged, and never a hand or chat."))
            guide_show_privacy(self);
        menu_describe_ascii(&menu);
        menu_describe_theme(&menu);
        if (form_button(&menu, "Quit", "", ""))
            ui_quit(self->screen);
    }
}
