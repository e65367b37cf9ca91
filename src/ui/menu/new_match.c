#include <stdio.h>

#include "base/words.h"
#include "cast/cast.h"
#include "ui/menu/menu.h"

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
        "A bot that plays soundly, by rules of thumb. Press Enter to seat a person here.",
        "A bot that plays out thousands of possible deals. Press Enter to seat a person here.",
    };
    const setup_seat *sitter = &setup->seats[seat];
    const int kind = sitter->is_bot ? 1 + (int)sitter->level : 0;
    char label[32];
    char value[FORM_TEXT] = "";
    snprintf(label, sizeof label, "Seat %d", seat + 1);
    if (sitter->is_bot)
        words_append(value, sizeof value, "%s bot, ", taas_level_names[sitter->level]);
    words_append(value, sizeof value, "%s", sitter->name);

    const action done = form_row_with_choices(menu, label, value, helps[kind]);
    const int next = (kind + (done == ACTION_LEFT ? TAAS_LEVELS : 1)) % (TAAS_LEVELS + 1);
    char name[FORM_TEXT] = "";
    if (done == ACTION_CONFIRM) {
        if (form_edit(menu, "Type a name, or easy, medium or hard for a bot.", name, sizeof name) &&
            *name)
            setup_parse_seat(setup, seat, name, &menu->complaint);
    } else if (done != ACTION_NONE && next == 0) {
        seat_someone(menu, setup, seat);
    } else if (done != ACTION_NONE) {
        setup_seat_bot(setup, seat, (taas_level)(next - 1));
    }
}

static void describe_company(form *menu, table_setup *setup)
{
    const taas_seats people = setup_people(setup);
    const taas_seats bots = (taas_seats)(((1U << setup->players) - 1) & ~people);
    bool any_is_chosen = false;
    for (int seat = 0; seat < setup->players; seat++)
        any_is_chosen |= setup->seats[seat].is_chosen;
    taas_level level = TAAS_MEDIUM;
    if (menu_describe_level(menu, setup, bots, &level))
        setup_level_bots(setup, level);
    if (bots && form_button(menu, "Opponents", any_is_chosen ? "your choice" : "today's",
                            "Choose who the bots are, and see your record against each."))
        menu_opponents(menu->screen, setup);
    if (taas_count(people) > 1)
        menu_describe_open_hands(menu);
}

bool menu_new_match(ui *screen, table_setup *setup)
{
    form menu = {.screen = screen, .title = setup->game->title};
    setup_invite_bots(setup, cast_today());
    while (form_next(&menu)) {
        if (form_button(&menu, "Start", "", setup->game->summary))
            return true;
        form_gap(&menu);
        menu_describe_players(&menu, setup);
        for (int seat = 0; seat < setup->players; seat++)
            describe_seat(&menu, setup, seat);
        describe_company(&menu, setup);
        form_gap(&menu);
        menu_describe_rules(&menu, setup);
        form_gap(&menu);
        menu_describe_timer(&menu, "Timer", setup, true);
        menu_describe_speed(&menu);
    }
    return false;
}
