#include <taas/game.h>

#include <string.h>

#include "base/words.h"

#define ADDRESS_OF(game) &taas_##game,
const taas_game *const taas_games[TAAS_GAME_COUNT] = {TAAS_EACH_GAME(ADDRESS_OF)};

/* Its words can have spaces or hyphens between them. */
static bool is_title(const taas_game *game, const char *name)
{
    char hyphenated[64];
    words_copy(hyphenated, sizeof hyphenated, game->title);
    for (char *space = hyphenated; (space = strchr(space, ' '));)
        *space = '-';
    return words_equal(name, game->title) || words_equal(name, hyphenated);
}

static int preset_named(const taas_game *game, const char *name)
{
    for (const taas_alias *alias = game->aliases; alias->name; alias++)
        if (words_equal(name, alias->name))
            return alias->preset;
    return words_equal(name, game->name) || is_title(game, name) ? 0 : -1;
}

const taas_game *taas_game_find(const char *name, taas_rules *rules, taas_error *error)
{
    char names[120] = "";
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const int preset = preset_named(taas_games[i], name);
        if (preset >= 0) {
            *rules = taas_rules_preset(taas_games[i], preset);
            return taas_games[i];
        }
        words_append_choice(names, sizeof names, taas_games[i]->name, i == TAAS_GAME_COUNT - 1);
    }
    taas_fail(error, "There is no game \"%s\": use %s.", WORDS_QUOTE(name), names);
    return NULL;
}

int taas_game_index(const taas_game *game)
{
    int index = 0;
    while (index < TAAS_GAME_COUNT - 1 && taas_games[index] != game)
        index++;
    return index;
}
