/* How Kitti's bots split a hand, and what its coach says of that. */
#include <ctype.h>

#include "base/words.h"
#include "bots/kitti/split.h"
#include "coach/daily.h"
#include "coach/kitti/parts.h"
#include "coach/puzzle.h"
#include "coach/review.h"
#include "coach/sentence.h"
#include "rules/kitti/play.h"
#include "support/playing.h"
#include "support/position.h"

enum { SEEDS = 8, PLAYOUTS = 1000 };

/* The pure run leaves nothing, and breaking it makes two runs. */
#define TWO_RUNS "6C 7H 8H 9H 10S JD KC 4S 2D"
/* The ace is wasted beside the queens. */
#define SPARE_ACE "5S 6S 7D QS QC AH 10D 9C 2H"
/* The trail wins only with the third show, since the second is weak. */
#define TRAIL_AND_PAIRS "AS AH AD 9C 9D 4C 4H KD 7S"

/* Seat 0 holds `hand`, and the others the first cards that are left. */
static match *deal_to(const char *rules, int players, const char *hand)
{
    char hands[TAAS_MAX_SEATS * TAAS_CARDS_TEXT];
    taas_cards left = TAAS_DECK & ~cards_of(hand);
    words_copy(hands, sizeof hands, hand);
    for (int i = 0; i < (players - 1) * TAAS_KITTI_HAND; i++) {
        const taas_card card = taas_take_first(&left);
        words_append(hands, sizeof hands, "%s%s%c", i % TAAS_KITTI_HAND ? " " : "/",
                     taas_rank_name(taas_rank(card)), toupper(*taas_suit_name(taas_suit(card))));
    }
    return position_set(&taas_kitti, (position){.rules = rules, .hands = hands});
}

static taas_view view_of(const match *played, int seat)
{
    taas_view view;
    match_view(played, seat, &view);
    return view;
}

static table_setup setup_for(const taas_view *view)
{
    table_setup setup;
    setup_default(&setup, view->open.game, "Asha");
    return setup;
}

/* What a bot lays, on a copy of the state. */
static kitti_split split_by(taas_bot bot, const match *played, int seat)
{
    taas_state state = played->state;
    taas_move moves[2];
    taas_view view;
    for (int i = 0; i < 2; i++) {
        taas_view_of(&state, played->history, played->history_size, seat, &view);
        assert_true(taas_bot_choose(&bot, &view, &moves[i]));
        assert_null(taas_play(&state, seat, moves[i], &(taas_chance){0}, NULL));
    }
    return kitti_split_with(&view, moves[0].cards, moves[1].cards);
}

static bool lays(taas_bot bot, const match *played, const char *one, const char *another)
{
    const kitti_split split = split_by(bot, played, 0);
    return kitti_split_has(&split, cards_of(one)) && kitti_split_has(&split, cards_of(another));
}

static void assert_hard_lays(const match *played, const char *one, const char *another)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        assert_true(lays((taas_bot){TAAS_HARD, seed, .playouts = PLAYOUTS}, played, one, another));
}

TEST(all_280_splits_are_listed_once)
{
    const taas_view view = view_of(deal_to(NULL, 2, TWO_RUNS), 0);
    kitti_split splits[KITTI_MAX_SPLITS];
    assert_int_equal(kitti_list_splits(&view, 0, splits), 280);
    for (int i = 0; i < 280; i++) {
        const taas_cards *sets = splits[i].sets;
        assert_int_equal(sets[0] | sets[1] | sets[2], cards_of(TWO_RUNS));
        for (int show = 0; show < TAAS_KITTI_SETS; show++)
            assert_int_equal(taas_count(sets[show]), TAAS_KITTI_SET_SIZE);
        for (int j = 0; j < i; j++)
            assert_false(kitti_split_has(&splits[j], sets[0]) &&
                         kitti_split_has(&splits[j], sets[1]));
    }
    assert_int_equal(kitti_list_splits(&view, cards_of("7H 8H 9H"), splits), 10);
}

