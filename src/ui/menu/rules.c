/* The rows for a match's rules, at home and in the arcade. */
#include "base/words.h"
#include "ui/menu/menu.h"

static bool describe_option(form *menu, const taas_option *option, uint8_t *value)
{
    int order[TAAS_MAX_VALUES] = {0};
    const int size = taas_option_order(option, order);
    int place = 0;
    while (place < size - 1 && order[place] != *value)
        place++;
    const bool changed = form_choice(menu, option->title, option->values[*value].name,
                                     option->values[*value].meaning, &place, size);
    *value = (uint8_t)order[place];
    return changed;
}

/* The rules that decide how long a match is, of which a game has one at most. Each is a number. */
static const struct length_rule {
    const char *name;
    int short_place; /* of a short match's value, from the lowest */
    const char *help;
} length_rules[] = {
    {"aces", 1, "A short series ends when someone has two aces."},
    {"target", 0, "A short game is played to the lowest target."},
};

static bool describe_length_rule(form *menu, table_setup *setup, int option,
                                 const struct length_rule *rule)
{
    const taas_game *game = setup->game;
    int order[TAAS_MAX_VALUES] = {0};
    taas_option_order(&game->options[option], order);
    const bool is_short = taas_rules_number(game, setup->rules, option) <
                          taas_rules_number(game, (taas_rules){0}, option);
    if (form_row_with_choices(menu, "Length", is_short ? "short" : "full", rule->help) ==
        ACTION_NONE)
        return false;
    setup->rules.value[option] = (uint8_t)(is_short ? 0 : order[rule->short_place]);
    return true;
}

static bool describe_length(form *menu, table_setup *setup)
{
    for (int option = 0; setup->game->options[option].name; option++)
        for (int i = 0; i < COUNT_OF(length_rules); i++)
            if (words_equal(setup->game->options[option].name, length_rules[i].name))
                return describe_length_rule(menu, setup, option, &length_rules[i]);
    return false;
}

bool menu_describe_rules(form *menu, table_setup *setup)
{
    const taas_game *game = setup->game;
    int presets = 0;
    while (game->presets[presets].name)
        presets++;
    int preset = setup->rules.preset;
    bool changed =
        presets > 1 && form_choice(menu, "Rules", game->presets[preset].name,
                                   "A family's way of playing. It sets the rules below, which you "
                                   "can then change.",
                                   &preset, presets);
    if (changed)
        setup->rules = taas_rules_preset(game, preset);
    changed |= describe_length(menu, setup);
    for (int i = 0; game->options[i].name; i++)
        changed |= describe_option(menu, &game->options[i], &setup->rules.value[i]);
    return changed;
}
