/* Deals and moves that only a caller of libtaas, or an edited record, could ask for. */
#include "support/testing.h"

#include <taas/game.h>

static taas_state state;
static taas_deal deal;

/* A sound first deal for three, for a test to spoil. */
static void prepare(const taas_game *game, const char *rules_text, const int *scores)
{
    taas_rules rules = {0};
    taas_error error;
    assert_true(taas_rules_parse(game, rules_text, &rules, &error) &&
                taas_start(&state, game, 3, rules, scores, &error));
    deal = taas_shuffle(&state.open, &(taas_rng){.state = 1});
}

static void assert_refused(const char *cause)
{
    taas_state before;
    taas_error error;
    memcpy(&before, &state, sizeof state);
    assert_false(taas_begin(&state, &deal, NULL, &error));
    assert_contains(error.text, cause);
    assert_memory_equal(&state, &before, sizeof state);
}

static void move_cards(taas_cards *from, taas_cards *to, int count)
{
    while (count-- > 0)
        *to |= taas_only(taas_take_first(from));
}

TEST(a_deal_must_be_one_deck_at_this_table)
{
    prepare(&taas_dhumbal, "standard", NULL);
    deal.stock |= 1;
    assert_refused("not a card");
    prepare(&taas_dhumbal, "standard", NULL);
    move_cards(&deal.stock, &deal.hands[3], 1);
    assert_refused("more hands than players");
    prepare(&taas_dhumbal, "standard", NULL);
    deal.stock |= deal.floor;
    assert_refused("named twice");
    deal.stock = 0;
    assert_refused("lacks 36 cards");
    prepare(&taas_donkey, "standard", NULL);
    for (int seat = 0; seat < 3; seat++)
        deal.hands[seat] &= ~cards_of("7H");
    assert_refused("lacks 7H");
    deal.first = 3;
    assert_refused("not at the table");
    state.open.deals = UINT16_MAX;
    assert_refused("65535 deals at most");
}

TEST(a_donkey_deal_follows_its_rules)
{
    prepare(&taas_donkey, "standard", NULL);
    move_cards(&deal.hands[0], &deal.hands[1], 3);
    assert_refused("differ by one card at most");
    move_cards(&deal.hands[0], &deal.stock, 1);
    assert_refused("no floor and no stock");
    prepare(&taas_donkey, "standard", NULL);
    deal.turn = 0;
    assert_refused("the holder of AS does");
    prepare(&taas_donkey, "standard", NULL);
    deal.swap_with = 0;
    assert_refused("swap does not fit");
    prepare(&taas_donkey, "standard", NULL);
    state.open.board.donkey.donkey = taas_has(deal.hands[0], TAAS_DONKEY_OPENING_CARD) ? 2 : 1;
    assert_refused("belongs to the last Donkey");
}

TEST(a_dhumbal_deal_follows_its_rules)
{
    prepare(&taas_dhumbal, "finish=elimination", (const int[]){0, 0, 100});
    deal.first = 2;
    assert_refused("Seat 2 cannot begin");
    move_cards(&deal.stock, &deal.hands[2], 1);
    assert_refused("reached the target");
    prepare(&taas_dhumbal, "standard", NULL);
    deal.swap_with = 1;
    assert_refused("no swap");
    prepare(&taas_dhumbal, "standard", NULL);
    state.open.deals = 1;
    state.open.first = deal.first;
    assert_refused("moves on by one seat");
}

TEST(scores_rules_and_moves_have_their_limits)
{
    static char long_list[2000];
    taas_rules rules = {0};
    taas_move move;
    taas_error error;
    assert_false(taas_start(&state, &taas_dhumbal, 2, rules, (const int[]){0, -1}, &error));
    assert_contains(error.text, "-1 is impossible");
    memset(long_list, ',', sizeof long_list - 1);
    assert_false(taas_rules_parse(&taas_donkey, long_list, &rules, &error));
    assert_contains(error.text, "1024 bytes at most");
    assert_false(taas_move_parse(&taas_donkey, "ask 8", &move, &error));
    assert_contains(error.text, "from 0 to 7");
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        char expected[64];
        snprintf(expected, sizeof expected, "not a %s move", taas_games[i]->title);
        prepare(taas_games[i], "standard", NULL);
        assert_true(taas_begin(&state, &deal, NULL, &error));
        assert_contains(
            taas_play(&state, state.open.turn, (taas_move){.verb = 99}, &(taas_chance){0}, NULL),
            expected);
    }
}

TEST(a_dhumbal_deal_has_the_hand_size_of_its_rules)
{
    prepare(&taas_dhumbal, "hand=7", NULL);
    move_cards(&deal.stock, &deal.floor, 7);
    assert_refused("exactly one card");
    deal.set_position = true;
    assert_refused("one to seven cards");
    prepare(&taas_dhumbal, "hand=7", NULL);
    move_cards(&deal.hands[0], &deal.stock, 2);
    assert_refused("a hand has seven");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deal_must_be_one_deck_at_this_table),
        cmocka_unit_test(a_donkey_deal_follows_its_rules),
        cmocka_unit_test(a_dhumbal_deal_follows_its_rules),
        cmocka_unit_test(scores_rules_and_moves_have_their_limits),
        cmocka_unit_test(a_dhumbal_deal_has_the_hand_size_of_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
