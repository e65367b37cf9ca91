#include "store/step_text.h"

#include <string.h>

#include "base/words.h"

static void write_cards(FILE *out, const taas_game *game, const taas_deal *deal)
{
    char cards[TAAS_CARDS_TEXT];
    fprintf(out, "first %d\n", deal->first);
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        if (deal->hands[seat])
            fprintf(out, "hand %d %s\n", seat,
                    taas_cards_format(deal->hands[seat], game->card_order, cards));
    if (deal->floor)
        fprintf(out, "floor %s\n", taas_cards_format(deal->floor, game->card_order, cards));
    if (deal->turned)
        fprintf(out, "turned %s\n", taas_card_format(deal->turned, cards));
    if (deal->swap_with != TAAS_NO_SEAT)
        fprintf(out, "swap %d %s\n", deal->swap_with, taas_card_format(deal->swap_card, cards));
}

static int write_move(FILE *out, const taas_game *game, const match_step *step)
{
    char text[TAAS_MOVE_TEXT];
    int written =
        step->seat == TAAS_NO_SEAT ? fprintf(out, "host") : fprintf(out, "%d", step->seat);
    written += fprintf(out, " %s", taas_move_format(game, step->move, text));
    if (step->drawn)
        written += fprintf(out, " (%s)", taas_card_format(step->drawn, text));
    return written;
}

int step_text_write_deal(FILE *out, const match *played, int first, int number)
{
    /* A line ends where a watcher would pause, or with a turn of more than one move. */
    enum { LONG_PAUSE = 5, LONG_LINE = 56 };
    const taas_game *game = played->state.open.game;
    fprintf(out, "deal %d\n", number);
    write_cards(out, game, &played->steps[first].deal);
    int at = first + 1;
    for (int column = 0; at < played->step_count && !played->steps[at].is_deal; at++) {
        const match_step *step = &played->steps[at];
        const bool is_last = at + 1 == played->step_count || step[1].is_deal;
        const bool ends_long_turn = column > 0 && game->verbs[step[-1].move.verb].continues_turn;
        column += write_move(out, game, step);
        if (is_last || ends_long_turn || step->beats >= LONG_PAUSE || column > LONG_LINE)
            column = 0;
        fputs(column ? "; " : "\n", out);
    }
    return at;
}

bool step_text_read_seat(const char **text, int players, int *seat, taas_error *error)
{
    enum { MAX_DIGITS = 23 };
    uint64_t value = 0;
    const size_t length = strcspn(*text, " \t");
    const words_piece number = words_excerpt(*text, length < MAX_DIGITS ? length : MAX_DIGITS);
    if (!words_number(number.text, (uint64_t)players - 1, &value))
        return taas_fail(error, "A seat's number, from 0 to %d, should stand where \"%s\" does.",
                         players - 1, number.text);
    *seat = (int)value;
    *text = words_skip_space(*text + length);
    return true;
}

static bool read_one_card(const char *text, taas_card *card, taas_error *error)
{
    taas_cards cards = 0;
    if (!taas_cards_parse(text, &cards, error))
        return false;
    if (taas_count(cards) != 1)
        return taas_fail(error, "One card should stand where \"%s\" does.", WORDS_QUOTE(text));
    *card = taas_first(cards);
    return true;
}

static taas_cards named_in(const taas_deal *deal)
{
    taas_cards named = deal->floor | (deal->turned ? taas_only(deal->turned) : 0);
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        named |= deal->hands[seat];
    return named;
}

bool step_text_finish(step_reader *self, taas_error *error)
{
    if (!self->in_deal)
        return true;
    match_step step = {.is_deal = true, .deal = self->deal};
    if (self->played->state.open.game->has_stock)
        step.deal.stock = TAAS_DECK & ~named_in(&step.deal);
    self->in_deal = false;
    self->blamed_line = self->deal_line;
    if (!self->has_first)
        return taas_fail(error, "The deal does not say which seat is first.");
    if (!match_replay(self->played, &step, error))
        return false;
    self->blamed_line = self->line;
    return true;
}

