/* The supply of puzzles, and a player's own mistakes in the diary. */
#include "ui/tutor/puzzles.h"
#include "support/mistakes.h"
#include "support/testing.h"
#include "ui/tutor/puzzle_diary.h"

enum { PLAYOUTS = 2000, TODAY = 20000 };

static taas_error error;

static puzzle find(const taas_game *game, uint64_t seed, puzzle_level level)
{
    puzzle_hunt hunt = {
        .order = {.game = game, .seed = seed, .level = level, .playouts = PLAYOUTS}};
    while (puzzle_hunt_on(&hunt))
        continue;
    assert_true(hunt.has_found);
    const puzzle found = hunt.found;
    hunt.found = (puzzle){0};
    puzzle_hunt_free(&hunt);
    return found;
}

static void look(const puzzle *posed, taas_view *view)
{
    match_view(&posed->position.match, posed->position.match.state.open.turn, view);
}

static void assert_same_view(const puzzle *one, const puzzle *another)
{
    static taas_view views[2];
    look(one, &views[0]);
    look(another, &views[1]);
    assert_int_equal(views[0].seat, views[1].seat);
    assert_memory_equal(views[0].hands, views[1].hands, sizeof views[0].hands);
    assert_memory_equal(views[0].open.scores, views[1].open.scores, sizeof views[0].open.scores);
    assert_int_equal(views[0].history_size, views[1].history_size);
    for (int i = 0; i < views[0].history_size; i++) {
        assert_int_equal(views[0].history[i].kind, views[1].history[i].kind);
        assert_int_equal(views[0].history[i].cards, views[1].history[i].cards);
    }
}

static void assert_same_answer(const puzzle *one, const puzzle *another)
{
    assert_true(taas_move_equal(one->answer.best, another->answer.best));
    assert_true(taas_move_equal(one->answer.other, another->answer.other));
    assert_true(taas_move_equal(one->answer.other_then, another->answer.other_then));
    assert_float_equal(one->answer.chance, another->answer.chance, 1e-5);
    assert_float_equal(one->answer.other_chance, another->answer.other_chance, 1e-5);
}

TEST(a_seed_gives_one_puzzle_whose_answer_a_larger_search_bears_out)
{
    for (int i = 0; i < 2 * TAAS_GAME_COUNT; i++) {
        const taas_game *game = taas_games[i % TAAS_GAME_COUNT];
        const puzzle_level level = i < TAAS_GAME_COUNT ? PUZZLE_EASY : PUZZLE_TRICKY;
        puzzle posed = find(game, (uint64_t)i, level);
        puzzle again = find(game, (uint64_t)i, level);
        assert_same_view(&posed, &again);
        assert_same_answer(&posed, &again);

        taas_view view;
        verdict found;
        look(&posed, &view);
        const taas_bot larger = {.level = TAAS_HARD, .seed = 99, .playouts = 4 * PLAYOUTS};
        found = verdict_of_turn(&larger, &view, posed.answer.other, posed.answer.other_then);
        assert_true(grade_of(&found) >= GRADE_SLIP);
        assert_true(puzzle_accepts(&posed, posed.answer.best, posed.answer.then, PLAYOUTS, &found));
        assert_false(
            puzzle_accepts(&posed, posed.answer.other, posed.answer.other_then, PLAYOUTS, &found));
        table_close(&posed.position);
        table_close(&again.position);
    }
}

/* The cards that a seat has held unseen since the deal. */
static taas_cards never_shown(const puzzle *posed, int seat)
{
    const match *played = &posed->position.match;
    const taas_deal *deal = &played->steps[played->deal_step].deal;
    taas_cards cards = played->state.hands[seat] & deal->hands[seat];
    taas_view view;
    look(posed, &view);
    for (int i = 0; i < view.history_size; i++)
        cards &= ~view.history[i].cards;
    return cards;
}

/* Plays the same moves after a deal in which seats 1 and 2 have each other's card. */
static bool deal_otherwise(const puzzle *posed, taas_cards swapped, puzzle *other)
{
    const match *played = &posed->position.match;
    bool is_legal = true;
    *other = (puzzle){0};
    table_rewind(&other->position, &posed->position, played->deal_step);
    for (int at = played->deal_step; is_legal && at < played->step_count; at++) {
        match_step step = played->steps[at];
        if (step.is_deal) {
            step.deal.hands[1] ^= swapped;
            step.deal.hands[2] ^= swapped;
        }
        is_legal = match_replay(&other->position.match, &step, &error);
    }
    return is_legal;
}

TEST(other_hidden_cards_give_the_same_puzzle_and_answer)
{
    enum { WANTED = 3, SEEDS = 60 };
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        int compared = 0;
        for (uint64_t seed = 0; compared < WANTED && seed < SEEDS; seed++) {
            puzzle posed = find(taas_games[i], seed, PUZZLE_EASY);
            puzzle other = {0};
            const taas_cards one = never_shown(&posed, 1);
            const taas_cards another = never_shown(&posed, 2);
            if (one && another &&
                deal_otherwise(&posed, taas_only(taas_first(one)) | taas_only(taas_first(another)),
                               &other)) {
                assert_true(posed.position.match.state.hands[1] !=
                            other.position.match.state.hands[1]);
                assert_same_view(&posed, &other);
                assert_true(puzzle_solve(&other, PLAYOUTS));
                assert_same_answer(&posed, &other);
                assert_int_equal(posed.level, other.level);
                compared++;
            }
            table_close(&posed.position);
            table_close(&other.position);
        }
        assert_int_equal(compared, WANTED);
    }
}

