/* The viewer's hand, and what their keys do. */
#include "rules/dhumbal/play.h"
#include "ui/dhumbal/parts.h"

static const taas_move call = {.verb = TAAS_DHUMBAL_CALL};
static const reaction ignored = {.kind = REACTION_IGNORED};
static const reaction handled = {.kind = REACTION_HANDLED};

bool dhumbal_is_picking(const scene *self)
{
    return self->may_move && self->view->open.phase == TAAS_DHUMBAL_PICKING;
}

static bool is_throwing(const scene *self)
{
    return self->may_move && self->view->open.phase == TAAS_DHUMBAL_THROWING;
}

spread dhumbal_floor_spread(const scene *self)
{
    const taas_public *open = &self->view->open;
    const bool picking = dhumbal_is_picking(self);
    return (spread){
        .cards = open->board.dhumbal.floor,
        .order = open->game->card_order,
        .choosable = picking ? dhumbal_pickable(open, open->turn, open->board.dhumbal.thrown) : 0,
        .focus = picking ? controls_of(self)->focus : TAAS_NO_CARD,
    };
}

static spread hand_of(const scene *self)
{
    const taas_cards hand = taas_view_hand(self->view);
    const int last_move = scene_since_turn(self, self->view->seat) - 1;
    return (spread){
        .cards = hand,
        .order = scene_hand_order(self),
        .choosable = is_throwing(self) ? hand : 0,
        .hinted = controls_of(self)->hinted,
        .raised = controls_of(self)->selected,
        .fresh = last_move >= 0 && self->view->open.status == TAAS_PLAYING
                     ? self->view->history[last_move].cards
                     : 0,
        .focus = is_throwing(self) ? controls_of(self)->focus : TAAS_NO_CARD,
    };
}

void dhumbal_start_turn(scene *self)
{
    spread hand = hand_of(self);
    hand.order = self->view->open.game->card_order;
    controls_of(self)->focus = spread_step(&hand, ACTION_LAST);
}

void dhumbal_point_at(scene *self, taas_move move)
{
    if (move.verb == TAAS_DHUMBAL_CALL)
        return;
    controls_of(self)->hinted = move.cards;
    controls_of(self)->focus = move.cards ? taas_first(move.cards) : TAAS_NO_CARD;
}

game_activity dhumbal_activity(const scene *self)
{
    return controls_of(self)->selected ? ACTIVITY_SELECTING : ACTIVITY_NONE;
}

void dhumbal_say_turn(const scene *self, prose *text)
{
    prose_add(text, INK_PLAIN, "Your total is %d. ",
              dhumbal_hand_total(&self->view->open, taas_view_hand(self->view)));
    if (is_throwing(self))
        prose_add(text, INK_PLAIN, "Throw a card, a set or a run%s.",
                  taas_refusal(self->view, call) ? "" : ", or call");
    else
        prose_add(text, INK_PLAIN, "Draw from the stock%s.",
                  dhumbal_floor_spread(self).choosable ? ", or take a card from the floor" : "");
}

void dhumbal_draw_hand(const scene *self)
{
    spread hand = hand_of(self);
    hand.cards &= ~scene_cards_on_their_way(self, TAAS_DHUMBAL_DEALT);
    scene_draw_hand(self, &hand);
}

/* The card under the cursor if it is in a set or run; else the highest that is, if any. */
static taas_cards card_to_group(const scene *self)
{
    const taas_cards focus = taas_only(controls_of(self)->focus);
    taas_move legal[TAAS_MAX_MOVES];
    taas_card sorted[TAAS_DECK_SIZE];
    taas_cards grouped = 0;
    for (int i = taas_legal(self->view, legal) - 1; i >= 0; i--)
        grouped |= taas_count(legal[i].cards) > 1 ? legal[i].cards : 0;
    const int count = taas_cards_sort(grouped, self->view->open.game->card_order, sorted);
    return !count || (grouped & focus) ? focus : taas_only(sorted[count - 1]);
}

/* A card is in one whole set and one whole run at most. This gives the one that is worth
 * more, then the other when `after` is that, and then neither. */
static taas_cards next_group(const scene *self, taas_cards focus, taas_cards after)
{
    taas_move legal[TAAS_MAX_MOVES];
    taas_cards set = 0;
    taas_cards run = 0;
    for (int i = taas_legal(self->view, legal) - 1; i >= 0; i--) {
        const taas_cards cards = legal[i].cards;
        taas_cards *best = dhumbal_is_set(cards) ? &set : &run;
        if ((cards & focus) && cards != focus && taas_count(cards) > taas_count(*best))
            *best = cards;
    }
    const taas_public *open = &self->view->open;
    const bool set_is_first = dhumbal_hand_total(open, set) >= dhumbal_hand_total(open, run);
    const taas_cards first = set_is_first ? set : run;
    const taas_cards second = set_is_first ? run : set;
    if (after && (after == first || after == second))
        return after == first ? second : 0;
    return first;
}

