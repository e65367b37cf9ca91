/* What Jut Patti's bots do in set positions, and what its coach says of that. */
#include "base/words.h"
#include "bots/jutpatti/sample.h"
#include "coach/jutpatti/parts.h"
#include "coach/puzzle.h"
#include "coach/review.h"
#include "coach/sentence.h"
#include "support/playing.h"
#include "support/position.h"

enum { SEEDS = 40, PLAYOUTS = 4000, FEW_PLAYOUTS = 20 };

#define RIVAL "/2H 2S 4D 6C 9S QH AD"
#define WAITING "3S 3D 8H 8C KS KD 5H" RIVAL
#define FAR_OFF "3S 3D 8H 7C KS 10D 5H" RIVAL
#define RIVAL_HAS_TWO_FIVES "3S 3D 8H 8C KS KD 5H/5S 5C QD 2H 4H AC 7D"
#define RIVAL_HAS_THREE_FIVES "3S 3D 8H 8C KS KD 5H/5S 5C 5D 2H 4H 6C 7D"
/* Seat 0 throws a queen, which the rival takes, and passes over the 9. */
#define A_ROUND "0 pick stock > QS; 0 throw QS; 1 pick QS; 1 throw 9S; "

static match *play(match *played, const char *script)
{
    while (script) {
        match_step step;
        taas_error error;
        script += strspn(script, " ");
        if (!lesson_read_move(&taas_jutpatti, &script, &step, &error) ||
            !match_replay(played, &step, &error))
            fail_msg("%s", error.text);
    }
    return played;
}

/* Without a `stock`, that is all the other cards. Without a `turned` card, jacks are wild. */
static match *deal(position wanted, const char *script)
{
    char hands[TAAS_MAX_SEATS * TAAS_CARDS_TEXT];
    char stock[TAAS_CARDS_TEXT];
    wanted.turned = wanted.turned ? wanted.turned : "10C";
    taas_cards left =
        TAAS_DECK & ~cards_of(wanted.turned) & ~cards_of(wanted.floor ? wanted.floor : "");
    words_copy(hands, sizeof hands, wanted.hands);
    for (char *list = hands; list;)
        left &= ~cards_of(words_split(&list, "/"));
    wanted.stock = wanted.stock ? wanted.stock : taas_cards_format(left, 0, stock);
    return play(position_set(&taas_jutpatti, wanted), script);
}

static taas_view view_of(const match *played)
{
    taas_view view;
    match_view(played, played->state.open.turn, &view);
    return view;
}

static taas_move move_of(const char *text)
{
    taas_move move;
    taas_error error;
    assert_true(taas_move_parse(&taas_jutpatti, text, &move, &error));
    return move;
}

static table_setup setup_for(const taas_view *view)
{
    table_setup setup;
    taas_error error;
    setup_default(&setup, view->open.game, "Asha");
    assert_true(setup_resize(&setup, view->open.players, &error));
    return setup;
}

/* With how many of the seeds a bot makes that move. */
static int times(taas_bot bot, const match *played, const char *wanted)
{
    const taas_view view = view_of(played);
    int count = 0;
    for (bot.seed = 0; bot.seed < SEEDS; bot.seed++) {
        taas_move move;
        assert_true(taas_bot_choose(&bot, &view, &move));
        count += taas_move_equal(move, move_of(wanted));
    }
    return count;
}

static const taas_bot easy = {.level = TAAS_EASY};
static const taas_bot medium = {.level = TAAS_MEDIUM};
static const taas_bot hard = {.level = TAAS_HARD, .playouts = PLAYOUTS / 4};
static const taas_bot stand_in = {.level = TAAS_EASY, .stand_in = true};

static void assert_all_play(const match *played, const char *wanted)
{
    const taas_bot *const bots[] = {&easy, &medium, &hard, &stand_in};
    for (int i = 0; i < COUNT_OF(bots); i++)
        assert_int_equal(times(*bots[i], played, wanted), SEEDS);
}

TEST(every_level_takes_a_wild_card_or_a_win_and_calls_but_takes_no_third_card)
{
    assert_all_play(deal((position){.hands = FAR_OFF, .floor = "JS"}, NULL), "pick JS");
    assert_all_play(deal((position){.hands = FAR_OFF, .floor = "3H"}, NULL), "pick stock");
    assert_all_play(deal((position){.hands = WAITING, .floor = "5S"}, NULL), "pick 5S");
    assert_all_play(deal((position){.hands = WAITING, .floor = "5S"}, "0 pick 5S"), "call");
}

