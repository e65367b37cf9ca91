/* Arranging: what the viewer's keys do, and what they are told. */
#include <string.h>

#include "rules/kitti/play.h"
#include "ui/kitti/parts.h"

static const reaction ignored = {.kind = REACTION_IGNORED};
static const reaction handled = {.kind = REACTION_HANDLED};

static const taas_rules *rules_of(const scene *self)
{
    return &self->view->open.rules;
}

static int row_of(const kitti_rows *rows, taas_card card)
{
    return kitti_rows_find(rows, card) / TAAS_KITTI_SET_SIZE;
}

static int first_loose_place(const kitti_rows *rows)
{
    return rows->laid * TAAS_KITTI_SET_SIZE;
}

kitti_rows kitti_own_rows(const scene *self)
{
    if (controls_of(self)->is_started)
        return controls_of(self)->rows;
    kitti_rows rows = kitti_rows_of(self->view, self->view->seat, scene_hand_order(self));
    /* This is mostly seen between the two moves of one arrangement, which should not fall apart. */
    if (rows.laid > 0)
        kitti_rows_gather_thriftily(&rows, rules_of(self));
    return rows;
}

void kitti_start_turn(scene *self)
{
    const kitti_rows rows = kitti_own_rows(self);
    *controls_of(self) = (kitti_controls){.is_started = true,
                                          .is_by_suit = !(scene_hand_order(self) & TAAS_BY_RANK),
                                          .rows = rows,
                                          .focus = rows.cards[first_loose_place(&rows)]};
}

/* The cursor keeps its place, and not its card. */
static void replace_rows(kitti_controls *state, const kitti_rows *rows)
{
    state->held = TAAS_NO_CARD;
    state->hinted = 0;
    state->is_broken_up = false;
    state->focus = rows->cards[kitti_rows_find(&state->rows, state->focus)];
    state->rows = *rows;
}

/* As a step that can be undone. Returns whether anything has moved. */
static bool rearrange(kitti_controls *state, const kitti_rows *rows)
{
    const bool moves = memcmp(rows->cards, state->rows.cards, sizeof rows->cards) != 0;
    if (moves && state->undo_count == KITTI_UNDOS)
        memmove(state->undos, state->undos + 1, (size_t)--state->undo_count * sizeof *state->undos);
    if (moves)
        state->undos[state->undo_count++] = state->rows;
    replace_rows(state, rows);
    return moves;
}

static void undo(kitti_controls *state)
{
    replace_rows(state, &state->undos[--state->undo_count]);
}

/* A hint is one set and then another, which together are one step to undo. */
void kitti_point_at(scene *self, taas_move move)
{
    kitti_controls *state = controls_of(self);
    if (!state->is_started || taas_refusal(self->view, move))
        return;
    const taas_cards earlier = (state->hinted & move.cards) ? 0 : state->hinted;
    const int row = state->rows.laid + taas_count(earlier) / TAAS_KITTI_SET_SIZE;
    kitti_rows rows = state->rows;
    kitti_rows_gather(&rows, rules_of(self), row, move.cards);
    for (int later = row + 1; later < TAAS_KITTI_SETS; later++)
        kitti_rows_tidy(&rows, rules_of(self), later);
    if (earlier && state->has_hint_moved)
        undo(state);
    state->has_hint_moved = rearrange(state, &rows);
    state->hinted = earlier | move.cards;
}

game_activity kitti_activity(const scene *self)
{
    return controls_of(self)->held == TAAS_NO_CARD ? ACTIVITY_NONE : ACTIVITY_SELECTING;
}

/* "a run, a pair of 9s and king high", or "two runs and king high", in the order of the shows. */
static void write_sets(const scene *self, const kitti_rows *rows, prose *text)
{
    static const char *const numbers[TAAS_KITTI_SETS] = {"", "two ", "three "};
    taas_cards sets[TAAS_KITTI_SETS];
    for (int row = 0; row < TAAS_KITTI_SETS; row++)
        sets[row] = kitti_rows_set(rows, row);
    kitti_sort_sets(rules_of(self), sets);
    for (int first = 0, show = 0; show < TAAS_KITTI_SETS; show++) {
        const bool is_last = show == TAAS_KITTI_SETS - 1;
        if (!is_last && strcmp(name_of(self, sets[show], KITTI_NAME_WHOLE).text,
                               name_of(self, sets[show + 1], KITTI_NAME_WHOLE).text) == 0)
            continue;
        const char *joint = is_last ? " and " : ", ";
        prose_add(
            text, INK_PLAIN, "%s%s%s", first ? joint : "", numbers[show - first],
            name_of(self, sets[show], show > first ? KITTI_NAME_PLURAL : KITTI_NAME_PHRASE).text);
        first = show + 1;
    }
}