static taas_cards cards_to_throw(const scene *self)
{
    const dhumbal_controls *state = controls_of(self);
    if (state->selected)
        return state->selected;
    return state->hinted ? state->hinted : taas_only(state->focus);
}

static void preview_throw(const scene *self, prose *prompt)
{
    static const char *const sets[] = {[2] = "a pair of", "three", "four"};
    const taas_cards hand = taas_view_hand(self->view);
    const taas_cards cards = cards_to_throw(self);
    const char *refusal = taas_refusal(self->view, dhumbal_throw_move(cards));
    if (refusal) {
        prose_add(prompt, INK_ACCENT, "%s", refusal);
        return;
    }
    prose_add(prompt, INK_STRONG, "Throw ");
    if (dhumbal_is_set(cards)) {
        prose_add(prompt, INK_STRONG, "%s %ss ", sets[taas_count(cards)],
                  taas_rank_name(taas_rank(taas_first(cards))));
    } else {
        prose_add(prompt, INK_STRONG, "%s", dhumbal_is_run(cards) ? "the run " : "");
        prose_add_cards(prompt, cards, self->view->open.game->card_order);
    }
    prose_add(prompt, INK_PLAIN, "(%d → %d), then pick a card.",
              dhumbal_hand_total(&self->view->open, hand),
              dhumbal_hand_total(&self->view->open, hand & ~cards));
    if (!taas_refusal(self->view, call))
        prose_add(prompt, INK_ACCENT, " Or call Dhumbal!");
}

static void preview_pick(const scene *self, prose *prompt)
{
    const taas_card card = controls_of(self)->focus;
    const int total = dhumbal_hand_total(&self->view->open, taas_view_hand(self->view));
    if (card != TAAS_NO_CARD) {
        prose_add(prompt, INK_PLAIN, "Take ");
        prose_add_cards(prompt, taas_only(card), 0);
        prose_add(prompt, INK_PLAIN, "from the floor (%d → %d).", total,
                  total + dhumbal_card_value(&self->view->open, card));
        return;
    }
    prose_add(prompt, INK_PLAIN, "Draw from the stock%s",
              dhumbal_floor_spread(self).choosable ? ", or choose a card from the floor."
                                                   : ". The floor opens after a set or run.");
}

void dhumbal_advise(const scene *self, prose *prompt, key_line *offers)
{
    if (is_throwing(self)) {
        preview_throw(self, prompt);
        if (!taas_refusal(self->view, call))
            key_line_add(offers, ACTION_CALL, "call");
        key_line_add_cursor(offers);
        key_line_add(offers, ACTION_CONFIRM, "throw");
        const taas_cards group = next_group(self, card_to_group(self), controls_of(self)->selected);
        if (group)
            key_line_add(offers, ACTION_GROUP, dhumbal_is_set(group) ? "set" : "run");
        key_line_add(offers, ACTION_THROW_AND_DRAW, "throw+draw");
        key_line_add(offers, ACTION_SELECT, "select");
        if (!self->screen->is_touch)
            key_line_add(offers, ACTION_SORT, "sort");
    } else if (dhumbal_is_picking(self)) {
        preview_pick(self, prompt);
        if (controls_of(self)->is_tapped)
            prose_add(prompt, INK_FAINT, " Tap again.");
        if (dhumbal_floor_spread(self).choosable)
            key_line_add_cursor(offers);
        key_line_add(offers, ACTION_CONFIRM, "pick");
    } else {
        game_screen_advise_waiting(self, prompt, offers);
    }
}

