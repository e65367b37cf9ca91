#include "support/invariants.h"

#include "table/json.h"
#include "table/json_read.h"

enum { MOST_STEPS = 200000 };

static void check_all_cards_kept(const taas_state *state)
{
    taas_cards all = seen_face_up(&state->open);
    assert_int_equal(all & state->face_down, 0);
    all |= state->face_down;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        assert_int_equal(all & state->hands[seat], 0);
        all |= state->hands[seat];
        for (int i = 0; i < TAAS_MAX_PILES; i++) {
            assert_int_equal(all & state->piles[seat][i], 0);
            all |= state->piles[seat][i];
        }
    }
    assert_int_equal(all, TAAS_DECK);
}

static void check_events_tell_no_secret(const invariants *self, const match *played)
{
    for (int seat = TAAS_NO_SEAT; seat < played->state.open.players; seat++) {
        taas_cards told = 0;
        for (int i = 0; i < played->latest_events; i++)
            told |= taas_event_seen_by(match_latest(played)[i], seat).cards;
        assert_int_equal(told & ~self->seen.by[seat < 0 ? SEEN_BY_SPECTATOR : seat], 0);
    }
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
    assert_true(count > 0 || !taas_is_to_move(&state->open, seat));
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
static void check_view_ignores_hidden_cards(invariants *self, const match *played,
                                            const taas_view *view)
{
    taas_card hidden[TAAS_DECK_SIZE];
    taas_card label[64];
    const taas_cards unseen = TAAS_DECK & ~self->seen.by[view->seat];
    taas_rng_shuffle(&self->rng, hidden, taas_cards_sort(unseen, 0, hidden));
    for (int card = 0, next = 0; card < 64; card++)
        label[card] = taas_has(unseen, (taas_card)card) ? hidden[next++] : (taas_card)card;

    static taas_event history[TAAS_MAX_HISTORY];
    taas_state twin = played->state;
    twin.face_down = relabelled(twin.face_down, label);
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        twin.hands[seat] = relabelled(twin.hands[seat], label);
        for (int i = 0; i < TAAS_MAX_PILES; i++)
            twin.piles[seat][i] = relabelled(twin.piles[seat][i], label);
    }
    for (int i = 0; i < played->history_size; i++) {
        history[i] = played->history[i];
        history[i].cards = relabelled(history[i].cards, label);
    }
    taas_view other;
    taas_view_of(&twin, history, played->history_size, view->seat, &other);
    assert_memory_equal(other.hands, view->hands, sizeof other.hands);
    assert_memory_equal(other.piles, view->piles, sizeof other.piles);
    json_t *before = json_of_view(view);
    json_t *after = json_of_view(&other);
    assert_true(json_equal(before, after));

    /* What a hosted screen makes of that JSON is the view again. */
    memset(&other, 0, sizeof other);
    assert_true(json_read_view(before, before, 0, &other));
    assert_memory_equal(other.hands, view->hands, sizeof other.hands);
    assert_memory_equal(other.piles, view->piles, sizeof other.piles);
    json_decref(after);
    after = json_of_view(&other);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
}

void invariants_check_step(invariants *self, const match *played)
{
    const taas_public *open = &played->state.open;
    seen_note(&self->seen, played);
    assert_true(played->step_count < MOST_STEPS);
    assert_true(played->history_size <= TAAS_MAX_HISTORY);
    assert_true(played->latest_events > 0 && played->latest_events <= TAAS_MAX_EVENTS);
    assert_int_equal(open->status == TAAS_PLAYING, open->turn != TAAS_NO_SEAT);
    assert_int_equal(open->status == TAAS_MATCH_OVER, open->winners != 0);
    const taas_seats to_move = taas_to_move(open);
    assert_int_equal(open->turn, to_move ? taas_seat_after(to_move, TAAS_NO_SEAT) : TAAS_NO_SEAT);
    assert_int_equal(to_move & ~open->seated, 0);
    assert_int_equal((open->seated | open->winners) >> open->players, 0);
    check_all_cards_kept(&played->state);
    check_events_tell_no_secret(self, played);
}

void invariants_check_views(invariants *self, const match *played)
{
    const int players = played->state.open.players;
    taas_view view;
    for (int seat = 0; seat < players; seat++) {
        match_view(played, seat, &view);
        check_only_listed_moves_work(&played->state, &view);
    }
    match_view(played, taas_rng_below(&self->rng, players), &view);
    check_view_ignores_hidden_cards(self, played, &view);
}
