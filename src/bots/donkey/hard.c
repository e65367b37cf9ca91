#include "bots/donkey/hard.h"

#include <string.h>

#include "bots/donkey/policy.h"
#include "bots/search.h"

typedef struct problem {
    const taas_view *view;
    donkey_belief belief;
    taas_move choices[TAAS_MAX_MOVES];
    int choice_count;
} problem;

static void sample(const void *context, taas_rng *rng, taas_state *world)
{
    const problem *self = context;
    donkey_sample(self->view, &self->belief, rng, world);
}

/* The suits that the player has reason to fear, from what the whole table has seen: those that a
 * later seat has cut and not picked up since, and those that are running out. */
static taas_cards feared_suits(const taas_state *world, const taas_cards *cut)
{
    const taas_donkey_board *board = &world->open.board.donkey;
    const taas_cards elsewhere =
        ~(board->table | board->discards | board->out_of_play | world->hands[world->open.turn]);
    const taas_seats later = taas_seats_without(board->waiting, world->open.turn);
    const int enough = 2 * taas_count(taas_seats_without(board->holding, world->open.turn)) - 1;
    taas_cards feared = 0;
    for (int suit = 0; suit < TAAS_SUITS; suit++) {
        const taas_cards all = taas_all_of_suit(suit);
        if (board->table_size && suit != donkey_led_suit(board))
            continue;
        if (taas_count(elsewhere & all) < enough)
            feared |= all;
        for (taas_cards seats = later; seats;) {
            const int seat = taas_take_first(&seats);
            if (!(world->hands[seat] & all))
                feared |= cut[seat] & all;
        }
    }
    return feared;
}

static double play_out(const void *context, int choice, taas_state *world, taas_chance *chance)
{
    /* The playouts know little of what an enlarged hand costs, so an ask must win clearly. */
    const double ask_margin = 0.04;
    const problem *self = context;
    const taas_move move = self->choices[choice];
    const int me = self->view->seat;
    const taas_donkey_board *board = &world->open.board.donkey;
    taas_cards cut[TAAS_MAX_SEATS];
    memcpy(cut, self->belief.cut, sizeof cut);

    donkey_apply(world, me, move, chance, NULL);
    if (move.verb == TAAS_DONKEY_ASK) {
        donkey_apply(world, move.target, (taas_move){.verb = TAAS_DONKEY_ACCEPT}, chance, NULL);
        cut[me] &= cut[move.target];
    }
    while (world->open.status == TAAS_PLAYING && taas_seats_have(board->in, me)) {
        const int seat = world->open.turn;
        const taas_card card =
            donkey_by_instinct(board, world->hands[seat], feared_suits(world, cut), &chance->rng);
        if (board->table_size && taas_suit(card) != donkey_led_suit(board))
            cut[seat] |= taas_all_of_suit(donkey_led_suit(board));
        donkey_play(world, card, chance, NULL);
    }
    return !taas_seats_have(board->donkey, me) - (move.verb == TAAS_DONKEY_ASK ? ask_margin : 0);
}

/* Two cards of a hand are equal when no card that is still in play lies between them. */
static bool equals_a_higher_card(const taas_view *view, taas_card card)
{
    const taas_donkey_board *board = &view->open.board.donkey;
    const bool discards_return =
        donkey_rule(&view->open, TAAS_DONKEY_LAST_CARD) == TAAS_DONKEY_LAST_DRAWS;
    const taas_cards gone = board->out_of_play | (discards_return ? 0 : board->discards);
    const taas_cards above =
        taas_all_of_suit(taas_suit(card)) & ~(taas_below(card) | taas_only(card) | gone);
    return above && taas_has(taas_view_hand(view), taas_first(above));
}

/* The counter's card goes first, to win ties. Only the next seat is worth asking: it is the one
 * whose cuts land on us. */
static void list_choices(problem *self)
{
    const taas_view *view = self->view;
    const taas_donkey_board *board = &view->open.board.donkey;
    const taas_card counted = donkey_by_counting(view, &self->belief);
    self->choices[self->choice_count++] = donkey_card_move(counted);
    for (taas_cards cards = donkey_playable(board, taas_view_hand(view)); cards;) {
        const taas_card card = taas_take_first(&cards);
        if (card != counted && !equals_a_higher_card(view, card))
            self->choices[self->choice_count++] = donkey_card_move(card);
    }
    const taas_move ask = {.verb = TAAS_DONKEY_ASK,
                           .target = taas_seat_after(board->holding, view->seat)};
    if (!taas_refusal(view, ask) && !donkey_was_declined(view, ask.target))
        self->choices[self->choice_count++] = ask;
}

taas_move donkey_search(const taas_bot *bot, const taas_view *view, taas_rng *rng)
{
    problem self = {.view = view};
    donkey_believe(view, &self.belief);
    list_choices(&self);
    const search task = {&self, self.choice_count, sample, play_out};
    return self.choices[search_best(&task, bot, rng)];
}