static reaction react_throwing(scene *self, ui_input input)
{
    dhumbal_controls *state = controls_of(self);
    const spread hand = hand_of(self);
    const bool at_hand =
        input.action == ACTION_POINT && taas_has(hand.cards, (taas_card)input.value);
    if (at_hand)
        state->focus = (taas_card)input.value;

    /* A click on a pile throws what is selected, so that a turn can be made by mouse alone. */
    if (input.action == ACTION_CONFIRM ||
        (input.action == ACTION_POINT && !at_hand && state->selected))
        return (reaction){.kind = REACTION_MOVE, .move = dhumbal_throw_move(cards_to_throw(self))};
    if (input.action == ACTION_POINT && !at_hand)
        return (reaction){.kind = REACTION_MOVE, .move = dhumbal_pick_move((taas_card)input.value)};
    if (input.action == ACTION_GROUP)
        state->focus = taas_first(card_to_group(self));
    const taas_cards focus = taas_only(state->focus);
    const taas_cards group = next_group(self, focus, 0);
    if (input.action == ACTION_GROUP && !group)
        return (reaction){.kind = REACTION_REFUSED, .why = "You hold no set or run."};
    /* A second tap takes in the card's set or run, and a last one lets go of it. */
    const bool is_whole =
        state->selected == group || state->selected == next_group(self, focus, group);
    if (input.action == ACTION_GROUP ||
        (at_hand && state->selected && (state->selected == focus || is_whole)))
        state->selected = next_group(self, focus, state->selected);
    else if (at_hand || input.action == ACTION_SELECT)
        state->selected ^= taas_only(state->focus);
    else if (input.action == ACTION_UP)
        state->selected |= taas_only(state->focus);
    else if (input.action == ACTION_DOWN)
        state->selected &= ~taas_only(state->focus);
    else if (input.action == ACTION_BACK)
        state->selected = 0;
    else if (action_is_motion(input.action))
        state->focus = spread_step(&hand, input.action);
    else
        return ignored;
    return handled;
}

/* The stock stands before the floor's first card, and after its last. */
static taas_card step_among_piles(const scene *self, action direction)
{
    const spread floor = dhumbal_floor_spread(self);
    if (direction == ACTION_FIRST || direction == ACTION_LAST)
        return direction == ACTION_FIRST ? TAAS_NO_CARD : spread_step(&floor, ACTION_LAST);
    const bool forward = direction == ACTION_RIGHT || direction == ACTION_DOWN;
    if (floor.focus == TAAS_NO_CARD)
        return spread_step(&floor, forward ? ACTION_FIRST : ACTION_LAST);
    if (floor.focus == spread_step(&floor, forward ? ACTION_LAST : ACTION_FIRST))
        return TAAS_NO_CARD;
    return spread_step(&floor, forward ? ACTION_RIGHT : ACTION_LEFT);
}

/* A finger can slip, so its first tap only moves the cursor. */
static reaction point_at_pile(const scene *self, taas_card place)
{
    dhumbal_controls *state = controls_of(self);
    const taas_move pick = dhumbal_pick_move(place);
    if (!self->screen->is_touch || !self->may_move || taas_refusal(self->view, pick) ||
        (state->is_tapped && state->focus == place))
        return (reaction){.kind = REACTION_MOVE, .move = pick};
    state->focus = place;
    state->is_tapped = true;
    return handled;
}

static reaction throw_and_draw(const scene *self)
{
    const taas_move draw = dhumbal_pick_move(TAAS_NO_CARD);
    if (dhumbal_is_picking(self))
        return (reaction){.kind = REACTION_MOVE, .move = draw};
    return (reaction){.kind = REACTION_MOVE,
                      .move = dhumbal_throw_move(cards_to_throw(self)),
                      .has_sequel = true,
                      .sequel = draw};
}

reaction dhumbal_react(scene *self, ui_input input)
{
    if (input.action == ACTION_CALL && self->view->seat >= 0)
        return (reaction){.kind = REACTION_MOVE_IF_SURE, .move = call};
    if (input.action != ACTION_CONFIRM && input.action != ACTION_THROW_AND_DRAW &&
        input.action != ACTION_HINT)
        controls_of(self)->hinted = 0;
    if (input.action == ACTION_THROW_AND_DRAW && self->may_move)
        return throw_and_draw(self);
    if (self->may_move) {
        const spread cards = is_throwing(self) ? hand_of(self) : dhumbal_floor_spread(self);
        /* Nobody is asked for anything in this game, so that key is only an ace. */
        input.action = input.action == ACTION_ASK ? ACTION_NONE : input.action;
        const reaction went = game_screen_go_to_rank(&cards, input, &controls_of(self)->focus);
        if (went.kind != REACTION_IGNORED)
            return went;
    }
    if (is_throwing(self))
        return react_throwing(self, input);
    if (input.action == ACTION_POINT)
        return point_at_pile(self, (taas_card)input.value);
    if (!dhumbal_is_picking(self))
        return ignored;
    if (input.action == ACTION_CONFIRM)
        return (reaction){.kind = REACTION_MOVE,
                          .move = dhumbal_pick_move(controls_of(self)->focus)};
    if (!action_is_motion(input.action))
        return ignored;
    controls_of(self)->focus = step_among_piles(self, input.action);
    return handled;
}
