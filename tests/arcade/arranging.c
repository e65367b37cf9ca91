/* Kitti in the arcade, where every seat acts at once and in secret. */
#include <unistd.h>

#include "support/party.h"
#include "table/draft.h"
#include "table/json_read.h"

enum { SEATS = 3, WATCHER = SEATS, CALLERS, ARRANGER = 1, SLOWEST = 2 };
enum { HAND_TOP = 6, ROW_HEIGHT = 5, LINE_SIZE = 32 };

#define DATABASE sandbox_path("arcade/taas/taas.db")

static const char prompt[] = "Your move: ";
static caller callers[CALLERS];
static char passes[CALLERS][WIRE_PASS_SIZE];
static char code[WIRE_CODE_SIZE];
static taas_cards hands[CALLERS];

static void catch_up(caller *self)
{
    caller_send(self, "{'type':'sync'}");
    caller_await(self, "synced");
}

static void catch_all_up(void)
{
    for (int i = 0; i < CALLERS; i++)
        catch_up(&callers[i]);
}

static taas_cards hand_in(const json_t *sight)
{
    static taas_view view;
    assert_true(
        json_read_view(json_object_get(sight, "public"), json_object_get(sight, "own"), 0, &view));
    return taas_view_hand(&view);
}

static void stop(void)
{
    arcade_stop();
    for (int i = 0; i < CALLERS; i++)
        caller_close(&callers[i]);
}

/* Leaves a database with a deal in which nobody has moved. */
static void store_a_deal(void)
{
    arcade_start_afresh(PARTY_LIMITS);
    for (int i = 0; i < CALLERS; i++)
        words_copy(passes[i], sizeof passes[i],
                   json_read_text(party_greet(&callers[i], "player", ""), "pass"));
    party_create(&callers[0], "kitti", "standard", code);
    for (int i = 1; i < SEATS; i++)
        party_join(&callers[i], code);
    caller_send(&callers[0], "{'type':'set','what':'timer','value':'off'}\n{'type':'start'}");
    for (int i = 0; i < SEATS; i++)
        hands[i] = hand_in(caller_await(&callers[i], "sight"));
    party_join(&callers[WATCHER], code);
    stop();
}

static void come_back(caller *self, const char *pass)
{
    char more[64] = "";
    words_append(more, sizeof more, ",'pass':'%s'", pass);
    party_greet(self, "player", more);
    caller_send(self, "{'type':'join','code':'%s'}", code);
    catch_up(self);
}

/* Of the cards in the order of the deck, every `stride`th from `first`. */
static const char *set_of(taas_cards hand, int first, int stride, char text[TAAS_MOVE_TEXT])
{
    taas_move move = {.verb = TAAS_KITTI_SET};
    for (int i = 0; i < TAAS_KITTI_SET_SIZE; i++)
        move.cards |= taas_only(taas_nth(hand, first + i * stride));
    return taas_move_format(&taas_kitti, move, text);
}

static void lay(caller *self, taas_cards hand, int first, int stride, int step)
{
    char text[TAAS_MOVE_TEXT];
    caller_send(self, "{'type':'move','step':%d,'move':'%s'}", step,
                set_of(hand, first, stride, text));
    catch_up(self);
}

/* All that can be asked of a match under way. Coming in again brings the whole deal. */
static void look_around(void)
{
    for (int i = 0; i < CALLERS; i++) {
        caller_send(&callers[i], "{'type':'leaders'}\n{'type':'statistics'}\n{'type':'rooms'}");
        catch_all_up();
    }
    caller_send(&callers[WATCHER], "{'type':'leave'}");
    catch_up(&callers[WATCHER]);
    caller_send(&callers[WATCHER], "{'type':'join','code':'%s'}", code);
    catch_up(&callers[WATCHER]);
    catch_all_up();
}

/* Who is on goes out in the hall's own time. */
static char *take_transcript(caller *self)
{
    for (size_t at = json_array_size(self->transcript); at--;)
        if (strcmp(json_read_text(json_array_get(self->transcript, at), "type"), "lobby") == 0)
            json_array_remove(self->transcript, at);
    char *text = json_dumps(self->transcript, JSON_COMPACT);
    json_array_clear(self->transcript);
    return text;
}