static void check_pruning(const match *played, const taas_view *view, taas_rng *rng)
{
    (void)played, (void)rng;
    kitti_split all[KITTI_MAX_SPLITS];
    kitti_split kept[KITTI_MAX_SPLITS];
    const int count = kitti_list_splits(view, 0, all);
    const int kept_count = kitti_drop_dominated(kept, kitti_list_splits(view, 0, kept));
    for (int i = 0; i < count; i++) {
        bool is_covered = false;
        for (int j = 0; j < kept_count; j++)
            is_covered |= kitti_split_covers(&kept[j], &all[i]);
        assert_true(is_covered);
    }
}

TEST(a_split_is_dropped_only_for_one_as_strong_in_every_show)
{
    playing_each_position(&taas_kitti, 1, check_pruning);
}

TEST(easy_always_sees_a_trail_and_only_sometimes_a_colour)
{
    enum { TRIES = 100 };
    const match *played = deal_to(NULL, 2, "8S 8H 8D KC 9C 3C QD 5S 2H");
    int colours = 0;
    for (uint64_t seed = 0; seed < TRIES; seed++) {
        const kitti_split split = split_by((taas_bot){TAAS_EASY, .seed = seed}, played, 0);
        assert_int_equal(split.sets[0], cards_of("8S 8H 8D"));
        colours += split.sets[1] == cards_of("KC 9C 3C");
    }
    assert_in_range(colours, 25, 55);
}

TEST(medium_and_a_stand_in_take_the_best_set_first)
{
    const match *played = deal_to(NULL, 2, TWO_RUNS);
    assert_true(lays((taas_bot){.level = TAAS_MEDIUM}, played, "7H 8H 9H", "KC JD 10S"));
    assert_true(lays((taas_bot){TAAS_HARD, .stand_in = true}, played, "7H 8H 9H", "KC JD 10S"));
}

TEST(hard_breaks_up_its_best_set_and_saves_a_high_card)
{
    assert_hard_lays(deal_to(NULL, 4, TWO_RUNS), "9H 10S JD", "6C 7H 8H");
    const kitti_split split =
        split_by((taas_bot){TAAS_HARD, .playouts = PLAYOUTS}, deal_to(NULL, 2, SPARE_ACE), 0);
    assert_true(split.sets[2] & cards_of("AH"));
}

TEST(hard_plays_to_the_house_rules)
{
    const taas_bot hard = {TAAS_HARD, .playouts = PLAYOUTS};
    assert_int_equal(split_by(hard, deal_to(NULL, 2, TRAIL_AND_PAIRS), 0).sets[0],
                     cards_of("AS AH AD"));
    assert_int_equal(split_by(hard, deal_to("win=in-a-row", 2, TRAIL_AND_PAIRS), 0).sets[0],
                     cards_of("AD KD 9D"));
    assert_hard_lays(deal_to("two-three-five=on", 2, "2S 3H 5D QC KD AS 9C 9H 7S"), "2S 3H 5D",
                     "QC KD AS");
}

static void check_second_set(const match *played, const taas_view *view, taas_rng *rng)
{
    if (taas_count(taas_view_hand(view)) < TAAS_KITTI_HAND)
        return;
    taas_bot bot = {TAAS_HARD, taas_rng_next(rng), .playouts = 50};
    const verdict planned = verdict_of(&bot, view, NULL);
    const kitti_split meant = kitti_split_with(view, planned.best.cards, planned.then.cards);
    bot.threads = 3;
    const kitti_split laid = split_by(bot, played, view->seat);
    assert_memory_equal(laid.strengths, meant.strengths, sizeof laid.strengths);
}

TEST(hards_second_set_finishes_the_split_that_it_began)
{
    playing_each_position(&taas_kitti, 1, check_second_set);
}

