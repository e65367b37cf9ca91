/* Kitti's ranking, rules and rulings. */
#include "rules/kitti/play.h"
#include "support/position.h"
#include "table/json.h"

#define STRONG "9S 9H 9D 4C 5C 6C KS JD 2H"
#define WEAKER "8S 8H 8D 4H 5D 6S AS JC 2D"
#define BOTH_LAY "0 set 9S 9H 9D; 0 set 4C 5C 6C; 1 set 8S 8H 8D; 1 set 4H 5D 6S"

enum { STRENGTHS = 1 << 15, CLASSES = TAAS_KITTI_235 + 1 };

static match *holding(const char *rules, const char *hands)
{
    return position_set(&taas_kitti, (position){.rules = rules, .hands = hands});
}

static const taas_kitti_board *board_of(const match *played)
{
    return &played->state.open.board.kitti;
}

/* Counts the sets of each class, and returns how many strengths there are. */
static int count_all_sets(taas_rules rules, int sets[CLASSES])
{
    static bool is_seen[STRENGTHS];
    int strengths = 0;
    memset(is_seen, 0, sizeof is_seen);
    for (taas_cards a = TAAS_DECK; a; a &= a - 1) {
        for (taas_cards b = a & (a - 1); b; b &= b - 1) {
            for (taas_cards c = b & (b - 1); c; c &= c - 1) {
                const int strength = taas_kitti_strength(&rules, (a & -a) | (b & -b) | (c & -c));
                sets[taas_kitti_class_of(strength)]++;
                strengths += !is_seen[strength];
                is_seen[strength] = true;
            }
        }
    }
    return strengths;
}

TEST(all_22100_sets_fall_into_their_classes_and_741_strengths)
{
    static const int usual[CLASSES] = {16440, 3744, 1096, 720, 48, 52, 0};
    static const int with_235[CLASSES] = {16380, 3744, 1096, 720, 48, 52, 60};
    int sets[2][CLASSES] = {{0}};
    const taas_rules house = {.value[TAAS_KITTI_TWO_THREE_FIVE] = TAAS_KITTI_235_ON};
    assert_int_equal(count_all_sets((taas_rules){0}, sets[0]), 741);
    assert_memory_equal(sets[0], usual, sizeof usual);
    assert_int_equal(count_all_sets(house, sets[1]), 741);
    assert_memory_equal(sets[1], with_235, sizeof with_235);
}

TEST(sets_rank_in_the_order_of_the_rules)
{
    static const char *const falling[] = {
        "AS AH AD", "2S 2H 2D", "AS KS QS", "AS 2S 3S", "KS QS JS", "4S 3S 2S", "AS KH QS",
        "AS 2H 3S", "KS QH JS", "4S 3H 2S", "AS KS JS", "AS KS 2S", "AS QS JS", "5S 3S 2S",
        "AS AH KS", "AS AH 2S", "KS KH AS", "2S 2H AS", "2S 2H 3S", "AS KH JS", "AS KH 2S",
        "AS QH JS", "KS QH TS", "5S 4H 2S", "5S 3H 2S",
    };
    const taas_rules rules = {0};
    for (int i = 1; i < COUNT_OF(falling); i++)
        if (taas_kitti_strength(&rules, cards_of(falling[i - 1])) <=
            taas_kitti_strength(&rules, cards_of(falling[i])))
            fail_msg("%s does not beat %s", falling[i - 1], falling[i]);
    assert_int_equal(taas_kitti_strength(&rules, cards_of("7S 7H 4D")),
                     taas_kitti_strength(&rules, cards_of("7D 7C 4C")));
    assert_string_equal(taas_kitti_class_name(TAAS_KITTI_PURE_RUN), "pure run");
}

