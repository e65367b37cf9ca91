/* The table's screen, drawn in memory. */
#include <locale.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/words.h"
#include "support/playing.h"
#include "support/position.h"
#include "ui/full/full.h"
#include "ui/full/input.h"
#include "ui/kitti/parts.h"
#include "ui/present/play.h"
#include "ui/seat/assist.h"
#include "ui/seat/story.h"

static const struct {
    int width, height;
} sizes[] = {{40, 12}, {40, 14}, {40, 20},  {45, 30},  {50, 40},  {56, 25}, {79, 24},
             {80, 12}, {80, 24}, {104, 32}, {120, 40}, {200, 50}, {250, 70}};

static canvas frame;
static ui screen;
static play *shown;
static table_sight sight;
static table_setup setup;
static struct extras {
    const char *chat;
    const char *absence; /* of seat 1 */
    bool has_help;       /* hints, and undo */
} extras;

static void name_heading(const void *context, table_heading *heading)
{
    (void)context;
    play_name_deal(&sight.view.open, heading);
}

static void give_cue(const void *context, int64_t now, table_cue *cue)
{
    (void)context, (void)now;
    if (extras.has_help)
        key_line_add(&cue->offers, ACTION_UNDO, "undo");
    else
        cue->no_help = "No hints here.";
    cue->marks.absences[1] = extras.absence;
    if (extras.chat)
        prose_add(&cue->chat, INK_PLAIN, "%s", extras.chat);
    if (sight.view.open.status != TAAS_PLAYING)
        play_cue_going_on(&sight.view.open, cue);
}

static void write_text(const void *context, runner_text which, prose *text)
{
    (void)context;
    prose_add(text, INK_PLAIN, "%s", which == TEXT_LEAVING ? "It is saved." : "");
}

static const table_runner runner = {.heading = name_heading, .cue = give_cue, .write = write_text};

static void show(const match *played, int seat, int new_events)
{
    taas_error error;
    screen = (ui){.frame = &frame, .colours = 256, .presenter = &full_presenter};
    extras = (struct extras){0};
    preferences_default(&screen.prefs);
    setup_default(&setup, played->state.open.game, "Asha");
    setup.rules = played->state.open.rules;
    assert_true(setup_resize(&setup, played->state.open.players, &error));
    if (shown)
        play_close(shown);
    shown = play_open(&screen, &runner, NULL);
    sight.setup = &setup;
    sight.deadline = TABLE_NEVER;
    match_view(played, seat, &sight.view);
    play_show(shown, &sight, (seat_stance){.takes_moves = true}, new_events, 0);
}

static const char *text_at(int64_t now)
{
    static char text[128 * 1024];
    uint8_t *end = (uint8_t *)text;
    play_present(shown, now);
    for (int y = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.width; x++)
            if (canvas_row(&frame, y)[x].character)
                end += utf8proc_encode_char((int32_t)canvas_row(&frame, y)[x].character, end);
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

static table_request press(key_code key)
{
    play_present(shown, 0);
    const table_request request =
        input_handle(shown->state, ui_interpret(&screen, (key_press){.code = key}), 0);
    /* A runner ignores the keys that come to it and are not its own. */
    const bool is_stray = request.kind == REQUEST_ACTION && request.action != ACTION_QUIT;
    return is_stray ? (table_request){0} : request;
}

static void show_position(const taas_game *game, position wanted, const char *moves)
{
    match *played = position_set(game, wanted);
    if (moves)
        position_play(played, moves);
    canvas_resize(&frame, 80, 24);
    show(played, 0, 0);
}

static ui_input click(int x, int y)
{
    return ui_interpret(&screen, (key_press){.code = KEYS_CLICK, .x = x, .y = y});
}

static bool can_tap(action wanted)
{
    const rect keys = shown->seat.scene.layout.keys;
    for (int y = keys.y; y < keys.y + keys.height; y++)
        for (int x = 0; x < frame.width; x++)
            if (click(x, y).action == wanted)
                return true;
    return false;
}

/* The cards that a tap on their own rank would choose. */
static taas_cards cards_within_reach(void)
{
    const rect hand = shown->seat.scene.layout.hand;
    taas_cards reached = 0;
    for (int y = hand.y - 1; y < hand.y + hand.height; y++) {
        for (int x = 0; x < frame.width; x++) {
            const wchar_t drawn = canvas_row(&frame, y)[x].character;
            const ui_input input = drawn > ' ' && drawn <= 'Z' ? click(x, y) : (ui_input){0};
            if (input.action == ACTION_POINT && input.value &&
                drawn == taas_rank_name(taas_rank((taas_card)input.value))[0])
                reached |= taas_only((taas_card)input.value);
        }
    }
    return reached;
}

static void check_size(int width, int height)
{
    const taas_view *view = &sight.view;
    canvas_resize(&frame, width, height);
    const char *text = text_at(0);
    const bool is_playing = view->open.status == TAAS_PLAYING;
    bool has_all = can_tap(ACTION_HELP);
    if (is_playing)
        has_all &= !(taas_view_hand(view) & ~cards_within_reach());
    else
        has_all &= can_tap(view->open.status == TAAS_DEAL_OVER ? ACTION_CONFIRM : ACTION_REMATCH);
    if (is_playing && view->open.turn == view->seat) {
        prose prompt = {0};
        shown->seat.game->advise(&shown->seat.scene, &prompt, &(key_line){0});
        prompt.text[prompt.length < 12 ? prompt.length : 5] = '\0';
        has_all &= strstr(text, prompt.text) && (can_tap(ACTION_CONFIRM) || can_tap(ACTION_YES));
        prose_free(&prompt);
    }
    for (int seat = 0; is_playing && height >= 24 && seat < setup.players; seat++)
        has_all &= strstr(text, setup.seats[seat].name) != NULL;
    if (!has_all)
        fail_msg("Something is missing at %dx%d:\n%s", width, height, text);
}

static void check_at_every_size(const match *played)
{
    show(played, 0, 0);
    for (int i = 0; i < COUNT_OF(sizes); i++)
        check_size(sizes[i].width, sizes[i].height);
}

/* What a key opens can be closed by a tap. */
static void check_ways_back(void)
{
    static const key_code opening[] = {'?', 'g', 'i', 'q', 'a', 'l'};
    for (int i = 0; i < COUNT_OF(opening); i++) {
        press(opening[i]);
        play_present(shown, 0);
        if (play_is_away(shown) || seat_activity(&shown->seat) == ACTIVITY_CHOOSING)
            assert_true(can_tap(ACTION_BACK) || can_tap(ACTION_NO));
        press(KEYS_ESCAPE);
    }
}

TEST(every_size_from_40_by_12_keeps_the_hand_the_prompt_and_a_way_on)
{
    taas_rng rng = {.state = 1};
    for (int i = 0; i < 2 * TAAS_GAME_COUNT; i++) {
        const taas_game *game = taas_games[i / 2];
        match played;
        playing_start(&played, game, i % 2 ? game->max_players : 4, (taas_rules){0}, 1);
        while (played.step_count < 12 || played.state.open.turn != 0)
            playing_random_step(&played, &rng);
        show(&played, 0, 0);
        for (int width = UI_MIN_WIDTH; width <= 160; width += width < 84 ? 1 : 5)
            for (int height = UI_MIN_HEIGHT; height <= 48; height += height < 34 ? 1 : 3)
                check_size(width, height);
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            canvas_resize(&frame, sizes[size].width, sizes[size].height);
            check_ways_back();
        }
        playing_finish(&played, &rng);
        check_at_every_size(&played);
        match_free(&played);
    }
}

TEST(eight_players_and_a_huge_hand_fit_every_size)
{
    char hands[512];
    taas_cards_format(TAAS_DECK & ~cards_of("2S 3S 4S 5S 6S 7S 8S"), 0, hands);
    words_append(hands, sizeof hands, "/2S/3S/4S/5S/6S/7S/8S");
    check_at_every_size(position_set(&taas_donkey, (position){.hands = hands}));
    taas_cards_format(TAAS_DECK & ~cards_of("2S 3S"), 0, hands);
    words_append(hands, sizeof hands, "/2S/3S");
    check_at_every_size(position_set(&taas_donkey, (position){.hands = hands}));
}