TEST(no_choice_changes_with_another_seats_hidden_sets)
{
    static const char *const others[] = {"0 set AS KS QS; 0 set 2H 2C 2D",
                                         "0 set AS 2H 9D; 0 set KS 2C 5C", "0 set 9D 5C 3H"};
    const position start = {.hands = "AS KS QS 2H 2C 2D 9D 5C 3H/AH AD JS 10C 9S 7H 6H 4H 3C"};
    for (int level = 0; level < TAAS_LEVELS; level++) {
        const taas_bot bot = {(taas_level)level, 1, .playouts = 20};
        const kitti_split alone = split_by(bot, position_set(&taas_kitti, start), 1);
        for (int i = 0; i < COUNT_OF(others); i++) {
            match *played = position_set(&taas_kitti, start);
            position_play(played, others[i]);
            assert_memory_equal(split_by(bot, played, 1).sets, alone.sets, sizeof alone.sets);
        }
    }
}

static hint hint_for(const match *played)
{
    const taas_view view = view_of(played, 0);
    const table_setup setup = setup_for(&view);
    const taas_bot examiner = grade_examiner(&taas_kitti, PLAYOUTS, 1);
    hint given;
    hint_give(&setup, &view, &examiner, &given);
    return given;
}

TEST(a_hint_is_a_whole_arrangement_with_its_plan_and_what_to_resist)
{
    const hint given = hint_for(deal_to(NULL, 2, TWO_RUNS));
    assert_int_equal(given.move.cards, cards_of("JD 10S 9H"));
    assert_int_equal(given.then.cards, cards_of("8H 7H 6C"));
    assert_contains(given.text, "Lay J♦ 10♠ 9♥ / 8♥ 7♥ 6♣ / K♣ 4♠ 2♦: aim to win the ");
    assert_contains(given.text, "% of the time, the second ");
    assert_contains(given.text, "9♥ 8♥ 7♥, a pure run, but that weakens your second set");
    assert_contains(hint_for(deal_to(NULL, 2, SPARE_ACE)).text,
                    "first would leave 10♦ 9♣ 2♥ for the third show");
}

TEST(a_hint_spares_the_second_show_only_if_the_rules_do)
{
    assert_contains(hint_for(deal_to(NULL, 2, TRAIL_AND_PAIRS)).text, "the first and third shows");
    assert_contains(hint_for(deal_to("win=in-a-row", 2, TRAIL_AND_PAIRS)).text,
                    "the last two shows");
}

TEST(a_hint_after_one_set_keeps_that_set)
{
    match *played = deal_to(NULL, 2, TWO_RUNS);
    position_play(played, "0 set 6C 7H 8H");
    const hint given = hint_for(played);
    assert_contains(given.text, "Lay J♦ 10♠ 9♥: ");
    assert_int_equal(given.then.cards, 0);
}

static verdict judge(const taas_view *view, taas_cards one, taas_cards another)
{
    const taas_bot examiner = grade_examiner(&taas_kitti, PLAYOUTS, 1);
    return verdict_of_turn(&examiner, view, kitti_set_move(one), kitti_set_move(another));
}

static grade grade_for(const match *played, const char *one, const char *another)
{
    const taas_view view = view_of(played, 0);
    const verdict found = judge(&view, cards_of(one), cards_of(another));
    return grade_of(&found);
}

TEST(neither_the_order_of_laying_nor_a_toss_up_is_a_mistake)
{
    const match *played = deal_to(NULL, 2, TWO_RUNS);
    assert_int_equal(grade_for(played, "KC 4S 2D", "6C 7H 8H"), GRADE_BEST);
    assert_int_equal(grade_for(played, "9H 10S JD", "6C 7H 2D"), GRADE_BLUNDER);
    played = deal_to(NULL, 2, TRAIL_AND_PAIRS);
    assert_true(grade_for(played, "9C 9D KD", "4C 4H 7S") < GRADE_SLIP);
    assert_true(grade_for(played, "9C 9D 7S", "4C 4H KD") < GRADE_SLIP);
}

static criticism criticize(const taas_view *view, const verdict *found)
{
    const table_setup setup = setup_for(view);
    const taas_bot examiner = grade_examiner(&taas_kitti, found->playouts, 1);
    criticism made;
    hint_criticize(&setup, view, &examiner, found, &made);
    return made;
}

