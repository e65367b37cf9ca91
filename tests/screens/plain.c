/* Plain mode, through pipes. */
#include "base/words.h"
#include "coach/game_coach.h"
#include "support/command.h"
#include "support/testing.h"
#include "table/json_read.h"
#include "term/lines.h"

static const char *typing(const char *arguments, const char *lines)
{
    file_write(sandbox_path("in"), lines, strlen(lines));
    const ran result = run_taas("%s <'%s'", arguments, sandbox_path("in"));
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    for (const char *at = result.out; *at; at++)
        assert_true(*at == '\n' || (*at >= ' ' && *at <= '~'));
    return result.out;
}

/* Every move in turn, over and over: those that are not legal are refused, and change nothing. */
static const char *every_move(void)
{
    static char lines[1 << 20];
    char round[512] = "accept\ncall\ndraw\n";
    char card[TAAS_CARD_TEXT];
    for (taas_cards rest = TAAS_DECK; rest;)
        words_append(round, sizeof round, "%s\n", taas_card_format(taas_take_first(&rest), card));
    for (size_t at = 0; at + sizeof round < sizeof lines; at += strlen(round))
        words_copy(lines + at, sizeof round, round);
    return lines;
}

static json_t *latest_match(void)
{
    json_t *all = json_from(run_taas("history --json"));
    json_t *latest = json_incref(json_array_get(all, 0));
    json_decref(all);
    return latest;
}