static bool start_deal(step_reader *self, const char *number, taas_error *error)
{
    const taas_public *open = &self->played->state.open;
    uint64_t stated = 0;
    if (!step_text_finish(self, error))
        return false;
    if (open->status == TAAS_PLAYING)
        return taas_fail(error, "Deal %d is not over: it is the turn of seat %d.", open->deals,
                         open->turn);
    if (!words_number(number, UINT16_MAX, &stated) || stated != open->deals + 1U)
        return taas_fail(error, "This should be deal %d.", open->deals + 1);
    self->in_deal = true;
    self->has_first = false;
    self->deal = taas_empty_deal();
    self->deal_line = self->line;
    return true;
}

static bool read_pile(step_reader *self, const char *text, taas_cards *pile, taas_error *error)
{
    const taas_cards named = named_in(&self->deal);
    char twice[TAAS_CARDS_TEXT];
    if (*pile)
        return taas_fail(error, "Those cards have been listed already in this deal.");
    if (!taas_cards_parse(text, pile, error))
        return false;
    return !(*pile & named) || taas_fail(error, "%s is dealt twice.",
                                         taas_card_format(taas_first(*pile & named), twice));
}

static bool read_turned(step_reader *self, const char *text, taas_error *error)
{
    taas_cards unrepeated = 0;
    if (self->deal.turned)
        return taas_fail(error, "This deal has a turned card already.");
    return read_pile(self, text, &unrepeated, error) &&
           read_one_card(text, &self->deal.turned, error);
}

static bool read_deal_item(step_reader *self, const char *word, const char *rest, taas_error *error)
{
    taas_deal *deal = &self->deal;
    int seat = 0;
    if (!self->in_deal)
        return taas_fail(error, "\"%s\" belongs after a deal's line and before its moves.", word);
    if (strcmp(word, "floor") == 0)
        return read_pile(self, rest, &deal->floor, error);
    if (strcmp(word, "turned") == 0)
        return read_turned(self, rest, error);
    if (!step_text_read_seat(&rest, self->played->state.open.players, &seat, error))
        return false;
    if (strcmp(word, "hand") == 0)
        return read_pile(self, rest, &deal->hands[seat], error);
    if (strcmp(word, "swap") == 0) {
        deal->swap_with = (taas_seat)seat;
        return read_one_card(rest, &deal->swap_card, error);
    }
    deal->first = (taas_seat)seat;
    self->has_first = true;
    return !*rest || taas_fail(error, "Only a seat's number follows \"first\".");
}

static bool read_move(step_reader *self, char *text, taas_error *error)
{
    const taas_public *open = &self->played->state.open;
    match_step step = {0};
    char *drawn = text;
    const char *move = words_split(&drawn, "(");
    if (drawn) {
        const char *card = words_split(&drawn, ")");
        if (!drawn || *drawn)
            return taas_fail(error, "A drawn card stands last, in brackets: (7C).");
        if (!read_one_card(card, &step.drawn, error))
            return false;
    }
    int seat = TAAS_NO_SEAT;
    const char *hosts = words_after(move, "host");
    const char *rest = hosts ? hosts : move;
    if (!hosts && !step_text_read_seat(&rest, open->players, &seat, error))
        return false;
    step.seat = (taas_seat)seat;
    if (!taas_move_parse(open->game, rest, &step.move, error) || !step_text_finish(self, error))
        return false;
    return match_replay(self->played, &step, error) ||
           taas_fail(error, "\"%s\" is not allowed. %s", WORDS_QUOTE(move), error->text);
}

static bool read_item(step_reader *self, char *item, taas_error *error)
{
    static const char *const deal_words[] = {"first", "hand", "floor", "turned", "swap"};
    const char *rest = words_after(item, "deal");
    if (rest)
        return start_deal(self, rest, error);
    for (int i = 0; i < COUNT_OF(deal_words); i++) {
        rest = words_after(item, deal_words[i]);
        if (rest)
            return read_deal_item(self, deal_words[i], rest, error);
    }
    return read_move(self, item, error);
}

bool step_text_read_line(step_reader *self, char *line, taas_error *error)
{
    self->blamed_line = self->line;
    while (line) {
        char *item = words_split(&line, ";");
        if (*item && !read_item(self, item, error))
            return false;
    }
    return true;
}
