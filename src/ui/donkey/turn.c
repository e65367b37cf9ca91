/* The viewer's hand, and what their keys do. */
#include "rules/donkey/play.h"
#include "ui/donkey/parts.h"
#include "ui/donkey/round.h"

static const taas_move declare = {.verb = TAAS_DONKEY_DECLARE};
static const reaction ignored = {.kind = REACTION_IGNORED};
static const reaction handled = {.kind = REACTION_HANDLED};

static const taas_donkey_board *board_of(const scene *self)
{
    return &self->view->open.board.donkey;
}

static bool is_answering(const scene *self)
{
    return self->view->open.phase == TAAS_DONKEY_ANSWERING;
}

static taas_move ask_of(int seat)
{
    return (taas_move){.verb = TAAS_DONKEY_ASK, .target = (taas_seat)seat};
}

static taas_seats other_holders(const scene *self)
{
    return taas_seats_without(board_of(self)->holding, self->view->seat);
}

static taas_move ask_of_next(const scene *self)
{
    return ask_of(taas_seat_after(other_holders(self), self->view->seat));
}

int donkey_number_of(const scene *self, int seat)
{
    const int players = self->setup->players;
    for (int i = 1, number = 0; controls_of(self)->choosing_seat && i < players; i++) {
        const int other = (self->view->seat + i) % players;
        const bool can_be_asked = !taas_refusal(self->view, ask_of(other));
        number += can_be_asked;
        if (other == seat)
            return can_be_asked ? number : 0;
    }
    return 0;
}

static taas_seats askable(const scene *self)
{
    taas_seats seats = 0;
    for (int seat = 0; seat < self->setup->players; seat++)
        seats |= donkey_number_of(self, seat) ? taas_seat_bit(seat) : 0;
    return seats;
}

static taas_cards fresh_cards(const scene *self)
{
    const taas_view *view = self->view;
    taas_cards fresh = 0;
    for (int i = scene_since_turn(self, view->seat); i < view->history_size; i++) {
        const taas_event *event = &view->history[i];
        if (event->kind == TAAS_DONKEY_SWAPPED)
            fresh |= taas_only(TAAS_DONKEY_OPENING_CARD);
        if (event->kind != TAAS_DONKEY_DEALT)
            fresh |= event->cards;
    }
    return fresh;
}

static spread hand_of(const scene *self)
{
    const taas_cards hand = taas_view_hand(self->view);
    const bool choosing = self->may_move && !is_answering(self) &&
                          !controls_of(self)->choosing_seat && !controls_of(self)->recalling;
    return (spread){
        .cards = hand,
        .order = scene_hand_order(self),
        .group_suits = true,
        .choosable = choosing ? donkey_playable(board_of(self), hand) : 0,
        .fresh = fresh_cards(self),
        .raised = choosing ? controls_of(self)->raised & taas_only(controls_of(self)->focus) : 0,
        .focus = choosing ? controls_of(self)->focus : TAAS_NO_CARD,
    };
}

void donkey_start_turn(scene *self)
{
    const spread hand = hand_of(self);
    controls_of(self)->focus = spread_step(&hand, ACTION_FIRST);
}

void donkey_point_at(scene *self, taas_move move)
{
    if (move.cards)
        controls_of(self)->focus = taas_first(move.cards);
}

game_activity donkey_activity(const scene *self)
{
    if (controls_of(self)->recalling)
        return ACTIVITY_LOOKING_BACK;
    return controls_of(self)->choosing_seat ? ACTIVITY_CHOOSING : ACTIVITY_NONE;
}

void donkey_draw_hand(const scene *self)
{
    spread hand = hand_of(self);
    hand.cards &= ~(scene_cards_on_their_way(self, TAAS_DONKEY_DEALT) |
                    scene_cards_on_their_way(self, TAAS_DONKEY_PICKED_UP));
    scene_draw_hand(self, &hand);
}

/* Who would pick up if the viewer cut. */
static void advise_cut(const scene *self, const char *suit, prose *prompt)
{
    const char *term = donkey_term(self->view->open.rules);
    const int picker = donkey_picker(board_of(self));
    prose_add(prompt, INK_STRONG, "You have no %s: ", suit);
    if (!donkey_cuts_count(&self->view->open)) {
        prose_add(prompt, INK_PLAIN, "play any card. Nobody picks up in this round.");
        return;
    }
    prose_add(prompt, INK_PLAIN, term ? "any card is a %s" : "%s with any card",
              term ? term : "cut");
    if (picker == self->view->seat)
        prose_add(prompt, INK_PLAIN, ", and you pick up.");
    else
        prose_add(prompt, INK_PLAIN, ", and %s picks up.",
                  picker == TAAS_NO_SEAT ? "nobody" : self->names[picker]);
}