TEST(a_whole_match_of_each_game_is_played_through_a_pipe)
{
    static const char *const cases[][2] = {
        {"donkey --seed 1", "lost the series with four aces."},
        {"jutpatti --seed 1 --seats Asha,Ravi,easy", "won the game"},
        {"dhumbal --seed 1 --plain", "won the game with"},
        {"bhabhi --seed 1 --seats Asha,Ravi,easy", "Ravi's hand: "},
        {"dhumbal --seed 1 --seats Asha,Ravi --rules target=50", "won the game with"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        assert_contains(typing(cases[i][0], every_move()), cases[i][1]);
        json_t *stored = latest_match();
        assert_true(json_read_flag(stored, "finished"));
        json_decref(stored);
    }
    assert_contains(typing("replay 1 --plain --seat ravi", ""), "won the game with");
    assert_contains(typing("review 1 --playouts 50", ""), "Skill: ");
}

TEST(an_arrangement_is_the_same_however_it_is_typed)
{
    static const char *const ways[] = {
        "set QD JS 10H\nset JC 10C 6C\n",
        "qd js 10h jc 10c 6c as 7h 3h\n",
        "lay qd js 10h / jc 10c 6c\n",
        ("queen of diamonds, jack of spades and ten of hearts; jack of clubs, 10 of clubs, six of "
         "clubs; ace of spades, seven of hearts, three of hearts\n"),
        "as js jc\nundo\nqd js 10h\nqd jc 6c\nas 7h\njc 10c 6c\n",
        "as js jc\nqd js 10h, jc 10c 6c\n",
        "auto\n",
        "q js 10h\njack 10 6\n",
        "q js 10h / j 10 6 / a 7 3\n",
        "qd js 10h\nAuto\n",
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        sandbox_enter();
        const char *said = typing("kitti --seed 3", ways[i]);
        assert_contains(said, "You showed queen of diamonds, jack of spades, 10 of hearts, a run");
        assert_contains(said, "You showed jack of clubs, 10 of clubs, 6 of clubs, a colour");
    }
}

TEST(the_example_set_is_from_the_split_that_auto_lays)
{
    sandbox_enter();
    const char *said = typing("kitti --players 3 --seed 7", "help\n7c 6h 5s\n");
    assert_contains(said, "Type auto to lay 7c 6h 5s / 5c 4c 3s / kh 10d 2s.");
    assert_contains(said, "Your move: 7c 6h 5s, or");
    assert_contains(said, "auto: lay the sets");
    assert_contains(said, "Your move: 5c 4c 3s, or");
}

TEST(a_bad_arrangement_says_why_and_lays_nothing)
{
    static const char *const cases[][2] = {
        {"qd js\n", "A set is 3 cards, and that line has 2."},
        {"set\n", "A set is 3 cards, and that line has 0."},
        {"qd js 10h jc 10c 2c\n", "You do not hold all of those cards."},
        {"qd js 10h qd 10c 6c\n", "has queen of diamonds twice."},
        {"qd js ten\n", "\"ten\" could be 10 of hearts or 10 of clubs. Add the suit."},
        {"lay qd js tin\n", "\"tin\" is not a card. Type one as 9h"},
        {"lay 7 6 2\n", "\"lay 7 6 2\" fits no move"},
        {"qd js 10h\nqd 10c 6c\n", "Some of those cards are put aside."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        const char *said = typing("kitti --seed 3", cases[i][0]);
        assert_contains(said, cases[i][1]);
        assert_lacks(said, "You laid");
    }
}

TEST(the_end_of_input_saves_and_the_match_goes_on_later)
{
    sandbox_enter();
    assert_contains(typing("dhumbal --seed 3", "qd"), "'taas resume'");
    const char *out = typing("resume", "take 8s\n");
    assert_contains(out, "Your move: 8s, draw?");
    assert_contains(out, "You took 8 of spades.");
}

TEST(undo_says_what_went_and_then_the_position)
{
    sandbox_enter();
    const char *out = typing("dhumbal --seed 3", "undo\nqd\nundo\nqd\ndraw\nundo\nas\ndraw\n");
    assert_contains(out, "You have made no move since the cards were dealt.");
    assert_contains(out, "You took back your throw (queen of diamonds).\n");
    out = strstr(out, "(queen of diamonds) and 3 replies. This game now counts as helped.\n");
    assert_non_null(out);
    assert_contains(out, "Your move: as, 3h, 7h, 10c, qd?\nYou threw ace of spades.");
    assert_contains(out, "You drew 5 of diamonds.");
}

TEST(a_move_can_be_typed_in_many_ways)
{
    static const char *const ways[] = {
        "4s", "\uFEFF PLAY  4S \r", "4♠", "four of spades", "play the 4 of Spades", "4 s"};
    for (int i = 0; i < COUNT_OF(ways); i++)
        assert_contains(typing("donkey --seed 3", ways[i]), "You played 4 of spades.");
    assert_contains(typing("donkey --seed 3", "ask meera"), "You asked Meera.");
    assert_contains(typing("donkey --seed 3", "ASK a"), "You asked Arjun.");
}

TEST(a_bad_line_says_why_and_changes_nothing)
{
    static char too_long[3 * LINES_MAX_BYTES];
    memset(too_long, 'x', sizeof too_long - 1);
    const char *const cases[][2] = {
        {"3h", "You hold a spade, so you must play one."},
        {"as", "You do not hold that card."},
        {"ask zoya", "Name one player: Kavya, Meera or Arjun."},
        {"remove kavya", "host"},
        {"4s 3h", "one card"},
        {"play Three", "\"play Three\" fits no move"},
        {"play ace of cups", "\"cups\" is not a card."},
        {"q", "could be quit or queen"},
        {"review", "You can review this game once it is over."},
        {"\033[2Jshuffle", "\"shuffle\" is not a move"},
        {too_long, "4096 bytes at most"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        static char lines[sizeof too_long + 8];
        snprintf(lines, sizeof lines, "%s\n4s\n", cases[i][0]);
        const char *out = typing("donkey --seed 3", lines);
        assert_contains(out, cases[i][1]);
        assert_contains(out, "You played 4 of spades.");
    }
}

TEST(a_rank_will_do_where_it_fits_one_move)
{
    static const char *const cases[][3] = {
        {"donkey", "four\n", "You played 4 of spades."},
        {"dhumbal", "throw Q\n8\n", "You took 8 of spades."},
        {"jutpatti", "Take Q\ndiscard ace\n", "You threw ace of spades."},
        {"jutpatti", "take\ndiscard Queen\n",
         "\"Queen\" could be queen of spades or queen of diamonds. Add the suit."},
        {"kitti", "lay 7 6 3\n", "Put aside: 7 of hearts, 6 of clubs, 3 of hearts"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char arguments[32] = "";
        words_append(arguments, sizeof arguments, "%s --seed 3", cases[i][0]);
        assert_contains(typing(arguments, cases[i][1]), cases[i][2]);
    }
}

static int count_of(const char *text, const char *wanted)
{
    int count = 0;
    for (; (text = strstr(text, wanted)); text++)
        count++;
    return count;
}

TEST(every_game_tells_its_scores_and_says_once_that_help_counts)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        char arguments[32] = "";
        words_append(arguments, sizeof arguments, "%s --seed 3", taas_games[i]->name);
        const char *out = typing(arguments, "score\nScores\nhint\nmemory\nhint\n");
        assert_int_equal(count_of(out, "Scores: You 0, Kavya 0, Meera 0, Arjun 0.\n"), 2);
        assert_int_equal(count_of(out, " now counts as helped.\n"), 1);
    }
    assert_contains(typing("dhumbal --seed 3", "memory\n"), "This game now counts as helped.");
    assert_lacks(typing("kitti --seed 3", "memory\n"), "helped");
}

TEST(statistics_note_a_match_with_help)
{
    sandbox_enter();
    typing("dhumbal --seed 3", "look\nrules\nlog\nhelp\n");
    assert_contains(typing("dhumbal --seed 3", "hint\n"), "Win chance ");
    assert_contains(typing("dhumbal --seed 3", "memory\n"), "Arjun holds jack of hearts");
    json_t *rows = json_from(run_taas("stats --json"));
    assert_int_equal(json_read_number(json_array_get(rows, 0), "unfinished", 0), 3);
    assert_int_equal(json_read_number(json_array_get(rows, 0), "helped", 0), 2);
    json_decref(rows);
}

TEST(the_menu_is_a_numbered_list)
{
    sandbox_enter();
    const char *out =
        typing("", "99\nhelp 1\ndhumbal\n4\nhard\nTarget\nstart\nmenu\nstatistics\nquit\n");
    assert_contains(out, "5. Learn: new here?");
    assert_contains(out, "Type a number from 1 to 11");
    assert_contains(out, "4. Seat 2: hard bot");
    assert_contains(out, "Dhumbal, round 1, to 150");
    assert_contains(out, "1. Continue: Dhumbal");
}

/* A line for each move, without its seat and the card that it draws. */
static void type_answer(const char *script, char *lines, size_t size)
{
    for (const char *move = script; move; move = strchr(move, ';') ? strchr(move, ';') + 2 : NULL)
        words_append(lines, size, "%.*s\n", (int)strcspn(move + 2, ">;"), move + 2);
}

TEST(each_lesson_takes_only_its_answers)
{
    static const char *const wrong[TAAS_GAME_COUNT][2] = {
        {"ask kavya\n4d\n", "Not yet"},
        {"4d\n", "costs 13 points"},
        {"draw\nks\n", "Keep your pairs."},
        {"ks kh kd / 8d 7c 6c / 7s 6h 5c\n", "That makes a trail"},
    };
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        char lines[2048];
        char arguments[32] = "";
        words_copy(lines, sizeof lines, wrong[i][0]);
        for (const lesson *taught = game_coach_of(taas_games[i])->lessons; taught->title; taught++)
            for (const lesson_beat *beat = taught->beats; beat->task; beat++)
                type_answer(beat->answer, lines, sizeof lines);
        words_append(arguments, sizeof arguments, "learn %s", taas_games[i]->name);
        const char *out = typing(arguments, lines);
        assert_contains(out, wrong[i][1]);
        assert_contains(out, "You know how to play");
    }
    const char *out = typing("", "learn\n");
    assert_lacks(out, "new here");
    assert_contains(out, "Being caught: Dhumbal, done");
}

TEST(the_daily_deal_ends_with_a_line_to_share_and_is_remembered)
{
    sandbox_enter();
    typing("daily dhumbal", "hint\n");
    const char *out = typing("daily dhumbal", every_move());
    assert_contains(out, "\ntaas daily dhumbal 20");
    assert_lacks(out, "round 2");
    assert_null(latest_match());
    assert_contains(typing("", "quit\n"), "Daily deal: 1 of 4 today, streak 1");
    out = typing("", "daily\ncalendar\npast deals\n1\nreplay\n");
    assert_contains(out, "choices good, begun again");
    assert_contains(out, "Played on ");
    assert_contains(out, "Dhumbal, round 1");
    assert_lacks(run_taas("stats").out, "Nobody");
    assert_contains(run_taas("stats").out, "1 played; streak 1");
}

static void add_losses(const char *game, int number, double *losses)
{
    static const char *const bots[] = {"random", "easy", "medium", "hard"};
    json_t *report = json_from(run_taas("review '%s/%s-1-%06d.record' --json --playouts 60",
                                        sandbox_path("records"), game, number));
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        const json_t *seat = json_array_get(json_object_get(report, "seats"), i);
        const int bot = words_find(json_read_text(seat, "name"), bots, COUNT_OF(bots));
        assert_true(bot >= 0 && json_array_size(json_object_get(seat, "moves")) > 0);
        losses[bot] += json_number_value(json_object_get(seat, "mean_loss"));
    }
    json_decref(report);
}