static void assert_fault(const match *played, const char *one, const char *another,
                         const char *habit, const char *words)
{
    const taas_view view = view_of(played, 0);
    const verdict found = judge(&view, cards_of(one), cards_of(another));
    const criticism made = criticize(&view, &found);
    assert_contains(made.fault, words);
    assert_string_equal(made.habit->title, habit);
}

TEST(each_habit_is_named)
{
    assert_fault(deal_to(NULL, 2, TWO_RUNS), "7H 8H 9H", "KC JD 10S",
                 "Spending too much on one show", "is king high and wins its show");
    assert_fault(deal_to("win=in-a-row", 2, TWO_RUNS), "7H 8H 9H", "KC JD 10S",
                 "Neglecting the second show", "so you must win this one");
    assert_fault(deal_to(NULL, 2, SPARE_ACE), "5S 6S 7D", "QS QC AH", "Wasting high cards",
                 "Your third set, 10♦ 9♣ 2♥,");
    assert_fault(deal_to(NULL, 2, "AH AD QS JC 10S 10C 7H 6C 4H"), "AH AD QS", "JC 10S 10C",
                 "Overlooking a set", "can make a better kind of set");
    assert_fault(deal_to(NULL, 2, "AS AH AD 8D 7D 6D KS QH 8S"), "AS AH 8S", "8D 7D 6D",
                 "Spreading your strength thin", "worth weakening your third set");
    const taas_view view = view_of(deal_to(NULL, 4, "AS AH JC 8D 7H 6D 4C 3S 2H"), 0);
    const verdict found = judge(&view, cards_of("8D 7H 6D"), cards_of("4C 3S 2H"));
    assert_contains(criticize(&view, &found).remedy, "the second set is then higher");
}

static int show_named(const char *name)
{
    static const char *const names[] = {"first", "second", "third"};
    return words_find(name, names, COUNT_OF(names));
}

static void check_reason(const match *played, const taas_view *view, taas_rng *rng)
{
    (void)played;
    kitti_split splits[KITTI_MAX_SPLITS];
    if (kitti_list_splits(view, 0, splits) < KITTI_MAX_SPLITS)
        return;
    const int count = taas_rng_percent(rng, 50) ? kitti_drop_dominated(splits, KITTI_MAX_SPLITS)
                                                : KITTI_MAX_SPLITS;
    const kitti_split worse = splits[taas_rng_below(rng, count)];
    const taas_bot examiner = grade_examiner(&taas_kitti, 200, 1);
    const verdict found = verdict_of_turn(&examiner, view, kitti_set_move(worse.sets[2]),
                                          kitti_set_move(worse.sets[0]));
    if (grade_of(&found) < GRADE_SLIP)
        return;
    const kitti_split better = kitti_split_with(view, found.best.cards, found.then.cards);
    const reason why = criticize(view, &found).why;
    const int show = show_named(why.part);
    assert_int_equal(why.cards, worse.sets[show]);
    assert_true(why.better > why.worse && better.strengths[show] > worse.strengths[show]);
    const bool is_higher_class =
        taas_kitti_class_of(better.strengths[show]) > taas_kitti_class_of(worse.strengths[show]);
    if (why.kind == KITTI_OVERLOOKS_SET || why.kind == KITTI_WASTES_CARDS) {
        assert_int_equal(is_higher_class, why.kind == KITTI_OVERLOOKS_SET);
    } else {
        const int payer = show_named(why.other_part);
        assert_true(better.strengths[payer] < worse.strengths[payer]);
    }
}

TEST(every_reason_is_true_of_the_worse_split_alone)
{
    playing_each_position(&taas_kitti, 2, check_reason);
}