const char *kitti_write_question(const scene *self, int seat, prose *text)
{
    (void)seat;
    prose_add(text, INK_PLAIN, "Lay ");
    write_sets(self, &controls_of(self)->rows, text);
    prose_add(text, INK_PLAIN, "?");
    return "Lay";
}

static const char *sets_to_make(const kitti_rows *rows)
{
    return rows->laid ? "two more" : "three";
}

void kitti_say_pile(const scene *self, taas_cards set, prose *text)
{
    kitti_write_set(self, set, text);
    prose_add(text, INK_PLAIN, ", %s", name_of(self, set, KITTI_NAME_PHRASE).text);
}

void kitti_say_turn(const scene *self, prose *text)
{
    kitti_rows rows = kitti_rows_of(self->view, self->view->seat, taas_kitti.card_order);
    kitti_rows_gather_thriftily(&rows, rules_of(self));
    prose_add(text, INK_PLAIN,
              "Make %s sets of three. The strongest first would be: ", sets_to_make(&rows));
    for (int row = rows.laid; row < TAAS_KITTI_SETS; row++) {
        kitti_say_pile(self, kitti_rows_set(&rows, row), text);
        prose_add(text, INK_PLAIN, row + 1 < TAAS_KITTI_SETS ? "; " : ".");
    }
}

static bool would_swap(const kitti_controls *state)
{
    return state->held != TAAS_NO_CARD &&
           row_of(&state->rows, state->held) != row_of(&state->rows, state->focus);
}

static void advise_holding(const scene *self, prose *prompt, key_line *offers)
{
    const kitti_controls *state = controls_of(self);
    prose_add(prompt, INK_STRONG, "Swap ");
    prose_add_cards(prompt, taas_only(state->held), 0);
    if (would_swap(state)) {
        kitti_rows rows = state->rows;
        kitti_rows_swap(&rows, state->held, state->focus);
        prose_add(prompt, INK_STRONG, "with ");
        prose_add_cards(prompt, taas_only(state->focus), 0);
        prose_add(prompt, INK_PLAIN, "for ");
        write_sets(self, &rows, prompt);
        prose_add(prompt, INK_PLAIN, ".");
    } else {
        prose_add(prompt, INK_PLAIN, "with which card? %s one in another set.",
                  self->screen->is_touch ? "Tap" : "Choose");
    }
    key_line_add_grid_cursor(offers);
    if (would_swap(state))
        key_line_add(offers, ACTION_CONFIRM, "swap");
    key_line_add(offers, ACTION_BACK, "put back");
}

static bool has_made_sets(const kitti_controls *state)
{
    return state->undo_count > 0 && !state->is_broken_up;
}

static void advise_arranging(const scene *self, prose *prompt, key_line *offers)
{
    const bool has_moved = controls_of(self)->undo_count > 0;
    if (controls_of(self)->is_broken_up)
        prose_add(prompt, INK_STRONG, "Undo brings your sets back. ");
    else if (has_moved)
        prose_add(prompt, INK_STRONG, "Lay your sets when ready. ");
    else
        prose_add(prompt, INK_STRONG, "Make %s sets. ", sets_to_make(&controls_of(self)->rows));
    prose_add(prompt, INK_PLAIN, "%s",
              self->screen->is_touch ? "Tap two cards to swap them."
                                     : "Pick up a card to swap it with another.");
    key_line_add_grid_cursor(offers);
    key_line_add(offers, ACTION_SELECT, "pick");
    offers->offers[offers->count - 1].stays = true;
    key_line_add(offers, ACTION_GROUP, "auto");
    key_line_add(offers, ACTION_CONFIRM, "lay");
    if (has_moved)
        key_line_add(offers, ACTION_UNDO, "undo");
    if (!self->screen->is_touch)
        key_line_add(offers, ACTION_SORT, has_made_sets(controls_of(self)) ? "start over" : "sort");
}

void kitti_advise(const scene *self, prose *prompt, key_line *offers)
{
    if (!self->may_move)
        scene_write_waiting(self, prompt);
    else if (controls_of(self)->held != TAAS_NO_CARD)
        advise_holding(self, prompt, offers);
    else
        advise_arranging(self, prompt, offers);
    if (!kitti_shows_ranking(self) && controls_of(self)->held == TAAS_NO_CARD)
        key_line_add(offers, ACTION_RULES, "ranks");
}

/* Left and right go through all the cards that can move; up and down go from set to set. */
static taas_card step(const kitti_controls *state, action direction)
{
    const int first = first_loose_place(&state->rows);
    const int count = TAAS_KITTI_HAND - first;
    if (direction == ACTION_FIRST || direction == ACTION_LAST)
        return state->rows.cards[direction == ACTION_FIRST ? first : TAAS_KITTI_HAND - 1];
    const int stride = direction == ACTION_UP || direction == ACTION_DOWN ? TAAS_KITTI_SET_SIZE : 1;
    const int by = direction == ACTION_LEFT || direction == ACTION_UP ? count - stride : stride;
    return state->rows
        .cards[first + (kitti_rows_find(&state->rows, state->focus) - first + by) % count];
}

