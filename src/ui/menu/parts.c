/* What the menus at home and in the arcade have in common. */
#include <stdio.h>

#include "term/glyphs.h"
#include "term/term.h"
#include "ui/menu/menu.h"
#include "ui/widgets/box.h"
#include "ui/widgets/card.h"

/* The name, on four cards, unless the rows need the room. */
int menu_draw_crest(const form *menu, rect room)
{
    enum { LEAST_ROOM = 18, ROOMY = 22, GAPS_AND_HELP = 5 };
    if (room.height < LEAST_ROOM)
        return 0;
    ui *screen = menu->screen;
    static const char *const letters[TAAS_SUITS] = {"T", "A", "A", "S"};
    const int spare = room.height - menu->row_count - GAPS_AND_HELP;
    const bool is_large = room.height >= ROOMY && spare > room.height / 3;
    const card_size size = is_large ? card_medium : card_small;
    const int rows = is_large ? room.height / 3 : size.height + 1;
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
    return rows + (spare > rows); /* a blank row, unless it would push the last one out of sight */
}

bool menu_describe_game(form *menu, const taas_game *game)
{
    char players[32];
    snprintf(players, sizeof players, "%d to %d players", game->min_players, game->max_players);
    return form_button(menu, game->title, players, game->summary);
}

bool menu_describe_players(form *menu, table_setup *setup)
{
    const taas_game *game = setup->game;
    char value[16];
    int chosen = setup->players - game->min_players;
    snprintf(value, sizeof value, "%d", setup->players);
    return form_choice(menu, "Players", value, "How many sit at the table, bots included.", &chosen,
                       game->max_players - game->min_players + 1) &&
           setup_resize(setup, game->min_players + chosen, &menu->complaint);
}

bool menu_describe_level(form *menu, const table_setup *setup, taas_seats seats, taas_level *level)
{
    if (!seats)
        return false;
    int chosen = (int)setup->seats[taas_seat_after(seats, TAAS_NO_SEAT)].level;
    const char *value = taas_level_names[chosen];
    for (taas_cards left = seats; left;)
        if ((int)setup->seats[taas_take_first(&left)].level != chosen)
            value = "mixed";
    const bool changed = form_choice(menu, "All bots", value,
                                     "One level for every bot at the table.", &chosen, TAAS_LEVELS);
    *level = (taas_level)chosen;
    return changed;
}

bool menu_describe_timer(form *menu, const char *label, table_setup *setup, bool may_be_off)
{
    const char *const *names = setup_timer_names + !may_be_off;
    int chosen = setup_timer_index(setup) - !may_be_off;
    return form_choice(menu, label, names[chosen],
                       "Seconds for a turn. When they run out, a medium bot moves for you.",
                       &chosen, SETUP_TIMERS - !may_be_off) &&
           setup_parse_timer(names[chosen], &setup->timer_seconds, &menu->complaint);
}

void menu_describe_open_hands(form *menu)
{
    form_switch(menu, "Open hands",
                "People at one keyboard play with no curtain, as when teaching a child.",
                &menu->screen->prefs.open_hands);
}

void menu_describe_speed(form *menu)
{
    if (!ui_has_picture(menu->screen))
        return;
    int speed = (int)menu->screen->prefs.speed;
    form_choice(menu, "Speed", table_speed_names[speed],
                "How long the bots pause. At instant there are no pauses and no animations.",
                &speed, TABLE_SPEEDS);
    menu->screen->prefs.speed = (table_speed)speed;
}

void menu_describe_theme(form *menu)
{
    static const char *const helps[THEMES] = {
        "Red and black cards on green felt.",
        "A colour for each suit, chosen to suit colour-blind players.",
        "Light colours, for a bright room.",
        "No colour: the terminal's own ink and paper.",
    };
    if (!ui_has_picture(menu->screen))
        return;
    int look = (int)menu->screen->prefs.theme;
    form_choice(menu, "Theme", theme_names[look], helps[look], &look, THEMES);
    menu->screen->prefs.theme = (theme)look;
}

void menu_describe_ascii(form *menu)
{
    int ascii = menu->screen->prefs.ascii;
    if (ui_has_picture(menu->screen) && !ascii && glyphs_stand_in(L'─')) {
        form_button(menu, "ASCII", "on", "Your terminal's locale has no UTF-8, so this stays on.");
        return;
    }
    if (!ui_has_picture(menu->screen) || menu->screen->is_page ||
        !form_choice(menu, "ASCII", ascii ? "on" : "off",
                     "Letters for the suits, and plain lines. Turn it on if the cards look wrong.",
                     &ascii, 2))
        return;
    menu->screen->prefs.ascii = ascii;
    term_use_ascii(ascii);
}
