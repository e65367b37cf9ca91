#include "cli/engine/new_match.h"

#include <stdio.h>

#include "base/rng.h"
#include "base/words.h"
#include "cli/engine/field.h"

static bool read_rule(const taas_game *game, const char *name, const json_t *value,
                      taas_rules *rules, taas_error *error)
{
    char number[32];
    const char *text = json_string_value(value);
    if (json_is_number(value)) {
        snprintf(number, sizeof number, "%.15g", json_number_value(value));
        text = number;
    }
    if (!text)
        return taas_fail(error, "The rule \"%s\" must be a string or a number.", WORDS_QUOTE(name));
    return taas_rules_set(game, rules, name, text, error);
}

static bool read_rules(const taas_game *game, json_t *given, taas_rules *rules, taas_error *error)
{
    if (!given)
        return true;
    if (json_is_string(given))
        return taas_rules_parse(game, json_string_value(given), rules, error);
    if (!json_is_object(given))
        return taas_fail(error, "\"rules\" must be an object, or a string as --rules takes.");
    /* A preset resets every rule, so it is applied in a first pass and the single rules in a
     * second. */
    for (int pass = 0; pass < 2; pass++) {
        for (void *at = json_object_iter(given); at; at = json_object_iter_next(given, at)) {
            const char *name = json_object_iter_key(at);
            if (words_equal(name, "preset") == (pass == 0) &&
                !read_rule(game, name, json_object_iter_value(at), rules, error))
                return false;
        }
    }
    return true;
}

static bool read_scores(const json_t *given, int players, int *scores, taas_error *error)
{
    if (!given)
        return true;
    if (!json_is_array(given) || json_array_size(given) != (size_t)players)
        return taas_fail(error, "\"scores\" must be a list of %d numbers, one a seat.", players);
    for (int seat = 0; seat < players; seat++) {
        json_int_t score = 0;
        if (!field_whole_number(json_array_get(given, (size_t)seat), &score) || score < 0 ||
            score > INT16_MAX)
            return taas_fail(error,
                             "The score of seat %d is impossible: it must be a small whole "
                             "number, 0 or more.",
                             seat);
        scores[seat] = (int)score;
    }
    return true;
}

static bool read_turned(const json_t *given, taas_card *turned, taas_error *error)
{
    const char *name = "";
    taas_cards cards = 0;
    if (!field_string(given, "turned", FIELD_REQUIRED, &name, error) ||
        !taas_cards_parse(name, &cards, error))
        return false;
    if (taas_count(cards) != 1)
        return taas_fail(error, "\"turned\" must be one card.");
    *turned = taas_first(cards);
    return true;
}

static bool read_position(const json_t *given, const taas_public *open, taas_deal *deal,
                          taas_error *error)
{
    const int players = open->players;
    const json_t *hands = field_get(given, "hands");
    if (!json_is_array(hands) || json_array_size(hands) != (size_t)players)
        return taas_fail(error, "\"deal\" must be an object whose \"hands\" lists %d hands.",
                         players);
    *deal = taas_empty_deal();
    deal->set_position = true;
    for (int seat = 0; seat < players; seat++)
        if (!field_cards(json_array_get(hands, (size_t)seat), "hands", &deal->hands[seat], error))
            return false;
    json_int_t turn = TAAS_NO_SEAT;
    if (!field_integer(given, "turn", FIELD_OPTIONAL, 0, players - 1, &turn, error))
        return false;
    deal->turn = (taas_seat)turn;
    return (!open->game->turns_up_card || read_turned(given, &deal->turned, error)) &&
           field_cards(field_get(given, "floor"), "floor", &deal->floor, error) &&
           field_cards(field_get(given, "stock"), "stock", &deal->stock, error);
}

static bool read_start(const json_t *request, taas_state *start, taas_error *error)
{
    const char *name = "";
    if (!field_string(request, "game", FIELD_REQUIRED, &name, error))
        return false;
    taas_rules rules = {0};
    const taas_game *game = taas_game_find(name, &rules, error);
    json_int_t players = 0;
    int scores[TAAS_MAX_SEATS] = {0};
    return game &&
           field_integer(request, "players", FIELD_REQUIRED, game->min_players, game->max_players,
                         &players, error) &&
           read_rules(game, field_get(request, "rules"), &rules, error) &&
           read_scores(field_get(request, "scores"), (int)players, scores, error) &&
           taas_start(start, game, (int)players, rules, scores, error);
}

static bool deal_first(match *fresh, const json_t *position, taas_error *error)
{
    match_step step = {.is_deal = true};
    if (!position)
        return match_deal(fresh, error);
    return read_position(position, &fresh->state.open, &step.deal, error) &&
           match_replay(fresh, &step, error);
}

bool new_match(match *played, const json_t *request, taas_error *error)
{
    taas_state start;
    uint64_t seed = 0;
    if (!read_start(request, &start, error) || !field_seed(request, &seed, error))
        return false;
    match fresh;
    const taas_rng seeded = {.state = seed};
    match_init(&fresh, &start, field_get(request, "seed") ? seeded : rng_from_system());
    if (!deal_first(&fresh, field_get(request, "deal"), error))
        return false;
    match_free(played);
    *played = fresh;
    return true;
}
