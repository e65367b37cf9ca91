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

/* "nine of hearts and 10h" becomes "9H 10h". */
static void shorten_cards(const char *spelled, char text[TAAS_MOVE_TEXT])
{
    char copy[4 * TAAS_MOVE_TEXT];
    words_copy(copy, sizeof copy, spelled);
    text[0] = '\0';
    bool wants_suit = false;
    for (char *rest = copy; rest;) {
        const char *word = words_split(&rest, " ,");
        if (!*word || words_equal(word, "of") || words_equal(word, "and") ||
            words_equal(word, "the"))
            continue;
        const int rank = rank_of_word(word);
        if (wants_suit && suit_of_word(word) >= 0)
            words_append(text, TAAS_MOVE_TEXT, "%s", taas_suit_symbol(suit_of_word(word)));
        else
            words_append(text, TAAS_MOVE_TEXT, " %s", rank ? taas_rank_name(rank) : word);
        wants_suit = rank != 0;
    }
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

bool typed_move_parse(const ui_seat *shown, const char *line, taas_move *move, taas_error *error)
{
    const taas_game *game = shown->sight->view.open.game;
    char argument[TAAS_MOVE_TEXT];
    uint8_t which = 0;
    const char *rest = find_verb(shown, line, &which);
    shorten_cards(rest ? rest : line, argument);
    if (!rest && !taas_cards_parse(argument, &move->cards, error))
        return refuse_line(line, error);
    const taas_verb *verb = &game->verbs[rest ? which : usual_verb(&shown->sight->view)];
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
    return taas_move_parse(game, whole, move, error);
}

bool typed_move_parse_cards(const ui_seat *shown, const char *line, taas_card cards[TAAS_DECK_SIZE],
                            int *count, taas_error *error)
{
    char spaced[4 * TAAS_MOVE_TEXT];
    char shortened[TAAS_MOVE_TEXT];
    uint8_t verb = 0;
    const char *after_verb = find_verb(shown, line, &verb);
    words_copy(spaced, sizeof spaced, after_verb ? after_verb : line);
    for (char *mark = spaced; (mark = strpbrk(mark, "/;|"));)
        *mark = ' ';
    shorten_cards(spaced, shortened);
    taas_cards seen = 0;
    *count = 0;
    for (char *rest = shortened; rest;) {
        const char *word = words_split(&rest, " ");
        taas_cards card = 0;
        if (!*word)
            continue;
        if (!taas_cards_parse(word, &card, error) || taas_count(card) != 1)
            return *count || after_verb
                       ? taas_fail(error, "\"%s\" is not a card.", WORDS_QUOTE(word))
                       : refuse_line(line, error);
        if (seen & card)
            return taas_fail(error, "That line has %s twice.", word);
        seen |= card;
        cards[(*count)++] = taas_first(card);
    }
    return true;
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