TEST(seats_lay_in_any_order_and_the_third_set_follows)
{
    match *played = holding("", STRONG "/" WEAKER);
    const taas_public *open = &played->state.open;
    taas_view view;
    taas_move moves[TAAS_MAX_MOVES];
    match_view(played, 1, &view);
    assert_int_equal(taas_legal(&view, moves), 84);
    assert_int_equal(taas_to_move(open), 3);
    assert_contains(position_refusal(played, "1 set 8S 8H"), "three cards");
    assert_contains(position_refusal(played, "1 set 9S 9H 9D"), "do not hold");
    assert_contains(position_refusal(played, "host set 9S 9H 9D"), "needs a seat");
    assert_contains(taas_refusal(&view, (taas_move){.verb = 1}), "not a Kitti move");
    position_play(played, "1 set AS JC 2D; 0 set KS JD 2H; 0 set 4C 5C 6C");
    assert_int_equal(open->turn, 1);
    assert_int_equal(taas_to_move(open), 2);
    assert_hands(played, "/8S 8H 8D 4H 5D 6S");
    assert_contains(position_refusal(played, "0 set 9S 9H 9D"), "laid all");
    position_play(played, "1 set 4H 5D 6S");
    assert_int_equal(taas_to_move(open), 0);
    assert_true(played->state.piles[0][0] == cards_of("9S 9H 9D"));
    assert_true(played->state.piles[1][2] == cards_of("AS JC 2D"));
    assert_int_equal(board_of(played)->taker, 0);
    assert_int_equal(open->scores[0], 1);
}

static json_t *seen_after(const char *moves, int viewer)
{
    static taas_view view;
    match *played = holding("", STRONG "/" WEAKER);
    position_play(played, moves);
    match_view(played, viewer, &view);
    return json_of_view(&view);
}

TEST(only_its_owner_sees_an_arrangement_before_the_shows)
{
    for (int viewer = TAAS_NO_SEAT; viewer <= 1; viewer++) {
        json_t *one = seen_after("1 set 8S 8H 8D; 1 set 4H 5D 6S", viewer);
        json_t *other = seen_after("1 set 8S 4H 2D; 1 set 8H AS 6S", viewer);
        assert_int_equal(json_equal(one, other), viewer != 1);
        json_decref(one);
        json_decref(other);
    }
    json_t *shown = seen_after(BOTH_LAY, TAAS_NO_SEAT);
    assert_int_equal(json_array_size(json_array_get(json_object_get(shown, "sets"), 1)), 3);
    json_decref(shown);
}

static void deal_again(match *played, const char *first, const char *second)
{
    match_step step = {.is_deal = true, .deal = taas_empty_deal()};
    taas_error error;
    step.deal.hands[0] = cards_of(first);
    step.deal.hands[1] = cards_of(second);
    step.deal.set_position = true;
    assert_true(match_replay(played, &step, &error));
}

TEST(the_pot_grows_until_it_is_taken_and_a_salami_is_one_more)
{
    static const char level[] = "9S 9H 9D 4C 5D 6C KS JD 2H";
    static const char rival[] = "8S 8H 8D 4H 5S 6S AS JC 2D";
    static const char tie[] = "0 set 9S 9H 9D; 0 set 4C 5D 6C; 1 set 8S 8H 8D; 1 set 4H 5S 6S";
    match *played = holding("", "9S 9H 9D 4C 5D 6C KS JD 2H/8S 8H 8D 4H 5S 6S AS JC 2D");
    position_play(played, tie);
    assert_int_equal(board_of(played)->taker, TAAS_NO_SEAT);
    assert_int_equal(board_of(played)->pot, 2);
    deal_again(played, "9S 9H 9D 4C 5C 6C AH KD 2H", WEAKER);
    assert_true(played->state.piles[0][0] == 0);
    position_play(played, BOTH_LAY);
    assert_int_equal(played->state.open.scores[0], 3);
    assert_int_equal(board_of(played)->pot, 1);

    for (int i = 0; i < TAAS_KITTI_MAX_POT + 10; i++) {
        deal_again(played, level, rival);
        position_play(played, tie);
    }
    assert_int_equal(board_of(played)->pot, TAAS_KITTI_MAX_POT);
    deal_again(played, WEAKER, STRONG);
    position_play(played, "1 set 9S 9H 9D; 1 set 4C 5C 6C; 0 set 8S 8H 8D; 0 set 4H 5D 6S");
    assert_int_equal(played->state.open.status, TAAS_MATCH_OVER);
    assert_int_equal(played->state.open.winners, 2);
}