TEST(the_longest_runs_fit_every_size)
{
    match *played = position_set(&taas_dhumbal, (position){.hands = "8C 9C 10C JC QC/2S/3S/4S/5S",
                                                           .floor = "6H 7H 8H 9H 10H"});
    check_at_every_size(played);
    position_play(played, "0 throw 8C 9C 10C JC QC");
    check_at_every_size(played);
}

TEST(random_play_fits_every_size_and_random_keys_ask_only_for_legal_moves)
{
    static const key_code tried[] = {
        KEYS_LEFT, KEYS_RIGHT, KEYS_UP, KEYS_DOWN, KEYS_ENTER, KEYS_ESCAPE, ' ', '1', '2', 'a',
        'c',       'd',        'g',     'i',       'l',        'q',         's', 'y', '?'};
    taas_rng rng = {.state = 1};
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        for (int players = taas_games[i]->min_players; players <= taas_games[i]->max_players;
             players++) {
            match played;
            taas_rules rules;
            playing_rules(taas_games[i], players, &rules);
            playing_start(&played, taas_games[i], players, rules, 1);
            while (played.state.open.deals < 2 && played.state.open.status != TAAS_MATCH_OVER) {
                playing_random_step(&played, &rng);
                if (played.state.open.status == TAAS_PLAYING && !taas_rng_percent(&rng, 5))
                    continue;
                check_at_every_size(&played);
                canvas_resize(&frame, 30 + taas_rng_below(&rng, 90), 18 + taas_rng_below(&rng, 20));
                show(&played, 0, played.latest_events);
                play_present(shown, taas_rng_below(&rng, 2000));
                for (int presses = 0; presses < 12; presses++) {
                    const table_request request =
                        press(tried[taas_rng_below(&rng, COUNT_OF(tried))]);
                    assert_true(request.kind != REQUEST_MOVE ||
                                !taas_refusal(&sight.view, request.move));
                }
            }
            match_free(&played);
        }
    }
}

TEST(the_cursor_visits_only_legal_cards_and_a_refusal_says_why)
{
    show_position(&taas_donkey, (position){.hands = "2D 2S 4H 9H 3C/3D 5H/AD KH 7C"},
                  "0 play 2D; 1 play 3D; 2 play AD; 2 play KH");
    assert_int_equal(press(KEYS_ENTER).move.cards, cards_of("4H"));
    press(KEYS_RIGHT);
    assert_int_equal(press(KEYS_ENTER).move.cards, cards_of("9H"));
    press(KEYS_RIGHT);
    assert_int_equal(press(KEYS_ENTER).move.cards, cards_of("4H"));
    const ui_input club = {ACTION_POINT, taas_first(cards_of("3C")), .key = {.code = KEYS_CLICK}};
    assert_int_equal(input_handle(shown->state, club, 0).kind, REQUEST_NOTHING);
    assert_contains(text_at(0), "You hold a heart, so you must play one.");
}

TEST(a_cut_is_a_moment_and_its_round_stays_in_view)
{
    match *played =
        position_set(&taas_donkey, (position){.rules = "kazhutha", .hands = "9H 2C/QD 3C/4C"});
    position_play(played, "0 play 9H; 1 play QD");
    canvas_resize(&frame, 80, 24);
    show(played, 0, played->latest_events);
    assert_contains(text_at(400), "VETTU!");
    assert_contains(text_at(400), "kazhutha rules");
    assert_int_equal(press(KEYS_ENTER).kind, REQUEST_NOTHING);
    assert_lacks(text_at(0), "VETTU!");
    assert_contains(text_at(0), "You picked up 2");
    assert_contains(text_at(0), "•");
    assert_int_equal(play_present(shown, 0), TABLE_NEVER);

    position_play(played, "0 play 2C");
    show(played, 0, 0);
    assert_lacks(text_at(0), "  You picked up 2  ");
    press('l');
    assert_contains(text_at(0), "  You picked up 2  ");
}

TEST(a_phone_with_no_room_for_a_log_still_says_what_happened)
{
    match *played =
        position_set(&taas_donkey, (position){.hands = "9H 2C 3C/QD 4C/5C/6C/7C/8C/9C/JC"});
    position_play(played, "0 play 9H; 1 play QD");
    canvas_resize(&frame, 40, 20);
    show(played, 0, 0);
    assert_contains(text_at(0), "picked up 2");
    assert_contains(text_at(0), "a ask (3)");
    show(played, 1, 0);
    assert_contains(text_at(0), "Asha picked up 2");
}

TEST(a_selection_is_previewed)
{
    show_position(&taas_dhumbal, (position){.hands = "AS 3H 5C 9S 9D/2C", .floor = "QS"}, NULL);
    press('9');
    press('x');
    assert_contains(text_at(0), "Throw a pair of 9s (27 → 9), then pick a card.");
    press('a');
    press(' ');
    assert_contains(text_at(0), "A set is all one rank");
    assert_int_equal(press(KEYS_ENTER).kind, REQUEST_NOTHING);
}

TEST(quit_declare_and_call_ask_first_and_escape_backs_out)
{
    show_position(&taas_dhumbal, (position){.hands = "AS/2C", .floor = "QS"}, NULL);
    assert_int_equal(press('c').kind, REQUEST_NOTHING);
    assert_int_equal(press(KEYS_ESCAPE).kind, REQUEST_NOTHING);
    assert_int_equal(press(KEYS_ESCAPE).kind, REQUEST_NOTHING);
    assert_int_equal(press('y').kind, REQUEST_NOTHING);
    press('c');
    assert_int_equal(press('y').move.verb, TAAS_DHUMBAL_CALL);
    assert_int_equal(press('q').kind, REQUEST_NOTHING);
    assert_int_equal(press('y').action, ACTION_QUIT);

    show_position(&taas_donkey, (position){.hands = "2C 3C/4C 5C/6C"},
                  "0 ask 2; 2 accept; 0 play 2C");
    assert_int_equal(press(KEYS_ENTER).kind, REQUEST_NOTHING);
    assert_int_equal(press('d').kind, REQUEST_NOTHING);
    assert_int_equal(press('y').move.verb, TAAS_DONKEY_DECLARE);
}

TEST(the_score_sheet_explains_each_sum)
{
    show_position(&taas_dhumbal, (position){.hands = "AS 6H/7C/2D KD", .floor = "QS"}, "0 call");
    const char *text = text_at(0);
    assert_contains(text, "You called with 7, but Kavya had 7. Jhyap khane!");
    assert_contains(text, "7 + 25 penalty  +32 →  32");
    assert_contains(text, "7, catcher       +0 →   0");
    assert_contains(text, "2♦   K♦");
    assert_contains(text, "2+13            +15 →  15");
}

/* In the frames of the last move, each text first appears after the one before it, or with it. */
static void assert_revealed_in_order(const match *played, const char *const *texts)
{
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        int revealed = 0;
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        show(played, 0, played->latest_events);
        screen.prefs.bots_talk = false;
        for (int64_t now = 0; seat_is_animating(&shown->seat); now += 50) {
            const char *text = text_at(now);
            if (texts[revealed] && strstr(text, texts[revealed]))
                revealed++;
            for (int later = revealed; texts[later] && seat_is_animating(&shown->seat); later++)
                assert_lacks(text, texts[later]);
        }
        if (texts[revealed] && texts[revealed + 1])
            fail_msg("\"%s\" never came at %dx%d.", texts[revealed], frame.width, frame.height);
    }
}

TEST(no_frame_shows_an_outcome_before_its_reveal)
{
    match *played =
        position_set(&taas_dhumbal, (position){.hands = "AS 8H/7C/2D KD", .floor = "QS"});
    position_play(played, "0 call");
    assert_revealed_in_order(
        played, (const char *[]){"DHUMBAL!", "has 7", "has 15", "have 9", "caught", "34", NULL});
    played = position_set(&taas_dhumbal, (position){.hands = "AS 3H/7C JC/2D KD", .floor = "QS"});
    position_play(played, "0 call");
    assert_revealed_in_order(
        played, (const char *[]){"DHUMBAL!", "has 18", "has 15", "have 4", "lowest", "18 p", NULL});

    played = position_set(&taas_donkey, (position){.hands = "9H 2C/QD 3C/4C"});
    position_play(played, "0 play 9H; 1 play QD");
    assert_revealed_in_order(played, (const char *[]){"CUT!", "picked up", "Your lead", NULL});
    played = position_set(&taas_donkey, (position){.hands = "9H 2C/3H/4H"});
    position_play(played, "0 play 9H; 1 play 3H; 2 play 4H");
    assert_revealed_in_order(played,
                             (const char *[]){"Meera is safe", "the Donkey", "Scores after", NULL});
}

