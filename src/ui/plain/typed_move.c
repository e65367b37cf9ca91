#include "ui/plain/typed_move.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "ui/plain/speech.h"
#include "ui/seat/seat_name.h"

static int rank_of_word(const char *word)
{
    static const char *const numbers[] = {"two",   "three", "four", "five", "six",
                                          "seven", "eight", "nine", "ten"};
    for (int rank = TAAS_TWO; rank <= TAAS_ACE; rank++)
        if (words_equal(word, speech_rank_name(rank)) || words_equal(word, taas_rank_name(rank)) ||
            (rank <= TAAS_TEN && words_equal(word, numbers[rank - TAAS_TWO])))
            return rank;
    return 0;
}

static int suit_of_word(const char *word)
{
    for (int suit = 0; suit < TAAS_SUITS; suit++) {
        char plural[16] = "";
        words_append(plural, sizeof plural, "%ss", taas_suit_name(suit));
        if (text_compare(plural, word) != TEXT_DIFFERENT ||
            words_equal(word, taas_suit_symbol(suit)))
            return suit;
    }
    return -1;
}

static bool is_filler(const char *word)
{
    return !*word || words_equal(word, "of") || words_equal(word, "and") ||
           words_equal(word, "the");
}

/* "nine of hearts and 10h" becomes "9H 10h". */
static void shorten_cards(const char *spelled, char text[TAAS_MOVE_TEXT])
{
    char copy[4 * TAAS_MOVE_TEXT];
    words_copy(copy, sizeof copy, spelled);
    text[0] = '\0';
    bool wants_suit = false;
    for (char *rest = copy; rest;) {
        const char *word = words_split(&rest, " ,");
        if (is_filler(word))
            continue;
        const int rank = rank_of_word(word);
        if (wants_suit && suit_of_word(word) >= 0)
            words_append(text, TAAS_MOVE_TEXT, "%s", taas_suit_symbol(suit_of_word(word)));
        else
            words_append(text, TAAS_MOVE_TEXT, " %s", rank ? taas_rank_name(rank) : word);
        wants_suit = rank != 0;
    }
}

/* With its suit's symbol, by which speech knows to spell it out. */
static words_piece name_card(taas_card card)
{
    words_piece name = {""};
    words_append(name.text, sizeof name.text, "%s%s", taas_rank_name(taas_rank(card)),
                 taas_suit_symbol(taas_suit(card)));
    return name;
}

static bool takes_cards(const taas_verb *verb)
{
    return verb->takes == TAAS_TAKES_CARD || verb->takes == TAAS_TAKES_CARDS;
}

/* What cards alone would mean now. */
static uint8_t usual_verb(const taas_view *view)
{
    taas_move legal[TAAS_MAX_MOVES];
    for (int i = taas_legal(view, legal) - 1; i >= 0; i--)
        if (legal[i].cards)
            return legal[i].verb;
    uint8_t verb = 0;
    while (!takes_cards(&view->open.game->verbs[verb]))
        verb++;
    return verb;
}

/* Returns what follows the verb, or NULL if the line starts with none. */
static const char *find_verb(const ui_seat *shown, const char *line, uint8_t *found)
{
    const taas_verb *verbs = shown->sight->view.open.game->verbs;
    for (*found = 0; verbs[*found].name; ++*found)
        if (words_after(line, verbs[*found].name))
            return words_after(line, verbs[*found].name);
    for (const synonym *other = shown->game->synonyms; other->word; other++) {
        *found = other->verb;
        if (words_after(line, other->word))
            return words_after(line, other->word);
    }
    return NULL;
}

static bool refuse_line(const char *line, taas_error *error)
{
    return taas_fail(error, "\"%s\" is not a move or a command. Type help for those.",
                     WORDS_QUOTE(line));
}

/* Whether exactly one legal move has that verb. */
static bool find_only_move(const taas_view *view, uint8_t verb, taas_move *move)
{
    taas_move legal[TAAS_MAX_MOVES];
    int found = 0;
    for (int i = taas_legal(view, legal) - 1; i >= 0; i--)
        if (legal[i].verb == verb && ++found == 1)
            *move = legal[i];
    return found == 1;
}

bool typed_move_read_cards(const ui_seat *shown, const char *line, typed_cards *typed,
                           taas_error *error)
{
    uint8_t verb = 0;
    const char *after_verb = find_verb(shown, line, &verb);
    *typed = (typed_cards){.line = line};
    words_copy(typed->words, sizeof typed->words, after_verb ? after_verb : line);
    struct typed_card *last = NULL;
    for (char *rest = typed->words; rest;) {
        const char *word = words_split(&rest, " ,/;|");
        taas_cards card = 0;
        if (is_filler(word))
            continue;
        if (last && !last->card && suit_of_word(word) >= 0) {
            card = taas_only(taas_card_of(last->rank, suit_of_word(word)));
        } else if (typed->count == TAAS_DECK_SIZE) {
            return taas_fail(error, "That line has more cards than the deck.");
        } else if (rank_of_word(word) || taas_cards_parse(word, &card, error)) {
            last = &typed->cards[typed->count++];
            *last = (struct typed_card){.word = word, .rank = rank_of_word(word)};
        } else if (last || after_verb) {
            return taas_fail(error, "\"%s\" is not a card. Type one as 9h, or queen of clubs.",
                             WORDS_QUOTE(word));
        } else {
            return refuse_line(line, error);
        }
        if (typed->named & card)
            return taas_fail(error, "That line has %s twice.", name_card(taas_first(card)).text);
        typed->named |= last->card = card;
    }
    return true;
}