TEST(a_review_grades_one_choice_and_a_puzzle_poses_it_to_the_right_seat)
{
    table seated;
    review made;
    puzzle posed = {0};
    taas_error error;
    const lesson deal = {.hands = "3C 4D 5H AS 9S 3S QH QD 2C/" TWO_RUNS};
    assert_true(lesson_open(&deal, &taas_kitti, &seated, &error));
    position_play(&seated.match, "1 set 4S 2D 6C; 0 set 3C 4D 5H; 1 set 7H 8H 9H; 0 set AS 9S 3S");
    const review_request request = {&seated, .examiner = grade_examiner(&taas_kitti, 200, 1)};
    assert_true(review_deal(&request, 1, 1, &made));
    assert_int_equal(made.count, 1);
    assert_string_equal(made.moves[0].habit, "Spending too much on one show");
    assert_string_equal(made.outcome, "one show won");

    const reviewed_move *move = &made.moves[0];
    assert_string_equal(move->played[0].term, "pure run");
    assert_int_equal(move->best[1].cards, cards_of("8H 7H 6C"));
    assert_true(move->played[0].chance > move->best[0].chance);
    assert_true(move->played[1].chance < move->best[1].chance);
    assert_false(review_is_hopeless(&made));

    puzzle_pose(&posed, &seated, made.moves[0].step);
    assert_true(puzzle_solve(&posed, PLAYOUTS));
    assert_int_equal(posed.answer.best.cards, cards_of("JD 10S 9H"));
    table_close(&posed.position);
    review_free(&made);
    table_close(&seated);
}

static void play_script(match *played, const char *script)
{
    if (script)
        position_play(played, script);
}

TEST(each_lesson_ends_as_it_says_and_teaches_no_mistake)
{
    static const char *const winners[] = {"001", "010", "012", "100", "001", "000"};
    int number = 0;
    for (const lesson *taught = kitti_lessons; taught->title; taught++, number++) {
        table seated;
        taas_error error;
        char won[TAAS_KITTI_SETS + 1] = "";
        assert_true(lesson_open(taught, &taas_kitti, &seated, &error));
        const taas_view view = view_of(&seated.match, 0);
        for (int at = 0; lesson_has_beat(taught, at); at++) {
            play_script(&seated.match, taught->beats[at].others);
            play_script(&seated.match, taught->beats[at].answer);
        }
        for (int i = 0; i < seated.match.history_size; i++)
            if (seated.match.history[i].kind == TAAS_KITTI_WON)
                words_append(won, sizeof won, "%d", seated.match.history[i].seat);
        assert_string_equal(won, winners[number]);
        const taas_cards *sets = seated.match.state.piles[0];
        const verdict found = judge(&view, sets[0], sets[1]);
        if (grade_of(&found) >= GRADE_SLIP)
            fail_msg("%s: %s", taught->title, criticize(&view, &found).remedy);
        table_close(&seated);
    }
    assert_int_equal(number, COUNT_OF(winners));
}

static bool is_answer(const lesson *taught, taas_cards one, taas_cards another, taas_cards hand)
{
    const char *script = taught->beats[0].answer;
    taas_move answer[2];
    for (int i = 0; i < COUNT_OF(answer); i++) {
        match_step step;
        taas_error error;
        char cards[COACH_TEXT];
        assert_true(lesson_read_move(&taas_kitti, &script, &step, &error));
        answer[i] = step.move;
        for (taas_cards left = step.move.cards; left;)
            assert_contains(
                taught->beats[0].if_wrong,
                game_coach_cards(&taas_kitti, taas_only(taas_take_first(&left)), cards));
    }
    return lesson_is_same_split(hand, answer, kitti_set_move(one), kitti_set_move(another));
}

TEST(each_lesson_needs_arranging_and_asks_for_no_judgement_before_it_teaches_that)
{
    static const bool is_auto[] = {true, true, true, true, false, true};
    static const unsigned orders[] = {TAAS_BY_RANK | TAAS_HIGH_FIRST, TAAS_HIGH_FIRST};
    for (int number = 0; number < COUNT_OF(is_auto); number++) {
        const lesson *taught = &kitti_lessons[number];
        table seated;
        taas_error error;
        taas_cards sets[TAAS_KITTI_SETS];
        assert_true(lesson_open(taught, &taas_kitti, &seated, &error));
        const taas_view view = view_of(&seated.match, 0);
        const taas_cards hand = taas_view_hand(&view);
        assert_memory_equal(taught->beats[0].if_wrong, "Lay ", sizeof "Lay");
        kitti_split_thriftily(&view.open.rules, hand, sets);
        assert_int_equal(is_answer(taught, sets[0], sets[1], hand), is_auto[number]);
        for (int i = 0; i < COUNT_OF(orders); i++) {
            taas_card sorted[TAAS_DECK_SIZE];
            taas_cards rows[TAAS_KITTI_SETS] = {0};
            for (int at = taas_cards_sort(hand, orders[i], sorted) - 1; at >= 0; at--)
                rows[at / TAAS_KITTI_SET_SIZE] |= taas_only(sorted[at]);
            assert_false(is_answer(taught, rows[0], rows[1], hand));
        }
        table_close(&seated);
    }
}

