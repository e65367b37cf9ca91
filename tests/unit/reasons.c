/* The coach's reasons and its memory, against the true state and in set positions. */
#include "coach/dhumbal/parts.h"
#include "coach/donkey/parts.h"
#include "coach/grade.h"
#include "coach/hint.h"
#include "coach/sentence.h"
#include "rules/dhumbal/play.h"
#include "rules/donkey/play.h"
#include "support/playing.h"
#include "support/position.h"

enum { FEW_PLAYOUTS = 20, ENOUGH_PLAYOUTS = 4000 };

/* The reasons of the other games are checked with their bots. */
static const taas_game *const games[] = {&taas_donkey, &taas_dhumbal};

static table_setup setup_for(const taas_view *view)
{
    table_setup setup;
    taas_error error;
    setup_default(&setup, view->open.game, "Asha");
    assert_true(setup_resize(&setup, view->open.players, &error));
    return setup;
}

static taas_cards suit_of(taas_cards cards)
{
    return cards ? taas_all_of_suit(taas_suit(taas_first(cards))) : 0;
}

/* Hard, with enough effort to solve the ending again, against random cards. */
static bool gets_out(const match *played, taas_move first, taas_rng *rng)
{
    const int seat = played->state.open.turn;
    match copy;
    taas_error error;
    playing_start(&copy, &taas_donkey, played->state.open.players, played->state.open.rules, 0);
    for (int i = 0; i < played->step_count; i++)
        assert_true(match_replay(&copy, &played->steps[i], &error));
    assert_true(match_move(&copy, seat, first, &error));
    while (copy.state.open.status == TAAS_PLAYING) {
        taas_view view;
        const int turn = copy.state.open.turn;
        taas_move move = donkey_card_move(taas_rng_card(
            rng, donkey_playable(&copy.state.open.board.donkey, copy.state.hands[turn])));
        match_view(&copy, turn, &view);
        if (turn == seat)
            taas_bot_choose(&(taas_bot){TAAS_HARD, .playouts = 50 * FEW_PLAYOUTS}, &view, &move);
        assert_true(match_move(&copy, turn, move, &error));
    }
    const bool is_out = !taas_seats_have(copy.state.open.board.donkey.donkey, seat);
    match_free(&copy);
    return is_out;
}

/* Whether what the reason states as fact is so of the worse move, and not of the better. */
static bool holds_in_donkey(const taas_state *state, taas_move better, taas_move worse, reason why)
{
    const taas_donkey_board *board = &state->open.board.donkey;
    const taas_cards hand = state->hands[state->open.turn];
    const taas_cards suit = suit_of(why.cards);
    const bool will_cut =
        taas_seats_have(board->waiting, why.seat) && !(state->hands[why.seat] & suit);
    const bool is_likelier = why.worse > why.better;
    taas_cards others = 0;
    for (int seat = 0; seat < state->open.players; seat++)
        others |= state->hands[seat] & ~hand & suit;
    switch (why.kind) {
    case DONKEY_ASKS:
        return worse.target == why.seat && why.number == taas_count(state->hands[why.seat]);
    case DONKEY_LEADS_INTO_VOID:
        return is_likelier && will_cut && !board->table_size && (worse.cards & suit) &&
               !(better.cards & suit);
    case DONKEY_DUCKED_BEFORE_CUT:
        return is_likelier && will_cut && worse.cards > better.cards;
    case DONKEY_TOPS_BEFORE_CUT:
        return is_likelier && will_cut && worse.cards > why.cards && why.cards > better.cards;
    case DONKEY_TOPS_AT_RISK:
        return is_likelier && worse.cards > why.cards && why.cards > better.cards;
    case DONKEY_LEADS_DEAD_SUIT:
    case DONKEY_LEADS_THIN_SUIT:
        return is_likelier && why.number == taas_count(others);
    case DONKEY_KEEPS_THIN_SUIT:
        return is_likelier && why.number == taas_count(others) && (better.cards & suit);
    case DONKEY_KEEPS_HIGH_CARD:
        return is_likelier && why.number == taas_count(others & (better.cards - 1));
    case DONKEY_KEEPS_CUT_SUIT:
        return is_likelier && !(state->hands[why.seat] & suit_of(better.cards));
    case DONKEY_SPENDS_GUARD:
    case DONKEY_GIVES_GUARD:
        return is_likelier && worse.cards == taas_only(taas_first(hand & suit));
    case DONKEY_KEEPS_SUIT:
        return !is_likelier && (hand & suit) == better.cards;
    case DONKEY_LEAVES_VOID:
        return is_likelier && !(state->hands[why.seat] & suit) && (better.cards & suit) &&
               !(worse.cards & suit);
    case DONKEY_KEEPS_LONG:
    case DONKEY_SPENDS_EXIT:
    case DONKEY_SPARES_RIVAL:
        return why.worse < why.better;
    default:
        return why.kind <= DONKEY_LEAVES_CUTTER_IN || is_likelier;
    }
}

