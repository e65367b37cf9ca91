/* Undo, forced cards, skipping to the result, and the keys that a shared keyboard needs. */
#include "base/rng.h"
#include "store/journal.h"
#include "support/playing.h"
#include "support/testing.h"
#include "table/bot_turns.h"
#include "ui/play/hot_seat.h"
#include "ui/play/no_choice.h"
#include "ui/play/undo.h"

static const taas_move draw = {.verb = TAAS_DHUMBAL_PICK_STOCK};
static const undo_terms at_home = {.seat = 0};
static taas_error error;
static char report[256];

static const taas_public *open_of(const table *seated)
{
    return &seated->match.state.open;
}

static void play_bots(table *seated)
{
    for (taas_bot bot; table_bot_to_move(seated, 0, &bot);)
        playing_bot_move(seated, 0);
}

static void sit_down(table *seated, const taas_game *game, const char *seats, taas_rng rng)
{
    playing_open_table(seated, game, seats, (taas_rules){0}, 0);
    seated->match.rng = rng;
    seated->playouts = 20;
    assert_true(table_deal(seated, 0, &error));
    play_bots(seated);
}

static void make(table *seated, taas_move move)
{
    assert_true(table_move(seated, open_of(seated)->turn, move, 0, &error));
}

/* Returns whether the turn goes on. */
static bool move_as_medium(table *seated)
{
    taas_view view;
    taas_move move;
    match_view(&seated->match, open_of(seated)->turn, &view);
    assert_true(taas_bot_choose(&(taas_bot){.level = TAAS_MEDIUM}, &view, &move));
    make(seated, move);
    return seated->setup.game->verbs[move.verb].continues_turn;
}

static void throw_nth(table *seated, int n)
{
    const taas_cards hand = seated->match.state.hands[open_of(seated)->turn];
    make(seated, (taas_move){.verb = TAAS_DHUMBAL_THROW, .cards = taas_only(taas_nth(hand, n))});
}

static taas_card throw_and_draw(table *seated, int n)
{
    throw_nth(seated, n);
    make(seated, draw);
    return seated->match.steps[seated->match.step_count - 1].drawn;
}

static void undo(table *seated)
{
    assert_null(undo_refusal(seated, at_home));
    undo_make(seated, 0, 0, report, sizeof report);
}

static void assert_record(const table *seated, char *expected)
{
    char *record = playing_record(seated);
    assert_string_equal(record, expected);
    free(record);
    free(expected);
}

TEST(undo_goes_back_turn_by_turn_to_the_deal_and_leaves_the_match_as_it_was)
{
    const taas_game *const games[] = {&taas_donkey, &taas_dhumbal};
    for (uint64_t seed = 0; seed < 40; seed++) {
        table seated;
        sit_down(&seated, games[seed % 2], "Asha,medium,easy,medium", (taas_rng){.state = seed});
        match turns[5];
        int count = 0;
        for (; count < COUNT_OF(turns) && open_of(&seated)->turn == 0; count++) {
            turns[count] = match_copy(&seated.match);
            while (move_as_medium(&seated))
                play_bots(&seated);
            play_bots(&seated);
        }
        const bool is_over = open_of(&seated)->status != TAAS_PLAYING;
        while (count--) {
            if (!is_over) {
                undo(&seated);
                assert_int_equal(seated.match.step_count, turns[count].step_count);
                assert_int_equal(seated.match.history_size, turns[count].history_size);
                assert_int_equal(seated.match.state.face_down, turns[count].state.face_down);
                assert_memory_equal(seated.match.state.hands, turns[count].state.hands,
                                    sizeof seated.match.state.hands);
                assert_memory_equal(seated.match.tallies, turns[count].tallies,
                                    sizeof seated.match.tallies);
                assert_int_equal(seated.helped, 1);
            }
            match_free(&turns[count]);
        }
        assert_contains(undo_refusal(&seated, at_home), is_over ? "result is in" : "no move");
        table_close(&seated);
    }
}

