#include "support/position.h"

#include "table/json.h"

static int read_hands(const char *text, taas_cards *hands)
{
    char copy[1024];
    int count = 0;
    words_copy(copy, sizeof copy, text);
    for (char *list = copy; list;)
        hands[count++] = cards_of(words_split(&list, "/"));
    return count;
}

match *position_set(const taas_game *game, position wanted)
{
    static match played;
    match_step step = {.is_deal = true, .deal = taas_empty_deal()};
    const int players = read_hands(wanted.hands, step.deal.hands);
    step.deal.floor = cards_of(wanted.floor ? wanted.floor : "");
    step.deal.stock = cards_of(wanted.stock ? wanted.stock : "");
    step.deal.turned = wanted.turned ? taas_first(cards_of(wanted.turned)) : TAAS_NO_CARD;
    step.deal.turn = wanted.opening ? TAAS_NO_SEAT : 0;
    step.deal.set_position = true;

    taas_rules rules = {0};
    taas_state start;
    taas_error error;
    assert_true(taas_rules_parse(game, wanted.rules ? wanted.rules : "", &rules, &error));
    assert_true(taas_start(&start, game, players, rules, wanted.scores, &error));
    match_free(&played);
    match_init(&played, &start, (taas_rng){.state = 1});
    if (!match_replay(&played, &step, &error))
        fail_msg("%s", error.text);
    return &played;
}

static bool try_move(match *played, const char *text, taas_error *error)
{
    const char *hosts = words_after(text, "host");
    taas_move move;
    assert_true(taas_move_parse(played->state.open.game, hosts ? hosts : text + 1, &move, error));
    return match_move(played, hosts ? TAAS_NO_SEAT : text[0] - '0', move, error);
}

void position_play(match *played, const char *moves)
{
    char copy[1024];
    words_copy(copy, sizeof copy, moves);
    for (char *list = copy; list;) {
        const char *move = words_split(&list, ";");
        taas_error error;
        if (!try_move(played, move, &error))
            fail_msg("%s: %s", move, error.text);
    }
}

const char *position_refusal(match *played, const char *move)
{
    static taas_error error;
    assert_false(try_move(played, move, &error));
    return error.text;
}

void assert_hands(const match *played, const char *hands)
{
    taas_cards wanted[TAAS_MAX_SEATS] = {0};
    read_hands(hands, wanted);
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        char is[TAAS_CARDS_TEXT];
        char should_be[TAAS_CARDS_TEXT];
        assert_string_equal(taas_cards_format(played->state.hands[seat], 0, is),
                            taas_cards_format(wanted[seat], 0, should_be));
    }
}

void assert_same_match(const match *a, const match *b)
{
    assert_int_equal(a->step_count, b->step_count);
    assert_memory_equal(a->tallies, b->tallies, sizeof a->tallies);
    json_t *sides[2];
    for (int i = 0; i < 2; i++) {
        const match *played = i ? b : a;
        sides[i] = json_pack("[oo]", json_of_state(&played->state),
                             json_of_events(played->state.open.game, played->history,
                                            played->history_size, TAAS_REFEREE));
    }
    assert_true(json_equal(sides[0], sides[1]));
    json_decref(sides[0]);
    json_decref(sides[1]);
}
