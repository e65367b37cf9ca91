#include <stdio.h>

#include "table/luck.h"
#include "ui/menu/menu.h"
#include "ui/play/local.h"
#include "ui/widgets/box.h"
#include "ui/widgets/card.h"

/* The name, on four cards. */
static int draw_crest(ui *screen, rect room)
{
    static const char *const letters[TAAS_SUITS] = {"T", "A", "A", "S"};
    const card_size size = room.height >= 22 ? card_medium : card_small;
    const int rows = room.height >= 22 ? room.height * 2 / 5 : size.height + 2;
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

static void describe_game(form *menu, const taas_game *game)
{
    ui *screen = menu->screen;
    char players[32];
    snprintf(players, sizeof players, "%d to %d players", game->min_players, game->max_players);
    if (!form_button(menu, game->title, players, game->summary))
        return;
    table_setup *setup = &screen->prefs.usual[taas_game_index(game)];
    table seated;
    if (menu_new_match(screen, setup) &&
        table_open(&seated, setup, luck_from_system(), &menu->complaint)) {
        local_play(screen, &seated);
        table_close(&seated);
    }
}

void menu_home(ui *screen)
{
    form menu = {.screen = screen, .title = "taas", .draw_crest = draw_crest, .is_first = true};
    while (form_next(&menu)) {
        for (int i = 0; i < TAAS_GAME_COUNT; i++)
            describe_game(&menu, taas_games[i]);
        form_gap(&menu);
        if (form_button(&menu, "Quit", "", ""))
            screen->ended = true;
    }
}
