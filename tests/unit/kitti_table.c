/* What the table makes of Kitti: views from the hall, a match's facts, and the cast's faces. */
#include "cast/moment.h"
#include "support/position.h"
#include "table/plausible.h"
#include "table/recap.h"

#define STRONG "AS AH AD KS QS JS 9H 9D 2C"
#define WEAK "8C 7D 6H 5D 5H 3C KD 4C 2H"
#define STRONG_LAYS "0 set 9H 9D 2C; 0 set AS AH AD"
#define WEAK_LAYS "1 set 8C 7D 6H; 1 set 5D 5H 3C"

static taas_view view;

static match *play(int first_score, int second_score, const char *moves)
{
    match *played = position_set(
        &taas_kitti, (position){.hands = STRONG "/" WEAK, .scores = {first_score, second_score}});
    position_play(played, moves);
    return played;
}

static taas_view *sound_view(const match *played, int seat)
{
    match_view(played, seat, &view);
    assert_true(plausible_view(&view));
    return &view;
}

TEST(a_view_whose_parts_disagree_is_refused)
{
    const match *played = play(0, 0, "1 set 8C 7D 6H; 0 set 9H 9D 2C");
    sound_view(played, TAAS_REFEREE);
    sound_view(played, TAAS_NO_SEAT)->open.board.kitti.laid[1] = 4;
    assert_false(plausible_view(&view));
    sound_view(played, 0)->piles[0][0] = cards_of("9H 9D");
    assert_false(plausible_view(&view));
    sound_view(played, 0)->open.board.kitti.pot = 0;
    assert_false(plausible_view(&view));
    sound_view(played, 0)->history[view.history_size - 1].kind = TAAS_KITTI_WON;
    assert_false(plausible_view(&view));

    played = play(0, 0, STRONG_LAYS "; " WEAK_LAYS);
    sound_view(played, 1)->open.board.kitti.taker = 1;
    assert_false(plausible_view(&view));
    sound_view(played, 1)->open.scores[0] = 1;
    assert_false(plausible_view(&view));
    sound_view(played, 1)->history_size--;
    assert_false(plausible_view(&view));
}

TEST(the_facts_of_a_match_are_what_happened)
{
    static const char *const names[TAAS_MAX_SEATS] = {"You", "Ravi"};
    static const char *const facts[RECAP_MAX_FACTS] = {"You showed a trail of aces in deal 1.",
                                                       "You won all three shows in deal 1.",
                                                       "Ravi lost a show with a run in deal 1."};
    match_recap recap;
    char text[100];
    recap_of_match(play(3, 4, STRONG_LAYS "; " WEAK_LAYS), &recap);
    assert_int_equal(recap.fact_count, RECAP_MAX_FACTS);
    for (int i = 0; i < RECAP_MAX_FACTS; i++) {
        recap_write_fact(&recap, &taas_kitti, i, names, text, sizeof text);
        assert_string_equal(text, facts[i]);
    }
}

TEST(no_face_tells_of_a_set_until_it_is_shown_and_only_the_salami_has_a_line)
{
    const match *played = play(0, 0, STRONG_LAYS "; " WEAK_LAYS);
    for (int size = 1; size <= played->history_size; size++) {
        const taas_event *event = &played->history[size - 1];
        const moment now =
            kitti_moment(&(moment_facts){&played->state.open, played->history, size});
        if (event->secret_to)
            assert_true(now.moods[0] == MOOD_CALM && now.moods[1] == MOOD_CALM);
        assert_int_equal(now.own, event->kind == TAAS_KITTI_SALAMI ? I_SWEEP : TOPIC_NONE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_whose_parts_disagree_is_refused),
        cmocka_unit_test(the_facts_of_a_match_are_what_happened),
        cmocka_unit_test(no_face_tells_of_a_set_until_it_is_shown_and_only_the_salami_has_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