/* Whether one of `more` makes a set or run with some of the hand. */
static bool goes_with(taas_cards hand, taas_cards more)
{
    while (more) {
        const taas_cards one = taas_only(taas_take_first(&more));
        for (taas_cards some = hand; some; some = (some - 1) & hand)
            if (dhumbal_is_throw(some | one))
                return true;
    }
    return false;
}

static bool holds_in_dhumbal(const taas_state *state, taas_move better, taas_move worse, reason why)
{
    const taas_public *open = &state->open;
    const taas_cards hand = state->hands[open->turn];
    switch (why.kind) {
    case DHUMBAL_LITTLE_IN_IT:
        return true;
    case DHUMBAL_SPLITS_MELD:
    case DHUMBAL_KEEPS_MELD:
    case DHUMBAL_KEEPS_POINTS:
    case DHUMBAL_KEEPS_DEAR_CARD:
        return why.worse == dhumbal_hand_total(open, hand & ~worse.cards) &&
               why.better == dhumbal_hand_total(open, hand & ~better.cards) &&
               why.worse > why.better;
    case DHUMBAL_BREAKS_MELD:
        return !(why.cards & (better.cards | worse.cards)) &&
               goes_with(hand & ~better.cards & ~worse.cards, worse.cards);
    case DHUMBAL_THROWS_MATE:
        return (why.cards & open->board.dhumbal.floor) &&
               goes_with(hand & ~better.cards, why.cards) &&
               !goes_with(hand & ~worse.cards, why.cards);
    case DHUMBAL_THROWS_NEAR_RUN:
        return goes_with(hand & ~better.cards, why.cards) &&
               !goes_with(hand & ~worse.cards, why.cards);
    case DHUMBAL_FEEDS_MELD:
        return why.worse > why.better && !(why.cards & ~state->hands[why.seat]) &&
               goes_with(why.cards, worse.cards);
    case DHUMBAL_SHORT_HAND:
        return why.worse > why.better && why.number == taas_count(state->hands[why.seat]);
    case DHUMBAL_PASSES_MATE:
        return goes_with(hand, better.cards) && !goes_with(hand, worse.cards);
    case DHUMBAL_TAKES_DEAR:
    case DHUMBAL_TAKES_DEAD_WEIGHT:
        return why.worse > why.better && !goes_with(hand, worse.cards);
    case DHUMBAL_TAKES_LONER:
        return why.worse < why.better && !goes_with(hand, worse.cards);
    case DHUMBAL_CALL_CHEAP:
    case DHUMBAL_WAIT_RISKS:
    case DHUMBAL_WAIT_SPARES:
    case DHUMBAL_THROWS_PROSPECT:
    case DHUMBAL_SHEDS_TOO_EARLY:
    case DHUMBAL_OUT_OF_REACH:
    case DHUMBAL_WINS_LESS:
        return why.worse < why.better;
    default:
        return why.worse > why.better;
    }
}

static void check_memory(const taas_state *state, const recollection *held)
{
    assert_int_equal(held->gone & state->face_down, 0);
    for (int seat = 0; seat < state->open.players; seat++) {
        assert_int_equal(held->known[seat] & ~state->hands[seat], 0);
        assert_int_equal((held->lacks[seat] | held->gone) & state->hands[seat], 0);
    }
}

static void check_hint(const match *played, const taas_view *view, taas_rng *rng)
{
    const taas_game *game = view->open.game;
    const taas_bot examiner = grade_examiner(game, FEW_PLAYOUTS, 1);
    const table_setup setup = setup_for(view);
    hint given;
    hint_give(&setup, view, &examiner, &given);
    assert_null(taas_refusal(view, given.move));
    assert_null(strchr(given.text, '{'));
    if (game == &taas_dhumbal)
        assert_int_equal(strstr(given.text, "A call is caught") != NULL,
                         !taas_refusal(view, (taas_move){.verb = TAAS_DHUMBAL_CALL}));
    else if (given.why.kind == DONKEY_SURE)
        assert_true(gets_out(played, given.move, rng));
}

