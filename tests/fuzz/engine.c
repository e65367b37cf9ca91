/* The engine's requests, one a line. */
#include "cli/engine/request.h"
#include "fuzz/chance.h"
#include "fuzz/fuzz.h"
#include "table/json.h"
#include "table/json_read.h"

static json_t *snapshot(const match *played)
{
    if (!played->state.open.game)
        return json_null();
    return json_pack("[o i i i I]", json_of_state(&played->state), played->step_count,
                     played->history_size, played->latest_events, (json_int_t)played->rng.state);
}

static void check_no_card_is_held_twice(const taas_state *state)
{
    taas_cards seen = state->face_down;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        REQUIRE(!(seen & state->hands[seat]));
        seen |= state->hands[seat];
        for (int i = 0; i < TAAS_MAX_PILES; i++) {
            REQUIRE(!(seen & state->piles[seat][i]));
            seen |= state->piles[seat][i];
        }
    }
    REQUIRE(!(seen & ~TAAS_DECK));
}

static void check_view_reads_back(const json_t *written)
{
    static taas_view view;
    view.history_size = 0;
    REQUIRE(json_read_view(written, written, 0, &view));
    json_t *again = json_of_view(&view);
    REQUIRE(json_equal(written, again));
    json_decref(again);
}

/* A bot's move is then made, which checks it and lets a few lines reach the end of a match. */
static void make_move(match *played, const char *text)
{
    taas_move move;
    taas_error error;
    REQUIRE_OF(text, taas_move_parse(played->state.open.game, text, &move, &error));
    /* Where several seats are to move, its cards say whose it is. */
    int mover = played->state.open.turn;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        if (taas_is_to_move(&played->state.open, seat) && (move.cards & played->state.hands[seat]))
            mover = seat;
    REQUIRE_OF(error.text, match_move(played, mover, move, &error));
}

static void ask(match *played, const char *line, size_t length)
{
    json_t *before = snapshot(played);
    json_t *reply = request_answer(played, line, length);
    json_t *after = snapshot(played);
    REQUIRE(json_is_boolean(json_object_get(reply, "ok")));
    if (!json_read_flag(reply, "ok")) {
        const char *why = json_read_text(reply, "error");
        REQUIRE_OF(why, *why && fuzz_is_harmless(why));
    }
    /* Only a request that reports events may change anything. */
    REQUIRE(json_object_get(reply, "events") || json_equal(before, after));
    check_no_card_is_held_twice(&played->state);
    if (json_object_get(reply, "view"))
        check_view_reads_back(json_object_get(reply, "view"));
    if (json_object_get(reply, "move"))
        make_move(played, json_read_text(reply, "move"));
    json_decref(before);
    json_decref(reply);
    json_decref(after);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    match played = {0};
    chance_reset();
    for (size_t at = 0, end = 0; at < size; at = end + 1) {
        for (end = at; end < size && data[end] != '\n';)
            end++;
        ask(&played, (const char *)data + at, end - at);
    }
    match_free(&played);
    return 0;
}