typedef struct sent {
    char *before_shows[CALLERS];
    char *shows[CALLERS];
} sent;

/* Only the arranger's sets and drafts depend on `way`. */
static sent play_stored_deal(int way)
{
    static const struct {
        int first, second, stride;
    } ways[] = {{0, 3, 1}, {0, 1, 3}, {6, 0, 1}};
    sent all;
    unlink(sandbox_path("arcade/taas/taas.db-wal"));
    file_copy(sandbox_path("dealt.db"), DATABASE);
    arcade_start(PARTY_LIMITS);
    for (int i = 0; i < CALLERS; i++)
        come_back(&callers[i], passes[i]);
    catch_all_up();
    for (int i = 0; i < CALLERS; i++)
        callers[i].transcript = json_array();

    char texts[DRAFT_MOVES][TAAS_MOVE_TEXT];
    for (int i = 0; i < way; i++)
        caller_send(&callers[ARRANGER], "{'type':'draft','step':1,'moves':['%s','%s']}",
                    set_of(hands[ARRANGER], ways[way].first, ways[way].stride, texts[0]),
                    set_of(hands[ARRANGER], ways[way].second, ways[way].stride, texts[1]));
    catch_up(&callers[ARRANGER]);
    look_around();

    /* Each seat names the last step that it has itself brought about. */
    lay(&callers[ARRANGER], hands[ARRANGER], ways[way].first, ways[way].stride, 1);
    look_around();
    lay(&callers[0], hands[0], 0, 1, 1);
    lay(&callers[ARRANGER], hands[ARRANGER], ways[way].second, ways[way].stride, 2);
    lay(&callers[SLOWEST], hands[SLOWEST], 0, 1, 1);
    lay(&callers[0], hands[0], 3, 1, 3);
    look_around();
    for (int i = 0; i < CALLERS; i++)
        all.before_shows[i] = take_transcript(&callers[i]);
    lay(&callers[SLOWEST], hands[SLOWEST], 3, 1, 5);
    catch_all_up();
    for (int i = 0; i < CALLERS; i++)
        all.shows[i] = take_transcript(&callers[i]);
    stop();
    return all;
}

static void forget(sent *all)
{
    for (int i = 0; i < CALLERS; i++) {
        free(all->before_shows[i]);
        free(all->shows[i]);
    }
}

TEST(nothing_that_is_sent_changes_with_another_seats_arrangement)
{
    store_a_deal();
    party_operate("backup '%s'", sandbox_path("dealt.db"));
    sent first = play_stored_deal(0);
    for (int way = 1; way <= 2; way++) {
        sent other = play_stored_deal(way);
        for (int i = 0; i < CALLERS; i++) {
            assert_contains(other.before_shows[i], "\"laid\":[3,3,1]");
            assert_int_equal(strstr(other.before_shows[i], "\"draft\"") != NULL, i == ARRANGER);
            if (i == ARRANGER)
                assert_string_not_equal(other.before_shows[i], first.before_shows[i]);
            else
                assert_string_equal(other.before_shows[i], first.before_shows[i]);
            /* The last way is only the first in another order. */
            if (way == 1)
                assert_string_not_equal(other.shows[i], first.shows[i]);
        }
        forget(&other);
    }
    forget(&first);
}

static terminal *connect_asha(const char *mode)
{
    char command[LINE_SIZE] = "";
    words_append(command, sizeof command, "%s %s", mode, code);
    return arcade_ssh("asha", "asha", command);
}

/* The host's seat is played from here, and the other over SSH. Returns the host's hand. */
static taas_cards start_against(caller *host, terminal **term, const char *mode)
{
    arcade_start_afresh(PARTY_LIMITS);
    words_copy(passes[0], sizeof passes[0], json_read_text(party_greet(host, "ravi", ""), "pass"));
    party_create(host, "kitti", "standard", code);
    *term = arcade_keep_name(connect_asha(mode));
    terminal_wait_for_bytes(*term, "Chat log");
    caller_send(host, "{'type':'set','what':'timer','value':'off'}\n{'type':'start'}");
    return hand_in(caller_await(host, "sight"));
}

