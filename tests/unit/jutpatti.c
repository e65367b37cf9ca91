/* Jut Patti's rules and rulings, one position each. */
#include "rules/jutpatti/play.h"
#include "support/position.h"

/* Kings are wild. */
static match *holding(const char *hands, const char *floor, const char *stock)
{
    return position_set(&taas_jutpatti,
                        (position){.hands = hands, .floor = floor, .stock = stock, .turned = "QS"});
}

static const taas_jutpatti_board *board_of(const match *played)
{
    return &played->state.open.board.jutpatti;
}

static int unpaired(const char *hand, const char *turned)
{
    return taas_jutpatti_unpaired(cards_of(hand),
                                  taas_jutpatti_wilds(taas_first(cards_of(turned))));
}

TEST(the_rank_above_the_turned_card_pairs_with_anything)
{
    assert_int_equal(unpaired("4H 4S 9D 9C", "QS"), 0);
    assert_int_equal(unpaired("4H 4S 4D 4C", "QS"), 0);
    assert_int_equal(unpaired("4H 4S 4D 9C", "QS"), 2);
    assert_int_equal(unpaired("4H KS 9D KC", "QS"), 0);
    assert_int_equal(unpaired("4H QH 9D QC", "QS"), 2);
    assert_int_equal(unpaired("4H 4S AD AC", "KS"), -2);
    assert_int_equal(unpaired("4H 2S", "AS"), 0);
}

TEST(a_turn_is_a_pick_and_then_a_throw)
{
    match *played = holding("4H 4S 9D/2C 6D JS", NULL, "8C");
    taas_view view;
    assert_contains(position_refusal(played, "0 throw 9D"), "Pick first");
    assert_contains(position_refusal(played, "0 call"), "Pick first");
    assert_contains(position_refusal(played, "0 pick 8C"), "floor is empty");
    assert_contains(position_refusal(played, "1 pick stock"), "not your turn");
    assert_contains(position_refusal(played, "host call"), "needs a seat");
    position_play(played, "0 pick stock");
    assert_contains(position_refusal(played, "0 pick stock"), "now throw");
    assert_contains(position_refusal(played, "0 throw 2C"), "do not hold");
    assert_contains(position_refusal(played, "0 call"), "nothing but pairs");
    match_view(played, 0, &view);
    assert_contains(taas_refusal(&view, (taas_move){.verb = TAAS_JUTPATTI_THROW}), "one card");
    assert_contains(taas_refusal(&view, (taas_move){.verb = 9}), "not a Jut Patti move");
    position_play(played, "0 throw 9D");
    assert_contains(position_refusal(played, "1 pick 8C"), "not on the floor");
    position_play(played, "1 pick 9D; 1 throw 2C");
    assert_hands(played, "4H 4S 8C/6D JS 9D");
}

TEST(a_card_that_is_passed_over_is_dead_but_not_in_the_new_stock)
{
    match *played = holding("4H 4S 9D/2C 6D JS", "7C", NULL);
    const taas_cards dead = board_of(played)->dead;
    assert_int_equal(taas_count(dead), TAAS_DECK_SIZE - 8);
    position_play(played, "0 pick stock");
    assert_true(board_of(played)->dead == cards_of("7C"));
    assert_true((played->state.face_down | (played->state.hands[0] & dead)) == dead);
    assert_int_equal(match_latest(played)->kind, TAAS_JUTPATTI_RESHUFFLED);
}

TEST(a_call_scores_one_and_nobody_has_to_make_it)
{
    match *played = holding("4H 4S 9D/2C 6D JS", "9C", "8C");
    position_play(played, "0 pick 9C; 0 throw 9C; 1 pick 9C; 1 throw 9C; 0 pick 9C; 0 call");
    assert_int_equal(board_of(played)->taker, 0);
    assert_int_equal(played->state.open.scores[0], 1);
    assert_int_equal(played->state.open.status, TAAS_DEAL_OVER);

    played = position_set(&taas_jutpatti,
                          (position){"target=5", "9D/2C", "9C", .scores = {4, 4}, .turned = "QS"});
    position_play(played, "0 pick 9C; 0 call");
    assert_int_equal(played->state.open.status, TAAS_MATCH_OVER);
    assert_int_equal(played->state.open.winners, 1);
}

TEST(fifty_turns_each_end_the_deal_with_no_score)
{
    match *played = holding("4H 5S 9D/2C 6D JS", "7C", "8C");
    for (int turn = 0; turn < TAAS_JUTPATTI_MAX_TURNS; turn++)
        position_play(played, "0 pick 7C; 0 throw 7C; 1 pick 7C; 1 throw 7C");
    assert_int_equal(played->state.open.status, TAAS_DEAL_OVER);
    assert_int_equal(board_of(played)->taker, TAAS_NO_SEAT);
    assert_int_equal(played->state.open.scores[0] + played->state.open.scores[1], 0);
}

static void assert_refused(taas_state *state, taas_deal deal, const char *why)
{
    taas_error error;
    assert_false(taas_begin(state, &deal, NULL, &error));
    assert_contains(error.text, why);
}

TEST(impossible_deals_are_refused)
{
    taas_state state;
    taas_error error;
    taas_rng rng = {.state = 1};
    assert_true(taas_start(&state, &taas_jutpatti, 3, (taas_rules){0}, NULL, &error));
    const taas_deal whole = taas_shuffle(&state.open, &rng);
    taas_deal deal = whole;
    deal.turned = TAAS_NO_CARD;
    assert_refused(&state, deal, "needs a turned card");
    deal.turned = UINT8_MAX;
    assert_refused(&state, deal, "not a card");
    deal.turned = taas_first(deal.hands[1]);
    assert_refused(&state, deal, "named twice");
    deal = whole;
    deal.floor = taas_only(taas_take_first(&deal.stock));
    assert_refused(&state, deal, "starts empty");
    deal.set_position = true;
    deal.floor |= taas_only(taas_take_first(&deal.stock));
    assert_refused(&state, deal, "one card at most");
    taas_take_first(&deal.hands[2]);
    assert_refused(&state, deal, "Seat 2 has 6 cards");
    taas_take_first(&deal.hands[0]);
    assert_refused(&state, deal, "odd number");
    deal = whole;
    deal.swap_with = 1;
    assert_refused(&state, deal, "no swap");
    state.open.deals = 1;
    state.open.first = whole.first;
    assert_refused(&state, whole, "moves on by one");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rank_above_the_turned_card_pairs_with_anything),
        cmocka_unit_test(a_turn_is_a_pick_and_then_a_throw),
        cmocka_unit_test(a_card_that_is_passed_over_is_dead_but_not_in_the_new_stock),
        cmocka_unit_test(a_call_scores_one_and_nobody_has_to_make_it),
        cmocka_unit_test(fifty_turns_each_end_the_deal_with_no_score),
        cmocka_unit_test(impossible_deals_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