TEST(a_typed_rank_goes_to_that_card_and_no_printable_key_plays_one)
{
    show_position(&taas_donkey, (position){.hands = "JS 4D 6C 8C 8H 10H QH AH/2S/3S"}, NULL);
    for (key_code key = '!'; key <= '~'; key++) {
        assert_int_not_equal(press(key).kind, REQUEST_MOVE);
        press(KEYS_ESCAPE);
    }
    static const char *const cases[][2] = {{"j", "JS"},  {"J", "JS"},   {"8", "8H"}, {"88", "8C"},
                                           {"0", "10H"}, {"10", "10H"}, {"1", "AH"}, {"aa", "AH"},
                                           {"qq", "QH"}, {"45", "4D"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        show_position(&taas_donkey, (position){.hands = "JS 4D 6C 8C 8H 10H QH AH/2S/3S"}, NULL);
        for (const char *key = cases[i][0]; *key; key++)
            press(*key);
        assert_int_equal(press(KEYS_ENTER).move.cards, cards_of(cases[i][1]));
    }
}

static table_request tap(const char *card)
{
    play_present(shown, 0);
    return input_handle(
        shown->state,
        (ui_input){ACTION_POINT, taas_first(cards_of(card)), .key = {.code = KEYS_CLICK}}, 0);
}

/* One end of a finger's drag, on a card or, for NULL, on the felt. */
static table_request drag_end(const char *card, key_drag end)
{
    play_present(shown, 0);
    const rect hand = shown->seat.scene.layout.hand;
    const bool is_in_hand = card && (cards_of(card) & taas_view_hand(&sight.view));
    const ui_input input = {
        card ? ACTION_POINT : ACTION_NONE, card ? taas_first(cards_of(card)) : 0,
        .key = {.code = KEYS_CLICK, .x = hand.x, .y = is_in_hand ? hand.y : 0, .drag = end}};
    return input_handle(shown->state, input, 0);
}

TEST(one_key_or_a_second_tap_takes_the_whole_set_or_run_and_a_hint_takes_nothing)
{
    const position held = {.hands = "5H 7S 8S 9S 9D/2C", .floor = "QS"};
    show_position(&taas_dhumbal, held, NULL);
    press('8');
    press('x');
    assert_int_equal(press(KEYS_ENTER).move.cards, cards_of("7S 8S 9S"));
    show_position(&taas_dhumbal, held, NULL);
    tap("9S");
    tap("9S");
    assert_int_equal(press(KEYS_ENTER).move.cards, cards_of("7S 8S 9S"));
    tap("9S");
    assert_int_equal(press(KEYS_ENTER).move.cards, cards_of("9S 9D"));
    tap("9S");
    assert_int_equal(seat_activity(&shown->seat), ACTIVITY_NONE);

    shown->seat.game->point_at(&shown->seat.scene, (taas_move){.cards = cards_of("7S 8S 9S")});
    press('5');
    assert_int_equal(press(KEYS_ENTER).move.cards, cards_of("5H"));
}

TEST(a_question_or_a_long_remark_leaves_the_hand_and_the_keys)
{
    show_position(&taas_dhumbal, (position){.hands = "AS 2H/2C 9C/3C/4C", .floor = "QS"}, NULL);
    press('c');
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        assert_contains(text_at(0), "Call Dhumbal with 3?");
        for (int seat = 1; seat < setup.players; seat++)
            assert_contains(text_at(0), setup.seats[seat].name);
    }
    press('n');
    seat_say(&shown->seat, INK_PLAIN, "%0240d", 0);
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        play_present(shown, 0);
        assert_true(can_tap(ACTION_CONFIRM));
        assert_int_equal(cards_within_reach() & cards_of("AS 2H"), cards_of("AS 2H"));
    }
}

TEST(news_of_a_time_out_leaves_the_prompt)
{
    show_position(&taas_dhumbal, (position){.hands = "AS KH/2C/3C/4C", .floor = "QS"},
                  "0 throw KH");
    seat_tell_of_time_out(&shown->seat, 0, false);
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        assert_contains(text_at(0), "Time ran out");
        assert_contains(text_at(0), "Draw from the stock");
    }
}

TEST(what_follows_a_hint_is_not_cut_with_it)
{
    show_position(&taas_dhumbal, (position){.hands = "AS KH/2C/3C/4C", .floor = "QS"},
                  "0 throw KH");
    extras.has_help = shown->seat.help.has_hint = true;
    words_copy(shown->seat.help.hint.text, COACH_TEXT,
               "Draw: the floor offers nothing under a queen, and no match. Win chance 22%, and "
               "much the same if you take the queen instead. Beware.");
    seat_read_cue(&shown->seat, 0);
    assist_give_hint(&shown->seat);
    seat_say(&shown->seat, INK_ACCENT, "Helped.");
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        assert_contains(text_at(0), "Draw: the floor");
        assert_contains(text_at(0), "Helped.");
    }
}

TEST(chat_leaves_the_prompt_and_the_round)
{
    show_position(&taas_donkey, (position){.hands = "2D 4H 9H/3D 5H/AD KH 7C"},
                  "0 play 2D; 1 play 3D; 2 play AD; 2 play KH");
    extras.chat = "ravi: hello";
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        assert_contains(text_at(0), "Follow suit: play a heart.");
        if (!((const full_table *)shown->state)->chat_is_in_log)
            assert_contains(text_at(0), "ravi: hello");
        if (frame.height == UI_MIN_HEIGHT)
            assert_contains(text_at(0), "K♥");
    }
}

TEST(in_a_low_window_a_hint_leaves_the_piles_and_the_prompt)
{
    show_position(&taas_dhumbal, (position){.hands = "AS KH/2C/3C/4C", .floor = "QS"},
                  "0 throw KH");
    canvas_resize(&frame, 40, 12);
    extras.has_help = shown->seat.help.has_hint = true;
    words_copy(shown->seat.help.hint.text, COACH_TEXT,
               "Draw: the floor offers nothing under a queen, and no match. Win chance 22%, and "
               "much the same if you take the queen instead. Beware.");
    press('h');
    assert_contains(text_at(0), "Draw: the floor");
    assert_contains(text_at(0), "Q♠");
    assert_contains(text_at(0), "Draw from the stock");
    assert_contains(text_at(0), "h more");
    press('h');
    assert_contains(text_at(0), "Beware.");
    assert_contains(text_at(0), "Draw from the stock");
}

static ui_input tap_on(action wanted)
{
    play_present(shown, 0);
    for (int at = 0; at < frame.width * frame.height; at++)
        if (click(at % frame.width, at / frame.width).action == wanted)
            return click(at % frame.width, at / frame.width);
    return (ui_input){0};
}

TEST(taps_reach_undo_and_the_menu_through_the_help)
{
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        show_position(&taas_donkey, (position){.hands = "2C 3C/4C/5C"}, NULL);
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        extras.has_help = true;
        input_handle(shown->state, tap_on(ACTION_HELP), 0);
        assert_int_equal(tap_on(ACTION_MENU).action, ACTION_MENU);
        assert_int_equal(input_handle(shown->state, tap_on(ACTION_UNDO), 0).action, ACTION_UNDO);
        assert_false(play_is_away(shown));
    }
}

TEST(a_tap_scrolls_a_picker_to_its_last_choice)
{
    picker list = {0};
    show_position(&taas_donkey, (position){.hands = "2C/4C/5C"}, NULL);
    for (int i = 0; i < PICKER_MAX; i++)
        picker_add(&list, i, "Choice");
    const rect area = {0, 1, 38, 8};
    picker_draw(&screen, &list, area, "Players");
    assert_int_equal(picker_take(&list, click(30, 8)), PICKER_NOTHING);
    picker_draw(&screen, &list, area, "Players");
    assert_int_equal(picker_take(&list, click(30, 7)), PICKER_MAX - 1);
}