/* Returns once the shows have been sent. */
static const taas_view *await_shows(caller *host)
{
    static taas_view view;
    do {
        const json_t *sight = caller_await(host, "sight");
        assert_true(json_read_view(json_object_get(sight, "public"), json_object_get(sight, "own"),
                                   0, &view));
    } while (view.open.status == TAAS_PLAYING);
    return &view;
}

static bool has_set(const taas_cards sets[TAAS_KITTI_SETS], taas_cards set)
{
    return sets[0] == set || sets[1] == set || sets[2] == set;
}

/* The first set that plain mode offers in its next prompt. */
static void read_offer(const char *output, char line[LINE_SIZE])
{
    const char *offer = strstr(output, prompt) + strlen(prompt);
    snprintf(line, LINE_SIZE, "%.*s", (int)strcspn(offer, ","), offer);
}

/* As start_against, up to the first prompt and its offer. */
static taas_cards start_in_plain_mode(caller *host, terminal **term, char offer[LINE_SIZE])
{
    const taas_cards hand = start_against(host, term, "plain");
    terminal_wait_for_bytes(*term, "any other set?");
    read_offer((*term)->output, offer);
    return hand;
}

TEST(a_swap_and_a_question_outlast_anothers_sets_chat_and_a_new_hall)
{
    caller host;
    terminal *term = NULL;
    const taas_cards hand = start_against(&host, &term, "");
    terminal_wait_for(term, "Enter lay");
    const taas_cards dealt = terminal_cards(term, HAND_TOP, ROW_HEIGHT);
    terminal_send(term, " \033[B");
    terminal_wait_for(term, "Enter swap");
    lay(&host, hand, 0, 1, 1);
    caller_send(&host, "{'type':'chat','text':'hurry up'}");
    terminal_wait_for(term, "hurry up");
    arcade_kill_hall();
    caller_close(&host);
    terminal_wait_until_gone(term, "Enter swap");
    come_back(&host, passes[0]);
    terminal_wait_for(term, "Enter swap");
    terminal_send(term, " ");
    terminal_wait_for(term, "Lay your sets when ready.");
    const taas_cards top = terminal_cards(term, HAND_TOP, ROW_HEIGHT);
    assert_int_equal(taas_count(top), TAAS_KITTI_SET_SIZE);
    assert_int_equal(taas_count(top & dealt), TAAS_KITTI_SET_SIZE - 1);
    terminal_send(term, "\r");
    terminal_wait_for(term, "y yes");

    lay(&host, hand, 3, 1, 2);
    terminal_wait_for(term, "ravi is ready");
    assert_true(terminal_shows(term, "y yes"));
    terminal_send(term, "y");
    assert_true(has_set(await_shows(&host)->piles[1], top));
    terminal_free(term);
    caller_close(&host);
    arcade_stop();
}

TEST(a_time_out_puts_the_question_away_and_lays_both_sets)
{
    caller host;
    terminal *term = NULL;
    start_against(&host, &term, "");
    terminal_wait_for(term, "Enter lay");
    terminal_send(term, "\r");
    terminal_wait_for(term, "y yes");
    caller_send(&host, "{'type':'set','what':'timer','value':'15'}");
    catch_up(&host);
    arcade_advance(15);
    terminal_wait_for(term, "Time ran out, so the sets were laid for");
    assert_false(terminal_shows(term, "y yes"));
    assert_int_equal(await_shows(&host)->open.board.kitti.laid[1], TAAS_KITTI_SETS);
    terminal_free(term);
    caller_close(&host);
    arcade_stop();
}

TEST(the_rules_make_way_for_the_shows)
{
    caller host;
    terminal *term = NULL;
    start_against(&host, &term, "");
    terminal_wait_for(term, "Enter lay");
    terminal_send(term, "i");
    terminal_wait_for(term, "The sets, best first");
    caller_send(&host, "{'type':'set','what':'timer','value':'15'}");
    catch_up(&host);
    arcade_advance(15);
    terminal_wait_for(term, "Show 1 of 3");
    terminal_free(term);
    caller_close(&host);
    arcade_stop();
}