static void advise_play(const scene *self, prose *prompt)
{
    const taas_donkey_board *board = board_of(self);
    const taas_cards hand = taas_view_hand(self->view);
    const taas_seats later = taas_seats_without(board->waiting, self->view->seat);
    if (!board->table_size && board->opening && taas_has(hand, TAAS_DONKEY_OPENING_CARD)) {
        prose_add(prompt, INK_STRONG, "You hold the ace of spades, so you open with it.");
        return;
    }
    const char *suit = board->table_size ? taas_suit_name(donkey_led_suit(board)) : NULL;
    if (suit && !(hand & taas_all_of_suit(donkey_led_suit(board)))) {
        advise_cut(self, suit, prompt);
        return;
    }
    if (suit)
        prose_add(prompt, INK_STRONG, "Follow suit: play a %s. ", suit);
    else
        prose_add(prompt, INK_STRONG, "Your lead: play any card. ");
    if (later)
        prose_add(prompt, INK_PLAIN, "%s plays after you.",
                  self->names[taas_seat_after(later, self->view->seat)]);
    else
        prose_add(prompt, INK_PLAIN, "You play last, so nobody can cut.");
}

void donkey_say_turn(const scene *self, prose *text)
{
    if (!is_answering(self)) {
        advise_play(self, text);
        return;
    }
    prose_add(text, INK_STRONG, "%s asks for your hand. ", self->names[board_of(self)->asker]);
    prose_add(text, INK_PLAIN, "Give it, and you are safe.");
}

static void advise_waiting(const scene *self, prose *prompt)
{
    const taas_view *view = self->view;
    if (view->seat >= 0 && donkey_place_of(view, view->seat))
        prose_add(prompt, INK_GOOD, "You are safe. ");
    const bool is_under_way = self->moment && self->moment->seat == view->open.turn;
    if (view->open.turn != TAAS_NO_SEAT && view->open.turn != view->seat && !is_under_way)
        prose_add(prompt, INK_FAINT, "Waiting for %s to %s.", self->names[view->open.turn],
                  is_answering(self) ? "answer" : "play");
}

void donkey_advise(const scene *self, prose *prompt, key_line *offers)
{
    const taas_view *view = self->view;
    if (controls_of(self)->recalling) {
        prose_add(prompt, INK_PLAIN, "This is the last round.");
        key_line_add(offers, ACTION_BACK, "back to the game");
        return;
    }
    if (controls_of(self)->choosing_seat) {
        const bool takes = donkey_rule(&view->open, TAAS_DONKEY_ASKING) == TAAS_DONKEY_ASK_TAKES;
        const int cards = view->hand_sizes[controls_of(self)->seat];
        prose_add(prompt, INK_STRONG, "Ask %s for %d card%s? ",
                  self->names[controls_of(self)->seat], cards, cards == 1 ? "" : "s");
        prose_add(prompt, INK_PLAIN,
                  takes ? "They cannot refuse, and are safe." : "If they accept, they are safe.");
        key_line_add_cursor(offers);
        key_line_add(offers, ACTION_CONFIRM, "ask");
        key_line_add(offers, ACTION_BACK, "cancel");
        if (taas_has(taas_all_of_rank(TAAS_ACE), controls_of(self)->focus))
            key_line_add(offers, ACTION_ASK, "my ace instead");
        return;
    }
    if (!self->may_move) {
        advise_waiting(self, prompt);
    } else if (is_answering(self)) {
        donkey_say_turn(self, prompt);
        key_line_add(offers, ACTION_YES, "accept");
        key_line_add(offers, ACTION_NO, "decline");
    } else {
        donkey_say_turn(self, prompt);
        if (taas_count(hand_of(self).choosable) > 1)
            key_line_add_cursor(offers);
        key_line_add(offers, ACTION_CONFIRM, "play");
        if (other_holders(self) && !taas_refusal(view, ask_of_next(self)))
            key_line_add(offers, ACTION_ASK, "ask (%d)", board_of(self)->asks_left[view->seat]);
    }
    if (view->open.turn != TAAS_NO_SEAT && !taas_refusal(view, declare))
        key_line_add(offers, ACTION_DECLARE, self->screen->is_touch ? "give up" : "declare");
    if (donkey_latest_round(view, true).end)
        key_line_add(offers, ACTION_RECALL, "last round");
}

static reaction moving(taas_move move)
{
    return (reaction){.kind = REACTION_MOVE, .move = move};
}

/* A finger is wider than a card, so its first tap only raises one. */
static reaction point_at_card(const scene *self, taas_card card)
{
    const taas_move move = donkey_card_move(card);
    donkey_controls *state = controls_of(self);
    if (!self->screen->is_touch || state->raised == move.cards || taas_refusal(self->view, move))
        return moving(move);
    state->focus = card;
    state->raised = move.cards;
    return handled;
}

