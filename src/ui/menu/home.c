#include <stdio.h>

#include "cards/words.h"
#include "store/history.h"
#include "table/luck.h"
#include "ui/menu/menu.h"
#include "ui/menu/statistics.h"
#include "ui/play/local.h"
#include "ui/settings.h"
#include "ui/widgets/box.h"
#include "ui/widgets/card.h"

/* The name, on four cards. */
static int draw_crest(ui *screen, rect room)
{
    static const char *const letters[TAAS_SUITS] = {"T", "A", "A", "S"};
    const card_size size = room.height >= 22 ? card_medium : card_small;
    const int rows = room.height >= 22 ? room.height / 3 + 1 : size.height + 2;
    const rect felt = {room.x, room.y, room.width, rows};
    const rect fan = box_centred(felt, TAAS_SUITS * (size.width + 1) - 1, size.height + 1);
    ui_fill(screen, felt, ON_FELT);
    for (int suit = 0; suit < TAAS_SUITS; suit++) {
        const rect place = card_at(fan.x + suit * (size.width + 1), fan.y + (suit % 3 == 0), size);
        ui_fill(screen, place, ON_CARD);
        box_draw(screen, place, BOX_LIGHT, ON_CARD, INK_FAINT);
        ui_text(screen, place.x + 1, place.y + 1, taas_suit_symbol(suit), ON_CARD,
                ink_of_suit(suit));
        ui_text(screen, place.x + size.width / 2, place.y + 2, letters[suit], ON_CARD,
                ink_of_suit(suit));
    }
    return rows;
}

static void start_game(form *menu, const taas_game *game)
{
    ui *screen = menu->screen;
    const preferences before = screen->prefs;
    table_setup *setup = &screen->prefs.usual[taas_game_index(game)];
    const bool starts = menu_new_match(screen, setup);
    settings_save(screen, &before);
    table seated;
    journal saved = {0};
    if (starts && table_open(&seated, setup, luck_from_system(), &menu->complaint)) {
        local_play(screen, &seated, &saved);
        table_close(&seated);
    }
}

/* Returns whether a match may have been played. */
static bool describe_playing(form *menu, const history_entry *unfinished)
{
    char text[FORM_TEXT] = "";
    char standing[FORM_TEXT];
    if (unfinished->id) {
        words_append(text, sizeof text, "%s, %s", unfinished->setup.game->title,
                     history_describe(unfinished, standing, sizeof standing));
        if (form_button(menu, "Continue", text, "Go back to the table just as you left it.")) {
            menu_continue(menu, unfinished->id);
            return true;
        }
    }
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const taas_game *game = taas_games[i];
        snprintf(text, sizeof text, "%d to %d players", game->min_players, game->max_players);
        if (form_button(menu, game->title, text, game->summary)) {
            start_game(menu, game);
            return true;
        }
    }
    form_gap(menu);
    if (!form_button(menu, "Matches", "", "Continue or replay any of your latest matches."))
        return false;
    menu_matches(menu->screen);
    return true;
}

void menu_home(ui *screen)
{
    form menu = {.screen = screen, .title = "taas", .draw_crest = draw_crest, .is_first = true};
    history_entry unfinished;
    history_last_unfinished(&unfinished, &menu.complaint);
    while (form_next(&menu)) {
        if (describe_playing(&menu, &unfinished) && !screen->ended) {
            /* The cursor stays on its row as Continue comes and goes above it. */
            menu.cursor -= unfinished.id != 0;
            history_last_unfinished(&unfinished, &menu.complaint);
            menu.cursor += unfinished.id != 0 || menu.cursor < 0;
            continue;
        }
        if (form_button(&menu, "Statistics", "", "Wins, streaks and trends for each player."))
            statistics_show(screen);
        if (form_button(&menu, "Settings", "", "Your name, the theme, the speed and the keys."))
            menu_settings(screen);
        if (form_button(&menu, "Quit", "", ""))
            screen->ended = true;
    }
}