/* Whether some cards have just the ranks that were typed without a suit. */
static bool has_ranks(taas_cards cards, const struct typed_card *typed, int count)
{
    for (int i = 0; i < count; i++) {
        if (typed[i].card)
            continue;
        const taas_cards alike = cards & taas_all_of_rank(typed[i].rank);
        if (!alike)
            return false;
        cards &= ~taas_only(taas_first(alike));
    }
    return !cards;
}

/* Names the cards that the first doubtful rank could mean. */
static bool refuse_doubt(const struct typed_card *typed, taas_cards doubtful, taas_error *error)
{
    char choices[64] = "";
    while (typed->card || !(doubtful & taas_all_of_rank(typed->rank)))
        typed++;
    for (taas_cards rest = doubtful & taas_all_of_rank(typed->rank); rest;) {
        const words_piece name = name_card(taas_take_first(&rest));
        words_append_choice(choices, sizeof choices, name.text, !rest);
    }
    return taas_fail(error, "\"%s\" could be %s. Add the suit.", typed->word, choices);
}

bool typed_move_fit(const ui_seat *shown, const typed_cards *typed, int first, int count,
                    taas_cards taken, taas_move *move, taas_error *error)
{
    const struct typed_card *cards = typed->cards + first;
    taas_cards named = 0;
    for (int i = 0; i < count; i++)
        named |= cards[i].card;
    move->cards = named;
    if (taas_count(named) == count)
        return true;

    taas_move legal[TAAS_MAX_MOVES];
    taas_cards in_any = 0;
    taas_cards in_all = TAAS_DECK;
    for (int i = taas_legal(&shown->sight->view, legal) - 1; i >= 0; i--) {
        const taas_cards others = legal[i].cards & ~named;
        if (legal[i].verb != move->verb || (named & ~legal[i].cards) ||
            (others & (taken | typed->named)) || !has_ranks(others, cards, count))
            continue;
        in_any |= others;
        in_all &= others;
    }
    if (!in_any)
        return taas_fail(error, "\"%s\" fits no move that you can make now. Type look for those.",
                         WORDS_QUOTE(typed->line));
    move->cards |= in_all;
    return in_any == in_all || refuse_doubt(cards, in_any & ~in_all, error);
}

/* For a line that is not all whole cards. */
static bool parse_ranks(const ui_seat *shown, const char *line, uint8_t verb, taas_move *move,
                        taas_error *error)
{
    typed_cards typed;
    *move = (taas_move){.verb = verb};
    /* A move is made at once, and this one may not be meant. */
    if (words_equal(line, "q"))
        return taas_fail(error, "\"%s\" could be quit or queen. Type the whole word.", line);
    if (!typed_move_read_cards(shown, line, &typed, error))
        return false;
    return typed.count ? typed_move_fit(shown, &typed, 0, typed.count, 0, move, error)
                       : refuse_line(line, error);
}

bool typed_move_parse(const ui_seat *shown, const char *line, taas_move *move, taas_error *error)
{
    const taas_game *game = shown->sight->view.open.game;
    char argument[TAAS_MOVE_TEXT];
    uint8_t which = 0;
    const char *rest = find_verb(shown, line, &which);
    shorten_cards(rest ? rest : line, argument);
    const bool has_whole_cards = taas_cards_parse(argument, &move->cards, error);
    which = rest ? which : usual_verb(&shown->sight->view);
    if (!rest && !has_whole_cards)
        return parse_ranks(shown, line, which, move, error);
    const taas_verb *verb = &game->verbs[which];
    /* "take" needs no card where there is only one to take. */
    if (rest && !*rest && verb->takes == TAAS_TAKES_CARD && !words_after(line, verb->name) &&
        find_only_move(&shown->sight->view, which, move))
        return true;
    if (rest && verb->takes == TAAS_TAKES_SEAT) {
        int seat = 0;
        const bool is_found =
            seat_name_find(shown->sight->setup, shown->sight->view.seat, rest, &seat, error);
        *move = (taas_move){.verb = which, .target = (taas_seat)seat};
        if (is_found || !isdigit((unsigned char)*rest))
            return is_found;
    }
    char whole[2 * TAAS_MOVE_TEXT] = "";
    words_append(whole, sizeof whole, "%s%s", verb->name, argument);
    return taas_move_parse(game, whole, move, error) ||
           (takes_cards(verb) && !has_whole_cards && parse_ranks(shown, line, which, move, error));
}

void typed_move_write(const ui_seat *shown, taas_move move, prose *text)
{
    const taas_game *game = shown->sight->view.open.game;
    char words[TAAS_MOVE_TEXT];
    taas_cards_format(move.cards, game->card_order, words);
    if (!move.cards)
        words_copy(words, sizeof words, game->verbs[move.verb].name);
    for (const synonym *other = shown->game->synonyms; other->word && strchr(words, ' '); other++)
        if (other->verb == move.verb && !move.cards)
            words_copy(words, sizeof words, other->word);
    for (char *letter = words; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    prose_add(text, INK_PLAIN, "%s", words);
    if (game->verbs[move.verb].takes == TAAS_TAKES_SEAT)
        prose_add(text, INK_PLAIN, " %s", shown->sight->setup->seats[move.target].name);
}