TEST(review_puts_the_bots_in_order)
{
    sandbox_enter();
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const char *game = taas_games[i]->name;
        const int matches = 4;
        double losses[4] = {0};
        assert_int_equal(run_taas("arena %s --seats random,easy,medium,hard --matches %d --seed 1 "
                                  "--playouts 200 --record '%s'",
                                  game, matches, sandbox_path("records"))
                             .status,
                         0);
        for (int number = 1; number <= matches; number++)
            add_losses(game, number, losses);
        assert_true(losses[0] > 2 * losses[3]);
        /* In Jut Patti the levels differ by less than so small a search can tell. */
        assert_true(taas_games[i] == &taas_jutpatti ||
                    (losses[1] > losses[2] && losses[2] > losses[3]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_match_of_each_game_is_played_through_a_pipe),
        cmocka_unit_test(an_arrangement_is_the_same_however_it_is_typed),
        cmocka_unit_test(the_example_set_is_from_the_split_that_auto_lays),
        cmocka_unit_test(a_bad_arrangement_says_why_and_lays_nothing),
        cmocka_unit_test(the_end_of_input_saves_and_the_match_goes_on_later),
        cmocka_unit_test(undo_says_what_went_and_then_the_position),
        cmocka_unit_test(a_move_can_be_typed_in_many_ways),
        cmocka_unit_test(a_bad_line_says_why_and_changes_nothing),
        cmocka_unit_test(a_rank_will_do_where_it_fits_one_move),
        cmocka_unit_test(every_game_tells_its_scores_and_says_once_that_help_counts),
        cmocka_unit_test(statistics_note_a_match_with_help),
        cmocka_unit_test(the_menu_is_a_numbered_list),
        cmocka_unit_test(each_lesson_takes_only_its_answers),
        cmocka_unit_test(the_daily_deal_ends_with_a_line_to_share_and_is_remembered),
        cmocka_unit_test(review_puts_the_bots_in_order),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