/* A reason must be true whichever two moves the search comes up with. */
static void check_position(const match *played, const taas_view *view, taas_rng *rng)
{
    const taas_game *game = view->open.game;
    recollection held;
    game_coach_of(game)->recollect(view, &held);
    check_memory(&played->state, &held);
    if (taas_rng_percent(rng, 10))
        check_hint(played, view, rng);
    taas_move legal[TAAS_MAX_MOVES];
    const int count = taas_legal(view, legal);
    const taas_move better = legal[taas_rng_below(rng, count)];
    const taas_move worse = legal[taas_rng_below(rng, count)];
    if (taas_move_equal(better, worse) ||
        (game == &taas_donkey && better.verb == TAAS_DONKEY_DECLARE))
        return;
    const taas_bot examiner = grade_examiner(game, FEW_PLAYOUTS, 1);
    const table_setup setup = setup_for(view);
    criticism made;
    hint_criticize(&setup, view, &examiner, &(verdict){.best = better, .other = worse}, &made);
    if (!(game == &taas_donkey ? holds_in_donkey : holds_in_dhumbal)(&played->state, better, worse,
                                                                     made.why))
        fail_msg("Not true: %s %s", made.fault, made.remedy);
}

TEST(every_reason_is_true_of_the_worse_move_alone)
{
    for (int i = 0; i < COUNT_OF(games); i++)
        playing_each_position(games[i], 1, check_position);
}

static taas_view view_after(const taas_game *game, position wanted, const char *moves)
{
    match *played = position_set(game, wanted);
    taas_view view;
    if (moves)
        position_play(played, moves);
    match_view(played, played->state.open.turn, &view);
    return view;
}

static verdict verdict_between(const taas_view *view, const char *better, const char *worse)
{
    verdict found = {.playouts = ENOUGH_PLAYOUTS};
    taas_error error;
    assert_true(taas_move_parse(view->open.game, better, &found.best, &error));
    assert_true(taas_move_parse(view->open.game, worse, &found.other, &error));
    return found;
}

static void assert_fault(const taas_view *view, const char *better, const char *worse,
                         const char *habit, const char *words)
{
    const table_setup setup = setup_for(view);
    const taas_bot examiner = grade_examiner(setup.game, ENOUGH_PLAYOUTS, 1);
    const verdict found = verdict_between(view, better, worse);
    char text[COACH_TEXT];
    const char *named = hint_fault(&setup, view, &examiner, &found, text);
    assert_contains(text, words);
    assert_string_equal(named, habit);
}

static hint hint_between(const taas_view *view, const char *better, const char *worse)
{
    const table_setup setup = setup_for(view);
    const verdict found = verdict_between(view, better, worse);
    hint given;
    hint_explain(&setup, view, &found, &given);
    return given;
}

static void assert_sentence(const taas_view *view, const char *sentence)
{
    const table_setup setup = setup_for(view);
    const taas_move move = {.cards = cards_of("2S")};
    char text[COACH_TEXT] = "";
    sentence_write(&setup, view, move, move, &(reason){.seat = 1, .cards = move.cards}, sentence,
                   text);
    assert_true(*text >= 'A' && *text <= 'Z' && text[strlen(text) - 1] == '.');
}

TEST(every_wording_is_whole_sentences_and_a_fault_keeps_the_answer_back)
{
    for (int i = 0; i < COUNT_OF(games); i++) {
        const bool is_donkey = games[i] == &taas_donkey;
        const taas_view view = {.open = {.game = games[i], .players = 3}};
        for (int kind = 0; kind < (is_donkey ? (int)DONKEY_REASONS : (int)DHUMBAL_REASONS);
             kind++) {
            const reason_wording *wording = &game_coach_of(games[i])->wordings[kind];
            assert_sentence(&view, wording->merit);
            if (!wording->habit)
                continue;
            assert_sentence(&view, wording->fault);
            assert_sentence(&view, wording->remedy);
            assert_lacks(wording->fault, "etter}");
        }
    }
}

/* Meera has cut the spades, and Asha has picked them up and is to lead. */
static taas_view after_a_cut(void)
{
    return view_after(&taas_donkey,
                      (position){.hands = "5S 8S AS 2H 9H/3S 6S 7S KH 4D/3H 4H 9D 2C 3C"},
                      "0 play AS; 1 play 3S; 2 play 2C");
}

TEST(a_lead_into_a_known_void_is_named)
{
    const taas_view view = after_a_cut();
    assert_fault(&view, "play 2H", "play 8S", "Leading into a known void",
                 "Meera has no spades, so stop leading them");
}

TEST(a_high_card_before_a_cut_names_who_cuts_and_who_ducks)
{
    const taas_view view = after_a_cut();
    assert_fault(&view, "play 5S", "play 8S", "Playing high before a cut",
                 "Meera has no spades and will cut, and Kavya can duck under the 8♠");
}

TEST(one_reason_does_not_serve_for_a_move_and_its_opposite)
{
    const taas_view view = after_a_cut();
    assert_int_equal(hint_between(&view, "play 5S", "play 8S").why.kind, DONKEY_DUCKED_BEFORE_CUT);
    assert_int_not_equal(hint_between(&view, "play 8S", "play 5S").why.kind,
                         DONKEY_DUCKED_BEFORE_CUT);
    /* The 8♠ comes straight back, so leading it is no way to shed it. */
    assert_lacks(hint_between(&view, "play 8S", "play 2H").text, "keep");
}

