/* Reading and writing the rules in force, from each game's table of options. */
#include <taas/game.h>

#include <string.h>

#include "base/words.h"

enum { MAX_LIST = 1024, MAX_CHOICES = 160 };

int taas_option_size(const taas_option *option)
{
    int size = 0;
    while (size < TAAS_MAX_VALUES && option->values[size].name)
        size++;
    return size;
}

/* The value as a number, or 0 if it is a word. */
static int number_of(const struct taas_value *value)
{
    uint64_t number = 0;
    return words_number(value->name, INT16_MAX, &number) ? (int)number : 0;
}

/* An insertion sort, which leaves words in the order that they are listed in. */
int taas_option_order(const taas_option *option, int order[TAAS_MAX_VALUES])
{
    const int size = taas_option_size(option);
    for (int value = 0; value < size; value++) {
        const int number = number_of(&option->values[value]);
        int place = value;
        for (; place > 0 && number_of(&option->values[order[place - 1]]) > number; place--)
            order[place] = order[place - 1];
        order[place] = value;
    }
    return size;
}

taas_rules taas_rules_preset(const taas_game *game, int preset)
{
    taas_rules rules = {.preset = (uint8_t)preset};
    memcpy(rules.value, game->presets[preset].value, sizeof rules.value);
    return rules;
}

int taas_rules_number(const taas_game *game, taas_rules rules, int option)
{
    return number_of(&game->options[option].values[rules.value[option]]);
}

static const char *option_names(const taas_game *game, char names[MAX_CHOICES])
{
    names[0] = '\0';
    for (const taas_option *option = game->options; option->name; option++)
        words_append_choice(names, MAX_CHOICES, option->name, !option[1].name);
    return names;
}

static bool set_preset(const taas_game *game, taas_rules *rules, const char *name,
                       taas_error *error)
{
    for (const taas_alias *alias = game->aliases; alias->name; alias++)
        if (words_equal(name, alias->name))
            name = game->presets[alias->preset].name;
    char presets[MAX_CHOICES] = "";
    for (int i = 0; game->presets[i].name; i++) {
        if (words_equal(name, game->presets[i].name)) {
            *rules = taas_rules_preset(game, i);
            return true;
        }
        words_append_choice(presets, sizeof presets, game->presets[i].name,
                            !game->presets[i + 1].name);
    }
    char options[MAX_CHOICES];
    return taas_fail(error, "%s has no preset \"%s\": use %s, or RULE=VALUE with %s.", game->title,
                     WORDS_QUOTE(name), presets, option_names(game, options));
}

static bool set_value(const taas_option *option, uint8_t *value, const char *name,
                      taas_error *error)
{
    char values[MAX_CHOICES] = "";
    const int size = taas_option_size(option);
    for (int i = 0; i < size; i++) {
        if (words_equal(name, option->values[i].name)) {
            *value = (uint8_t)i;
            return true;
        }
        words_append_choice(values, sizeof values, option->values[i].name, i == size - 1);
    }
    return taas_fail(error, "The rule %s can be %s, not \"%s\".", option->name, values,
                     WORDS_QUOTE(name));
}

bool taas_rules_set(const taas_game *game, taas_rules *rules, const char *name, const char *value,
                    taas_error *error)
{
    if (words_equal(name, "preset"))
        return set_preset(game, rules, value, error);
    for (int i = 0; game->options[i].name; i++)
        if (words_equal(name, game->options[i].name) || words_equal(name, game->options[i].title))
            return set_value(&game->options[i], &rules->value[i], value, error);
    char options[MAX_CHOICES];
    return taas_fail(error, "%s has no rule \"%s\": use %s.", game->title, WORDS_QUOTE(name),
                     option_names(game, options));
}

/* Applies either the list's presets or its single rules. */
static bool apply_list(const taas_game *game, const char *text, bool presets, taas_rules *rules,
                       taas_error *error)
{
    char copy[MAX_LIST + 1];
    words_copy(copy, sizeof copy, text);
    for (char *list = copy; list;) {
        char *item = words_split(&list, ",");
        if (!*item)
            continue;
        const char *name = strchr(item, '=') ? words_split(&item, "=") : "preset";
        if (words_equal(name, "preset") == presets &&
            !taas_rules_set(game, rules, name, words_trim(item), error))
            return false;
    }
    return true;
}

bool taas_rules_parse(const taas_game *game, const char *text, taas_rules *rules, taas_error *error)
{
    if (strlen(text) > MAX_LIST)
        return taas_fail(error, "A list of rules has %d bytes at most.", MAX_LIST);
    taas_rules parsed = *rules;
    if (!apply_list(game, text, true, &parsed, error) ||
        !apply_list(game, text, false, &parsed, error))
        return false;
    *rules = parsed;
    return true;
}

char *taas_rules_format(const taas_game *game, taas_rules rules, char text[TAAS_RULES_TEXT])
{
    const taas_preset *preset = &game->presets[rules.preset];
    words_copy(text, TAAS_RULES_TEXT, rules.preset ? preset->name : "");
    for (int i = 0; game->options[i].name; i++)
        if (rules.value[i] != preset->value[i])
            words_append(text, TAAS_RULES_TEXT, "%s%s=%s", *text ? "," : "", game->options[i].name,
                         game->options[i].values[rules.value[i]].name);
    if (!*text)
        words_copy(text, TAAS_RULES_TEXT, preset->name);
    return text;
}