static int column_of(const char *text, const char *name)
{
    const char *found = strstr(text, name);
    int column = 0;
    for (; found > text && found[-1] != '\n'; found--)
        column += (found[-1] & 0xc0) != 0x80;
    return column;
}

TEST(play_can_be_shown_going_anticlockwise)
{
    show_position(&taas_dhumbal, (position){.hands = "AS/2C/3C/4C", .floor = "QS"}, NULL);
    assert_true(column_of(text_at(0), "Kavya") < column_of(text_at(0), "Arjun"));
    screen.prefs.anticlockwise = true;
    assert_true(column_of(text_at(0), "Kavya") > column_of(text_at(0), "Arjun"));
}

/* As far as drawing goes. */
static void assert_same_picture(const taas_view *a, const taas_view *b)
{
    assert_int_equal(taas_view_hand(a), taas_view_hand(b));
    assert_memory_equal(a->hand_sizes, b->hand_sizes, sizeof a->hand_sizes);
    assert_memory_equal(a->open.scores, b->open.scores, sizeof a->open.scores);
    assert_int_equal(a->open.seated, b->open.seated);
    if (a->open.game == &taas_donkey) {
        assert_int_equal(a->open.board.donkey.in, b->open.board.donkey.in);
        assert_int_equal(a->open.board.donkey.donkey, b->open.board.donkey.donkey);
        return;
    }
    assert_memory_equal(a->hands, b->hands, sizeof a->hands);
    assert_int_equal(a->face_down_size, b->face_down_size);
    if (a->open.game == &taas_kitti) {
        assert_memory_equal(a->piles, b->piles, sizeof a->piles);
        assert_memory_equal(&a->open.board.kitti, &b->open.board.kitti, sizeof(taas_kitti_board));
        return;
    }
    if (a->open.game == &taas_jutpatti) {
        assert_int_equal(a->open.board.jutpatti.floor, b->open.board.jutpatti.floor);
        return;
    }
    assert_int_equal(a->open.board.dhumbal.floor, b->open.board.dhumbal.floor);
    assert_int_equal(a->open.board.dhumbal.thrown, b->open.board.dhumbal.thrown);
}

TEST(taking_a_moves_events_back_gives_the_view_from_before_it)
{
    static taas_view before;
    static taas_view after;
    taas_rng rng = {.state = 1};
    taas_rules rules;
    for (int game = 0; game < TAAS_GAME_COUNT; game++) {
        for (int index = 0; playing_rules(taas_games[game], index, &rules); index++) {
            match played;
            const int players = taas_games[game]->max_players < 5 ? 2 + index % 3 : 3 + index % 3;
            playing_start(&played, taas_games[game], players, rules, (uint64_t)index);
            for (playing_random_step(&played, &rng); played.state.open.status == TAAS_PLAYING;) {
                match_view(&played, index % 4 - 1, &before);
                playing_random_step(&played, &rng);
                match_view(&played, before.seat, &after);
                while (after.history_size > before.history_size)
                    game_screen_of(after.open.game)
                        ->take_back(&after, &after.history[--after.history_size]);
                assert_same_picture(&after, &before);
            }
            match_free(&played);
        }
    }
}

static const position kitti_deal = {.hands =
                                        "AS 2H 3D KS KH 9C 9S 6S 4D/QC QD QH 8C 8D 2C 7H 5C 4C"};

TEST(kittis_shows_come_one_at_a_time_and_the_pot_last)
{
    match *played = position_set(&taas_kitti, kitti_deal);
    position_play(played, "1 set QC QD QH; 1 set 8C 8D 2C; 0 set 9C 9S 6S; 0 set AS 2H 3D");
    assert_revealed_in_order(played,
                             (const char *[]){"Show 1 of 3", "queens", "Kavya wins", "Show 2 of 3",
                                              "pair of 8s", "You win with", "Show 3 of 3", "7 high",
                                              "You take the pot", "Scores after", NULL});

    /* Nor does the picture hold a set that is still face down. */
    show(played, 0, played->latest_events);
    for (int64_t now = 0; seat_is_animating(&shown->seat); now += 50) {
        const taas_view *picture = &shown->seat.picture;
        taas_cards turned = 0;
        play_present(shown, now);
        for (int i = 0; i < picture->history_size; i++)
            turned |= picture->history[i].seat == 1 ? picture->history[i].cards : 0;
        assert_int_equal(picture->piles[1][0] | picture->piles[1][1] | picture->piles[1][2],
                         turned);
    }
}

TEST(kittis_pot_is_in_view_at_every_size_for_a_player_a_watcher_and_open_hands)
{
    static const int viewers[] = {0, TAAS_NO_SEAT, TAAS_REFEREE};
    taas_rng rng = {.state = 1};
    for (int players = taas_kitti.min_players; players <= taas_kitti.max_players; players++) {
        match played;
        playing_start(&played, &taas_kitti, players, (taas_rules){0}, 1);
        do {
            playing_random_step(&played, &rng);
            for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(viewers); i++) {
                canvas_resize(&frame, sizes[i % COUNT_OF(sizes)].width,
                              sizes[i % COUNT_OF(sizes)].height);
                show(&played, viewers[i / COUNT_OF(sizes)], played.latest_events);
                for (int64_t now = 0;; now += 700) {
                    const char *text = text_at(now);
                    if (strstr(text, "Scores after"))
                        break;
                    assert_contains(text, "Pot 1");
                    if (!seat_is_animating(&shown->seat))
                        break;
                }
            }
        } while (played.state.open.status == TAAS_PLAYING);
        match_free(&played);
    }
}

/* A timed score sheet in the arcade allows that long for them. */
TEST(the_longest_shows_take_under_16_seconds)
{
    taas_rng rng = {.state = 1};
    for (uint64_t seed = 1; seed <= 100; seed++) {
        match played;
        playing_start(&played, &taas_kitti, taas_kitti.max_players, (taas_rules){0}, seed);
        do
            playing_random_step(&played, &rng);
        while (played.state.open.status == TAAS_PLAYING);
        match_view(&played, 0, &sight.view);
        int total = 0;
        for (int i = played.history_size - played.latest_events; i < played.history_size; i++)
            total += kitti_screen.moment_ms(&sight.view, &sight.view.history[i]);
        assert_in_range(total, 1, 16000);
        match_free(&played);
    }
}

TEST(a_tie_and_a_kitti_are_told_and_the_sheet_says_why_nobody_took_the_pot)
{
    match *played = position_set(
        &taas_kitti, (position){.rules = "win=in-a-row",
                                .hands = "AS AH AD KS QH JS 9C 9S 2D/2C 2H 2S KD QC JD 7H 5C 4C"});
    position_play(played, "1 set 2C 2H 2S; 1 set KD QC JD; 0 set AS AH AD; 0 set KS QH JS");
    assert_revealed_in_order(played,
                             (const char *[]){"You win with", "A tie: nobody wins", "Show 3 of 3",
                                              "KITTI! The pot grows to 2", "Scores after", NULL});
    assert_contains(text_at(0), "You won two shows, but not in a row. The pot grows to 2.");
    assert_contains(text_at(0), "a tie");
}

TEST(every_sheet_has_heads_and_marks_the_sets_that_tied)
{
    for (int score = 0; score <= 4; score += 4) {
        show_position(&taas_kitti,
                      (position){.hands = "AS AH AD KS QH JS 9C 9S 2D/2C 2H 2S KD QC JD 7H 5C 4C",
                                 .scores = {score}},
                      "1 set 2C 2H 2S; 1 set KD QC JD; 0 set AS AH AD; 0 set KS QH JS");
        assert_int_equal(sight.view.open.status, score ? TAAS_MATCH_OVER : TAAS_DEAL_OVER);
        for (int width = 36; width <= 76; width += 20) {
            prose text = {0};
            int marks = 0;
            kitti_write_sheet(&shown->seat.scene, width, &text);
            for (int i = 0; i < text.length; i++)
                marks += text.text[i] == '=';
            assert_int_equal(marks, 2);
            assert_contains(text.text, "1st show");
            assert_contains(text.text, "a tie");
            prose_free(&text);
        }
    }
}

