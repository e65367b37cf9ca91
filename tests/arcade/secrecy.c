/* Everything that the hall sends over many matches, against what each seat may know. */
#include "base/memory.h"
#include "store/history.h"
#include "store/record.h"
#include "support/party.h"
#include "support/seen.h"
#include "table/json_read.h"
#include "table/plausible.h"
#include "table/recap_json.h"

typedef struct player {
    caller link;
    taas_view view;
    match_recap recap;
    int step;
    char pin[WIRE_PIN_SIZE];
    char pass[WIRE_PASS_SIZE];
} player;

static player players[TAAS_MAX_SEATS + 1]; /* and a spectator after them */
static char code[WIRE_CODE_SIZE];

static void catch_up(player *self, int step)
{
    while (self->step < step) {
        const json_t *sight = caller_await(&self->link, "sight");
        self->step = json_read_number(sight, "step", 0);
        assert_true(json_read_view(json_object_get(sight, "public"), json_object_get(sight, "own"),
                                   json_read_number(sight, "first_event", 0), &self->view));
        assert_true(plausible_view(&self->view));
        recap_from_json(json_object_get(sight, "recap"), &self->view.open, &self->recap);
        assert_int_equal(json_object_get(sight, "recap") != NULL,
                         self->view.open.status == TAAS_MATCH_OVER);
    }
}

static void sit_down(const char *game, const char *rules, int count)
{
    for (int i = 0; i <= count; i++) {
        player *self = &players[i];
        self->step = 0;
        words_copy(self->pass, sizeof self->pass,
                   json_read_text(party_greet(&self->link, "player", ""), "pass"));
        self->link.transcript = json_pack("[O]", self->link.message);
        if (i == 0)
            caller_send(&self->link, "{'type':'create','game':'%s'}", game);
        else
            caller_send(&self->link, "{'type':'join','code':'%s','watch':%s}", code,
                        i == count ? "true" : "false");
        const json_t *room = caller_await(&self->link, "room");
        words_copy(code, sizeof code, json_read_text(json_object_get(room, "room"), "code"));
        words_copy(self->pin, sizeof self->pin, json_read_text(room, "pin"));
    }
    caller_send(&players[0].link, "{'type':'set','what':'rules','value':'%s'}", rules);
    caller_send(&players[0].link, "{'type':'start'}");
}

/* Any quoted word that reads as a card, wherever it stands. */
static taas_cards cards_named_in(const json_t *message)
{
    char *text = json_dumps(message, 0);
    taas_cards cards = 0;
    for (char *rest = text; rest;) {
        taas_cards card = 0;
        taas_error error;
        if (taas_cards_parse(words_split(&rest, "\""), &card, &error))
            cards |= card;
    }
    free(text);
    return cards;
}

/* Nobody is told another's PIN or pass, nor anyone's identity, key or address. */
static void check_no_secrets(const json_t *transcript, const player *reader)
{
    char *text = json_dumps(transcript, JSON_COMPACT);
    assert_lacks(text, "guest:");
    assert_lacks(text, "\"127.0.0.1\"");
    for (const player *each = players; each < players + COUNT_OF(players); each++)
        if (each != reader && *each->pass)
            assert_lacks(text, each->pass);
    for (const char *at = text; (at = strstr(at, "\"pin\":\"")); at++)
        assert_true(reader &&
                    strncmp(at + strlen("\"pin\":\""), reader->pin, WIRE_PIN_SIZE - 1) == 0);
    free(text);
}

/* Has the hall send every message that it can in the middle of a deal. No step is taken meanwhile,
 * so no sight that is passed over has anything new. */
static void ask_everything(int count)
{
    static const char *const lists[] = {"rooms",   "own_rooms",  "leaders",
                                        "matches", "statistics", "record"};
    caller *host = &players[0].link;
    caller_send(host, "{'type':'pause','value':true}\n{'type':'set','what':'listed','value':true}");
    party_operate("say hello");
    for (int i = 0; i <= count; i++) {
        caller *link = &players[i].link;
        caller_send(link, "{'type':'chat','text':'hi'}\n{'type':'react','seat':0,'reaction':1}");
        caller_send(link, "{'type':'name','name':'renamed'}\n{'type':'new_pass'}");
        words_copy(players[i].pass, WIRE_PASS_SIZE,
                   json_read_text(caller_await(link, "new_pass"), "pass"));
        caller_send(link, "{'type':'diary','kind':'mistake'}\n{'type':'board','key':'donkey'}");
        if (arcade.public_url) {
            caller_send(link, "{'type':'qr'}");
            assert_string_equal(json_read_text(caller_await(link, "qr"), "code"), code);
        }
        for (int list = 0; list < COUNT_OF(lists); list++) {
            caller_send(link, "{'type':'%s'}", lists[list]);
            caller_await(link, lists[list]);
        }
        /* The record ends with the last deal that is over. */
        table recorded;
        taas_error error;
        char *text = memory_copy_of(json_read_text(link->message, "text"));
        assert_true(record_parse(text, &recorded, &error));
        assert_int_equal(recorded.match.state.open.deals, players[0].view.open.deals - 1);
        assert_int_equal(recorded.match.state.open.status, TAAS_DEAL_OVER);
        table_close(&recorded);
        free(text);
    }
    caller_send(host, "{'type':'pause','value':false}");
    while (!strstr(caller_await_text(host, "note"), "ended the pause"))
        continue;
}