TEST(the_systems_draws_come_again_through_reshuffles_and_other_lines)
{
    table seated;
    playing_open_table(&seated, &taas_dhumbal, "Asha,Ravi", (taas_rules){0}, 0);
    seated.match.rng = rng_from_system();
    assert_true(table_deal(&seated, 0, &error));
    taas_card drawn[2][70];
    for (int pass = 0; pass < 6; pass++) {
        const int line = pass % 2;
        for (int turn = 0; turn < COUNT_OF(drawn[0]); turn++) {
            const taas_card card = throw_and_draw(&seated, line);
            if (pass >= 2)
                assert_int_equal(card, drawn[line][turn]);
            drawn[line][turn] = card;
        }
        table_take_back(&seated, 1, 0);
    }
    /* Until the reshuffle, what is thrown makes no difference to the stock. */
    assert_memory_equal(drawn[0], drawn[1], (size_t)taas_count(seated.match.state.face_down));
    table_close(&seated);
}

TEST(a_bot_repeats_its_reply_without_thinking_again)
{
    table seated;
    table_bot_move made;
    sit_down(&seated, &taas_dhumbal, "Asha,hard,hard", (taas_rng){.state = 3});
    throw_and_draw(&seated, 0);
    play_bots(&seated);
    char *first = playing_record(&seated);
    undo(&seated);
    throw_and_draw(&seated, 1);
    play_bots(&seated);
    undo(&seated);
    throw_and_draw(&seated, 0);
    for (int64_t now = 100000; open_of(&seated)->turn != 0; now += 100000) {
        assert_null(table_next_task(&seated, now));
        assert_true(table_play_bot(&seated, now, &made));
    }
    assert_record(&seated, first);
    table_close(&seated);
}

TEST(an_undo_is_stored_and_its_draw_outlasts_a_resume)
{
    table seated;
    journal saved = {0};
    sandbox_enter();
    playing_open_table(&seated, &taas_dhumbal, "Asha,easy", (taas_rules){0}, 3);
    assert_true(table_deal(&seated, 0, &error));
    play_bots(&seated);
    seated.match.rng = rng_from_system();
    const taas_card card = throw_and_draw(&seated, 0);
    for (int i = 0; i < 4; i++) {
        assert_true(journal_save(&saved, &seated, &error));
        undo(&seated);
        assert_true(journal_save(&saved, &seated, &error));
        char *record = playing_record(&seated);
        journal_close(&saved);
        table_close(&seated);

        assert_true(journal_resume(&saved, 1, &seated, &error));
        assert_record(&seated, record);
        assert_int_equal(seated.helped, 1);
        assert_int_equal(throw_and_draw(&seated, i), card);
    }
    journal_close(&saved);
    table_close(&seated);
}

TEST(a_throw_comes_back_unless_it_was_seen_and_is_no_help)
{
    table seated;
    sit_down(&seated, &taas_dhumbal, "Asha,Ravi", (taas_rng){.state = 3});
    const int seat = open_of(&seated)->turn;
    throw_nth(&seated, 0);
    assert_contains(undo_refusal(&seated, (undo_terms){seat, .is_watched = true}), "have seen");
    assert_non_null(undo_refusal(&seated, (undo_terms){.seat = 1 - seat}));
    assert_null(undo_refusal(&seated, (undo_terms){seat, .is_contest = true}));
    seated.deadlines[open_of(&seated)->turn] = 1234;
    undo_make(&seated, seat, 1000, report, sizeof report);
    assert_int_equal(seated.match.step_count, 1);
    assert_int_equal(seated.helped, 0);
    assert_int_equal(seated.deadlines[open_of(&seated)->turn], 1234);

    throw_and_draw(&seated, 0);
    assert_contains(undo_refusal(&seated, (undo_terms){.seat = seat}), "other people");
    assert_contains(undo_refusal(&seated, (undo_terms){seat, .is_contest = true}), "daily deal");
    table_close(&seated);
}