TEST(punctuation_follows_cards_without_a_blank)
{
    prose text = {0};
    prose more = {0};
    prose_add(&more, INK_PLAIN, "; ");
    prose_add_cards(&text, cards_of("2S"), 0);
    prose_add(&text, INK_PLAIN, "or ");
    prose_add_cards(&text, cards_of("9S"), 0);
    prose_add(&text, INK_PLAIN, " · ");
    prose_add_cards(&text, cards_of("3S"), 0);
    prose_append(&text, &more);
    prose_add_cards(&text, cards_of("4S"), 0);
    prose_add_with_cards(&text, INK_PLAIN, ", 5♥ and ");
    prose_add(&text, INK_PLAIN, "?");
    assert_string_equal(text.text, "2♠ or 9♠ · 3♠; 4♠, 5♥ and ?");
    assert_int_equal(prose_suit_at(&text, (int)(strchr(text.text, '5') - text.text)), TAAS_HEARTS);
    prose_free(&text);
    prose_free(&more);
}

TEST(in_the_least_window_labels_stand_apart_and_ready_is_no_score)
{
    show_position(&taas_kitti,
                  (position){.hands = "QS QH JD 9C 7D 5S 3H 2S 2D/KC KD KH 8C 8D 2C 7H 5C 4C"},
                  "1 set KC KD KH; 1 set 8C 8D 2C");
    canvas_resize(&frame, 40, 12);
    assert_contains(text_at(0), "1: pair     3: high card    2: pair");
    assert_contains(text_at(0), "0 pts ✓");
    screen.prefs.ascii = true;
    assert_contains(text_at(0), "0 pts ok");
}

TEST(a_hint_of_any_length_leaves_kittis_cards_whole)
{
    for (int words = 10; words <= 70; words += 6) {
        show_position(&taas_kitti, kitti_deal, NULL);
        extras.has_help = shown->seat.help.has_hint = true;
        shown->seat.help.hint = (hint){0};
        for (int i = 0; i < words; i++)
            words_append(shown->seat.help.hint.text, COACH_TEXT, "zzzz ");
        press('h');
        assert_contains(text_at(0), "zzzz");
        const rect hand = shown->seat.scene.layout.hand;
        for (int y = hand.y; y < hand.y + hand.height; y++)
            assert_int_not_equal(canvas_row(&frame, y)[1].character, 'z');
    }
}

static void assert_would_lay(const char *question)
{
    press(KEYS_ENTER);
    assert_contains(text_at(0), question);
    press('n');
}

TEST(kittis_cards_are_swapped_sorted_and_gathered_and_each_step_can_be_undone)
{
    show_position(&taas_kitti, kitti_deal, NULL);
    assert_would_lay("Lay a run, a pair of kings and a pair of 9s?");
    tap("AS");
    tap("KS");
    tap("6S");
    assert_would_lay("Lay a run, a pair of 9s and ace high?");
    press('s');
    assert_would_lay("Lay a colour, king high and 9 high?");
    press('x');
    assert_would_lay("Lay a run, a colour and king high?");
    press('u');
    press('u');
    assert_would_lay("Lay a run, a pair of 9s and ace high?");
    shown->seat.game->point_at(&shown->seat.scene, (taas_move){.cards = cards_of("9C 9S 6S")});
    shown->seat.game->point_at(&shown->seat.scene, (taas_move){.cards = cards_of("KS KH 4D")});
    assert_would_lay("Lay a run, a pair of kings and a pair of 9s?");
    press('u');
    assert_would_lay("Lay a run, a pair of 9s and ace high?");
}

static void assert_first_show(const char *own, const char *other, int width, const char *banner)
{
    char hands[80] = "";
    char moves[120] = "";
    words_append(hands, sizeof hands, "%s 2S 4H 6C 2H 4C 6D/%s 2C 4D 6S 2D 4S 6H", own, other);
    words_append(moves, sizeof moves, "0 set %s; 0 set 2S 4H 6C; 1 set %s; 1 set 2C 4D 6S", own,
                 other);
    match *played = position_set(&taas_kitti, (position){.hands = hands});
    position_play(played, moves);
    canvas_resize(&frame, width, 24);
    show(played, 0, played->latest_events);
    int64_t now = 0;
    while (!strstr(text_at(now), "You win") && seat_is_animating(&shown->seat))
        now += 200;
    assert_contains(text_at(now + 500), banner);
}

TEST(a_close_show_says_what_decided_it)
{
    assert_first_show("9S 8H 7D", "KH 9H 3H", 80, "You win with a run ");
    assert_first_show("9S 8H 10D", "9H 8C 7C", 80, "You win with a higher run");
    assert_first_show("AS 9S 3S", "KH 9H 3H", 80, "with an ace-high colour");
    assert_first_show("KS 9S 5S", "KH 9H 3H", 80, "with a colour, 5 over 3");
    assert_first_show("QS QH 5S", "JS JH KD", 80, "with a pair of queens ");
    assert_first_show("QS QH KS", "QC QD JD", 80, "with a pair of queens, king over jack");
    assert_first_show("QS QH KS", "QC QD JD", 40, "You win, king over jack");
    assert_first_show("AS 10H 3S", "AC 9D 8D", 80, "with ace high, 10 over 9");
}

TEST(the_deciding_show_is_announced_and_a_pot_that_wins_the_game_says_so)
{
    static const char moves[] = "1 set QC QD QH; 1 set 8C 8D 2C; 0 set 9C 9S 6S; 0 set AS 2H 3D";
    position close = kitti_deal;
    close.scores[0] = 3;
    close.scores[1] = 4;
    show_position(&taas_kitti, close, NULL);
    assert_contains(text_at(0), "Pot 1 would win the game for Kavya");
    canvas_resize(&frame, 40, 12);
    assert_contains(text_at(0), "Pot 1 · game point");

    match *played = position_set(&taas_kitti, close);
    position_play(played, moves);
    assert_revealed_in_order(played, (const char *[]){"Kavya can win the game here", "You win with",
                                                      "can win the pot here", "7 high",
                                                      "Scores after", NULL});
    assert_contains(text_at(0), "The next pot would win the game for anyone.");
}

static void assert_rows(const char *names)
{
    const kitti_rows rows = kitti_own_rows(&shown->seat.scene);
    char text[40] = "";
    for (int i = 0; i < TAAS_KITTI_HAND; i++)
        words_append(text, sizeof text, "%s", taas_rank_name(taas_rank(rows.cards[i])));
    assert_string_equal(text, names);
}

TEST(swapped_sets_stay_tidy_and_go_into_show_order_with_the_question)
{
    show_position(&taas_kitti,
                  (position){.hands = "AS QH QD JC 10H 9S 8D 4C 2H/KC KD KH 8C 7D 2C 7H 5C 4D"},
                  NULL);
    tap("AS");
    tap("8D");
    assert_rows("QQ8"
                "J109"
                "A42");
    assert_int_equal(controls_of(&shown->seat.scene)->focus, taas_first(cards_of("AS")));
    assert_would_lay("Lay a run, a pair of queens and ace high?");
    assert_rows("J109"
                "QQ8"
                "A42");
    assert_int_equal(controls_of(&shown->seat.scene)->focus, taas_first(cards_of("AS")));

    press('s');
    press('s');
    assert_contains(text_at(0), "Undo brings your sets back.");
    table_draft draft;
    assert_true(kitti_read_draft(&shown->seat.scene, &draft));
    assert_int_equal(draft.moves[0].cards, cards_of("JC 10H 9S"));
    press('u');
    assert_rows("J109"
                "QQ8"
                "A42");
    tap("QH");
    tap("AS");
    tap("AS");
    tap("JC");
    assert_would_lay("Lay ace high and two queen-high sets?");
}

