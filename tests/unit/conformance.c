/* What every game must do, at every player count and under every combination of house rules. */
#include "support/playing.h"
#include "support/seen.h"
#include "table/json.h"
#include "table/json_read.h"

enum { DEALS_PER_COMBINATION = 3, MOST_STEPS = 200000, THOROUGH_PERCENT = 4 };

typedef struct trial {
    match played;
    taas_rng rng;
    seen seen;
} trial;

static void check_all_cards_kept(const taas_state *state)
{
    taas_cards all = seen_face_up(&state->open);
    assert_int_equal(all & state->face_down, 0);
    all |= state->face_down;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        assert_int_equal(all & state->hands[seat], 0);
        all |= state->hands[seat];
    }
    assert_int_equal(all, TAAS_DECK);
}

static void check_move(const taas_state *state, int seat, taas_move move, const taas_move *legal,
                       int count)
{
    int listed = 0;
    for (int i = 0; i < count; i++)
        listed += taas_move_equal(move, legal[i]);
    taas_state tried;
    memcpy(&tried, state, sizeof tried);
    taas_chance chance = {0};
    const char *refusal = taas_play(&tried, seat, move, &chance, NULL);
    assert_int_equal(listed, refusal == NULL);
    if (refusal) {
        assert_true(strlen(refusal) > 10);
        assert_memory_equal(&tried, state, sizeof tried);
    }
}

/* Tries every verb with every card, every seat and every part of a small hand. */
static void check_only_listed_moves_work(const taas_state *state, const taas_view *view)
{
    const taas_game *game = state->open.game;
    const int seat = view->seat;
    taas_move legal[TAAS_MAX_MOVES];
    const int count = taas_legal(view, legal);
    assert_true(count > 0 || state->open.turn != seat);
    for (int i = 0; i < count; i++) {
        char text[TAAS_MOVE_TEXT];
        taas_move parsed;
        taas_error error;
        check_move(state, seat, legal[i], legal, count);
        assert_true(taas_move_parse(game, taas_move_format(game, legal[i], text), &parsed, &error));
        assert_true(taas_move_equal(parsed, legal[i]));
    }
    for (uint8_t verb = 0; game->verbs[verb].name; verb++) {
        const int takes = (int)game->verbs[verb].takes;
        const taas_cards hand = takes == TAAS_TAKES_CARDS ? state->hands[seat] : 0;
        if (takes == TAAS_TAKES_NOTHING)
            check_move(state, seat, (taas_move){.verb = verb}, legal, count);
        for (int target = 0; takes == TAAS_TAKES_SEAT && target < TAAS_MAX_SEATS; target++)
            check_move(state, seat, (taas_move){0, (taas_seat)target, verb}, legal, count);
        for (taas_cards rest = takes == TAAS_TAKES_CARD || hand ? TAAS_DECK : 0; rest;)
            check_move(state, seat, (taas_move){taas_only(taas_take_first(&rest)), 0, verb}, legal,
                       count);
        for (taas_cards some = hand; some; some = (some - 1) & hand)
            check_move(state, seat, (taas_move){some, 0, verb}, legal, count);
    }
}

static taas_cards relabelled(taas_cards cards, const taas_card *label)
{
    taas_cards result = 0;
    while (cards)
        result |= taas_only(label[taas_take_first(&cards)]);
    return result;
}

/* Shuffles the cards that the seat has never seen, wherever they are or have been. */
static void check_view_ignores_hidden_cards(trial *run, const taas_view *view)
{
    taas_card hidden[TAAS_DECK_SIZE];
    taas_card label[64];
    const taas_cards unseen = TAAS_DECK & ~run->seen.by[view->seat];
    taas_rng_shuffle(&run->rng, hidden, taas_cards_sort(unseen, 0, hidden));
    for (int card = 0, next = 0; card < 64; card++)
        label[card] = taas_has(unseen, (taas_card)card) ? hidden[next++] : (taas_card)card;

    static taas_event history[TAAS_MAX_HISTORY];
    taas_state twin = run->played.state;
    twin.face_down = relabelled(twin.face_down, label);
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        twin.hands[seat] = relabelled(twin.hands[seat], label);
    for (int i = 0; i < run->played.history_size; i++) {
        history[i] = run->played.history[i];
        history[i].cards = relabelled(history[i].cards, label);
    }
    taas_view other;
    taas_view_of(&twin, history, run->played.history_size, view->seat, &other);
    assert_memory_equal(other.hands, view->hands, sizeof other.hands);
    json_t *before = json_of_view(view);
    json_t *after = json_of_view(&other);
    assert_true(json_equal(before, after));

    /* What a hosted screen makes of that JSON is the view again. */
    memset(&other, 0, sizeof other);
    assert_true(json_read_view(before, before, 0, &other));
    assert_memory_equal(other.hands, view->hands, sizeof other.hands);
    json_decref(after);
    after = json_of_view(&other);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
}

