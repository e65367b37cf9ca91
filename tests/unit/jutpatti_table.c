/* What the table makes of Jut Patti: sorted hands, views from the hall, facts, and faces. */
#include "cast/moment.h"
#include "support/playing.h"
#include "support/position.h"
#include "table/plausible.h"
#include "table/recap.h"
#include "ui/jutpatti/pairing.h"

#define SEVENS taas_all_of_rank(7)

static taas_view view;

/* With a slash for each gap. */
static const char *sorted(const char *hand)
{
    static char text[128];
    const pairing made = pairing_of(cards_of(hand), SEVENS, TAAS_BY_RANK);
    text[0] = '\0';
    for (int i = 0; i < made.count; i++)
        words_append(text, sizeof text, "%s%s", i && pairing_starts_group(&made, i) ? "/" : "",
                     taas_rank_name(taas_rank(made.cards[i])));
    return text;
}

TEST(a_hand_sorts_into_pairs_then_wild_cards_then_odd_cards)
{
    assert_string_equal(sorted("KS 2D 9C 4S 7H 9D 4H"), "44/99/7/2K");
    assert_string_equal(sorted("4S 4H 4D 9C 9D 9H 9S"), "44/99/99/4");
    assert_string_equal(sorted("2S 3S 4S 5S 7S 7H 8S"), "77/23458");
    assert_string_equal(sorted("KS 2D 9C 7H 9D 7S"), "99/K7/27");
    assert_string_equal(sorted("KS 7D 7H 7S"), "K7/77");
}

TEST(the_distance_is_the_fewest_picks_that_can_win)
{
    assert_int_equal(pairing_pairs_to_go(cards_of("2S 3S 4S 5S 6S 8S 9S"), SEVENS), 4);
    assert_int_equal(pairing_pairs_to_go(cards_of("2S 3S 4S 5S 6S 8S 9S KS"), SEVENS), 4);
    assert_int_equal(pairing_pairs_to_go(cards_of("2S 2H 4S 5S 7S"), SEVENS), 1);
    assert_int_equal(pairing_pairs_to_go(cards_of("2S 2H 7D 7H 7S"), SEVENS), 1);
    assert_int_equal(pairing_pairs_to_go(cards_of("2S 2H 4S 7S"), SEVENS), 0);
}

static taas_view *sound_view(const match *played, int seat)
{
    match_view(played, seat, &view);
    assert_true(plausible_view(&view));
    return &view;
}

TEST(a_view_whose_parts_disagree_is_refused)
{
    taas_rng rng = {.state = 1};
    match played;
    playing_start(&played, &taas_jutpatti, 3, (taas_rules){0}, 1);
    while (played.step_count < 7)
        playing_random_step(&played, &rng);
    sound_view(&played, 0)->open.board.jutpatti.turned = TAAS_NO_CARD;
    assert_false(plausible_view(&view));
    sound_view(&played, 0)->open.board.jutpatti.floor = 0;
    assert_false(plausible_view(&view));
    sound_view(&played, 0)->open.phase = TAAS_JUTPATTI_THROWING;
    assert_false(plausible_view(&view));
    sound_view(&played, TAAS_NO_SEAT)->face_down_size++;
    assert_false(plausible_view(&view));
    sound_view(&played, TAAS_NO_SEAT)->history[view.history_size - 1].cards = 0;
    assert_false(plausible_view(&view));
    sound_view(&played, 1)->history[view.history_size - 1].kind = TAAS_JUTPATTI_CALLED;
    assert_false(plausible_view(&view));

    while (played.state.open.status == TAAS_PLAYING)
        playing_random_step(&played, &rng);
    sound_view(&played, 0)->hands[1] = 0;
    assert_false(plausible_view(&view));
    sound_view(&played, 0)->history_size--;
    assert_false(plausible_view(&view));
    match_free(&played);
}

/* The starter throws a king, and the next seat takes it and calls. */
static void win_with_a_gift(match *played, int winner)
{
    char moves[64] = "";
    taas_error error;
    match_step step = {.is_deal = true, .deal = taas_empty_deal()};
    step.deal.set_position = true;
    step.deal.first = step.deal.turn = (taas_seat)!winner;
    step.deal.hands[winner] = cards_of("KH 4S 4H");
    step.deal.hands[!winner] = cards_of("KS 2S 3S");
    step.deal.stock = cards_of("QS");
    step.deal.turned = taas_first(cards_of("6C"));
    assert_true(match_replay(played, &step, &error));
    words_append(moves, sizeof moves, "%d pick stock; %d throw KS; %d pick KS; %d call", !winner,
                 !winner, winner, winner);
    position_play(played, moves);
}

TEST(the_facts_of_a_match_are_what_happened)
{
    static const char *const names[TAAS_MAX_SEATS] = {"You", "Ravi"};
    static const char *const facts[RECAP_MAX_FACTS] = {"You came from 2 deals behind to win.",
                                                       "Ravi won deal 1 in just 1 turn.",
                                                       "Ravi threw the winning card 3 times."};
    match played;
    match_recap recap;
    char text[100];
    playing_start(&played, &taas_jutpatti, 2, (taas_rules){0}, 1);
    for (int deal = 0; deal < 5; deal++)
        win_with_a_gift(&played, deal < 2);
    recap_of_match(&played, &recap);
    assert_int_equal(recap.fact_count, RECAP_MAX_FACTS);
    for (int i = 0; i < RECAP_MAX_FACTS; i++) {
        recap_write_fact(&recap, &taas_jutpatti, i, names, text, sizeof text);
        assert_string_equal(text, facts[i]);
    }
    match_free(&played);
}

static moment latest_moment(const match *played)
{
    return jutpatti_moment(
        &(moment_facts){&played->state.open, played->history, played->history_size});
}

TEST(the_cast_see_a_wild_card_thrown_but_not_one_drawn)
{
    match *played = position_set(
        &taas_jutpatti, (position){.hands = "2S 3S 4S/KH 5S 5H", .stock = "7S", .turned = "6C"});
    position_play(played, "0 pick stock");
    assert_false(latest_moment(played).has_moods);
    position_play(played, "0 throw 7S");
    assert_int_equal(latest_moment(played).onlookers, YOU_THROW_A_WILD);
    position_play(played, "1 pick 7S");
    assert_int_equal(latest_moment(played).moods[0], MOOD_GLUM);
    position_play(played, "1 call");
    assert_int_equal(latest_moment(played).own, I_PAIR_UP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_sorts_into_pairs_then_wild_cards_then_odd_cards),
        cmocka_unit_test(the_distance_is_the_fewest_picks_that_can_win),
        cmocka_unit_test(a_view_whose_parts_disagree_is_refused),
        cmocka_unit_test(the_facts_of_a_match_are_what_happened),
        cmocka_unit_test(the_cast_see_a_wild_card_thrown_but_not_one_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