TEST(a_position_comes_back_from_its_entry_with_its_scores)
{
    for (int i = 0; i < 4 * TAAS_GAME_COUNT; i++) {
        puzzle posed = find(taas_games[i % TAAS_GAME_COUNT], (uint64_t)i, PUZZLE_EASY);
        puzzle again;
        json_t *entry = puzzle_diary_pack(&posed);
        assert_true(puzzle_diary_unpack(entry, &again));
        assert_same_view(&posed, &again);
        assert_same_answer(&posed, &again);
        json_decref(entry);
        table_close(&posed.position);
        table_close(&again.position);
    }
}

TEST(a_damaged_entry_is_refused)
{
    static const char *const damages[] = {
        "{\"game\":\"rummy\"}", "{\"rules\":\"x=y\"}",  "{\"seats\":[]}",
        "{\"seats\":[1,2,3]}",  "{\"deal\":\"\"}",      "{\"deal\":\"0 play AS\"}",
        "{\"deal\":7}",         "{\"best\":\"dance\"}", "{\"other\":null}",
        "{\"chance\":7}",       "{\"noise\":-1}"};
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        puzzle posed = find(taas_games[i], 1, PUZZLE_EASY);
        puzzle again;
        for (int at = 0; at < COUNT_OF(damages); at++) {
            json_t *entry = puzzle_diary_pack(&posed);
            assert_int_equal(json_object_update_new(entry, json_loads(damages[at], 0, NULL)), 0);
            assert_false(puzzle_diary_unpack(entry, &again));
            json_decref(entry);
        }
        table_close(&posed.position);
    }
    json_t *counts = json_pack("{si si ss}", "solved", 9, "tried", -4, "streak", "many");
    assert_int_equal(puzzles_count_of(counts).solved, 0);
    assert_int_equal(puzzles_count_of(NULL).tried, 0);
    json_decref(counts);
}

TEST(a_mistake_waits_longer_each_time_until_it_is_learned)
{
    json_t *entry = json_pack("{ss}", "game", "donkey");
    assert_true(puzzle_diary_is_due(entry, NULL, TODAY));
    assert_false(puzzle_diary_is_due(entry, &taas_dhumbal, TODAY));
    assert_int_equal(puzzle_diary_reschedule(entry, true, TODAY), 3);
    assert_false(puzzle_diary_is_due(entry, NULL, TODAY + 2));
    assert_true(puzzle_diary_is_due(entry, &taas_donkey, TODAY + 3));
    assert_true(puzzle_diary_is_due(entry, NULL, TODAY - 365));
    assert_int_equal(puzzle_diary_reschedule(entry, false, TODAY), 1);
    assert_int_equal(puzzle_diary_reschedule(entry, true, TODAY), 3);
    assert_int_equal(puzzle_diary_reschedule(entry, true, TODAY), 7);
    assert_int_equal(puzzle_diary_reschedule(entry, true, TODAY), 0);
    json_decref(entry);
}

static json_t *read_kept(void *context, diary_kind kind)
{
    assert_int_equal(kind, DIARY_MISTAKE);
    return json_deep_copy(context);
}

static void write_kept(void *context, diary_kind kind, const char *key, json_t *entry)
{
    assert_int_equal(kind, DIARY_MISTAKE);
    json_object_set(context, key, entry);
}

TEST(a_reviewed_mistake_is_kept_once_by_the_keeper)
{
    static const diary_keeper keeper = {.read = read_kept, .write = write_kept};
    static ui screen = {.keeper = &keeper};
    json_t *kept = screen.companion.context = json_object();
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        puzzle posed = find(taas_games[i], 2, PUZZLE_EASY);
        reviewed_move move = {.step = posed.position.match.step_count, .found = posed.answer};
        const review made = {.moves = &move, .count = 1};
        assert_true(match_move(&posed.position.match, 0, posed.answer.other, &error));
        if (verdict_is_of_turns(taas_games[i]))
            assert_true(match_move(&posed.position.match, 0, posed.answer.other_then, &error));
        puzzles_keep_mistakes(&screen, &posed.position, &made);
        assert_int_equal(mistakes_due(&screen), 1);

        char key[DIARY_KEY_SIZE];
        table before = {0};
        table_rewind(&before, &posed.position, move.step);
        puzzle_diary_reschedule(json_object_get(kept, puzzle_diary_key(&before, key)), false,
                                puzzle_diary_today() + 1);
        puzzles_keep_mistakes(&screen, &posed.position, &made);
        assert_int_equal(mistakes_due(&screen), 0);
        assert_int_equal(json_object_size(kept), i + 1);
        table_close(&before);
        table_close(&posed.position);
    }
    json_decref(kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_one_puzzle_whose_answer_a_larger_search_bears_out),
        cmocka_unit_test(other_hidden_cards_give_the_same_puzzle_and_answer),
        cmocka_unit_test(a_position_comes_back_from_its_entry_with_its_scores),
        cmocka_unit_test(a_damaged_entry_is_refused),
        cmocka_unit_test(a_mistake_waits_longer_each_time_until_it_is_learned),
        cmocka_unit_test(a_reviewed_mistake_is_kept_once_by_the_keeper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