TEST(a_kitti_set_that_is_laid_stays_and_one_move_lays_the_rest)
{
    show_position(&taas_kitti, kitti_deal, "0 set KS KH 4D");
    assert_contains(text_at(0), "2nd · laid");
    tap("KS");
    assert_contains(text_at(0), "That set is laid");
    press(KEYS_ENTER);
    assert_int_equal(press('y').move.cards, cards_of("AS 2H 3D"));
    assert_int_equal(shown->seat.sequel.stage, SEQUEL_NONE);

    show_position(&taas_kitti, kitti_deal, "0 set KS KH 4D; 0 set AS 2H 3D");
    assert_contains(text_at(0), "pair of 9s");
    assert_contains(text_at(0), "Waiting for Kavya.");
}

/* The 6 makes 7s wild. */
static const position jutpatti_deal = {.hands = "4S 4H 9C 9D 7H KS 2D/3S 3H 5C 5D 8H 8S QC",
                                       .floor = "JD",
                                       .stock = "KH",
                                       .turned = "6C"};

TEST(a_jut_patti_call_is_a_banner_then_the_pairs_and_only_then_the_point)
{
    position wanted = jutpatti_deal;
    wanted.stock = "JH";
    wanted.hands = "4S 4H 9C 9D 2H QS 2D/3S 3H 5C 5D 8H 8S QC";
    match *played = position_set(&taas_jutpatti, wanted);
    position_play(played, "0 pick stock; 0 throw QS; 1 pick QS; 1 call");
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        bool has_point = false;
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        show(played, 0, played->latest_events);
        assert_contains(text_at(500), "Kavya: JUT PATTI!");
        for (int64_t now = 500; seat_is_animating(&shown->seat); now += 50) {
            const char *text = text_at(now);
            const bool is_scored = strstr(text, " 1 pt") || strstr(text, " 1p");
            assert_true(!is_scored || strchr(text, 'Q'));
            has_point |= is_scored;
        }
        assert_true(has_point);
    }
    assert_contains(text_at(10000), "Kavya made all pairs in 1 turn, with Q♠ from you.");
}

TEST(every_jut_patti_hand_fits_every_size)
{
    static const char *const hands[] = {
        "2S 2H 3S 3H 4S 4H 5S 5H 10S 10H KS", "2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS",
        "2S 2H 3S 3H 4S 4H 7S 7H 10S JS QS", "2S 2H 3S 3H 10S 10H 7S 7H QS", "10S 10H 7S JS QS"};
    static const char *const others[] = {[5] = "2C 3C 4C 5C 8C",
                                         [9] = "2C 3C 4C 5C 8C 9C JC QC KC",
                                         [11] = "2C 3C 4C 5C 8C 9C JC QC KC AC AD"};
    for (int i = 0; i < COUNT_OF(hands); i++) {
        char both[128] = "";
        words_append(both, sizeof both, "%s/%s", hands[i], others[taas_count(cards_of(hands[i]))]);
        match *played =
            position_set(&taas_jutpatti, (position){.hands = both, .stock = "KH", .turned = "6C"});
        check_at_every_size(played);
        position_play(played, "0 pick stock");
        check_at_every_size(played);
    }
}

TEST(jut_pattis_cursor_starts_on_what_helps_and_a_rash_throw_is_asked_about)
{
    position wanted = jutpatti_deal;
    show_position(&taas_jutpatti, wanted, NULL);
    assert_contains(text_at(0), "Draw from the stock, or take J♦. Any 2, K or wild card wins.");
    wanted.floor = "2C";
    show_position(&taas_jutpatti, wanted, NULL);
    assert_contains(text_at(0), "Take 2♣ from the floor: it wins!");

    show_position(&taas_jutpatti, jutpatti_deal, "0 pick JD");
    assert_int_equal(press(KEYS_ENTER).move.cards, cards_of("JD"));
    press('9');
    assert_contains(text_at(0), "and break up a pair.");
    press('7');
    assert_int_equal(press(KEYS_ENTER).kind, REQUEST_NOTHING);
    assert_contains(text_at(0), "Really throw 7♥ away?");
    assert_int_equal(press('y').move.cards, cards_of("7H"));

    show_position(&taas_jutpatti, jutpatti_deal, "0 pick stock");
    assert_int_equal(press(KEYS_ENTER).move.verb, TAAS_JUTPATTI_CALL);
    press('4');
    assert_int_equal(press(KEYS_ENTER).kind, REQUEST_NOTHING);
    assert_contains(text_at(0), "You could call, and win.");
    press('n');
    assert_int_equal(press('c').move.verb, TAAS_JUTPATTI_CALL);
}

static bool has_button(const char *label)
{
    for (int i = 0; i < screen.controls.button_count; i++)
        if (strcmp(screen.controls.buttons[i].label, label) == 0)
            return true;
    return false;
}

TEST(a_drag_swaps_in_kitti_whatever_was_held_and_a_missed_one_leaves_nothing_held)
{
    static const char *const misses[][2] = {{"AS", NULL}, {"AS", "KS"}, {NULL, "2C"}};
    const position dealt = {.hands = "AS KS QS 9H 8H 7H 4C 3C 2C/AD KD QD JD 10D 9D 8D 7D 6D"};
    for (int i = 0; i < COUNT_OF(misses); i++) {
        show_position(&taas_kitti, dealt, NULL);
        tap("9H");
        drag_end(misses[i][0], KEYS_GRASP);
        drag_end(misses[i][1], KEYS_DROP);
        assert_contains(text_at(0), "Make three sets.");
    }
    tap("9H");
    drag_end("AS", KEYS_GRASP);
    drag_end("2C", KEYS_DROP);
    press(KEYS_ENTER);
    assert_int_equal(press('y').move.cards, cards_of("9H 8H 7H"));
}

TEST(a_drag_moves_in_jut_patti_only_between_the_hand_and_a_pile)
{
    static const char pile[] = "QC"; /* any place that is not in the hand */
    show_position(&taas_jutpatti, jutpatti_deal, NULL);
    drag_end("JD", KEYS_GRASP);
    assert_int_equal(drag_end(NULL, KEYS_DROP).kind, REQUEST_NOTHING);
    drag_end("JD", KEYS_GRASP);
    assert_int_equal(drag_end("2D", KEYS_DROP).move.cards, cards_of("JD"));

    show_position(&taas_jutpatti, jutpatti_deal, "0 pick JD");
    drag_end("2D", KEYS_GRASP);
    assert_int_equal(drag_end("2D", KEYS_DROP).kind, REQUEST_NOTHING);
    drag_end(NULL, KEYS_GRASP);
    assert_int_equal(drag_end(pile, KEYS_DROP).kind, REQUEST_NOTHING);
    drag_end("2D", KEYS_GRASP);
    assert_int_equal(drag_end(pile, KEYS_DROP).move.cards, cards_of("2D"));
}

TEST(on_a_phone_six_odd_cards_do_not_lie_together_like_pairs)
{
    const taas_cards odd = cards_of("4H 8D 9H 10H KD AD");
    show_position(&taas_jutpatti,
                  (position){.hands = "6S 6D 4H 8D 10H KD AD/2C 3C 4C 5C 8C 9C KC",
                             .stock = "9H",
                             .turned = "10S"},
                  "0 pick stock");
    canvas_resize(&frame, 45, 36);
    play_present(shown, 0);
    for (taas_cards rest = odd; rest;) {
        const taas_card card = taas_take_first(&rest);
        rect place = {0};
        for (int i = 0; i < screen.target_count; i++)
            if (screen.targets[i].action == ACTION_POINT && screen.targets[i].value == card)
                place = screen.targets[i].area;
        assert_true(place.width > 0);
        assert_int_equal(click(place.x + place.width, place.y).action, ACTION_NONE);
    }
}

TEST(an_absent_seats_count_of_cards_stands_apart_from_its_score)
{
    show_position(&taas_jutpatti, jutpatti_deal, NULL);
    extras.absence = "away";
    assert_contains(text_at(0), "7 · 0 pts");
}

TEST(a_finger_chooses_before_it_takes_from_the_floor_or_throws_what_it_drew)
{
    show_position(&taas_dhumbal, (position){.hands = "5H 9D/2C", .floor = "QS"}, "0 throw 9D");
    screen.is_touch = true;
    assert_int_equal(tap("QS").kind, REQUEST_NOTHING);
    assert_int_equal(tap("QS").move.cards, cards_of("QS"));

    show_position(&taas_jutpatti, jutpatti_deal, "0 pick JD");
    screen.is_touch = true;
    play_present(shown, 0);
    assert_true(has_button("choose") && !has_button("throw"));
    assert_int_equal(press(KEYS_ENTER).kind, REQUEST_NOTHING);
    play_present(shown, 0);
    assert_true(has_button("throw"));
    assert_int_equal(press(KEYS_ENTER).move.cards, cards_of("JD"));
}

