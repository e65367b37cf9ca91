/* A deal at one keyboard, with a second table beside it that knows every card. */
#include "support/playing.h"
#include "support/terminal.h"

static struct {
    table shadow;
    int viewer;                     /* who has lifted the curtain, if anyone */
    taas_cards exposed;             /* what has been face up */
    taas_cards own[TAAS_MAX_SEATS]; /* what each seat has held or been told */
    int frames;
} watch;

static const taas_state *truth(void)
{
    return &watch.shadow.match.state;
}

static void check_frame(terminal *term)
{
    watch.frames++;
    if (terminal_shows(term, "Scores after"))
        return;
    if (terminal_shows(term, "Pass to"))
        watch.viewer = TAAS_NO_SEAT;
    const taas_cards allowed = watch.exposed | (watch.viewer < 0 ? 0 : watch.own[watch.viewer]);
    if (terminal_cards(term, 1, 23) & ~allowed)
        fail_msg("Seat %d may not see all of this:\n%s", watch.viewer, term->text);
}

static void note_events(void)
{
    const match *played = &watch.shadow.match;
    for (int i = 0; i < played->latest_events; i++) {
        watch.exposed |= taas_event_seen_by(match_latest(played)[i], TAAS_NO_SEAT).cards;
        for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
            watch.own[seat] |= taas_event_seen_by(match_latest(played)[i], seat).cards;
    }
}

static void shadow_move(taas_move move)
{
    taas_error error;
    assert_true(table_move(&watch.shadow, truth()->open.turn, move, 0, &error));
    note_events();
}

static void shadow_bots(void)
{
    for (taas_bot bot; table_bot_to_move(&watch.shadow, 0, &bot);) {
        playing_bot_move(&watch.shadow, 0);
        note_events();
    }
}

static terminal *sit_down(const taas_game *game, const char *seats)
{
    taas_error error;
    memset(&watch, 0, sizeof watch);
    watch.viewer = TAAS_NO_SEAT;
    playing_open_table(&watch.shadow, game, seats, (taas_rules){0}, 4);
    assert_true(table_deal(&watch.shadow, 0, &error));
    note_events();
    shadow_bots();
    char arguments[128];
    snprintf(arguments, sizeof arguments, "%s --seed 4 --speed instant --seats %s", game->name,
             seats);
    return terminal_start((terminal_options){.on_frame = check_frame}, arguments);
}

/* Lifts the curtain if it must have fallen, and checks that the right hand is behind it. */
static void take_seat(terminal *term, const char *ready)
{
    const int seat = truth()->open.turn;
    if (seat != watch.viewer)
        terminal_wait_for(term, "Pass to");
    while (!terminal_shows(term, "Pass to") && !terminal_shows(term, ready))
        assert_true(terminal_next_frame(term));
    if (terminal_shows(term, "Pass to")) {
        char title[SETUP_NAME_SIZE + 16];
        snprintf(title, sizeof title, "Pass to %s", watch.shadow.setup.seats[seat].name);
        assert_contains(term->text, title);
        terminal_wait_for(term, "show my hand");
        watch.viewer = seat;
        terminal_send(term, " ");
        terminal_wait_for(term, ready);
    }
    assert_int_equal(terminal_hand(term), truth()->hands[seat]);
}

static void get_up(terminal *term)
{
    terminal_wait_for(term, "Scores after");
    assert_true(watch.frames > 20);
    terminal_send(term, "qy");
    assert_int_equal(terminal_wait_for_exit(term), 0);
    assert_int_equal(terminal_cards(term, 0, 24), 0);
    terminal_free(term);
    table_close(&watch.shadow);
}

TEST(no_frame_of_a_donkey_deal_shows_another_persons_hand)
{
    terminal *term = sit_down(&taas_donkey, "Asha,Ravi,medium,Zoya");
    take_seat(term, "Enter play");
    const int asked = taas_seat_after(setup_people(&watch.shadow.setup), truth()->open.turn);
    shadow_move((taas_move){.verb = TAAS_DONKEY_ASK, .target = (taas_seat)asked});
    terminal_send(term, asked == 3 ? "a2" : "a1");
    take_seat(term, "y accept");
    shadow_move((taas_move){.verb = TAAS_DONKEY_DECLINE});
    terminal_send(term, "n");

    while (truth()->open.status == TAAS_PLAYING) {
        taas_view view;
        taas_move moves[TAAS_MAX_MOVES];
        match_view(&watch.shadow.match, truth()->open.turn, &view);
        taas_legal(&view, moves);
        const int seat = truth()->open.turn;
        if (truth()->hands[seat] == moves[0].cards && seat != watch.viewer) {
            terminal_wait_for(term, "last card is about to be played");
            shadow_move(moves[0]);
            shadow_bots();
            assert_true(terminal_next_frame(term));
            continue;
        }
        take_seat(term, "Enter play");
        shadow_move(moves[0]);
        shadow_bots();
        terminal_send(term, "\033[H\r");
        assert_true(terminal_next_frame(term));
    }
    get_up(term);
}

