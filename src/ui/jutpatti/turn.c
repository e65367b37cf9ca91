/* The viewer's hand, and what their keys do. */
#include "ui/jutpatti/parts.h"
#include "ui/jutpatti/rack.h"
#include "ui/scene/piles.h"
#include "ui/widgets/box.h"

static const taas_move call = {.verb = TAAS_JUTPATTI_CALL};
static const reaction ignored = {.kind = REACTION_IGNORED};
static const reaction handled = {.kind = REACTION_HANDLED};

static taas_cards floor_of(const scene *self)
{
    return self->view->open.board.jutpatti.floor;
}

/* The viewer's latest pick, until they throw. */
static taas_cards picked_card(const scene *self)
{
    const int last_move = scene_since_turn(self, self->view->seat) - 1;
    if (last_move < 0)
        return 0;
    const taas_event *event = &self->view->history[last_move];
    return event->kind == TAAS_JUTPATTI_DREW || event->kind == TAAS_JUTPATTI_TOOK ? event->cards
                                                                                  : 0;
}

/* The floor if it helps, or else the stock. Then the call, the new card if it is odd, or the last
 * odd card: so Enter alone never spoils a hand. */
void jutpatti_start_turn(scene *self)
{
    const taas_cards hand = taas_view_hand(self->view);
    const taas_cards picked = picked_card(self);
    const pairing sorted = sorted_hand(self, hand);
    taas_card *focus = &controls_of(self)->focus;
    controls_of(self)->is_tapped = false;
    if (is_picking(self)) {
        const bool helps = pairs_to_go(self, hand | floor_of(self)) < pairs_to_go(self, hand);
        *focus = helps ? taas_first(floor_of(self)) : PILES_STOCK;
    } else if (!sorted.odd) {
        *focus = TAAS_NO_CARD;
    } else {
        const taas_cards alike = picked ? taas_all_of_rank(taas_rank(taas_first(picked))) : 0;
        *focus =
            (sorted.odd & alike) ? taas_first(sorted.odd & alike) : sorted.cards[sorted.count - 1];
    }
}

void jutpatti_point_at(scene *self, taas_move move)
{
    *controls_of(self) =
        (jutpatti_controls){.focus = move.cards ? taas_first(move.cards) : TAAS_NO_CARD};
}

game_activity jutpatti_activity(const scene *self)
{
    return controls_of(self)->is_tapped ? ACTIVITY_SELECTING : ACTIVITY_NONE;
}

void jutpatti_draw_hand(const scene *self)
{
    const jutpatti_controls *state = controls_of(self);
    const rect area = self->layout.hand;
    const taas_cards hand = taas_view_hand(self->view);
    const taas_cards travelling = scene_cards_on_their_way(self, TAAS_JUTPATTI_DEALT) |
                                  scene_cards_on_their_way(self, TAAS_JUTPATTI_DREW) |
                                  scene_cards_on_their_way(self, TAAS_JUTPATTI_TOOK);
    const bool has_cursor = is_throwing(self) && state->focus != TAAS_NO_CARD;
    const rack held = {
        .hand = sorted_hand(self, hand & ~travelling),
        .shown = TAAS_DECK_SIZE,
        .most = (taas_count(hand) + 1) / 2 * 2,
        .fresh = picked_card(self),
        .raised = has_cursor && state->is_tapped ? taas_only(state->focus) : 0,
        .focus = has_cursor ? state->focus : TAAS_NO_CARD,
        .takes_clicks = true,
    };
    rack_draw(self->screen, &held, self->layout.card,
              box_inset(area, area.width > UI_MIN_WIDTH, 0));
    if (self->screen->is_touch && self->may_move)
        self->screen->controls.drags = self->layout.middle;
}

/* A throw that costs a wild card or the deal is asked about first. */
static reaction move_at_cursor(const scene *self)
{
    const taas_card focus = controls_of(self)->focus;
    const taas_cards card = focus == TAAS_NO_CARD ? 0 : taas_only(focus);
    if (is_picking(self))
        return (reaction){.kind = REACTION_MOVE, .move = jutpatti_pick_move(card)};
    if (!card)
        return (reaction){.kind = REACTION_MOVE, .move = call};
    const bool is_rash = may_call(self) || (card & wilds_of(self));
    return (reaction){.kind = is_rash ? REACTION_MOVE_IF_SURE : REACTION_MOVE,
                      .move = jutpatti_throw_move(focus)};
}

static bool is_in_hand(const scene *self, taas_card place)
{
    return place != PILES_STOCK && taas_has(taas_view_hand(self->view), place);
}