TEST(a_tie_below_the_best_set_does_not_spoil_a_show)
{
    match *played = holding("", "AS KH 9D QS JH 8D 7S 4H 2D/AH KD 9C QH JD 8C 7H 4D 2C/"
                                "10S 10H 10D 3S 3H 3D 5S 5H 6D");
    position_play(played, "0 set AS KH 9D; 0 set QS JH 8D; 1 set AH KD 9C; 1 set QH JD 8C;"
                          "2 set 10S 10H 10D; 2 set 3S 3H 3D");
    assert_int_equal(played->state.open.scores[2], 2);
}

TEST(the_house_rules_change_who_takes_the_pot)
{
    static const char apart[] = "9S 9H 9D 2C 7C JC KS KD 2H/8S 8H 8D 4H 5D 6S AS JD 2D";
    static const char odd[] = "2S 3H 5D 4C 5C 6C KS JD 7H/AS AH AD 4H 5S 6S QS QC 2D";
    for (int is_on = 0; is_on <= 1; is_on++) {
        match *played = holding(is_on ? "win=in-a-row" : "", apart);
        position_play(played, "0 set 9S 9H 9D; 0 set 2C 7C JC; 1 set 8S 8H 8D; 1 set 4H 5D 6S");
        assert_int_equal(board_of(played)->taker, is_on ? TAAS_NO_SEAT : 0);
        played = holding(is_on ? "two-three-five=on" : "", odd);
        position_play(played, "0 set 2S 3H 5D; 0 set 4C 5C 6C; 1 set AS AH AD; 1 set 4H 5S 6S");
        assert_int_equal(board_of(played)->taker, is_on ? 0 : 1);
    }
}

TEST(impossible_deals_and_scores_are_refused)
{
    taas_state state;
    taas_error error;
    taas_deal deal = taas_empty_deal();
    assert_false(taas_start(&state, &taas_kitti, 2, (taas_rules){0}, (int[]){5, 0}, &error));
    assert_contains(error.text, "target of 5");
    assert_true(taas_start(&state, &taas_kitti, 2, (taas_rules){0}, NULL, &error));
    deal.set_position = true;
    deal.hands[0] = cards_of(STRONG);
    assert_false(taas_begin(&state, &deal, NULL, &error));
    assert_contains(error.text, "Seat 1 has 0 cards");
    deal.hands[1] = cards_of(WEAKER);
    deal.floor = cards_of("3S");
    assert_false(taas_begin(&state, &deal, NULL, &error));
    assert_contains(error.text, "no floor");
    deal.turned = taas_card_of(TAAS_TEN, TAAS_HEARTS);
    assert_false(taas_begin(&state, &deal, NULL, &error));
    assert_contains(error.text, "Kitti has no turned card");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_22100_sets_fall_into_their_classes_and_741_strengths),
        cmocka_unit_test(sets_rank_in_the_order_of_the_rules),
        cmocka_unit_test(seats_lay_in_any_order_and_the_third_set_follows),
        cmocka_unit_test(only_its_owner_sees_an_arrangement_before_the_shows),
        cmocka_unit_test(the_pot_grows_until_it_is_taken_and_a_salami_is_one_more),
        cmocka_unit_test(a_tie_below_the_best_set_does_not_spoil_a_show),
        cmocka_unit_test(the_house_rules_change_who_takes_the_pot),
        cmocka_unit_test(impossible_deals_and_scores_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
