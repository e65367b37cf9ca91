/* The recap of a match, against a count kept while the match was played. */
#include "support/testing.h"
#include "table/recap_json.h"

enum { MOST_DEALS = 400 };

static const char *const names[TAAS_MAX_SEATS] = {"You", "B", "C", "D", "E", "F", "G", "H"};
static int16_t scores_after[MOST_DEALS][TAAS_MAX_SEATS];
static int times[UINT8_MAX + 1][TAAS_MAX_SEATS]; /* by kind of event */
static int cards[UINT8_MAX + 1][TAAS_MAX_SEATS];

static void play_step(match *played, taas_rng *rng)
{
    static taas_view view;
    const taas_public *open = &played->state.open;
    taas_move moves[TAAS_MAX_MOVES];
    taas_error error;
    if (open->status != TAAS_PLAYING) {
        assert_true(match_deal(played, &error));
        return;
    }
    match_view(played, open->turn, &view);
    const taas_move move = moves[taas_rng_below(rng, taas_legal(&view, moves))];
    assert_true(match_move(played, open->turn, move, &error));
}

static void play_out(match *played, taas_rng *rng)
{
    const taas_public *open = &played->state.open;
    memset(times, 0, sizeof times);
    memset(cards, 0, sizeof cards);
    do {
        match_recap recap;
        play_step(played, rng);
        recap_of_match(played, &recap);
        assert_int_equal(recap.deals > 0, open->status == TAAS_MATCH_OVER);
        assert_true(open->deals < MOST_DEALS);
        memcpy(scores_after[open->deals], open->scores, sizeof open->scores);
        for (int i = 0; i < played->latest_events; i++) {
            const taas_event *event = &match_latest(played)[i];
            if (event->seat < 0)
                continue;
            times[event->kind][event->seat]++;
            cards[event->kind][event->seat] += event->count;
        }
    } while (open->status != TAAS_MATCH_OVER);
}

static match start(const taas_game *game, int players, const char *rules_text, uint64_t seed)
{
    taas_rules rules = {0};
    taas_state state;
    taas_error error;
    match played;
    assert_true(taas_rules_parse(game, rules_text, &rules, &error));
    assert_true(taas_start(&state, game, players, rules, NULL, &error));
    match_init(&played, &state, (taas_rng){.state = seed});
    return played;
}

static void check_leads(const int *counts, const recap_fact *fact)
{
    assert_int_equal(counts[fact->seat], fact->amount);
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        assert_true(seat == fact->seat || counts[seat] < fact->amount);
}

static void check_fact(const match_recap *recap, const taas_public *open, int index)
{
    const recap_fact *fact = &recap->facts[index];
    char text[100];
    recap_write_fact(recap, open->game, index, names, text, sizeof text);
    assert_in_range(strlen(text), 20, 48);
    assert_int_equal(text[strlen(text) - 1], '.');
    assert_lacks(text, "You was");
    if (strstr(text, " cut "))
        check_leads(times[TAAS_DONKEY_CUT], fact);
    if (strstr(text, "picked up the most"))
        check_leads(cards[TAAS_DONKEY_PICKED_UP], fact);
    if (strstr(text, "caught"))
        check_leads(times[TAAS_DHUMBAL_CAUGHT], fact);
    if (strstr(text, "shows, more than"))
        check_leads(times[TAAS_KITTI_WON], fact);
    if (strstr(text, "got away") || strstr(text, "won by"))
        assert_int_equal(scores_after[fact->deal][fact->seat],
                         scores_after[fact->deal - 1][fact->seat]);
    if (strstr(text, "behind"))
        assert_true(taas_seats_have(open->winners, fact->seat));
}

static void check_recap(const match *played)
{
    const taas_public *open = &played->state.open;
    match_recap recap;
    match_recap read;
    recap_of_match(played, &recap);
    assert_int_equal(recap.deals, open->deals < RECAP_MAX_DEALS ? open->deals : RECAP_MAX_DEALS);
    assert_int_equal(recap.first_deal + recap.deals - 1, open->deals);
    assert_memory_equal(recap.scores, scores_after[recap.first_deal],
                        (size_t)recap.deals * sizeof recap.scores[0]);
    assert_in_range(recap.fact_count, 1, RECAP_MAX_FACTS);
    for (int i = 0; i < recap.fact_count; i++)
        check_fact(&recap, open, i);
    json_t *json = recap_to_json(&recap, open->players);
    recap_from_json(json, open, &read);
    assert_memory_equal(&read, &recap, sizeof recap);
    json_decref(json);
}

