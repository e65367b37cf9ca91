#include "bots/donkey/belief.h"

#include "bots/donkey/policy.h"

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static void see_in_pile(donkey_pile *pile, taas_cards cards)
{
    for (cards &= ~pile->known; cards; pile->unknown--) {
        pile->known |= taas_only(taas_first(cards));
        pile->most[taas_suit(taas_take_first(&cards))]--;
    }
}

static void merge_piles(donkey_pile *into, donkey_pile *from)
{
    for (int suit = 0; suit < TAAS_SUITS; suit++)
        into->most[suit] =
            smaller(into->most[suit], into->unknown) + smaller(from->most[suit], from->unknown);
    into->known |= from->known;
    into->unknown += from->unknown;
    *from = (donkey_pile){0};
}

static void note_play(donkey_belief *belief, const taas_event *event, int led_suit)
{
    donkey_pile *pile = &belief->piles[event->seat];
    see_in_pile(pile, event->cards);
    pile->known &= ~event->cards;
    belief->recall.shown |= event->cards;
    if (!(event->cards & taas_all_of_suit(led_suit))) {
        pile->most[led_suit] = 0;
        belief->recall.cut[event->seat] |= taas_all_of_suit(led_suit);
    }
}

static void note(donkey_belief *belief, const taas_event *event, int *led_suit)
{
    if (event->seat == TAAS_NO_SEAT)
        return;
    donkey_pile *pile = &belief->piles[event->seat];
    switch (event->kind) {
    case TAAS_DONKEY_DEALT:
        pile->unknown = event->count;
        for (int suit = 0; suit < TAAS_SUITS; suit++)
            pile->most[suit] = event->count;
        see_in_pile(pile, event->cards);
        break;
    case TAAS_DONKEY_SWAPPED:
        see_in_pile(pile, taas_only(TAAS_DONKEY_OPENING_CARD));
        see_in_pile(&belief->piles[event->other], event->cards);
        break;
    case TAAS_DONKEY_LED:
        *led_suit = taas_suit(taas_first(event->cards));
        note_play(belief, event, *led_suit);
        break;
    case TAAS_DONKEY_DREW:
        *led_suit = taas_suit(taas_first(event->cards));
        break;
    case TAAS_DONKEY_PLAYED:
    case TAAS_DONKEY_CUT:
        note_play(belief, event, *led_suit);
        break;
    case TAAS_DONKEY_PICKED_UP:
        pile->known |= event->cards;
        break;
    case TAAS_DONKEY_ACCEPTED:
        see_in_pile(pile, event->cards);
        merge_piles(&belief->piles[event->other], pile);
        belief->recall.cut[event->other] &= belief->recall.cut[event->seat];
        break;
    case TAAS_DONKEY_REMOVED:
        see_in_pile(pile, event->cards);
        merge_piles(&belief->piles[DONKEY_REMOVED_PILE], pile);
        break;
    default:
        break;
    }
}

void donkey_believe(const taas_view *view, donkey_belief *belief)
{
    const taas_donkey_board *board = &view->open.board.donkey;
    *belief = (donkey_belief){0};
    int led_suit = TAAS_SPADES;
    for (int i = 0; i < view->history_size; i++)
        note(belief, &view->history[i], &led_suit);

    belief->unplaced = donkey_cards_in_play(board) & ~board->table;
    for (int pile = 0; pile < DONKEY_PILES; pile++)
        belief->unplaced &= ~belief->piles[pile].known;
}

bool donkey_was_declined(const taas_view *view, int seat)
{
    for (int i = 0; i < view->history_size; i++) {
        const taas_event *event = &view->history[i];
        if (event->kind == TAAS_DONKEY_DECLINED && event->seat == seat &&
            event->other == view->seat)
            return true;
    }
    return false;
}