/* Order within a set means nothing, so a second card of the same set is picked up instead. */
static void pick_up_or_swap(const scene *self)
{
    kitti_controls *state = controls_of(self);
    const taas_card held = state->held;
    kitti_rows rows = state->rows;
    if (would_swap(state)) {
        kitti_rows_swap(&rows, held, state->focus);
        kitti_rows_tidy(&rows, rules_of(self), row_of(&rows, held));
        kitti_rows_tidy(&rows, rules_of(self), row_of(&rows, state->focus));
        rearrange(state, &rows);
        state->focus = held;
    } else {
        state->held = state->held == state->focus ? TAAS_NO_CARD : state->focus;
    }
}

static reaction point(const scene *self, taas_card card)
{
    if (!taas_has(taas_view_hand(self->view), card))
        return (reaction){.kind = REACTION_REFUSED, .why = "That set is laid, and cannot change."};
    controls_of(self)->focus = card;
    pick_up_or_swap(self);
    return handled;
}

/* A drag starts afresh, and leaves nothing held wherever it ends. */
static reaction drag(const scene *self, ui_input input)
{
    kitti_controls *state = controls_of(self);
    if (input.key.drag == KEYS_GRASP)
        state->held = TAAS_NO_CARD;
    const reaction result =
        input.action == ACTION_POINT ? point(self, (taas_card)input.value) : handled;
    if (input.key.drag == KEYS_DROP)
        state->held = TAAS_NO_CARD;
    return result;
}

/* Only a sort that breaks sets up is a step to undo, so one undo is always enough. */
static void sort_another_way(const scene *self)
{
    kitti_controls *state = controls_of(self);
    state->is_by_suit = !state->is_by_suit;
    const kitti_rows rows = kitti_rows_of(self->view, self->view->seat,
                                          TAAS_HIGH_FIRST | (state->is_by_suit ? 0 : TAAS_BY_RANK));
    if (has_made_sets(state))
        rearrange(state, &rows);
    else
        replace_rows(state, &rows);
    state->is_broken_up = state->undo_count > 0;
}

static void gather_thriftily(const scene *self)
{
    kitti_rows rows = controls_of(self)->rows;
    kitti_rows_gather_thriftily(&rows, rules_of(self));
    rearrange(controls_of(self), &rows);
}

/* The strongest goes first, so that the cards stay in order between the two moves. */
static reaction lay(const scene *self)
{
    kitti_rows *rows = &controls_of(self)->rows;
    kitti_rows_put_in_order(rows, rules_of(self));
    controls_of(self)->hinted = 0;
    return (reaction){.kind = REACTION_MOVE_IF_SURE,
                      .move = kitti_set_move(kitti_rows_set(rows, rows->laid)),
                      .has_sequel = rows->laid == 0,
                      .sequel = kitti_set_move(kitti_rows_set(rows, 1))};
}

static reaction go_to_rank(const scene *self, ui_input input)
{
    const taas_cards hand = taas_view_hand(self->view);
    taas_card *focus = &controls_of(self)->focus;
    const spread cards = {
        .cards = hand, .choosable = hand, .order = scene_hand_order(self), .focus = *focus};
    /* Nobody is asked for anything in this game, so that key is only an ace. */
    input.action = input.action == ACTION_ASK ? ACTION_NONE : input.action;
    return game_screen_go_to_rank(&cards, input, focus);
}

reaction kitti_react(scene *self, ui_input input)
{
    kitti_controls *state = controls_of(self);
    const bool is_holding = state->held != TAAS_NO_CARD;
    if (!self->may_move)
        return ignored;
    if (input.key.drag)
        return drag(self, input);
    if (input.action == ACTION_POINT)
        return point(self, (taas_card)input.value);
    if (input.action == ACTION_CONFIRM && !is_holding)
        return lay(self);
    if (input.action == ACTION_CONFIRM || input.action == ACTION_SELECT)
        pick_up_or_swap(self);
    else if (is_holding && (input.action == ACTION_BACK || input.action == ACTION_UNDO))
        state->held = TAAS_NO_CARD;
    else if (input.action == ACTION_UNDO && state->undo_count > 0)
        undo(state);
    else if (input.action == ACTION_GROUP)
        gather_thriftily(self);
    else if (input.action == ACTION_SORT)
        sort_another_way(self);
    else if (action_is_motion(input.action))
        state->focus = step(state, input.action);
    else
        return go_to_rank(self, input);
    return handled;
}
