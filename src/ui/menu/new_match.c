#include <stdio.h>

#include "cards/words.h"
#include "ui/menu/menu.h"

static void describe_players(form *menu, table_setup *setup)
{
    const taas_game *game = setup->game;
    char value[16];
    int chosen = setup->players - game->min_players;
    snprintf(value, sizeof value, "%d", setup->players);
    if (form_choice(menu, "Players", value, "How many sit at the table, bots included.", &chosen,
                    game->max_players - game->min_players + 1))
        setup_resize(setup, game->min_players + chosen, &menu->complaint);
}

static void seat_someone(form *menu, table_setup *setup, int seat)
{
    char name[SETUP_NAME_SIZE];
    taas_error taken;
    words_copy(name, sizeof name, menu->screen->prefs.name);
    for (int number = seat + 1; !setup_seat_person(setup, seat, name, &taken); number++)
        snprintf(name, sizeof name, "Player %d", number);
}

/* The choices are a person, and then each level of bot. */
static void describe_seat(form *menu, table_setup *setup, int seat)
{
    static const char *const helps[] = {
        "A person: press Enter to name them. With two or more, a curtain hides each hand.",
        "A bot that plays like a beginner. Press Enter to seat a person here.",
        "A bot that counts cards and remembers. Press Enter to seat a person here.",
        "A bot that plays out thousands of possible deals. Press Enter to seat a person here.",
    };
    const setup_seat *sitter = &setup->seats[seat];
    const int kind = sitter->is_bot ? 1 + (int)sitter->level : 0;
    char label[32];
    char value[FORM_TEXT] = "";
    snprintf(label, sizeof label, "Seat %d", seat + 1);
    words_append(value, sizeof value, sitter->is_bot ? "%s bot" : "%s",
                 sitter->is_bot ? taas_level_names[sitter->level] : sitter->name);

    const action done = form_row_with_choices(menu, label, value, helps[kind]);
    const int next = (kind + (done == ACTION_LEFT ? TAAS_LEVELS : 1)) % (TAAS_LEVELS + 1);
    char name[FORM_TEXT] = "";
    if (done == ACTION_CONFIRM) {
        if (form_edit(menu, name) && *name)
            setup_seat_person(setup, seat, name, &menu->complaint);
    } else if (done != ACTION_NONE && next == 0) {
        seat_someone(menu, setup, seat);
    } else if (done != ACTION_NONE) {
        setup_seat_bot(setup, seat, (taas_level)(next - 1));
    }
}

static void describe_rules(form *menu, table_setup *setup)
{
    const taas_game *game = setup->game;
    int presets = 0;
    while (game->presets[presets].name)
        presets++;
    int preset = setup->rules.preset;
    if (presets > 1 && form_choice(menu, "Rules", game->presets[preset].name,
                                   "A family's way of playing. It sets the rules below, which you "
                                   "can then change.",
                                   &preset, presets))
        setup->rules = taas_rules_preset(game, preset);
    for (int i = 0; game->options[i].name; i++) {
        const taas_option *option = &game->options[i];
        int value = setup->rules.value[i];
        form_choice(menu, option->title, option->values[value].name, option->values[value].meaning,
                    &value, taas_option_size(option));
        setup->rules.value[i] = (uint8_t)value;
    }
}

static void describe_timer(form *menu, table_setup *setup)
{
    int chosen = setup_timer_index(setup);
    if (form_choice(menu, "Timer", setup_timer_names[chosen],
                    "Seconds for a turn. When they run out, a medium bot moves for you.", &chosen,
                    SETUP_TIMERS))
        setup_parse_timer(setup_timer_names[chosen], &setup->timer_seconds, &menu->complaint);
}

void menu_describe_speed(form *menu)
{
    int speed = (int)menu->screen->prefs.speed;
    form_choice(menu, "Speed", table_speed_names[speed],
                "How long the bots pause. At instant there are no pauses and no animations.",
                &speed, TABLE_SPEEDS);
    menu->screen->prefs.speed = (table_speed)speed;
}

bool menu_new_match(ui *screen, table_setup *setup)
{
    form menu = {.screen = screen, .title = setup->game->title};
    while (form_next(&menu)) {
        if (form_button(&menu, "Start", "", setup->game->summary))
            return true;
        form_gap(&menu);
        describe_players(&menu, setup);
        for (int seat = 0; seat < setup->players; seat++)
            describe_seat(&menu, setup, seat);
        form_gap(&menu);
        describe_rules(&menu, setup);
        form_gap(&menu);
        describe_timer(&menu, setup);
        menu_describe_speed(&menu);
    }
    return false;
}