TEST(only_easy_overlooks_a_mate_and_only_sometimes)
{
    const match *played = deal((position){.hands = FAR_OFF, .floor = "8S"}, NULL);
    assert_in_range(times(easy, played, "pick stock"), SEEDS / 8, SEEDS / 2);
    assert_int_equal(times(medium, played, "pick 8S"), SEEDS);
    assert_int_equal(times(hard, played, "pick 8S"), SEEDS);
    assert_int_equal(times(stand_in, played, "pick 8S"), SEEDS);
}

TEST(easy_throws_any_odd_card_and_the_others_the_one_with_fewest_mates)
{
    const match *played = deal((position){.hands = WAITING}, A_ROUND "0 pick stock > 9D");
    const int nines = times(easy, played, "throw 9D");
    assert_in_range(nines, SEEDS / 4, SEEDS * 3 / 4);
    assert_int_equal(times(easy, played, "throw 5H"), SEEDS - nines);
    assert_int_equal(times(medium, played, "throw 9D"), SEEDS);
    assert_int_equal(times(hard, played, "throw 9D"), SEEDS);
}

/* The 5♥ and the 9♦ have two mates each, and the rival has thrown a 9. */
static const match *with_one_safe_card(void)
{
    return deal((position){.hands = WAITING, .turned = "5C"}, A_ROUND "0 pick stock > 9D");
}

TEST(only_hard_throws_what_the_next_player_cannot_want)
{
    assert_int_equal(times(hard, with_one_safe_card(), "throw 9D"), SEEDS);
    assert_in_range(times(medium, with_one_safe_card(), "throw 9D"), SEEDS / 4, SEEDS * 3 / 4);
}

/* The rival has drawn six times, and the 8♠ on the floor would leave only fresh ranks to throw. */
static const match *far_behind(void)
{
    return deal((position){.hands = FAR_OFF},
                "0 pick stock > 4S; 0 throw 4S; 1 pick stock > 4H; 1 throw 9S;"
                "0 pick stock > 9H; 0 throw 9H; 1 pick stock > 6S; 1 throw AD;"
                "0 pick stock > AS; 0 throw AS; 1 pick stock > 9D; 1 throw 9D;"
                "0 pick stock > 9C; 0 throw 9C; 1 pick stock > AH; 1 throw AH;"
                "0 pick stock > 4C; 0 throw 4C; 1 pick stock > 2C; 1 throw 2C;"
                "0 pick stock > AC; 0 throw AC; 1 pick stock > 8S; 1 throw 8S");
}

TEST(hard_passes_over_a_mate_when_far_behind_with_nothing_safe_to_throw)
{
    assert_int_equal(times(hard, far_behind(), "pick stock"), SEEDS);
    assert_int_equal(times(medium, far_behind(), "pick 8S"), SEEDS);
}

/* The stock is empty. All the other 9s are dead, and no other 5 is. */
static const match *before_a_reshuffle(const char *hands, const char *turned)
{
    return deal((position){.hands = hands, .stock = "9D", .turned = turned}, "0 pick stock > 9D");
}

TEST(medium_and_hard_wait_for_the_cards_that_a_reshuffle_brings_back)
{
    const match *played = before_a_reshuffle(RIVAL_HAS_TWO_FIVES, "5D");
    assert_int_equal(times(medium, played, "throw 5H"), SEEDS);
    assert_int_equal(times(hard, played, "throw 5H"), SEEDS);
}

TEST(with_no_stock_left_hard_works_out_what_the_rival_must_throw)
{
    const match *played = before_a_reshuffle(RIVAL_HAS_THREE_FIVES, "10C");
    assert_int_equal(times(medium, played, "throw 5H"), SEEDS);
    assert_int_equal(times(hard, played, "throw 9D"), SEEDS);
    /* Too small a search is not allowed to overrule the rules of thumb. */
    assert_int_equal(times((taas_bot){TAAS_HARD, .playouts = 1}, played, "throw 5H"), SEEDS);
}

