#include "coach/lesson.h"

#include <string.h>

#include "base/words.h"

static bool read_deal(const lesson *self, const taas_game *game, taas_deal *deal, int *players,
                      taas_error *error)
{
    char hands[TAAS_MAX_SEATS * TAAS_CARDS_TEXT];
    words_copy(hands, sizeof hands, self->hands);
    *deal = taas_empty_deal();
    deal->set_position = true;
    deal->turn = (taas_seat)self->first;
    taas_cards turned = 0;
    if ((self->floor && !taas_cards_parse(self->floor, &deal->floor, error)) ||
        (self->turned && !taas_cards_parse(self->turned, &turned, error)))
        return false;
    deal->turned = turned ? taas_first(turned) : TAAS_NO_CARD;
    deal->stock = game->has_stock ? TAAS_DECK & ~deal->floor & ~turned : 0;
    *players = 0;
    for (char *list = hands; list && *players < TAAS_MAX_SEATS; ++*players) {
        if (!taas_cards_parse(words_split(&list, "/"), &deal->hands[*players], error))
            return false;
        deal->stock &= ~deal->hands[*players];
    }
    return true;
}

bool lesson_open(const lesson *self, const taas_game *game, table *seated, taas_error *error)
{
    match_step step = {.is_deal = true};
    table_setup setup;
    int players = 0;
    setup_default(&setup, game, SETUP_NAMELESS);
    return read_deal(self, game, &step.deal, &players, error) &&
           setup_resize(&setup, players, error) &&
           table_open(seated, &setup, (taas_rng){0}, error) &&
           match_replay(&seated->match, &step, error);
}

bool lesson_read_move(const taas_game *game, const char **script, match_step *step,
                      taas_error *error)
{
    char piece[TAAS_MOVE_TEXT] = "";
    const size_t length = strcspn(*script, ";");
    words_append(piece, sizeof piece, "%.*s", (int)length, *script);
    *script = (*script)[length] ? *script + length + 1 : NULL;

    char *rest = piece;
    const char *move = words_split(&rest, ">");
    taas_cards drawn = 0;
    if (rest && !taas_cards_parse(rest, &drawn, error))
        return false;
    *step = (match_step){.seat = (taas_seat)(move[0] - '0'),
                         .drawn = drawn ? taas_first(drawn) : TAAS_NO_CARD};
    return taas_move_parse(game, move + 1, &step->move, error);
}

bool lesson_is_same_split(taas_cards hand, const taas_move answer[2], taas_move move,
                          taas_move then)
{
    const taas_cards sets[] = {answer[0].cards, answer[1].cards,
                               hand & ~(answer[0].cards | answer[1].cards)};
    int matched = 0;
    for (int i = 0; i < COUNT_OF(sets); i++)
        matched += sets[i] == move.cards || sets[i] == then.cards;
    return matched == 2;
}
