#include "bots/dhumbal/belief.h"

static void receive(dhumbal_story *story, const taas_event *event, taas_cards one_of)
{
    story->known |= event->cards;
    for (int i = 0; !event->cards && i < event->count; i++)
        story->secrets[story->secret_count++] = (dhumbal_secret){
            .one_of = one_of, .first_turn = (uint8_t)story->turn_count, .last_turn = UINT8_MAX};
}

/* Of the secrets that this card can have been, takes the newest: older ones are lower. */
static void reveal(dhumbal_story *story, taas_card card)
{
    for (int i = story->secret_count - 1; i >= 0; i--) {
        dhumbal_secret *secret = &story->secrets[i];
        if (secret->card == TAAS_NO_CARD && taas_has(secret->one_of, card)) {
            secret->card = card;
            secret->last_turn = (uint8_t)story->turn_count;
            return;
        }
    }
}

/* `then` is the table as it was, as far as the floor's rules need it. */
static void note_throw(dhumbal_story *story, const taas_event *event, taas_public *then)
{
    story->turns[story->turn_count] = (dhumbal_turn){
        .known = story->known,
        .floor = dhumbal_pickable(then, event->seat, event->cards),
        .plan.shed = event->cards,
    };
    for (taas_cards unseen = event->cards & ~story->known; unseen;)
        reveal(story, taas_take_first(&unseen));
    story->known &= ~event->cards;
    then->board.dhumbal.floor = event->cards;
    then->board.dhumbal.melded |= event->count > 1 ? taas_seat_bit(event->seat) : 0;
}

static void note_pick(dhumbal_belief *belief, const taas_event *event)
{
    dhumbal_story *story = &belief->stories[event->seat];
    dhumbal_plan *plan = &story->turns[story->turn_count++].plan;
    plan->pick = event->kind == TAAS_DHUMBAL_TOOK ? taas_first(event->cards) : TAAS_NO_CARD;
    dhumbal_recall_turn(&belief->recall, event->seat, *plan);
    receive(story, event, belief->stock_of);
}

/* The new stock is exactly these cards, so none of them is in a hand. */
static void note_reshuffle(dhumbal_belief *belief, taas_cards stock)
{
    belief->stock_of = stock;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        for (int i = 0; i < belief->stories[seat].secret_count; i++)
            if (belief->stories[seat].secrets[i].card == TAAS_NO_CARD)
                belief->stories[seat].secrets[i].one_of &= ~stock;
}

void dhumbal_believe(const taas_view *view, dhumbal_belief *belief)
{
    taas_public then = {.rules = view->open.rules};
    belief->stock_of = TAAS_DECK;
    belief->recall = dhumbal_recall_nothing();
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        dhumbal_story *story = &belief->stories[seat];
        story->known = 0;
        story->turn_count = story->secret_count = 0;
    }
    for (int i = 0; i < view->history_size; i++) {
        const taas_event *event = &view->history[i];
        switch (event->kind) {
        case TAAS_DHUMBAL_DEALT:
            receive(&belief->stories[event->seat], event, TAAS_DECK);
            break;
        case TAAS_DHUMBAL_TURNED_UP:
            then.board.dhumbal.floor = event->cards;
            break;
        case TAAS_DHUMBAL_THREW:
            note_throw(&belief->stories[event->seat], event, &then);
            break;
        case TAAS_DHUMBAL_TOOK:
        case TAAS_DHUMBAL_DREW:
            note_pick(belief, event);
            break;
        case TAAS_DHUMBAL_RESHUFFLED:
            note_reshuffle(belief, event->cards);
            break;
        default:
            break;
        }
    }
    const taas_dhumbal_board *board = &view->open.board.dhumbal;
    belief->unplaced = TAAS_DECK & ~(board->floor | board->thrown | board->dead);
    for (int seat = 0; seat < view->open.players; seat++)
        belief->unplaced &= ~belief->stories[seat].known;
}