TEST(a_typed_set_outlasts_anothers_sets_and_nothing_is_asked_twice)
{
    caller host;
    terminal *term = NULL;
    char line[LINE_SIZE];
    const taas_cards hand = start_in_plain_mode(&host, &term, line);
    const taas_cards first = cards_of(line);
    terminal_send(term, "set ");
    terminal_send(term, line);
    lay(&host, hand, 0, 1, 1);
    lay(&host, hand, 3, 1, 2);
    terminal_wait_for_bytes(term, "ravi is ready.");
    terminal_send(term, "\r");
    terminal_wait_for_bytes(term, "make the last.\r\nYour move: ");
    terminal_send(term, "nonsense\r");
    terminal_wait_for_bytes(term, "is not a move");

    read_offer(strstr(term->output, "Put aside"), line);
    terminal_send(term, line);
    terminal_send(term, "\r");
    assert_true(has_set(await_shows(&host)->piles[1], first));
    terminal_wait_for_bytes(term, "Scores:");
    assert_lacks(strstr(term->output, "is not a move"), prompt);
    terminal_free(term);
    caller_close(&host);
    arcade_stop();
}

TEST(rooms_and_quick_matches_have_a_minute_to_arrange)
{
    static const struct {
        const char *type, *game;
        int seconds;
    } cases[] = {{"create", "kitti", 60}, {"quick", "kitti", 60}, {"quick", "jutpatti", 30}};
    arcade_start_afresh(PARTY_LIMITS);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        caller host;
        party_greet(&host, "ravi", "");
        caller_send(&host, "{'type':'%s','game':'%s'}", cases[i].type, cases[i].game);
        const json_t *made = json_object_get(caller_await(&host, "room"), "room");
        assert_int_equal(json_read_number(made, "timer", 0), cases[i].seconds);
        caller_close(&host);
    }
    arcade_stop();
}

/* A screen sends its draft before whatever is typed next, unless it has only just sent one. */
static void await_draft(caller *host, terminal *term)
{
    terminal_send(term, "/done\r");
    caller_await(host, "chat");
}

TEST(a_new_screen_gets_the_rows_back_and_a_time_out_lays_them)
{
    caller host;
    caller last;
    arcade_start_afresh(PARTY_LIMITS);
    party_greet(&host, "ravi", "");
    party_create(&host, "kitti", "standard", code);
    terminal *term = arcade_keep_name(arcade_ssh("asha", "asha", code));
    terminal_wait_for(term, "Chat log");
    party_greet(&last, "maya", "");
    party_join(&last, code);
    caller_send(&host, "{'type':'start'}");
    terminal_wait_for(term, "Enter lay");
    terminal_send(term, " \033[B ");
    terminal_wait_for(term, "Lay your sets when ready.");
    const taas_cards top = terminal_cards(term, HAND_TOP, ROW_HEIGHT);
    const taas_cards middle = terminal_cards(term, HAND_TOP + ROW_HEIGHT, ROW_HEIGHT);
    await_draft(&host, term);
    terminal_free(term);

    term = arcade_ssh("asha", "asha", code);
    terminal_wait_for(term, "Enter lay");
    assert_int_equal(terminal_cards(term, HAND_TOP, ROW_HEIGHT), top);
    assert_int_equal(terminal_cards(term, HAND_TOP + ROW_HEIGHT, ROW_HEIGHT), middle);
    terminal_send(term, "\r");
    terminal_wait_for(term, "y yes");
    arcade_advance(60);
    terminal_wait_for(term, "Show 1 of 3");
    assert_contains(term->text, "the sets were laid as you had them");
    const taas_cards *sets = await_shows(&host)->piles[1];
    for (int i = 0; i < TAAS_KITTI_SETS; i++)
        assert_true(sets[i] == top || sets[i] == middle || !(sets[i] & (top | middle)));
    arcade_advance(90);
    terminal_wait_for(term, "Make three sets.");
    terminal_free(term);
    caller_close(&host);
    caller_close(&last);
    arcade_stop();
}