TEST(a_recap_agrees_with_the_match_and_with_its_rematch)
{
    static const char *const rules[TAAS_GAME_COUNT][2] = {
        {"standard", "bhabhi"},
        {"standard", "target=50,finish=elimination"},
        {"standard", "hand=5,target=5"},
        {"standard", "win=in-a-row,two-three-five=on,target=10"}};
    taas_rng rng = {.state = 1};
    for (int number = 0; number < 30 * TAAS_GAME_COUNT; number++) {
        const taas_game *game = taas_games[number % TAAS_GAME_COUNT];
        const int players = game->min_players + number / (2 * TAAS_GAME_COUNT) %
                                                    (game->max_players - game->min_players + 1);
        match played =
            start(game, players, rules[number % TAAS_GAME_COUNT][number / TAAS_GAME_COUNT % 2],
                  (uint64_t)number);
        for (int again = 0; again < 2; again++) {
            play_out(&played, &rng);
            check_recap(&played);
        }
        match_free(&played);
    }
}

/* Whoever is to move calls as soon as the deal begins, holding 3 against 5. */
TEST(a_long_match_keeps_its_latest_deals_and_tells_of_a_narrow_call)
{
    match played = start(&taas_dhumbal, 2, "standard", 1);
    const taas_public *open = &played.state.open;
    taas_error error;
    for (int caller = 0; open->status != TAAS_MATCH_OVER; caller = !caller) {
        match_step step = {.is_deal = true, .deal = taas_empty_deal()};
        step.deal.set_position = true;
        step.deal.first = step.deal.turn = (taas_seat)caller;
        step.deal.hands[caller] = cards_of("3S");
        step.deal.hands[!caller] = cards_of("5S");
        step.deal.floor = cards_of("KS");
        step.deal.stock = cards_of("QS JS");
        assert_true(match_replay(&played, &step, &error));
        assert_true(match_move(&played, caller, (taas_move){.verb = TAAS_DHUMBAL_CALL}, &error));
        memcpy(scores_after[open->deals], open->scores, sizeof open->scores);
    }
    match_recap recap;
    char text[100];
    check_recap(&played);
    recap_of_match(&played, &recap);
    assert_true(recap.first_deal > 1);
    recap_write_fact(&recap, open->game, 0, names, text, sizeof text);
    assert_string_equal(text, "You called in round 1, and won by just 2.");
    match_free(&played);
}

static int rows_read(int first_deal, const char *scores, const char *facts)
{
    const taas_public open = {
        .game = &taas_donkey, .players = 3, .status = TAAS_MATCH_OVER, .deals = 4, .scores = {4}};
    char text[300] = "";
    match_recap recap;
    words_append(text, sizeof text, "{\"first_deal\":%d,\"scores\":[%s],\"facts\":[%s]}",
                 first_deal, scores, facts);
    json_t *json = json_loads(text, 0, NULL);
    assert_non_null(json);
    recap_from_json(json, &open, &recap);
    json_decref(json);
    return recap.deals;
}

#define FACT(kind, seat, amount, deal)                                                             \
    "{\"kind\":" #kind ",\"seat\":" #seat ",\"amount\":" #amount ",\"deal\":" #deal "}"

TEST(a_recap_that_cannot_be_of_the_match_is_dropped)
{
    static const char *const facts[] = {FACT(7, 2, 20, 4),  FACT(-1, 2, 20, 4), FACT(0, 3, 20, 4),
                                        FACT(0, -1, 20, 4), FACT(0, 2, 0, 4),   FACT(0, 2, 20, 5),
                                        "{},{},{},{}"};
    assert_int_equal(rows_read(3, "[3,0,0],[4,0,0]", FACT(0, 2, 20, 4)), 2);
    for (int i = 0; i < COUNT_OF(facts); i++)
        assert_int_equal(rows_read(3, "[3,0,0],[4,0,0]", facts[i]), 0);
    assert_int_equal(rows_read(2, "[3,0,0],[4,0,0]", ""), 0);
    assert_int_equal(rows_read(3, "[3,0],[4,0,0]", ""), 0);
    assert_int_equal(rows_read(3, "[65539,0,0],[4,0,0]", ""), 0);
    assert_int_equal(rows_read(3, "[3,0,0],[3,1,0]", ""), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recap_agrees_with_the_match_and_with_its_rematch),
        cmocka_unit_test(a_long_match_keeps_its_latest_deals_and_tells_of_a_narrow_call),
        cmocka_unit_test(a_recap_that_cannot_be_of_the_match_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