static void check_forced(const match *played, const taas_view *view, taas_rng *rng)
{
    (void)rng;
    taas_move legal[TAAS_MAX_MOVES];
    taas_move forced;
    int cards = 0;
    for (int i = taas_legal(view, legal) - 1; i >= 0; i--)
        cards += legal[i].cards != 0;
    const bool has_other =
        view->open.game == &taas_dhumbal &&
        (!taas_refusal(view, draw) || !taas_refusal(view, (taas_move){.verb = TAAS_DHUMBAL_CALL}));
    assert_int_equal(no_choice_find_card(played, &forced), cards == 1 && !has_other);
    if (cards == 1 && !has_other)
        assert_null(taas_refusal(view, forced));
}

TEST(a_card_is_forced_only_where_there_is_no_other_card_nor_a_call)
{
    playing_each_position(&taas_donkey, 2, check_forced);
    playing_each_position(&taas_dhumbal, 1, check_forced);
}

TEST(skipping_plays_only_for_bots_and_reaches_the_result)
{
    int skips = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        table seated;
        sit_down(&seated, &taas_donkey, "Asha,hard,easy,easy", (taas_rng){.state = seed});
        while (open_of(&seated)->status == TAAS_PLAYING && !no_choice_is_left_to_bots(&seated))
            move_as_medium(&seated);
        skips += no_choice_is_left_to_bots(&seated);
        no_choice_play_out(&seated, 0);
        assert_int_equal(open_of(&seated)->status, TAAS_DEAL_OVER);
        table_close(&seated);
    }
    assert_true(skips > 0);
}

/* Four people play as medium would, with one key for a move and one for a curtain. Returns the
 * keys as a percentage of what they are with a key for every curtain, move and last look. */
static int percent_of_keys(const taas_game *game, bool is_open)
{
    int keys = 0;
    int every_key = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        table seated;
        hot_seat seats;
        sit_down(&seated, game, "Asha,Ravi,Zoya,Dev", (taas_rng){.state = seed});
        hot_seat_start(&seats, setup_people(&seated.setup), is_open);
        for (int last = TAAS_NO_SEAT; open_of(&seated)->status == TAAS_PLAYING;) {
            const int turn = open_of(&seated)->turn;
            taas_move move;
            hot_seat_settle(&seats, &seated.match.state);
            assert_true(seats.viewer == (seats.stage == HOT_SEAT_LAST_LOOK ? last : turn) ||
                        (seats.stage == HOT_SEAT_CURTAIN && seats.viewer == TAAS_NO_SEAT));
            const bool is_forced =
                !is_open && hot_seat_find_forced_card(&seats, &seated.match, &move);
            if (!is_forced && seats.stage != HOT_SEAT_PLAYING) {
                keys += seats.stage == HOT_SEAT_CURTAIN;
                hot_seat_go_on(&seats, turn);
                continue;
            }
            const taas_cards before = seated.match.state.hands[turn];
            if (is_forced)
                make(&seated, move);
            else
                move_as_medium(&seated);
            hot_seat_note_move(&seats, &seated.match);
            /* One key both throws and draws from the stock. */
            const match_step *step = &seated.match.steps[seated.match.step_count - 1];
            keys += !is_forced &&
                    !(game == &taas_dhumbal && step->move.verb == TAAS_DHUMBAL_PICK_STOCK);
            every_key +=
                1 + (turn != last) +
                ((seated.match.state.hands[turn] & ~before) && open_of(&seated)->turn != turn);
            last = turn;
        }
        table_close(&seated);
    }
    return 100 * keys / every_key;
}

TEST(a_shared_keyboard_needs_few_keys)
{
    assert_in_range(percent_of_keys(&taas_donkey, false), 1, 91);
    assert_in_range(percent_of_keys(&taas_dhumbal, false), 1, 66);
    assert_in_range(percent_of_keys(&taas_donkey, true), 1, 52);
    assert_in_range(percent_of_keys(&taas_dhumbal, true), 1, 52);
}

