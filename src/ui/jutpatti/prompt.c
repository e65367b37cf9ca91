/* What the viewer is told on their turn. */
#include "ui/jutpatti/parts.h"
#include "ui/scene/piles.h"

/* What a card would do for the viewer's hand. */
static void write_worth(const scene *self, taas_cards card, prose *text)
{
    const taas_cards hand = taas_view_hand(self->view);
    const int to_go = pairs_to_go(self, hand | card);
    if (to_go == 0)
        prose_add(text, INK_ACCENT, "it wins!");
    else if (card & wilds_of(self))
        prose_add(text, INK_ACCENT, "it is wild!");
    else if (to_go < pairs_to_go(self, hand))
        prose_add(text, INK_GOOD, "it makes a pair.");
    else
        prose_add(text, INK_PLAIN, "it makes no pair.");
}

/* With one pair to go: " Any 4, 9 or wild card wins." */
static void write_outs(const scene *self, prose *text)
{
    const taas_cards hand = taas_view_hand(self->view);
    const pairing sorted = sorted_hand(self, hand);
    const int odd = taas_count(sorted.odd);
    if (pairs_to_go(self, hand) > 1)
        return;
    prose_add(text, INK_ACCENT, " Any ");
    if (odd > taas_count(sorted.wild)) {
        for (int i = sorted.count - odd; i < sorted.count; i++)
            prose_add(text, INK_ACCENT, "%s%s", taas_rank_name(taas_rank(sorted.cards[i])),
                      i + 1 < sorted.count ? ", " : " or wild ");
    }
    prose_add(text, INK_ACCENT, "card wins.");
}

static void preview_pick(const scene *self, prose *prompt)
{
    const taas_cards floor = self->view->open.board.jutpatti.floor;
    if (controls_of(self)->focus != PILES_STOCK) {
        prose_add(prompt, INK_STRONG, "Take ");
        prose_add_cards(prompt, floor, 0);
        prose_add(prompt, INK_PLAIN, "from the floor: ");
        write_worth(self, floor, prompt);
        return;
    }
    prose_add(prompt, INK_STRONG, "Draw from %s stock",
              self->view->face_down_size ? "the" : "a new");
    if (floor && !controls_of(self)->is_tapped) {
        prose_add(prompt, INK_PLAIN, ", or take ");
        prose_add_cards(prompt, floor, 0);
    }
    prose_add(prompt, INK_PLAIN, ".");
    write_outs(self, prompt);
}

static void preview_throw(const scene *self, prose *prompt)
{
    const taas_cards hand = taas_view_hand(self->view);
    const taas_cards card = taas_only(controls_of(self)->focus);
    const int to_go = pairs_to_go(self, hand);
    prose_add(prompt, INK_STRONG, must_choose_first(self) ? "Choose " : "Throw ");
    prose_add_cards(prompt, card, 0);
    if (to_go == 0)
        prose_add(prompt, INK_BAD, "and give up a winning hand.");
    else if (card & wilds_of(self))
        prose_add(prompt, INK_BAD, "and give a wild card away.");
    else if (pairs_to_go(self, hand & ~card) > to_go)
        prose_add(prompt, INK_BAD, "and break up a pair.");
    else if (controls_of(self)->is_tapped)
        prose_add(prompt, INK_PLAIN, "away.");
    else
        prose_add(prompt, INK_PLAIN, "or another odd card%s.",
                  must_choose_first(self) ? " to throw" : "");
}

void jutpatti_advise(const scene *self, prose *prompt, key_line *offers)
{
    const jutpatti_controls *state = controls_of(self);
    if (is_picking(self)) {
        preview_pick(self, prompt);
        if (self->view->open.board.jutpatti.floor)
            key_line_add_cursor(offers);
        key_line_add(offers, ACTION_CONFIRM, state->focus == PILES_STOCK ? "draw" : "take");
    } else if (!is_throwing(self)) {
        game_screen_advise_waiting(self, prompt, offers);
    } else if (state->focus == TAAS_NO_CARD) {
        prose_add(prompt, INK_ACCENT, "Nothing but pairs! Call, and win.");
        key_line_add(offers, ACTION_CONFIRM, "call");
    } else {
        preview_throw(self, prompt);
        if (may_call(self))
            key_line_add(offers, ACTION_CALL, "call");
        key_line_add_cursor(offers);
        key_line_add(offers, ACTION_CONFIRM, must_choose_first(self) ? "choose" : "throw");
    }
    if (self->may_move && state->is_tapped)
        prose_add(prompt, INK_FAINT, " %s again.", self->screen->is_touch ? "Tap" : "Click");
}

const char *jutpatti_write_question(const scene *self, int seat, prose *text)
{
    const bool is_winning = pairs_to_go(self, self->view->hands[seat]) == 0;
    prose_add(text, INK_PLAIN, "%s\nReally throw ",
              is_winning ? "You could call, and win." : "A wild card pairs with anything.");
    prose_add_cards(text, taas_only(controls_of(self)->focus), 0);
    prose_add(text, INK_PLAIN, "away?");
    return "Throw";
}

static void say_group(const char *title, taas_cards cards, prose *text)
{
    if (!cards)
        return;
    prose_add(text, INK_PLAIN, "%s: ", title);
    prose_add_cards(text, cards, taas_jutpatti.card_order);
    prose_add(text, INK_PLAIN, ". ");
}

void jutpatti_say_turn(const scene *self, prose *text)
{
    const taas_cards hand = taas_view_hand(self->view);
    const taas_cards floor = self->view->open.board.jutpatti.floor;
    const pairing sorted = sorted_hand(self, hand);
    if (sorted.paired == sorted.count) {
        prose_add(text, INK_PLAIN, "You hold nothing but pairs. Type call to win.");
        return;
    }
    say_group("Wild", sorted.wild, text);
    say_group("Odd", sorted.odd, text);
    jutpatti_write_distance(self, hand, false, text);
    prose_add(text, INK_PLAIN, is_throwing(self) ? ".\nThrow a card." : ".\nDraw from the stock");
    if (is_throwing(self))
        return;
    if (floor) {
        prose_add(text, INK_PLAIN, ", or take ");
        prose_add_cards(text, floor, 0);
        prose_add(text, INK_PLAIN, "from the floor: ");
        write_worth(self, floor, text);
    } else {
        prose_add(text, INK_PLAIN, ".");
    }
}