static void take_step(trial *run)
{
    const taas_public *open = &run->played.state.open;
    taas_error error;
    /* Now and then the host tries a move of its own, which a game may not have. */
    const taas_move hosts = {.verb = (uint8_t)taas_rng_below(&run->rng, 400),
                             .target = (taas_seat)taas_rng_below(&run->rng, open->players)};
    if (!match_move(&run->played, TAAS_NO_SEAT, hosts, &error))
        playing_random_step(&run->played, &run->rng);
}

static void play_and_check(const taas_game *game, int players, taas_rules rules, uint64_t seed,
                           int deals)
{
    trial run = {.rng.state = seed};
    playing_start(&run.played, game, players, rules, seed);
    const taas_public *open = &run.played.state.open;
    while (open->status == TAAS_PLAYING ||
           (open->status == TAAS_DEAL_OVER && open->deals < deals)) {
        take_step(&run);
        seen_note(&run.seen, &run.played);
        assert_true(run.played.step_count < MOST_STEPS);
        assert_true(run.played.history_size <= TAAS_MAX_HISTORY);
        assert_int_equal(open->status == TAAS_PLAYING, open->turn != TAAS_NO_SEAT);
        assert_int_equal(open->status == TAAS_MATCH_OVER, open->winners != 0);
        check_all_cards_kept(&run.played.state);
        if (open->status == TAAS_PLAYING && !taas_rng_percent(&run.rng, THOROUGH_PERCENT))
            continue;
        taas_view view;
        for (int seat = 0; seat < players; seat++) {
            match_view(&run.played, seat, &view);
            check_only_listed_moves_work(&run.played.state, &view);
        }
        match_view(&run.played, taas_rng_below(&run.rng, players), &view);
        check_view_ignores_hidden_cards(&run, &view);
    }
    match_free(&run.played);
}

TEST(whole_matches_at_every_player_count)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        for (int players = taas_games[i]->min_players; players <= taas_games[i]->max_players;
             players++)
            play_and_check(taas_games[i], players, (taas_rules){0}, (uint64_t)players, INT16_MAX);
}

TEST(every_combination_of_house_rules)
{
    uint64_t seed = 100;
    taas_rules rules;
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        for (int combination = 0; playing_rules(taas_games[i], combination, &rules); combination++)
            for (int players = taas_games[i]->min_players; players <= taas_games[i]->max_players;
                 players++)
                play_and_check(taas_games[i], players, rules, seed++, DEALS_PER_COMBINATION);
}

TEST(rules_read_back_from_their_text)
{
    taas_rules rules;
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        for (int combination = 0; playing_rules(taas_games[i], combination, &rules);
             combination++) {
            for (rules.preset = 0; taas_games[i]->presets[rules.preset].name; rules.preset++) {
                char text[TAAS_RULES_TEXT];
                taas_rules parsed = {0};
                taas_error error;
                taas_rules_format(taas_games[i], rules, text);
                assert_true(taas_rules_parse(taas_games[i], text, &parsed, &error));
                assert_memory_equal(&parsed, &rules, sizeof rules);
            }
        }
    }
}

TEST(a_seed_gives_the_same_deals_however_they_are_played)
{
    taas_cards third_floor[2];
    for (int way = 0; way < 2; way++) {
        match played;
        taas_rng rng = {.state = (uint64_t)way};
        playing_start(&played, &taas_dhumbal, 2, (taas_rules){.value[TAAS_DHUMBAL_TARGET] = 2}, 9);
        while (played.state.open.deals < 3)
            playing_random_step(&played, &rng);
        third_floor[way] = played.state.open.board.dhumbal.floor | played.state.hands[0];
        match_free(&played);
    }
    assert_int_equal(third_floor[0], third_floor[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_matches_at_every_player_count),
        cmocka_unit_test(every_combination_of_house_rules),
        cmocka_unit_test(rules_read_back_from_their_text),
        cmocka_unit_test(a_seed_gives_the_same_deals_however_they_are_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
