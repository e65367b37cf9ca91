#include "coach/daily.h"
#include "coach/hint.h"
#include "support/playing.h"
#include "support/position.h"

enum { PLAYOUTS = 200 };

static void play_script(table *seated, const char *script, bool is_the_learners)
{
    while (script) {
        match_step step;
        taas_error error;
        if (!lesson_read_move(seated->setup.game, &script, &step, &error) ||
            !match_replay(&seated->match, &step, &error))
            fail_msg("%s", error.text);
        assert_int_equal(step.seat == 0, is_the_learners);
    }
}

TEST(each_lesson_plays_to_its_end)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        for (const lesson *taught = game_coach_of(taas_games[i])->lessons; taught->title;
             taught++) {
            table seated;
            taas_error error;
            assert_true(lesson_open(taught, taas_games[i], &seated, &error));
            for (int at = 0; lesson_has_beat(taught, at); at++) {
                const lesson_beat *beat = &taught->beats[at];
                play_script(&seated, beat->others, false);
                assert_true(beat->task ? beat->answer && beat->if_wrong
                                       : !lesson_has_beat(taught, at + 1));
                assert_true(!beat->task || taas_is_to_move(&seated.match.state.open, 0));
                play_script(&seated, beat->answer, true);
            }
            table_close(&seated);
        }
    }
}

static void check_blindness(const match *played, const taas_view *view, taas_rng *rng)
{
    if (!taas_rng_percent(rng, 10))
        return;
    taas_state other = played->state;
    taas_cards hidden = other.face_down;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        hidden |= seat == view->seat ? 0 : other.hands[seat];
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        other.hands[seat] = seat == view->seat ? other.hands[seat] : 0;
        while (taas_count(other.hands[seat]) < view->hand_sizes[seat]) {
            other.hands[seat] |= taas_only(taas_rng_card(rng, hidden));
            hidden &= ~other.hands[seat];
        }
    }
    other.face_down = hidden;
    taas_view shuffled;
    table_setup setup;
    hint hints[2];
    taas_view_of(&other, played->history, played->history_size, view->seat, &shuffled);
    setup_default(&setup, view->open.game, "Asha");
    const taas_bot alone = grade_examiner(view->open.game, PLAYOUTS, 1);
    const taas_bot with_threads = grade_examiner(view->open.game, PLAYOUTS, 3);
    hint_give(&setup, view, &alone, &hints[0]);
    hint_give(&setup, &shuffled, &with_threads, &hints[1]);
    assert_string_equal(hints[0].text, hints[1].text);
}

TEST(a_hint_does_not_change_when_hidden_cards_are_shuffled)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        playing_each_position(taas_games[i], 1, check_blindness);
}

static review review_of(const taas_game *game, const char *hands, const char *moves)
{
    table seated;
    review made;
    playing_open_table(&seated, game, "Asha,easy,easy", (taas_rules){0}, 0);
    match *played =
        position_set(game, (position){.hands = hands,
                                      .floor = game == &taas_dhumbal ? "9C" : NULL,
                                      .stock = game == &taas_dhumbal ? "2D 3D 4D 5D 6D" : NULL});
    position_play(played, moves);
    seated.match = *played;
    const review_request request = {&seated, .examiner = grade_examiner(game, 10 * PLAYOUTS, 1)};
    assert_true(review_deal(&request, 1, 0, &made));
    return made;
}

static void assert_graded_alike(const taas_game *game, const char *hands, const char *shuffled,
                                const char *moves)
{
    review first = review_of(game, hands, moves);
    review second = review_of(game, shuffled, moves);
    assert_true(first.count >= 2 && first.count == second.count);
    assert_true(first.with_these_cards == second.with_these_cards);
    /* By the third move an ask has shown some of them. */
    for (int i = 0; i < 2; i++) {
        const verdict *a = &first.moves[i].found;
        const verdict *b = &second.moves[i].found;
        assert_true(taas_move_equal(a->best, b->best) && a->chance == b->chance &&
                    a->other_chance == b->other_chance && grade_of(a) == grade_of(b));
    }
    review_free(&first);
    review_free(&second);
}

TEST(a_grade_does_not_change_when_hidden_cards_are_shuffled)
{
    assert_graded_alike(
        &taas_dhumbal, "AS 2H KD/QS 3C/JS 10H 10D", "AS 2H KD/QS 10H/JS 3C 10D",
        "0 throw KD; 0 pick stock; 1 throw QS; 1 pick KD; 2 throw JS; 2 pick QS; 0 call");
    assert_graded_alike(&taas_donkey, "2H AH 5C/3H 4C 9D/4H KS 8C", "2H AH 5C/3H KS 8C/4H 4C 9D",
                        "0 play AH; 1 play 3H; 2 play 4H; 0 ask 1; 1 accept; 0 declare");
}