TEST(no_puzzle_is_solved_by_auto)
{
    for (int i = 0; i < 2 * PUZZLE_LEVELS; i++) {
        puzzle_hunt hunt = {.order = {&taas_kitti, .seed = (uint64_t)i,
                                      .level = (puzzle_level)(i % PUZZLE_LEVELS),
                                      .playouts = PLAYOUTS}};
        taas_cards sets[TAAS_KITTI_SETS];
        verdict found;
        while (puzzle_hunt_on(&hunt))
            continue;
        assert_true(hunt.has_found);
        assert_int_equal(hunt.found.level, hunt.order.level);
        const taas_view view = view_of(&hunt.found.position.match, 0);
        kitti_split_thriftily(&view.open.rules, taas_view_hand(&view), sets);
        assert_false(puzzle_accepts(&hunt.found, kitti_set_move(sets[0]), kitti_set_move(sets[1]),
                                    PLAYOUTS, &found));
        puzzle_hunt_free(&hunt);
    }
}

static void assert_auto_makes(const char *first, const char *second, const char *third)
{
    const taas_cards wanted[TAAS_KITTI_SETS] = {cards_of(first), cards_of(second),
                                                third ? cards_of(third) : 0};
    taas_cards sets[TAAS_KITTI_SETS];
    kitti_split_thriftily(&(taas_rules){0}, wanted[0] | wanted[1] | wanted[2], sets);
    assert_memory_equal(sets, wanted, sizeof sets);
}

TEST(auto_settles_odd_cards_and_equal_sets_by_what_they_leave)
{
    assert_auto_makes("KC QH JC", "9H 9D 4S", "7S 7C 6D");
    assert_auto_makes("9H 9D 4S", "7S 7C 6D", NULL);
    assert_auto_makes("5S 6S 7D", "QS QC 2H", "AH 10D 9C");
    /* Either 9 makes the run, and only one the colour. */
    assert_auto_makes("JC 10D 9S", "9H 5H 2H", "KS 6C 3D");
    assert_auto_makes("JC 10D 9H", "9S 5S 2S", "KH 6C 3D");
    /* The best set still comes first, whatever it leaves. */
    assert_auto_makes("9H 8H 7H", "KC JD 10S", "6C 4S 2D");
}

TEST(medium_gives_a_pair_the_best_odd_card)
{
    assert_true(
        lays((taas_bot){.level = TAAS_MEDIUM}, deal_to("", 2, SPARE_ACE), "5S 6S 7D", "QS QC AH"));
}

TEST(the_coach_writes_a_set_as_the_table_lays_it)
{
    const taas_view view = view_of(deal_to("", 2, "AH 3C 2H 6H 6D 9C KS JD 8S"), 0);
    const table_setup setup = setup_for(&view);
    const taas_move run = kitti_set_move(cards_of("AH 3C 2H"));
    const reason why = {.cards = run.cards, .then = kitti_set_move(cards_of("6H 6D 9C"))};
    char text[COACH_TEXT] = "";
    sentence_write(&setup, &view, run, run, &why, "{cards}: {do}", text);
    assert_string_equal(text, "A♥ 2♥ 3♣: lay A♥ 2♥ 3♣ / 6♥ 6♦ 9♣ / K♠ J♦ 8♠");
}