/* Someone who has only the code is shown the door, and is given no match. */
static void knock(int64_t id)
{
    caller stranger;
    json_t *status = arcade_status();
    party_greet(&stranger, "stranger", "");
    stranger.transcript = json_array();
    caller_send(&stranger, "{'type':'record','match':%d}", (int)id);
    assert_contains(caller_await_text(&stranger, "refused"), "not a match of yours");
    caller_send(&stranger, "{'type':'join','code':'%s','knock':true}", code);
    caller_await(&stranger, "choose");
    caller_send(&stranger, "{'type':'qr'}");
    assert_contains(caller_await_text(&stranger, "refused"), "not in a room");
    check_no_secrets(stranger.transcript, NULL);
    assert_int_equal(cards_named_in(stranger.transcript) | cards_named_in(status), 0);
    json_decref(status);
    caller_close(&stranger);
}

static void play_at_random(int64_t id, int count, taas_rng *rng)
{
    bool has_asked = false;
    const taas_public *open = &players[0].view.open;
    for (int step = 1;; step++) {
        for (int i = 0; i <= count; i++)
            catch_up(&players[i], step);
        if (open->status == TAAS_MATCH_OVER || (open->status == TAAS_DEAL_OVER && open->deals == 3))
            return;
        for (int i = 0; open->status == TAAS_DEAL_OVER && i < count; i++)
            caller_send(&players[i].link, "{'type':'ready'}");
        if (open->status == TAAS_DEAL_OVER)
            continue;
        if (open->deals == 2 && !has_asked) {
            ask_everything(count);
            knock(id);
            has_asked = true;
        }
        taas_move moves[TAAS_MAX_MOVES];
        char text[TAAS_MOVE_TEXT];
        const taas_seats movers = taas_to_move(open);
        const player *mover = &players[taas_nth(movers, taas_rng_below(rng, taas_count(movers)))];
        const taas_move move = moves[taas_rng_below(rng, taas_legal(&mover->view, moves))];
        if (open->game->piles_name)
            caller_send(&mover->link, "{'type':'draft','step':%d,'moves':['%s']}", step,
                        taas_move_format(open->game, moves[0], text));
        caller_send(&mover->link, "{'type':'move','step':%d,'move':'%s'}", step,
                    taas_move_format(open->game, move, text));
    }
}

static seen *seen_at_each_step(int64_t id)
{
    table stored;
    table again;
    taas_error error;
    assert_true(history_load(id, &stored, &error));
    assert_true(table_open(&again, &stored.setup, (taas_rng){0}, &error));
    seen *known = memory_zeroed((size_t)(stored.match.step_count + 1) * sizeof *known);
    for (int step = 1; step <= stored.match.step_count; step++) {
        assert_true(match_replay(&again.match, &stored.match.steps[step - 1], &error));
        known[step] = known[step - 1];
        seen_note(&known[step], &again.match);
    }
    table_close(&stored);
    table_close(&again);
    return known;
}

static void check_transcripts(int64_t id, int count)
{
    seen *known = seen_at_each_step(id);
    for (int i = 0; i <= count; i++) {
        const json_t *transcript = players[i].link.transcript;
        taas_cards ever = 0;
        for (size_t at = 0; at < json_array_size(transcript); at++) {
            const json_t *message = json_array_get(transcript, at);
            const taas_cards named = cards_named_in(message);
            const seen *by_then = &known[json_read_number(message, "step", 0)];
            assert_int_equal(named & ~by_then->by[i == count ? SEEN_BY_SPECTATOR : i], 0);
            ever |= named;
        }
        check_no_secrets(transcript, &players[i]);
        /* The search does find cards: a player is at least told their own hand. */
        assert_true(i == count || taas_count(ever) >= 5);
        caller_close(&players[i].link);
    }
    free(known);
}

/* Every seat and the spectator have the same one, which is that of the stored match. */
static bool check_recaps(int64_t id, int count)
{
    table stored;
    match_recap recap;
    taas_error error;
    assert_true(history_load(id, &stored, &error));
    recap_of_match(&stored.match, &recap);
    table_close(&stored);
    for (int i = 0; i <= count; i++)
        assert_memory_equal(&players[i].recap, &recap, sizeof recap);
    return recap.fact_count > 0;
}

TEST(no_connection_is_sent_a_card_that_its_seat_may_not_know)
{
    /* The deals are real, so only a match of one deal is sure to end and have a recap. */
    static const char *const rules[TAAS_GAME_COUNT][3] = {
        {"standard", "kazhutha,aces=1", "bhabhi"},
        {"standard", "target=50,finish=elimination", "threshold=5"},
        {"standard", "hand=5", "hand=11"},
        {"standard", "win=in-a-row,target=10", "two-three-five=on,target=3"}};
    taas_rng rng = {.state = 1};
    int recaps = 0;
    arcade.public_url = TAAS_WEB ? "https://cards.example.org/" : NULL;
    arcade_start_afresh("message-rate=1000000");
    setenv("XDG_DATA_HOME", sandbox_path("arcade"), 1);
    for (int number = 0; number < 6 * TAAS_GAME_COUNT; number++) {
        const taas_game *game = taas_games[number % TAAS_GAME_COUNT];
        const int count = game->min_players +
                          number / TAAS_GAME_COUNT % (game->max_players - game->min_players + 1);
        sit_down(game->name, rules[number % TAAS_GAME_COUNT][number % 3], count);
        play_at_random(number + 1, count, &rng);
        check_transcripts(number + 1, count);
        recaps += check_recaps(number + 1, count);
    }
    assert_true(recaps > 0);
    arcade_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_connection_is_sent_a_card_that_its_seat_may_not_know),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
