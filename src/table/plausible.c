#include "table/plausible.h"

#define CHECK_OF(game) game##_is_plausible,
static plausible_check *const game_checks[TAAS_GAME_COUNT] = {TAAS_EACH_GAME(CHECK_OF)};

static bool is_known_kind(const taas_game *game, int kind)
{
    for (int each = 0; each <= kind; each++)
        if (!game->events[each].name)
            return false;
    return true;
}

static bool is_plausible_event(const taas_public *open, const taas_event *event)
{
    return is_known_kind(open->game, event->kind) && event->seat < open->players &&
           event->other < open->players && event->count <= TAAS_DECK_SIZE &&
           (!event->cards || event->count == taas_count(event->cards));
}

/* A seat's piles fill in order, and share no card with a hand or with each other. */
static bool are_plausible_piles(const taas_view *view)
{
    taas_cards placed = 0;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        placed |= view->hands[seat];
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        bool may_have = view->open.game->piles_name && seat < view->open.players;
        for (int i = 0; i < TAAS_MAX_PILES; i++) {
            const taas_cards pile = view->piles[seat][i];
            if ((pile && !may_have) || (pile & placed))
                return false;
            placed |= pile;
            may_have = pile != 0;
        }
    }
    return true;
}

bool plausible_view(const taas_view *view)
{
    const taas_public *open = &view->open;
    if (view->seat >= open->players || (open->seated | open->winners) >> open->players ||
        (open->status == TAAS_MATCH_OVER) != (open->winners != 0) ||
        (open->status == TAAS_PLAYING ? !taas_seats_have(open->seated, open->turn)
                                      : open->turn != TAAS_NO_SEAT))
        return false;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        const bool is_shown = seat == view->seat || view->hands[seat];
        if (open->scores[seat] < 0 || view->hand_sizes[seat] > TAAS_DECK_SIZE ||
            (seat >= open->players && view->hand_sizes[seat]) ||
            (is_shown && view->hand_sizes[seat] != taas_count(view->hands[seat])))
            return false;
    }
    for (int i = 0; i < view->history_size; i++)
        if (!is_plausible_event(open, &view->history[i]))
            return false;
    return view->history_size > 0 && are_plausible_piles(view) &&
           game_checks[taas_game_index(open->game)](view);
}