TEST(a_hand_that_sorts_itself_is_no_puzzle)
{
    /* In order of rank it is two runs, which the pure run would spoil. */
    const lesson deal = {.hands = "JD 10S 9H 8H 7H 6C 4S 3D 3C/AC AD AH AS KS KH QH QD 2C"};
    puzzle posed = {0};
    taas_error error;
    assert_true(lesson_open(&deal, &taas_kitti, &posed.position, &error));
    assert_false(puzzle_solve(&posed, PLAYOUTS));
    assert_int_equal(posed.answer.best.cards, cards_of("JD 10S 9H"));
    table_close(&posed.position);
}

static void assert_shared_as(const char *hands, const char *moves, const char *expected)
{
    table seated;
    review made;
    taas_error error;
    char line[COACH_TEXT];
    assert_true(lesson_open(&(lesson){.hands = hands}, &taas_kitti, &seated, &error));
    position_play(&seated.match, moves);
    const review_request request = {&seated, .examiner = grade_examiner(&taas_kitti, PLAYOUTS, 1)};
    assert_true(review_deal(&request, 1, 0, &made));
    daily_write_result(&(daily){.date = "2026-12-25"}, &seated, &made, line);
    assert_string_equal(strchr(line, ':') + 2, expected);
    review_free(&made);
    table_close(&seated);
}

TEST(the_line_to_share_tells_a_weak_hand_from_good_play)
{
#define RIVAL "/3C 4D 5H AS 9S 3S QH QD 2C"
#define RIVAL_LAYS "1 set 3C 4D 5H; 1 set AS 9S 3S; "
    assert_shared_as(TWO_RUNS RIVAL, RIVAL_LAYS "0 set 9H 10S JD; 0 set 6C 7H 8H",
                     "took the pot with two shows, well played");
    assert_shared_as(TWO_RUNS RIVAL, RIVAL_LAYS "0 set 7H 8H 9H; 0 set KC JD 10S",
                     "one show won, after a mistake");
    assert_shared_as("KC JS 10H 8D 7C 5S 4H 2D 2S" RIVAL "/AH AD AC KS KH KD 6S 6H 6D",
                     RIVAL_LAYS "2 set AH AD AC; 2 set KS KH KD; 0 set KC 4H 2S; 0 set JS 7C 2D",
                     "no shows won, from a very weak hand");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_280_splits_are_listed_once),
        cmocka_unit_test(a_split_is_dropped_only_for_one_as_strong_in_every_show),
        cmocka_unit_test(easy_always_sees_a_trail_and_only_sometimes_a_colour),
        cmocka_unit_test(medium_and_a_stand_in_take_the_best_set_first),
        cmocka_unit_test(hard_breaks_up_its_best_set_and_saves_a_high_card),
        cmocka_unit_test(hard_plays_to_the_house_rules),
        cmocka_unit_test(hards_second_set_finishes_the_split_that_it_began),
        cmocka_unit_test(no_choice_changes_with_another_seats_hidden_sets),
        cmocka_unit_test(a_hint_is_a_whole_arrangement_with_its_plan_and_what_to_resist),
        cmocka_unit_test(a_hint_spares_the_second_show_only_if_the_rules_do),
        cmocka_unit_test(a_hint_after_one_set_keeps_that_set),
        cmocka_unit_test(neither_the_order_of_laying_nor_a_toss_up_is_a_mistake),
        cmocka_unit_test(each_habit_is_named),
        cmocka_unit_test(every_reason_is_true_of_the_worse_split_alone),
        cmocka_unit_test(a_review_grades_one_choice_and_a_puzzle_poses_it_to_the_right_seat),
        cmocka_unit_test(each_lesson_ends_as_it_says_and_teaches_no_mistake),
        cmocka_unit_test(
            each_lesson_needs_arranging_and_asks_for_no_judgement_before_it_teaches_that),
        cmocka_unit_test(no_puzzle_is_solved_by_auto),
        cmocka_unit_test(auto_settles_odd_cards_and_equal_sets_by_what_they_leave),
        cmocka_unit_test(medium_gives_a_pair_the_best_odd_card),
        cmocka_unit_test(the_coach_writes_a_set_as_the_table_lays_it),
        cmocka_unit_test(a_hand_that_sorts_itself_is_no_puzzle),
        cmocka_unit_test(the_line_to_share_tells_a_weak_hand_from_good_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