static void check_worlds(const match *played, const taas_view *view, taas_rng *rng)
{
    const jutpatti_recall recall = jutpatti_recall_of(view);
    const recollection held = game_coach_recollect(view);
    const taas_state *real = &played->state;
    jutpatti_sampler sampler;
    jutpatti_sampler_start(&sampler, view, &recall, rng);
    const taas_state *world = jutpatti_sample(&sampler, rng);
    taas_cards differences = world->face_down ^ real->face_down;
    assert_int_equal(taas_count(world->face_down), view->face_down_size);
    assert_int_equal((world->face_down | real->face_down) & (~recall.pool | held.gone), 0);
    assert_int_equal(world->hands[view->seat], taas_view_hand(view));
    for (int seat = 0; seat < view->open.players; seat++) {
        assert_int_equal(taas_count(world->hands[seat]), view->hand_sizes[seat]);
        assert_int_equal(held.known[seat] & ~(real->hands[seat] & world->hands[seat]), 0);
        assert_int_equal(held.gone & real->hands[seat], 0);
        differences ^= world->hands[seat] ^ real->hands[seat];
    }
    assert_int_equal(differences, 0);
}

TEST(what_is_remembered_is_true_and_sampled_worlds_agree_with_it)
{
    playing_each_position(&taas_jutpatti, 1, check_worlds);
}

static void assert_hint(const match *played, const char *words)
{
    const taas_view view = view_of(played);
    const table_setup setup = setup_for(&view);
    const taas_bot examiner = grade_examiner(&taas_jutpatti, PLAYOUTS, 1);
    hint given;
    hint_give(&setup, &view, &examiner, &given);
    assert_contains(given.text, words);
}

TEST(a_hint_names_the_cards_that_decide_it)
{
    assert_hint(deal((position){.hands = FAR_OFF}, NULL), "Draw: the floor is empty.");
    assert_hint(deal((position){.hands = WAITING, .floor = "5S"}, NULL),
                "Take 5♠: your hand is then all pairs");
    assert_hint(deal((position){.hands = FAR_OFF, .floor = "8S"}, NULL),
                "Take 8♠: it pairs your 8♥");
    assert_hint(deal((position){.hands = WAITING, .floor = "3H"}, NULL), "are a pair already");
    assert_hint(deal((position){.hands = WAITING}, A_ROUND "0 pick stock > 9D"),
                "Throw 9♦: you have seen the 9♠, so it has 2 mates left, and your 5♥ has 3.");
    assert_hint(with_one_safe_card(), "Throw 9♦: Kavya threw the 9♠");
    assert_hint(far_behind(), "Draw, and hope for a safe card");
    assert_hint(before_a_reshuffle(RIVAL_HAS_TWO_FIVES, "5D"), "about to be remade");
    assert_hint(
        deal((position){.hands = "3S 3D 7S 7D KS KD 5H/2H 2S 4D 6C 9S QH AD"}, "0 pick stock > 7H"),
        "you already hold a pair of 7s, so it has only 1 mate left, and your 5♥ has 3.");
}

static grade grade_for(const match *played, const char *move)
{
    const taas_view view = view_of(played);
    const taas_bot examiner = grade_examiner(&taas_jutpatti, PLAYOUTS, 1);
    const taas_move asked = move_of(move);
    const verdict found = verdict_of(&examiner, &view, &asked);
    return grade_of(&found);
}

TEST(a_toss_up_says_when_it_counts_mates_among_the_dead_cards)
{
    const position low = {.hands = "3S 3D 5H 8C QC/2H 2S 4D 4C AD", .stock = "9D"};
    assert_hint(deal(low, "0 pick stock > 9D"),
                ". The stock is about to be remade from the dead cards, where each has 3 mates.");
}

TEST(a_list_of_cards_has_commas_and_an_and)
{
    const taas_view view = {.open = {.game = &taas_jutpatti, .players = 2}};
    const table_setup setup = setup_for(&view);
    static const char *const lists[][2] = {
        {"3S", "3♠"}, {"3S 8C", "3♠ and 8♣"}, {"3S 8C QC", "3♠, 8♣ and Q♣"}};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        char text[COACH_TEXT] = "";
        sentence_write(&setup, &view, (taas_move){0}, (taas_move){0},
                       &(reason){.cards = cards_of(lists[i][0])}, "{list}", text);
        assert_string_equal(text, lists[i][1]);
    }
}

TEST(a_toss_up_is_called_one_and_neither_card_is_faulted)
{
    const match *played = deal((position){.hands = WAITING}, "0 pick stock > 7D");
    assert_hint(played, "toss-up");
    assert_int_equal(grade_for(played, "throw 5H"), GRADE_BEST);
    assert_int_equal(grade_for(played, "throw 7D"), GRADE_BEST);
    assert_true(grade_for(played, "throw KS") >= GRADE_MISTAKE);
}

