/* What every game checks and does in the same way, before its own hooks. */
#include <taas/game.h>

#include <string.h>

enum { MAX_SCORE = 9999, MISSING_CARDS_NAMED = 8 };

static taas_seats all_seats(int players)
{
    return (taas_seats)((1U << players) - 1);
}

bool taas_start(taas_state *state, const taas_game *game, int players, taas_rules rules,
                const int *scores, taas_error *error)
{
    if (players < game->min_players || players > game->max_players)
        return taas_fail(error, "%s takes %d to %d players, not %d.", game->title,
                         game->min_players, game->max_players, players);
    taas_public open = {
        .game = game,
        .rules = rules,
        .players = (uint8_t)players,
        .status = TAAS_DEAL_OVER,
        .turn = TAAS_NO_SEAT,
        .first = TAAS_NO_SEAT,
        .seated = all_seats(players),
    };
    for (int seat = 0; scores && seat < players; seat++) {
        if (scores[seat] < 0 || scores[seat] > MAX_SCORE)
            return taas_fail(error, "A score of %d is impossible.", scores[seat]);
        open.scores[seat] = (int16_t)scores[seat];
    }
    if (!game->resume_scores(&open, error))
        return false;
    *state = (taas_state){.open = open};
    return true;
}

void taas_rematch(taas_state *state)
{
    taas_public *open = &state->open;
    open->status = TAAS_DEAL_OVER;
    open->deals = 0;
    open->seated = all_seats(open->players);
    open->winners = 0;
    memset(open->scores, 0, sizeof open->scores);
}

taas_deal taas_empty_deal(void)
{
    return (taas_deal){.turn = TAAS_NO_SEAT, .swap_with = TAAS_NO_SEAT};
}

taas_deal taas_shuffle(const taas_public *open, taas_rng *rng)
{
    taas_card deck[TAAS_DECK_SIZE];
    taas_cards left = TAAS_DECK;
    for (int i = 0; i < TAAS_DECK_SIZE; i++)
        deck[i] = taas_take_first(&left);
    taas_rng_shuffle(rng, deck, TAAS_DECK_SIZE);
    taas_deal deal = taas_empty_deal();
    open->game->deal(open, deck, rng, &deal);
    return deal;
}

static bool add_distinct(taas_cards *named, taas_cards more, taas_error *error)
{
    char name[TAAS_CARD_TEXT];
    if (more & ~TAAS_DECK)
        return taas_fail(error, "The deal holds something that is not a card.");
    if (more & *named)
        return taas_fail(error, "%s is named twice.",
                         taas_card_format(taas_first(more & *named), name));
    *named |= more;
    return true;
}

static bool add_turned(const taas_game *game, taas_card turned, taas_cards *named,
                       taas_error *error)
{
    enum { BITS = 64 };
    if (game->turns_up_card != (turned != TAAS_NO_CARD))
        return taas_fail(error, "%s %s turned card.", game->title, turned ? "has no" : "needs a");
    return !turned || add_distinct(named, turned < BITS ? taas_only(turned) : ~TAAS_DECK, error);
}

static bool check_cards(const taas_public *open, const taas_deal *deal, taas_error *error)
{
    taas_cards named = 0;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        if (seat >= open->players && deal->hands[seat])
            return taas_fail(error, "There are more hands than players.");
        if (!add_distinct(&named, deal->hands[seat], error))
            return false;
    }
    if (!add_turned(open->game, deal->turned, &named, error) ||
        !add_distinct(&named, deal->floor, error) || !add_distinct(&named, deal->stock, error))
        return false;
    if (!deal->set_position && taas_count(named) < TAAS_DECK_SIZE - MISSING_CARDS_NAMED)
        return taas_fail(error, "The deal lacks %d cards.", TAAS_DECK_SIZE - taas_count(named));
    if (!deal->set_position && named != TAAS_DECK) {
        char missing[TAAS_CARDS_TEXT];
        return taas_fail(error, "The deal lacks %s.",
                         taas_cards_format(TAAS_DECK & ~named, 0, missing));
    }
    return true;
}

static bool is_seat(const taas_public *open, int seat)
{
    return seat >= 0 && seat < open->players;
}

bool taas_begin(taas_state *state, const taas_deal *deal, taas_events *events, taas_error *error)
{
    taas_public *open = &state->open;
    if (open->status != TAAS_DEAL_OVER)
        return taas_fail(error, open->status == TAAS_PLAYING ? "The deal is not over yet."
                                                             : "The match is over.");
    if (open->deals == UINT16_MAX)
        return taas_fail(error, "A match has %d deals at most.", UINT16_MAX);
    if (!is_seat(open, deal->first) || (deal->turn != TAAS_NO_SEAT && !is_seat(open, deal->turn)) ||
        (deal->swap_with != TAAS_NO_SEAT && !is_seat(open, deal->swap_with)))
        return taas_fail(error, "The deal names a seat that is not at the table.");
    if (!check_cards(open, deal, error) || !open->game->check_deal(open, deal, error))
        return false;

    memcpy(state->hands, deal->hands, sizeof state->hands);
    if (open->game->piles_name)
        memset(state->piles, 0, sizeof state->piles);
    state->face_down = deal->stock;
    open->status = TAAS_PLAYING;
    open->phase = 0;
    open->first = deal->first;
    open->deals++;
    if (events)
        events->count = 0;
    open->game->begin(state, deal, events);
    return true;
}

static const char *refusal(const taas_public *open, int seat, const taas_cards *hands,
                           taas_move move)
{
    if (seat != TAAS_NO_SEAT && !is_seat(open, seat))
        return "There is no such seat.";
    if (open->status == TAAS_MATCH_OVER)
        return "The match is over.";
    /* The host may act between deals as well. */
    if (open->status == TAAS_DEAL_OVER && (seat != TAAS_NO_SEAT || open->deals == 0))
        return "No deal is being played.";
    return open->game->refusal(open, seat, seat == TAAS_NO_SEAT ? 0 : hands[seat], move);
}

const char *taas_play(taas_state *state, int seat, taas_move move, taas_chance *chance,
                      taas_events *events)
{
    const char *why_not = refusal(&state->open, seat, state->hands, move);
    if (why_not)
        return why_not;
    if (events)
        events->count = 0;
    chance->drawn = TAAS_NO_CARD;
    state->open.game->apply(state, seat, move, chance, events);
    return NULL;
}

const char *taas_refusal(const taas_view *view, taas_move move)
{
    if (view->seat < 0)
        return "You are only watching.";
    return refusal(&view->open, view->seat, view->hands, move);
}

int taas_legal(const taas_view *view, taas_move moves[TAAS_MAX_MOVES])
{
    if (view->seat < 0 || view->open.status != TAAS_PLAYING)
        return 0;
    return view->open.game->legal(&view->open, view->seat, taas_view_hand(view), moves);
}

taas_seats taas_to_move(const taas_public *open)
{
    if (open->turn != TAAS_NO_SEAT && open->game->to_move)
        return open->game->to_move(open);
    return taas_seat_bit(open->turn);
}

const char *taas_phase_name(const taas_public *open)
{
    if (open->status == TAAS_PLAYING)
        return open->game->phases[open->phase];
    return open->status == TAAS_DEAL_OVER ? "deal-over" : "match-over";
}