/* A first tap moves the cursor, and a second makes the move. A card that has been tapped can also
 * be thrown by a tap on the floor. */
static reaction tap(scene *self, taas_card place)
{
    jutpatti_controls *state = controls_of(self);
    if (!self->may_move)
        return (reaction){.kind = REACTION_REFUSED, .why = "It is not your turn."};
    if (is_picking(self) && is_in_hand(self, place))
        return (reaction){.kind = REACTION_MOVE, .move = jutpatti_throw_move(place)};
    if (is_throwing(self) && !is_in_hand(self, place))
        return state->is_tapped ? move_at_cursor(self)
                                : (reaction){.kind = REACTION_MOVE, .move = jutpatti_pick_move(0)};
    if (state->is_tapped && state->focus == place)
        return move_at_cursor(self);
    *state = (jutpatti_controls){.focus = place, .is_tapped = true};
    return handled;
}

/* What is dragged is chosen. A pile is picked from if it is dropped on the hand, and a card is
 * thrown if it is dropped on a pile. */
static reaction drag(const scene *self, ui_input input)
{
    jutpatti_controls *state = controls_of(self);
    const taas_card place = (taas_card)input.value;
    const bool is_hit = input.action == ACTION_POINT;
    const bool is_card = is_hit && is_in_hand(self, place);
    const bool is_pile = is_hit && !is_card;
    if (input.key.drag == KEYS_GRASP) {
        state->is_tapped = is_picking(self) ? is_pile : is_card;
        if (state->is_tapped)
            state->focus = place;
        return handled;
    }
    const bool has_arrived =
        is_picking(self) ? rect_has(self->layout.hand, input.key.x, input.key.y) : is_pile;
    const bool moves = state->is_tapped && has_arrived;
    state->is_tapped = false;
    return moves ? move_at_cursor(self) : handled;
}

/* The call, where there is one, stands after the last card. Up and down go by groups. */
static taas_card step_in_hand(const scene *self, action direction)
{
    const pairing hand = sorted_hand(self, taas_view_hand(self->view));
    const int places = hand.count + may_call(self);
    const int step = direction == ACTION_RIGHT || direction == ACTION_DOWN ? 1 : places - 1;
    const bool by_group = direction == ACTION_UP || direction == ACTION_DOWN;
    int at = pairing_index_of(&hand, controls_of(self)->focus);
    at = at < 0 ? hand.count : at;
    do
        at = (at + step) % places;
    while (by_group && at < hand.count && !pairing_starts_group(&hand, at));
    if (direction == ACTION_FIRST || direction == ACTION_LAST)
        at = direction == ACTION_FIRST ? 0 : places - 1;
    return at < hand.count ? hand.cards[at] : TAAS_NO_CARD;
}

static taas_card step_among_piles(const scene *self, action direction)
{
    const bool is_at_stock = controls_of(self)->focus == PILES_STOCK;
    const bool to_floor = direction == ACTION_LAST || (direction != ACTION_FIRST && is_at_stock);
    return to_floor && floor_of(self) ? taas_first(floor_of(self)) : PILES_STOCK;
}

static reaction go_to_rank(scene *self, ui_input input)
{
    const taas_cards cards = is_picking(self) ? floor_of(self) : taas_view_hand(self->view);
    const spread among = {cards, .choosable = cards, .order = scene_hand_order(self),
                          .focus = controls_of(self)->focus};
    /* Nobody is asked for anything in this game, so that key is only an ace. */
    input.action = input.action == ACTION_ASK ? ACTION_NONE : input.action;
    return game_screen_go_to_rank(&among, input, &controls_of(self)->focus);
}

reaction jutpatti_react(scene *self, ui_input input)
{
    jutpatti_controls *state = controls_of(self);
    if (self->view->seat < 0)
        return ignored;
    if (input.action == ACTION_CALL)
        return (reaction){.kind = REACTION_MOVE, .move = call};
    if (input.key.drag)
        return self->may_move ? drag(self, input) : ignored;
    if (input.action == ACTION_POINT)
        return tap(self, (taas_card)input.value);
    if (!self->may_move)
        return ignored;
    if (input.action == ACTION_CONFIRM && must_choose_first(self))
        return tap(self, state->focus);
    if (input.action == ACTION_CONFIRM)
        return move_at_cursor(self);
    state->is_tapped = false;
    if (input.action == ACTION_BACK)
        jutpatti_start_turn(self);
    else if (action_is_motion(input.action))
        state->focus = (is_picking(self) ? step_among_piles : step_in_hand)(self, input.action);
    else
        return go_to_rank(self, input);
    return handled;
}