TEST(a_new_hall_is_told_of_the_rows_again)
{
    caller host;
    terminal *term = NULL;
    start_against(&host, &term, "");
    terminal_wait_for(term, "Enter lay");
    terminal_send(term, " \033[B ");
    terminal_wait_for(term, "Lay your sets when ready.");
    const taas_cards top = terminal_cards(term, HAND_TOP, ROW_HEIGHT);
    arcade_kill_hall();
    caller_close(&host);
    terminal_wait_until_gone(term, "Enter lay");
    come_back(&host, passes[0]);
    terminal_wait_for(term, "Enter lay");
    await_draft(&host, term);
    caller_send(&host, "{'type':'set','what':'timer','value':'15'}");
    catch_up(&host);
    arcade_advance(15);
    terminal_wait_for(term, "the sets were laid as you had them");
    assert_true(has_set(await_shows(&host)->piles[1], top));
    terminal_free(term);
    caller_close(&host);
    arcade_stop();
}

TEST(a_typed_set_comes_back_to_a_new_screen)
{
    caller host;
    terminal *term = NULL;
    char line[LINE_SIZE];
    const taas_cards hand = start_in_plain_mode(&host, &term, line);
    const taas_cards first = cards_of(line);
    terminal_send(term, line);
    terminal_send(term, "\r");
    terminal_wait_for_bytes(term, "Put aside");
    await_draft(&host, term);
    terminal_free(term);

    term = connect_asha("plain");
    terminal_wait_for_bytes(term, "Put aside");
    lay(&host, hand, 0, 1, 1);
    lay(&host, hand, 3, 1, 2);
    terminal_send(term, "auto\r");
    assert_true(has_set(await_shows(&host)->piles[1], first));
    terminal_free(term);
    caller_close(&host);
    arcade_stop();
}

TEST(a_flood_of_keys_is_no_flood_of_drafts)
{
    caller host;
    arcade_start_afresh("message-rate=15");
    party_greet(&host, "ravi", "");
    party_create(&host, "kitti", "standard", code);
    terminal *term = arcade_keep_name(arcade_ssh("asha", NULL, code));
    terminal_wait_for(term, "Chat log");
    caller_send(&host, "{'type':'start'}");
    terminal_wait_for(term, "Enter lay");
    for (int i = 0; i < 200; i++)
        terminal_send(term, "xu");
    await_draft(&host, term);
    terminal_free(term);
    caller_close(&host);
    arcade_stop();
}

TEST(asking_for_a_pause_says_what_it_waits_for)
{
    caller other;
    terminal *term = NULL;
    start_against(&other, &term, "");
    terminal_wait_for(term, "Enter lay");
    terminal_send(term, "p");
    terminal_wait_for(term, "Play goes on until ravi agrees.");

    caller_send(&other, "{'type':'pause','value':true}\n{'type':'pause','value':false}");
    caller_send(&other, "{'type':'leave'}");
    catch_up(&other);
    caller_close(&other);
    party_greet(&other, "maya", "");
    party_join(&other, code);
    caller_send(&other, "{'type':'pause','value':true}");
    terminal_wait_for(term, "maya asks for a pause: press p.");
    terminal_free(term);
    caller_close(&other);
    arcade_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_is_sent_changes_with_another_seats_arrangement),
        cmocka_unit_test(a_swap_and_a_question_outlast_anothers_sets_chat_and_a_new_hall),
        cmocka_unit_test(a_time_out_puts_the_question_away_and_lays_both_sets),
        cmocka_unit_test(the_rules_make_way_for_the_shows),
        cmocka_unit_test(a_typed_set_outlasts_anothers_sets_and_nothing_is_asked_twice),
        cmocka_unit_test(rooms_and_quick_matches_have_a_minute_to_arrange),
        cmocka_unit_test(a_new_screen_gets_the_rows_back_and_a_time_out_lays_them),
        cmocka_unit_test(a_new_hall_is_told_of_the_rows_again),
        cmocka_unit_test(a_typed_set_comes_back_to_a_new_screen),
        cmocka_unit_test(a_flood_of_keys_is_no_flood_of_drafts),
        cmocka_unit_test(asking_for_a_pause_says_what_it_waits_for),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