static reaction point_at_seat(const scene *self, taas_seats seats, int seat)
{
    if (seat < 0)
        return handled;
    if (!self->screen->is_touch || controls_of(self)->seat == seat || !taas_seats_have(seats, seat))
        return moving(ask_of(seat));
    controls_of(self)->seat = (taas_seat)seat;
    return handled;
}

static reaction choose_seat(scene *self, ui_input input)
{
    const taas_seats seats = askable(self);
    donkey_controls *state = controls_of(self);
    for (int seat = 0; input.action == ACTION_NONE && seat < self->setup->players; seat++)
        if (taas_seats_have(seats, seat) && input.key.code == '0' + donkey_number_of(self, seat))
            return moving(ask_of(seat));
    switch (input.action) {
    case ACTION_RIGHT:
    case ACTION_DOWN:
        state->seat = taas_seat_after(seats, state->seat);
        return handled;
    case ACTION_LEFT:
    case ACTION_UP:
        for (int i = 1; i < taas_count(seats); i++)
            state->seat = taas_seat_after(seats, state->seat);
        return handled;
    case ACTION_POINT:
        return point_at_seat(self, seats, input.value - DONKEY_POINT_AT_SEAT);
    case ACTION_CONFIRM:
        return moving(ask_of(state->seat));
    case ACTION_BACK:
    case ACTION_ASK:
        state->choosing_seat = false;
        return handled;
    default:
        return ignored;
    }
}

static reaction start_asking(scene *self)
{
    if (!other_holders(self))
        return moving(ask_of(self->view->seat));
    const taas_move ask = ask_of_next(self);
    if (taas_refusal(self->view, ask))
        return moving(ask);
    controls_of(self)->choosing_seat = true;
    controls_of(self)->seat = ask.target;
    return handled;
}

static reaction react_in_turn(scene *self, action wanted)
{
    if (is_answering(self)) {
        if (wanted == ACTION_YES || wanted == ACTION_CONFIRM)
            return moving((taas_move){.verb = TAAS_DONKEY_ACCEPT});
        return wanted == ACTION_NO ? moving((taas_move){.verb = TAAS_DONKEY_DECLINE}) : ignored;
    }
    if (wanted == ACTION_CONFIRM)
        return moving(donkey_card_move(controls_of(self)->focus));
    if (!action_is_motion(wanted))
        return ignored;
    const spread hand = hand_of(self);
    controls_of(self)->focus = spread_step(&hand, wanted);
    return handled;
}

/* At one keyboard, with no hand showing: for the person whose turn it is not, if there is one. */
static reaction declare_out_of_turn(const scene *self)
{
    const taas_seats people = setup_people(self->setup) & board_of(self)->holding;
    if (!people)
        return ignored;
    return (reaction){REACTION_MOVE_IF_SURE, declare,
                      .seat = taas_seat_after(people, self->view->open.turn)};
}

/* A card that is held but may not be played is asked for, so that the rules say why not. */
static reaction go_to_rank(scene *self, ui_input input)
{
    const spread hand = hand_of(self);
    const taas_cards named = spread_named_by(&hand, input.key.code);
    const reaction went = game_screen_go_to_rank(&hand, input, &controls_of(self)->focus);
    if (went.kind == REACTION_REFUSED && named)
        return moving(donkey_card_move(taas_first(named)));
    /* Where nobody can be asked, the key for that is only an ace. */
    const bool cannot_ask = input.action == ACTION_ASK && (named & hand.choosable) &&
                            (!other_holders(self) || taas_refusal(self->view, ask_of_next(self)));
    return cannot_ask ? handled : went;
}

reaction donkey_react(scene *self, ui_input input)
{
    if (controls_of(self)->recalling) {
        controls_of(self)->recalling = false;
        return input.action == ACTION_QUIT || input.action == ACTION_HELP ? ignored : handled;
    }
    if (controls_of(self)->choosing_seat)
        return choose_seat(self, input);
    if (input.action == ACTION_RECALL && donkey_latest_round(self->view, true).end) {
        controls_of(self)->recalling = true;
        return handled;
    }
    if (self->view->seat < 0)
        return input.action == ACTION_DECLARE ? declare_out_of_turn(self) : ignored;
    if (input.action == ACTION_DECLARE)
        return (reaction){.kind = REACTION_MOVE_IF_SURE, .move = declare};
    const reaction went = self->may_move && !is_answering(self) ? go_to_rank(self, input) : ignored;
    if (went.kind != REACTION_IGNORED)
        return went;
    if (input.action == ACTION_ASK)
        return start_asking(self);
    if (input.action == ACTION_POINT)
        return point_at_card(self, (taas_card)input.value);
    return self->may_move ? react_in_turn(self, input.action) : ignored;
}