TEST(a_forced_card_is_not_compared_with_asking)
{
    const taas_view view =
        view_after(&taas_donkey, (position){.hands = "5S 2H/3S 4D/9S 2C"}, "0 play 5S");
    const hint given = hint_between(&view, "play 3S", "ask 2");
    assert_contains(given.text, "the only card");
    assert_lacks(given.text, "ask");
}

#define STOCK "2D 3D 4D 5D 6D 7D 8D 10D JD 2C 4C 5C 6C 7C 10C JC"

TEST(a_card_is_kept_for_a_match_only_if_it_is_the_likelier_to_find_one)
{
    const taas_view view = view_after(
        &taas_dhumbal,
        (position){.hands = "KS QH 8S 4H AS/JS 9H 7H 6S 5S", .floor = "10H", .stock = STOCK}, NULL);
    assert_int_not_equal(hint_between(&view, "throw KS", "throw QH").why.kind,
                         DHUMBAL_THROWS_PROSPECT);
    const taas_view with_mate = view_after(
        &taas_dhumbal,
        (position){.hands = "KS QH 8S 4H AS/JS 9H 7H 6S 5S", .floor = "KH", .stock = STOCK}, NULL);
    assert_fault(&with_mate, "throw QH", "throw KS", "Missing sets and runs",
                 "the K♥ on the floor");
}

TEST(feeding_the_next_player_is_named_and_warned_of)
{
    const taas_view view =
        view_after(&taas_dhumbal,
                   (position){.hands = "9S 9H 9D 8S QH/KS JS 7H 6S 5S/KH QS 10S 7S 6H",
                              .floor = "KC",
                              .stock = STOCK},
                   "0 throw 9S; 0 pick KC; 1 throw KS; 1 pick 9S; 2 throw 10S; 2 pick stock");
    assert_fault(&view, "throw 8S", "throw 9H", "Missing sets and runs", "breaks up");
    assert_contains(hint_between(&view, "throw KC", "throw QH").text, "would feed Kavya");
    const taas_view single =
        view_after(&taas_dhumbal,
                   (position){.hands = "9S 9H 3H 8S QH/KS JS 7H 6S 5S/KH QS 10S 7S 6H",
                              .floor = "KC",
                              .stock = STOCK},
                   "0 throw 9S; 0 pick KC; 1 throw KS; 1 pick 9S; 2 throw 10S; 2 pick stock");
    assert_fault(&single, "throw 8S", "throw 9H", "Feeding the next player",
                 "feeds Kavya, who took 9♠");
}

TEST(a_short_hand_is_named_and_warned_of)
{
    const taas_view view =
        view_after(&taas_dhumbal,
                   (position){.hands = "AH KS KH 8S 4H/JS JH 2S", .floor = "QC", .stock = STOCK},
                   "0 throw AH; 0 pick QC; 1 throw JS JH; 1 pick AH");
    assert_fault(&view, "throw QC", "throw 4H", "Ignoring a short hand",
                 "Kavya has 2 cards and calls");
    assert_contains(hint_between(&view, "throw 8S", "throw QC").text,
                    "Beware of Kavya, who has 2 cards");
}

TEST(shedding_the_highest_card_is_not_told_alike_turn_after_turn)
{
    const position start = {
        .hands = "KS QH 10S 6H AS/JS 9H 7H 3S 8C", .floor = "9C", .stock = STOCK};
    const taas_view first = view_after(&taas_dhumbal, start, NULL);
    const taas_view second =
        view_after(&taas_dhumbal, start, "0 throw KS; 0 pick 9C; 1 throw JS; 1 pick KS");
    assert_int_equal(hint_between(&first, "throw KS", "throw 6H").why.kind, DHUMBAL_KEEPS_POINTS);
    assert_int_equal(hint_between(&second, "throw QH", "throw 6H").why.kind,
                     DHUMBAL_KEEPS_DEAR_CARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reason_is_true_of_the_worse_move_alone),
        cmocka_unit_test(every_wording_is_whole_sentences_and_a_fault_keeps_the_answer_back),
        cmocka_unit_test(a_lead_into_a_known_void_is_named),
        cmocka_unit_test(a_high_card_before_a_cut_names_who_cuts_and_who_ducks),
        cmocka_unit_test(one_reason_does_not_serve_for_a_move_and_its_opposite),
        cmocka_unit_test(a_forced_card_is_not_compared_with_asking),
        cmocka_unit_test(a_card_is_kept_for_a_match_only_if_it_is_the_likelier_to_find_one),
        cmocka_unit_test(feeding_the_next_player_is_named_and_warned_of),
        cmocka_unit_test(a_short_hand_is_named_and_warned_of),
        cmocka_unit_test(shedding_the_highest_card_is_not_told_alike_turn_after_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
