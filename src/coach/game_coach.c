#include "coach/game_coach.h"

#include "base/words.h"

#define COACH_OF(game) &game##_coach,
static const game_coach *const coaches[TAAS_GAME_COUNT] = {TAAS_EACH_GAME(COACH_OF)};

const game_coach *game_coach_of(const taas_game *game)
{
    return coaches[taas_game_index(game)];
}

void game_coach_write_turn(const table_setup *setup, const taas_view *view, taas_move move,
                           taas_move then, char text[COACH_TEXT])
{
    const game_coach *coach = game_coach_of(setup->game);
    if (coach->write_turn && then.cards)
        coach->write_turn(view, move, then, text);
    else
        coach->write_move(setup, view, move, text);
}

recollection game_coach_recollect(const taas_view *view)
{
    const game_coach *coach = game_coach_of(view->open.game);
    recollection held = {0};
    if (coach->recollect)
        coach->recollect(view, &held);
    return held;
}

static char *write_cards(const taas_card *sorted, int count, char text[COACH_TEXT])
{
    text[0] = '\0';
    for (int i = 0; i < count; i++)
        words_append(text, COACH_TEXT, "%s%s%s", i ? " " : "", taas_rank_name(taas_rank(sorted[i])),
                     taas_suit_symbol(taas_suit(sorted[i])));
    return text;
}

char *game_coach_cards(const taas_game *game, taas_cards cards, char text[COACH_TEXT])
{
    taas_card sorted[TAAS_DECK_SIZE];
    return write_cards(sorted, taas_cards_sort(cards, game->card_order, sorted), text);
}

char *game_coach_part(const taas_game *game, const taas_rules *rules, taas_cards cards,
                      char text[COACH_TEXT])
{
    const game_coach *coach = game_coach_of(game);
    if (!coach->order_part)
        return game_coach_cards(game, cards, text);
    taas_card sorted[TAAS_DECK_SIZE];
    coach->order_part(rules, cards, sorted);
    return write_cards(sorted, taas_count(cards), text);
}

const char *game_coach_place(int ahead)
{
    static const char *const places[TAAS_MAX_SEATS] = {"first", "second", "third",   "fourth",
                                                       "fifth", "sixth",  "seventh", "eighth"};
    return places[ahead];
}