TEST(in_jut_patti_no_first_tap_on_a_card_or_a_pile_makes_a_move)
{
    static const char *const moves[] = {NULL, "0 pick JD"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        int targets = 0;
        show_position(&taas_jutpatti, jutpatti_deal, moves[i]);
        canvas_resize(&frame, 45, 30);
        play_present(shown, 0);
        const ui drawn = screen;
        for (const ui_target *each = drawn.targets; each < drawn.targets + drawn.target_count;
             each++) {
            if (each->action != ACTION_POINT)
                continue;
            const ui_input tap = {ACTION_POINT, each->value, .key.code = KEYS_CLICK};
            press(KEYS_ESCAPE);
            assert_true(each->area.height >= 2);
            assert_int_equal(input_handle(shown->state, tap, 0).kind, REQUEST_NOTHING);
            targets += input_handle(shown->state, tap, 0).kind == REQUEST_MOVE;
        }
        /* The wild card is asked about. */
        assert_int_equal(targets, moves[i] ? 7 : 2);
    }
}

TEST(a_log_that_starts_in_the_middle_of_a_turn_names_the_player)
{
    prose text = {0};
    show_position(&taas_jutpatti, jutpatti_deal, "0 pick JD; 0 throw KS; 1 pick KS; 1 throw QC");
    story_write_log(&shown->seat, sight.view.history_size - 3, &text);
    assert_string_equal(text.text, "You threw K♠\nKavya took K♠ and threw Q♣");
    prose_free(&text);
}

TEST(a_new_stock_and_a_stalemate_are_told)
{
    match *played = position_set(&taas_jutpatti, jutpatti_deal);
    position_play(played, "0 pick stock; 0 throw KH; 1 pick stock");
    assert_revealed_in_order(played, (const char *[]){"A new stock", "Kavya drew", NULL});

    played = position_set(&taas_jutpatti, jutpatti_deal);
    while (played->state.open.status == TAAS_PLAYING)
        position_play(played, "0 pick JD; 0 throw JD; 1 pick JD; 1 throw JD");
    assert_revealed_in_order(played, (const char *[]){"Nobody called", "Scores after", NULL});
    assert_contains(text_at(10000), "so nobody scores.");
}

static int count_in_line(const char *line, char wanted)
{
    int count = 0;
    for (; *line != '\n'; line++)
        count += *line == wanted;
    return count;
}

TEST(jut_pattis_sheet_brackets_pairs_whole_labels_odd_cards_and_keeps_the_points_in_view)
{
    match *played = position_set(
        &taas_jutpatti,
        (position){.hands = "2S 2H 3S 3H 4S 4H 5S 5H 10S 10H KS/2C 2D 3C 3D 4C 4D 10C 10D 7H JS QS/"
                            "5C 5D 6S 6H 8S 8H 9S 9H JH QH AS",
                   .stock = "7S",
                   .turned = "6C"});
    position_play(played, "0 pick stock; 0 call");
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        show(played, 0, 0);
        shown->seat.scene.talk = (banter_reaction){.speaker = 1, .line = "Well played."};
        const char *text = text_at(0);
        assert_contains(text, "◉ · ·  1  +1");
        assert_true(!strstr(text, "Well played.") || strstr(text, "Well") > strstr(text, "+1"));
        for (const char *line = text; *line; line = strchr(line, '\n') + 1)
            assert_int_equal(count_in_line(line, '('), count_in_line(line, ')'));
        if (sizes[size].height >= 24) {
            assert_contains(text, "7♠✦)");
            assert_contains(text, "7♥✦ ");
            assert_true(strstr(text, "odd: J♥ Q♥ A♠") || strstr(text, "odd:  J♥   Q♥   A♠"));
        }
    }
}

TEST(a_wild_cards_tag_is_never_cut_short_by_its_neighbour)
{
    match *played = position_set(
        &taas_jutpatti,
        (position){.hands = "2S 2H 3S 3H 4S 4H 5S 5H 10S 7H 7S/2C 3C 4C 5C 8C 9C JC QC KC AC AD",
                   .stock = "10H",
                   .turned = "6C"});
    position_play(played, "0 pick stock");
    show(played, 0, 0);
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        if (i == COUNT_OF(sizes))
            press('7');
        canvas_resize(&frame, sizes[i % COUNT_OF(sizes)].width, sizes[i % COUNT_OF(sizes)].height);
        const char *text = text_at(0);
        for (const char *at = text; (at = strstr(at, "✦w")); at++)
            assert_memory_equal(at, "✦wild", strlen("✦wild"));
        assert_lacks(text, "wild✦");
    }
}

/* The first cell of the felt that holds the character. */
static rect find_on_felt(wchar_t wanted)
{
    const rect felt = shown->seat.scene.layout.felt;
    for (int y = felt.y; y < felt.y + felt.height; y++)
        for (int x = felt.x; x < felt.x + felt.width; x++)
            if (canvas_row(&frame, y)[x].character == wanted)
                return (rect){x, y, 1, 1};
    return (rect){0};
}

TEST(a_bubble_points_at_its_speaker_or_else_names_them)
{
    static const char *const lines[] = {"Ha!", "That was a good one.",
                                        "Now that is what I call a fine card."};
    const match *played = position_set(&taas_donkey, (position){.hands = "2C/3C/4C/5C"});
    int tails = 0;
    int names = 0;
    canvas_resize(&frame, 40, 34);
    for (int i = 0; i < 3 * COUNT_OF(lines); i++) {
        const int seat = 1 + i % 3;
        char named[SETUP_NAME_SIZE] = "";
        show(played, 0, 0);
        shown->seat.scene.talk.speaker = seat;
        words_copy(shown->seat.scene.talk.line, BANTER_LINE, lines[i / 3]);
        words_append(named, sizeof named, "%s: ", setup.seats[seat].name);
        const bool is_named = strstr(text_at(0), named);
        const rect plate = shown->seat.game->draw_felt(&shown->seat.scene).plates[seat];
        const rect tail = find_on_felt(L'▲');
        assert_int_not_equal(is_named, tail.width);
        assert_true(is_named || abs(tail.x - (plate.x + plate.width / 2)) <= 5);
        names += is_named;
        tails += tail.width;
    }
    assert_true(tails && names);
}

TEST(a_tap_on_a_piles_caption_is_a_tap_on_the_pile)
{
    show_position(&taas_dhumbal, (position){.hands = "5H 7S 8S/2C", .floor = "QS"}, "0 throw 5H");
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        play_present(shown, 0);
        const rect stock = find_on_felt('c');
        const rect floor = find_on_felt('f');
        for (int x = -3; x < 4; x++)
            assert_true(click(stock.x + x, stock.y).action == ACTION_POINT &&
                        click(stock.x + x, stock.y).value == TAAS_NO_CARD);
        assert_int_equal(click(floor.x, floor.y).value, taas_first(cards_of("QS")));
    }
}

TEST(the_header_gives_up_the_target_before_the_rule_for_a_call)
{
    show_position(&taas_dhumbal, (position){.hands = "5H 7S/2C", .floor = "QS"}, NULL);
    sight.deadline = 20000;
    assert_contains(text_at(0), "to 100 · call at 10");
    canvas_resize(&frame, 40, 30);
    assert_contains(text_at(0), "  call at 10  0:20");
}

TEST(dhumbals_sheet_has_everyones_points_in_view_at_every_size)
{
    match *played = position_set(
        &taas_dhumbal, (position){.hands = "AH 2S/2C 9C/3C 9D/4C 9H/5C 9S", .floor = "QS"});
    position_play(played, "0 call");
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        int rows = 0;
        canvas_resize(&frame, sizes[size].width, sizes[size].height);
        show(played, 0, 0);
        for (const char *at = text_at(0); (at = strstr(at, " → ")); at++)
            rows++;
        assert_int_equal(rows, 5);
    }
}