static review review_of(const match *played)
{
    table seated;
    review made;
    playing_open_table(&seated, &taas_jutpatti, "Asha,easy", (taas_rules){0}, 0);
    seated.match = *played;
    const review_request request = {&seated,
                                    .examiner = grade_examiner(&taas_jutpatti, PLAYOUTS, 1)};
    assert_true(review_deal(&request, 1, 0, &made));
    return made;
}

TEST(a_review_blames_a_missed_win_though_it_came_good_and_not_a_throw_that_lost_by_luck)
{
    review made =
        review_of(deal((position){.hands = WAITING, .floor = "5S"}, "0 pick stock > 5C; 0 call"));
    assert_string_equal(made.outcome, "called on turn 1");
    assert_int_equal(made.count, 1);
    assert_int_equal(grade_of(&made.moves[0].found), GRADE_BLUNDER);
    assert_string_equal(review_takeaway(&made, 1).habit->title, "Missing a win");
    review_free(&made);

    made = review_of(deal((position){.hands = "3S 3D 5H/2H 2S 7S"},
                          "0 pick stock > 7D; 0 throw 7D; 1 pick 7D; 1 call"));
    assert_string_equal(made.outcome, "lost, 1 pair short");
    assert_int_equal(made.count, 1);
    assert_int_equal(review_count(&made, GRADE_SLIP), 0);
    review_free(&made);
}

TEST(a_puzzle_is_a_throw_to_think_about_even_where_a_hard_one_cannot_be_found)
{
    puzzle_hunt hunt = {
        .order = {.game = &taas_jutpatti, .seed = 1, .level = PUZZLE_HARD, .playouts = PLAYOUTS}};
    while (puzzle_hunt_on(&hunt))
        continue;
    assert_true(hunt.has_found && hunt.found.level >= PUZZLE_TRICKY);
    assert_int_equal(hunt.found.answer.best.verb, TAAS_JUTPATTI_THROW);
    puzzle_hunt_free(&hunt);
}

static taas_cards like(taas_cards cards)
{
    return jutpatti_cards_of_ranks(jutpatti_ranks(cards));
}

/* Whether what the reason states as fact is so. */
static bool holds(const taas_state *state, taas_move better, taas_move worse, const reason *why)
{
    const taas_public *open = &state->open;
    const taas_jutpatti_board *board = &open->board.jutpatti;
    const taas_cards hand = state->hands[open->turn];
    const taas_cards wilds = jutpatti_wilds(open);
    const int unpaired = taas_jutpatti_unpaired(hand, wilds);
    const int after_taking = taas_jutpatti_unpaired(hand | board->floor, wilds);
    const int drawable = taas_count(state->face_down & like(better.cards));
    switch (why->kind) {
    case JUTPATTI_PASSES_CALL:
        return unpaired <= 0;
    case JUTPATTI_PASSES_WIN:
        return better.cards && after_taking <= 0;
    case JUTPATTI_PASSES_WILD:
        return better.cards & wilds;
    case JUTPATTI_PASSES_MATE:
        return after_taking < unpaired && (why->cards & hand & like(better.cards));
    case JUTPATTI_TAKES_LONER:
        return after_taking > unpaired && !(hand & like(worse.cards));
    case JUTPATTI_TAKES_THIRD:
        return after_taking > unpaired && taas_count(why->cards & hand & like(worse.cards)) == 2;
    case JUTPATTI_TAKES_INTO_DANGER:
        return after_taking < unpaired && after_taking > 0;
    case JUTPATTI_THROWS_WILD:
        return (worse.cards & wilds) && !(better.cards & wilds);
    case JUTPATTI_BREAKS_PAIR:
        return taas_jutpatti_unpaired(hand & ~worse.cards, wilds) >
               taas_jutpatti_unpaired(hand & ~better.cards, wilds);
    case JUTPATTI_KEEPS_THIRD:
        return taas_count(hand & like(better.cards)) == 3 && why->worse > 1;
    case JUTPATTI_KEEPS_TURNED:
    case JUTPATTI_KEEPS_SEEN:
        return taas_count((why->cards | hand) & like(better.cards)) + why->better == TAAS_SUITS &&
               !(why->cards & (hand | state->face_down)) && why->better < why->worse;
    case JUTPATTI_KEEPS_DEAD:
    case JUTPATTI_FORGETS_RESHUFFLE:
        return drawable <= why->better && why->better < why->worse;
    case JUTPATTI_KEEPS_HELD:
        return why->cards & state->hands[why->seat] & like(better.cards);
    case JUTPATTI_IGNORES_RESHUFFLE:
        return why->worse == taas_count(board->dead & like(worse.cards)) &&
               why->better < why->worse;
    case JUTPATTI_EMPTIES_STOCK:
        return why->number == taas_count(state->face_down) && (board->dead & like(better.cards));
    case JUTPATTI_FEEDS:
        return why->seat == jutpatti_next_seat(open) && (why->cards & like(better.cards)) &&
               why->worse > why->better;
    case JUTPATTI_LIKELIER_WANTED:
        return why->seat == jutpatti_next_seat(open) && why->worse > why->better;
    default:
        return why->kind == JUTPATTI_LITTLE_IN_IT;
    }
}