TEST(a_forced_card_is_no_choice_but_an_ask_instead_is_one)
{
    static const char hands[] = "2H AH/3H 4C/4H KS 8C";
    review made =
        review_of(&taas_donkey, hands, "0 play AH; 1 play 3H; 2 play 4H; 0 play 2H; 1 play 4C");
    assert_int_equal(made.count, 1);
    review_free(&made);
    made = review_of(&taas_donkey, hands,
                     "0 play AH; 1 play 3H; 2 play 4H; 0 ask 1; 1 decline; 0 play 2H; 1 play 4C");
    assert_int_equal(made.count, 2);
    assert_int_equal(made.moves[1].found.other.verb, TAAS_DONKEY_ASK);
    review_free(&made);
}

TEST(the_takeaway_is_the_commonest_habit_and_of_equals_the_dearest)
{
    static const bad_habit habits[2] = {{"One", ""}, {"Another", ""}};
    reviewed_move moves[] = {{.found.chance = 0.02, .wrong.habit = &habits[0]},
                             {.found.chance = 0.5, .wrong.habit = &habits[1]},
                             {.step = 1},
                             {.found.chance = 0.02, .wrong.habit = &habits[0]}};
    const review deals[] = {{.moves = moves, .count = 2}, {.moves = moves + 2, .count = 2}};
    const takeaway of_both = review_takeaway(deals, 2);
    assert_true(of_both.habit == &habits[0] && of_both.count == 2 && of_both.mistakes == 3);
    assert_true(review_takeaway(deals, 1).habit == &habits[1]);
    assert_null(review_takeaway(&(review){.moves = moves + 2, .count = 1}, 1).habit);
}

TEST(a_loss_within_the_noise_is_no_loss)
{
    verdict found = {
        .best.cards = 1, .chance = 0.75, .other.cards = 2, .other_chance = 0.5, .noise = 0.2};
    assert_true(grade_loss(&found) == 0);
    assert_int_equal(grade_of(&found), GRADE_GOOD);
    found.noise = 0.01;
    assert_true(grade_loss(&found) == 0.25);
    assert_int_equal(grade_of(&found), GRADE_BLUNDER);
}

enum { MIDNIGHT = 1798156800, DAY = 24 * 60 * 60 };

static taas_cards daily_hand(const taas_game *game, time_t now, const char *date)
{
    table seated;
    taas_error error;
    const daily today = daily_open(&seated, game, (taas_rules){0}, "Asha", now);
    assert_string_equal(today.date, date);
    assert_true(table_deal(&seated, 0, &error) && seated.playouts > 0);
    const taas_cards hand = seated.match.state.hands[0];
    table_close(&seated);
    return hand;
}

TEST(the_daily_deal_changes_at_midnight_utc_wherever_you_are)
{
    const taas_cards hand = daily_hand(&taas_donkey, MIDNIGHT, "2026-12-25");
    setenv("TZ", "NPT-5:45", 1);
    tzset();
    assert_int_equal(daily_hand(&taas_donkey, MIDNIGHT + DAY - 1, "2026-12-25"), hand);
    assert_int_not_equal(daily_hand(&taas_donkey, MIDNIGHT + DAY, "2026-12-26"), hand);
}

TEST(each_games_daily_deal_stays_as_it_was_released)
{
    static const char *const hands[TAAS_GAME_COUNT] = {
        "8S 10S AS 3H QH KH AH 7C 10C AC 3D 8D 9D",
        "10S 6H 8D 10D KD",
        "2S 5S AH 4C 4D 8D KD",
        "2S KS 5H JH AC 4D 6D QD AD",
    };
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        char text[TAAS_CARDS_TEXT];
        taas_cards_format(daily_hand(taas_games[i], MIDNIGHT, "2026-12-25"), 0, text);
        assert_string_equal(text, hands[i]);
    }
}

TEST(a_lessons_sets_may_be_laid_in_any_order)
{
    enum { A = 07, B = 070, C = 0700, HAND = A | B | C };
    static const taas_move answer[] = {{.cards = A}, {.cards = B}};
    static const struct {
        taas_cards move, then;
        bool is_right;
    } tries[] = {{A, B, true},     {B, A, true},        {C, A, true}, {B, C, true},
                 {A, 0130, false}, {0106, 0031, false}, {A, 0, false}};
    for (int i = 0; i < COUNT_OF(tries); i++)
        assert_int_equal(lesson_is_same_split(HAND, answer, (taas_move){.cards = tries[i].move},
                                              (taas_move){.cards = tries[i].then}),
                         tries[i].is_right);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lesson_plays_to_its_end),
        cmocka_unit_test(a_hint_does_not_change_when_hidden_cards_are_shuffled),
        cmocka_unit_test(a_grade_does_not_change_when_hidden_cards_are_shuffled),
        cmocka_unit_test(a_forced_card_is_no_choice_but_an_ask_instead_is_one),
        cmocka_unit_test(the_takeaway_is_the_commonest_habit_and_of_equals_the_dearest),
        cmocka_unit_test(a_loss_within_the_noise_is_no_loss),
        cmocka_unit_test(the_daily_deal_changes_at_midnight_utc_wherever_you_are),
        cmocka_unit_test(each_games_daily_deal_stays_as_it_was_released),
        cmocka_unit_test(a_lessons_sets_may_be_laid_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