TEST(a_lone_deal_speaks_of_no_target_and_no_scores_so_far)
{
    taas_rng rng = {.state = 1};
    canvas_resize(&frame, 80, 24);
    for (int game = 0; game < TAAS_GAME_COUNT; game++) {
        match played;
        taas_error error;
        playing_start(&played, taas_games[game], 3, (taas_rules){0}, 1);
        assert_true(match_deal(&played, &error));
        while (played.state.open.status == TAAS_PLAYING)
            playing_random_step(&played, &rng);
        show(&played, 0, 0);
        play_show(shown, &sight, (seat_stance){.is_one_deal = true}, 0, 0);
        const char *text = text_at(0);
        assert_contains(text, "End of the ");
        assert_lacks(text, "irst to ");
        assert_lacks(text, "to 100");
        match_free(&played);
    }
}

TEST(the_rules_on_screen_are_those_in_force)
{
    show_position(&taas_donkey, (position){.rules = "bhabhi,ask=off", .hands = "2C/3C/4C"}, NULL);
    assert_contains(text_at(0), "bhabhi rules · ask=off");
    assert_lacks(text_at(0), "a ask");
    canvas_resize(&frame, 80, 40);
    press('i');
    assert_contains(text_at(0), "called a thulla");
    assert_contains(text_at(0), "Nobody may ask");
    assert_lacks(text_at(0), "safe at once");
}

TEST(names_are_cut_between_graphemes)
{
    char cut[64];
    assert_string_equal(canvas_shorten("Meera", 5, cut, sizeof cut), "Meera");
    assert_string_equal(canvas_shorten("Re\u0301mi Roy", 3, cut, sizeof cut), "Re\u0301…");
    assert_string_equal(canvas_shorten("日本語", 4, cut, sizeof cut), "日…");
    assert_string_equal(canvas_shorten("सीताराम", 4, cut, sizeof cut), "सी…");
}

TEST(with_caps_lock_and_a_huge_hand_every_letter_keeps_its_meaning)
{
    char hands[512];
    taas_cards_format(TAAS_DECK & ~cards_of("2S 3S"), 0, hands);
    words_append(hands, sizeof hands, "/2S/3S");
    show_position(&taas_donkey, (position){.hands = hands}, NULL);
    play_present(shown, 0);
    for (key_code letter = 'a'; letter <= 'z'; letter++) {
        const ui_input small = ui_interpret(&screen, (key_press){.code = letter});
        const ui_input capital = ui_interpret(&screen, (key_press){.code = letter - 'a' + 'A'});
        assert_int_equal(capital.action, small.action);
        assert_int_equal(capital.value, small.value);
    }
    assert_int_equal(ui_interpret(&screen, (key_press){.code = 'A'}).action, ACTION_ASK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_players_and_a_huge_hand_fit_every_size),
        cmocka_unit_test(the_longest_runs_fit_every_size),
        cmocka_unit_test(random_play_fits_every_size_and_random_keys_ask_only_for_legal_moves),
        cmocka_unit_test(the_cursor_visits_only_legal_cards_and_a_refusal_says_why),
        cmocka_unit_test(a_cut_is_a_moment_and_its_round_stays_in_view),
        cmocka_unit_test(a_phone_with_no_room_for_a_log_still_says_what_happened),
        cmocka_unit_test(a_selection_is_previewed),
        cmocka_unit_test(quit_declare_and_call_ask_first_and_escape_backs_out),
        cmocka_unit_test(the_score_sheet_explains_each_sum),
        cmocka_unit_test(every_size_from_40_by_12_keeps_the_hand_the_prompt_and_a_way_on),
        cmocka_unit_test(no_frame_shows_an_outcome_before_its_reveal),
        cmocka_unit_test(a_typed_rank_goes_to_that_card_and_no_printable_key_plays_one),
        cmocka_unit_test(
            one_key_or_a_second_tap_takes_the_whole_set_or_run_and_a_hint_takes_nothing),
        cmocka_unit_test(a_question_or_a_long_remark_leaves_the_hand_and_the_keys),
        cmocka_unit_test(news_of_a_time_out_leaves_the_prompt),
        cmocka_unit_test(what_follows_a_hint_is_not_cut_with_it),
        cmocka_unit_test(chat_leaves_the_prompt_and_the_round),
        cmocka_unit_test(in_a_low_window_a_hint_leaves_the_piles_and_the_prompt),
        cmocka_unit_test(taps_reach_undo_and_the_menu_through_the_help),
        cmocka_unit_test(a_tap_scrolls_a_picker_to_its_last_choice),
        cmocka_unit_test(play_can_be_shown_going_anticlockwise),
        cmocka_unit_test(taking_a_moves_events_back_gives_the_view_from_before_it),
        cmocka_unit_test(kittis_shows_come_one_at_a_time_and_the_pot_last),
        cmocka_unit_test(kittis_cards_are_swapped_sorted_and_gathered_and_each_step_can_be_undone),
        cmocka_unit_test(kittis_pot_is_in_view_at_every_size_for_a_player_a_watcher_and_open_hands),
        cmocka_unit_test(every_sheet_has_heads_and_marks_the_sets_that_tied),
        cmocka_unit_test(punctuation_follows_cards_without_a_blank),
        cmocka_unit_test(in_the_least_window_labels_stand_apart_and_ready_is_no_score),
        cmocka_unit_test(a_hint_of_any_length_leaves_kittis_cards_whole),
        cmocka_unit_test(a_tie_and_a_kitti_are_told_and_the_sheet_says_why_nobody_took_the_pot),
        cmocka_unit_test(the_longest_shows_take_under_16_seconds),
        cmocka_unit_test(a_close_show_says_what_decided_it),
        cmocka_unit_test(the_deciding_show_is_announced_and_a_pot_that_wins_the_game_says_so),
        cmocka_unit_test(swapped_sets_stay_tidy_and_go_into_show_order_with_the_question),
        cmocka_unit_test(a_kitti_set_that_is_laid_stays_and_one_move_lays_the_rest),
        cmocka_unit_test(a_jut_patti_call_is_a_banner_then_the_pairs_and_only_then_the_point),
        cmocka_unit_test(every_jut_patti_hand_fits_every_size),
        cmocka_unit_test(jut_pattis_cursor_starts_on_what_helps_and_a_rash_throw_is_asked_about),
        cmocka_unit_test(
            a_drag_swaps_in_kitti_whatever_was_held_and_a_missed_one_leaves_nothing_held),
        cmocka_unit_test(a_drag_moves_in_jut_patti_only_between_the_hand_and_a_pile),
        cmocka_unit_test(on_a_phone_six_odd_cards_do_not_lie_together_like_pairs),
        cmocka_unit_test(an_absent_seats_count_of_cards_stands_apart_from_its_score),
        cmocka_unit_test(a_finger_chooses_before_it_takes_from_the_floor_or_throws_what_it_drew),
        cmocka_unit_test(in_jut_patti_no_first_tap_on_a_card_or_a_pile_makes_a_move),
        cmocka_unit_test(a_log_that_starts_in_the_middle_of_a_turn_names_the_player),
        cmocka_unit_test(a_new_stock_and_a_stalemate_are_told),
        cmocka_unit_test(
            jut_pattis_sheet_brackets_pairs_whole_labels_odd_cards_and_keeps_the_points_in_view),
        cmocka_unit_test(a_wild_cards_tag_is_never_cut_short_by_its_neighbour),
        cmocka_unit_test(a_bubble_points_at_its_speaker_or_else_names_them),
        cmocka_unit_test(a_tap_on_a_piles_caption_is_a_tap_on_the_pile),
        cmocka_unit_test(the_header_gives_up_the_target_before_the_rule_for_a_call),
        cmocka_unit_test(dhumbals_sheet_has_everyones_points_in_view_at_every_size),
        cmocka_unit_test(a_lone_deal_speaks_of_no_target_and_no_scores_so_far),
        cmocka_unit_test(the_rules_on_screen_are_those_in_force),
        cmocka_unit_test(names_are_cut_between_graphemes),
        cmocka_unit_test(with_caps_lock_and_a_huge_hand_every_letter_keeps_its_meaning),
    };
    setlocale(LC_CTYPE, "C.UTF-8");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