static void lay_set(table *seated, int seat, int64_t now)
{
    taas_move moves[TAAS_MAX_MOVES];
    taas_kitti.legal(open_of(seated), seat, seated->match.state.hands[seat], moves);
    assert_true(table_move(seated, seat, moves[0], now, &error));
}

TEST(sets_come_back_until_the_shows_and_are_no_help_and_no_extra_time)
{
    for (int sets = 1; sets <= 2; sets++) {
        table seated;
        playing_open_table(&seated, &taas_kitti, "Asha,easy,easy", (taas_rules){0}, 0);
        seated.setup.timer_seconds = 15;
        assert_true(table_deal(&seated, 0, &error));
        const taas_cards hand = seated.match.state.hands[0];
        for (int i = 0; i < sets; i++) {
            lay_set(&seated, 0, 2000);
            playing_bot_move(&seated, 2000);
        }
        const taas_cards first = seated.match.steps[1].move.cards;
        assert_null(undo_refusal(&seated, at_home));
        undo_make(&seated, 0, 5000, report, sizeof report);
        assert_int_equal(seated.match.state.hands[0], hand);
        assert_int_equal(seated.helped, 0);
        assert_int_equal(table_deadline(&seated, 0), sets == 1 ? 15000 : 18000);
        assert_int_equal(seated.drafts[0].count, sets == 1 ? 0 : 2);
        assert_int_equal(seated.drafts[0].moves[0].cards, sets == 1 ? 0 : first);
        table_close(&seated);
    }
}

TEST(people_arrange_in_turn_behind_the_curtain)
{
    table seated;
    hot_seat keyboard;
    sit_down(&seated, &taas_kitti, "easy,Asha,Ravi", (taas_rng){0});
    hot_seat_start(&keyboard, setup_people(&seated.setup), false);
    hot_seat_settle(&keyboard, &seated.match.state);
    for (int seat = 1; seat <= 2; seat++) {
        assert_int_equal(keyboard.stage, HOT_SEAT_CURTAIN);
        hot_seat_go_on(&keyboard, table_first_to_move(open_of(&seated), keyboard.people));
        for (int sets = 1; sets <= 2; sets++) {
            lay_set(&seated, seat, 0);
            hot_seat_note_move(&keyboard, &seated.match);
            hot_seat_settle(&keyboard, &seated.match.state);
            assert_int_equal(keyboard.viewer, sets == 1 ? seat : TAAS_NO_SEAT);
        }
    }
    assert_int_equal(keyboard.stage, HOT_SEAT_GATHERING);
    assert_int_equal(
        match_latest(&seated.match)[seated.match.latest_events - keyboard.withheld - 1].kind,
        TAAS_KITTI_LAID_LAST);
    hot_seat_go_on(&keyboard, TAAS_NO_SEAT);
    hot_seat_settle(&keyboard, &seated.match.state);
    assert_int_equal(keyboard.stage, HOT_SEAT_PLAYING);
    table_close(&seated);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_goes_back_turn_by_turn_to_the_deal_and_leaves_the_match_as_it_was),
        cmocka_unit_test(the_systems_draws_come_again_through_reshuffles_and_other_lines),
        cmocka_unit_test(a_bot_repeats_its_reply_without_thinking_again),
        cmocka_unit_test(an_undo_is_stored_and_its_draw_outlasts_a_resume),
        cmocka_unit_test(a_throw_comes_back_unless_it_was_seen_and_is_no_help),
        cmocka_unit_test(a_card_is_forced_only_where_there_is_no_other_card_nor_a_call),
        cmocka_unit_test(skipping_plays_only_for_bots_and_reaches_the_result),
        cmocka_unit_test(a_shared_keyboard_needs_few_keys),
        cmocka_unit_test(sets_come_back_until_the_shows_and_are_no_help_and_no_extra_time),
        cmocka_unit_test(people_arrange_in_turn_behind_the_curtain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