static void check_reason(const match *played, const taas_view *view, taas_rng *rng)
{
    taas_move legal[TAAS_MAX_MOVES];
    const int count = taas_legal(view, legal);
    const verdict found = {.best = legal[taas_rng_below(rng, count)],
                           .other = legal[taas_rng_below(rng, count)]};
    if (taas_move_equal(found.best, found.other))
        return;
    const taas_bot examiner = grade_examiner(&taas_jutpatti, FEW_PLAYOUTS, 1);
    const table_setup setup = setup_for(view);
    criticism made;
    hint_criticize(&setup, view, &examiner, &found, &made);
    if (!holds(&played->state, found.best, found.other, &made.why))
        fail_msg("Not true: %s %s", made.fault, made.remedy);
}

TEST(every_reason_is_true_whichever_two_moves_are_compared)
{
    playing_each_position(&taas_jutpatti, 1, check_reason);
}

static void assert_sentence(const char *sentence)
{
    const taas_view view = {.open = {.game = &taas_jutpatti, .players = 2}};
    const table_setup setup = setup_for(&view);
    const taas_move move = move_of("throw 2S");
    char text[COACH_TEXT] = "";
    sentence_write(&setup, &view, move, move, &(reason){.seat = 1, .cards = move.cards}, sentence,
                   text);
    assert_true(*text >= 'A' && *text <= 'Z' && text[strlen(text) - 1] == '.');
}

TEST(every_wording_is_whole_sentences_and_a_fault_keeps_the_answer_back)
{
    for (int kind = 0; kind < JUTPATTI_REASONS; kind++) {
        const reason_wording *wording = &jutpatti_wordings[kind];
        assert_sentence(wording->merit);
        if (!wording->habit)
            continue;
        assert_sentence(wording->fault);
        assert_sentence(wording->remedy);
        assert_lacks(wording->fault, "etter}");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_takes_a_wild_card_or_a_win_and_calls_but_takes_no_third_card),
        cmocka_unit_test(only_easy_overlooks_a_mate_and_only_sometimes),
        cmocka_unit_test(easy_throws_any_odd_card_and_the_others_the_one_with_fewest_mates),
        cmocka_unit_test(only_hard_throws_what_the_next_player_cannot_want),
        cmocka_unit_test(hard_passes_over_a_mate_when_far_behind_with_nothing_safe_to_throw),
        cmocka_unit_test(medium_and_hard_wait_for_the_cards_that_a_reshuffle_brings_back),
        cmocka_unit_test(with_no_stock_left_hard_works_out_what_the_rival_must_throw),
        cmocka_unit_test(what_is_remembered_is_true_and_sampled_worlds_agree_with_it),
        cmocka_unit_test(a_hint_names_the_cards_that_decide_it),
        cmocka_unit_test(a_toss_up_says_when_it_counts_mates_among_the_dead_cards),
        cmocka_unit_test(a_list_of_cards_has_commas_and_an_and),
        cmocka_unit_test(a_toss_up_is_called_one_and_neither_card_is_faulted),
        cmocka_unit_test(
            a_review_blames_a_missed_win_though_it_came_good_and_not_a_throw_that_lost_by_luck),
        cmocka_unit_test(a_puzzle_is_a_throw_to_think_about_even_where_a_hard_one_cannot_be_found),
        cmocka_unit_test(every_reason_is_true_whichever_two_moves_are_compared),
        cmocka_unit_test(every_wording_is_whole_sentences_and_a_fault_keeps_the_answer_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