TEST(at_the_curtain_the_other_of_the_last_two_can_declare)
{
    terminal *term = terminal_start((terminal_options){0},
                                    "donkey --seed 1 --speed instant --seats You,Ravi,easy");
    terminal_wait_for(term, "Pass to Player 1");
    terminal_send(term, " a2");
    terminal_wait_for(term, "Kavya gave");
    terminal_send(term, "\033[H\r\033[<64;9;9Md");
    terminal_wait_for(term, "Player 1: Give up");
    assert_int_equal(terminal_hand(term) & ~cards_of("AS"), 0);
    terminal_send(term, "y");
    terminal_wait_for(term, "Player 1 is the Donkey.");
    terminal_free(term);
}

TEST(a_dhumbal_player_sees_their_draw_before_the_curtain_falls)
{
    terminal *term = sit_down(&taas_dhumbal, "Asha,Ravi,medium");
    while (truth()->open.status == TAAS_PLAYING) {
        const int seat = truth()->open.turn;
        taas_card hand[TAAS_DECK_SIZE];
        take_seat(term, "Enter throw");
        taas_cards_sort(truth()->hands[seat], taas_dhumbal.card_order, hand);
        shadow_move((taas_move){.verb = TAAS_DHUMBAL_THROW, .cards = taas_only(hand[0])});
        shadow_move((taas_move){.verb = TAAS_DHUMBAL_PICK_STOCK});
        terminal_send(term, "\033[Hz");
        terminal_wait_for(term, "hide my hand");
        assert_int_equal(terminal_hand(term), truth()->hands[seat]);

        watch.viewer = TAAS_NO_SEAT;
        shadow_bots();
        terminal_send(term, "x");
        if (truth()->open.status == TAAS_PLAYING) {
            terminal_wait_for(term, "Pass to");
            assert_contains(term->text, "and drew");
        }
    }
    get_up(term);
}

TEST(a_throw_comes_back_behind_the_curtain_but_a_turn_does_not)
{
    terminal *term = sit_down(&taas_dhumbal, "Asha,Ravi,medium");
    take_seat(term, "Enter throw");
    assert_lacks(term->text, "u undo");
    terminal_send(term, "\033[H\r");
    terminal_wait_for(term, "u undo");
    terminal_send(term, "u");
    terminal_wait_for(term, "You took back your throw");
    terminal_send(term, "u");
    terminal_wait_for(term, "There is no undo against other people.");
    terminal_free(term);
    table_close(&watch.shadow);
}

TEST(plain_mode_warns_once_that_it_hides_no_hand)
{
    static const char warning[] = "Lines stay on the screen";
    terminal *term =
        terminal_start((terminal_options){0}, "kitti --plain --seed 5 --seats Asha,Bina");
    terminal_wait_for_bytes(term, "Pass to Asha");
    assert_contains(term->output, warning);
    terminal_send(term, "\rauto\r");
    terminal_wait_for_bytes(term, "Pass to Bina");
    assert_lacks(strstr(term->output, "Pass to Asha"), warning);
    terminal_free(term);
}

TEST(a_drawn_card_is_hidden_again_without_a_key)
{
    terminal *term =
        terminal_start((terminal_options){0}, "dhumbal --seed 4 --speed instant --seats Asha,Ravi");
    terminal_wait_for(term, "show my hand");
    terminal_send(term, " \033[H\r\033[H\r");
    terminal_wait_for(term, "hide my hand");
    terminal_wait_for(term, "Pass to");
    /* A key that was meant to hide the hand must not show the next one. */
    assert_lacks(term->text, "show my hand");
    terminal_wait_for(term, "show my hand");
    terminal_free(term);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frame_of_a_donkey_deal_shows_another_persons_hand),
        cmocka_unit_test(at_the_curtain_the_other_of_the_last_two_can_declare),
        cmocka_unit_test(a_dhumbal_player_sees_their_draw_before_the_curtain_falls),
        cmocka_unit_test(a_throw_comes_back_behind_the_curtain_but_a_turn_does_not),
        cmocka_unit_test(plain_mode_warns_once_that_it_hides_no_hand),
        cmocka_unit_test(a_drawn_card_is_hidden_again_without_a_key),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
