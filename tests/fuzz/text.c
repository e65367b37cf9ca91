/* Text that people type. An input that starts with a byte from A up to a is a session in plain
 * mode; each line of any other is read as cards, a move, rules, seats, a name, a room's code and
 * limits. */
#include "base/text.h"

#include "arcade/limits.h"
#include "arcade/wire.h"
#include "fuzz/at_home.h"
#include "fuzz/fuzz.h"
#include "table/setup.h"

static void check_cards(const char *text)
{
    const taas_cards before = 1;
    taas_cards cards = before;
    taas_cards again = 0;
    char written[TAAS_CARDS_TEXT];
    taas_error error;
    if (!taas_cards_parse(text, &cards, &error)) {
        fuzz_check_refusal(&error, text);
        REQUIRE(cards == before);
        return;
    }
    REQUIRE(!(cards & ~TAAS_DECK));
    REQUIRE(taas_cards_parse(taas_cards_format(cards, strlen(text) % 8, written), &again, &error));
    REQUIRE(again == cards);
}

static void check_move(const taas_game *game, const char *text)
{
    const taas_move before = {1, 2, 3};
    taas_move move = before;
    taas_move again;
    char written[TAAS_MOVE_TEXT];
    taas_error error;
    if (!taas_move_parse(game, text, &move, &error)) {
        fuzz_check_refusal(&error, text);
        REQUIRE(taas_move_equal(move, before));
        return;
    }
    REQUIRE(taas_move_parse(game, taas_move_format(game, move, written), &again, &error));
    REQUIRE_OF(written, taas_move_equal(move, again));
}

static void check_rules(const taas_game *game, const char *text)
{
    const taas_rules before = {.value = {1}};
    taas_rules rules = before;
    taas_rules again = {0};
    char written[TAAS_RULES_TEXT];
    taas_error error;
    if (!taas_rules_parse(game, text, &rules, &error)) {
        fuzz_check_refusal(&error, text);
        REQUIRE(memcmp(&rules, &before, sizeof rules) == 0);
        return;
    }
    REQUIRE(taas_rules_parse(game, taas_rules_format(game, rules, written), &again, &error));
    REQUIRE_OF(written, memcmp(&rules, &again, sizeof rules) == 0);
}

static bool same_seats(const table_setup *a, const table_setup *b)
{
    for (int seat = 0; seat < a->players; seat++)
        if (strcmp(a->seats[seat].name, b->seats[seat].name) != 0 ||
            strcmp(setup_kind_of(&a->seats[seat]), setup_kind_of(&b->seats[seat])) != 0)
            return false;
    return a->players == b->players;
}

static void check_seats(const taas_game *game, const char *text)
{
    table_setup again;
    setup_default(&again, game, "Asha");
    table_setup setup = again;
    char written[SETUP_SEATS_TEXT];
    taas_error error;
    if (!setup_parse_seats(&setup, text, &error)) {
        fuzz_check_refusal(&error, text);
        REQUIRE(same_seats(&setup, &again));
        return;
    }
    REQUIRE(setup.players >= game->min_players && setup.players <= game->max_players);
    for (int seat = 0; seat < setup.players; seat++) {
        REQUIRE(*setup.seats[seat].name && fuzz_is_harmless(setup.seats[seat].name));
        for (int other = 0; other < seat; other++)
            REQUIRE(!text_same(setup.seats[seat].name, setup.seats[other].name));
    }
    REQUIRE_OF(error.text, setup_parse_seats(&again, setup_format_seats(&setup, written), &error));
    REQUIRE_OF(written, same_seats(&setup, &again));
}

static void check_cleaning(const char *text)
{
    char once[64];
    char twice[sizeof once];
    text_clean(text, once, sizeof once, SETUP_NAME_CELLS);
    REQUIRE_OF(once, fuzz_is_harmless(once));
    REQUIRE(text_clean(once, twice, sizeof twice, SETUP_NAME_CELLS));
    REQUIRE_OF(once, strcmp(once, twice) == 0);
}

static void check_arcade_words(const char *text)
{
    wire_command command;
    if (!wire_parse_command(text, &command) && *command.code)
        REQUIRE(strspn(command.code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == WIRE_CODE_LENGTH);
    int limits[LIMITS];
    taas_error error;
    if (!limits_parse(text, limits, &error))
        fuzz_check_refusal(&error, text);
    for (int i = 0; i < LIMITS; i++)
        REQUIRE(limits[i] > 0);
}

static void check_line(const char *text)
{
    check_cards(text);
    check_cleaning(text);
    check_arcade_words(text);
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        check_move(taas_games[i], text);
        check_rules(taas_games[i], text);
        check_seats(taas_games[i], text);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && data[0] >= 'A' && data[0] < 'a') {
        at_home_play(data, size, true);
        return 0;
    }
    for (size_t at = 0, end = 0; at < size; at = end + 1) {
        for (end = at; end < size && data[end] != '\n';)
            end++;
        char *line = fuzz_string(data + at, end - at);
        check_line(line);
        free(line);
    }
    return 0;
}
