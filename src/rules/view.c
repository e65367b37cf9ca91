/* The only place where hidden cards are told apart from those that a seat may see. */
#include <taas/game.h>

#include <assert.h>
#include <string.h>

taas_event taas_event_seen_by(taas_event event, int seat)
{
    if (event.secret_to && seat != TAAS_REFEREE && !taas_seats_have(event.secret_to, seat))
        event.cards = 0;
    return event;
}

void taas_view_of(const taas_state *state, const taas_event *history, int history_size, int seat,
                  taas_view *view)
{
    const taas_public *open = &state->open;
    const bool all_shown =
        seat == TAAS_REFEREE || (open->game->shows_hands && open->status != TAAS_PLAYING);
    view->open = *open;
    view->seat = (taas_seat)seat;
    memset(view->piles, 0, sizeof view->piles);
    for (int holder = 0; holder < TAAS_MAX_SEATS; holder++) {
        const bool is_shown = all_shown || holder == seat;
        view->hands[holder] = is_shown ? state->hands[holder] : 0;
        if (is_shown)
            memcpy(view->piles[holder], state->piles[holder], sizeof view->piles[holder]);
        view->hand_sizes[holder] = (uint8_t)taas_count(state->hands[holder]);
    }
    view->face_down_size = (uint8_t)taas_count(state->face_down);
    assert(history_size <= TAAS_MAX_HISTORY);
    view->history_size = history_size;
    for (int i = 0; i < history_size; i++)
        view->history[i] = taas_event_seen_by(history[i], seat);
}

taas_cards taas_view_hand(const taas_view *view)
{
    return view->seat < 0 ? 0 : view->hands[view->seat];
}
