#include "coach/sentence.h"

#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "coach/game_coach.h"
#include "coach/grade.h"

/* A reason calls the viewer "you", so a nameless person in another seat needs another word. */
static void write_name(const table_setup *setup, int seat, char text[COACH_TEXT])
{
    if (text_same(setup->seats[seat].name, SETUP_NAMELESS))
        words_append(text, COACH_TEXT, "Player %d", seat + 1);
    else
        words_append(text, COACH_TEXT, "%s", setup->seats[seat].name);
}

static void write_amount(double amount, char text[COACH_TEXT])
{
    const long tenths = lround(10 * amount);
    words_append(text, COACH_TEXT, "%.*f", tenths % 10 != 0, (double)tenths / 10);
}

/* A share that was added up in parts may miss 1 by a rounding error. */
static void write_share(double share, char text[COACH_TEXT])
{
    words_append(text, COACH_TEXT, "%d%%", grade_percent(share > 1 - 1e-9 ? 1 : share));
}

static void write_term(const char *term, char text[COACH_TEXT])
{
    words_append(text, COACH_TEXT, "%s", term ? term : "");
}

static void write_list(const taas_game *game, taas_cards cards, char text[COACH_TEXT])
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(cards, game->card_order, sorted);
    for (int i = 0; i < count; i++) {
        char name[COACH_TEXT];
        const char *joint = i == count - 1 ? " and " : ", ";
        words_append(text, COACH_TEXT, "%s%s", i ? joint : "",
                     game_coach_cards(game, taas_only(sorted[i]), name));
    }
}

/* Returns whether the field is a number. */
static bool write_figure(const char *field, const reason *why, char text[COACH_TEXT])
{
    const double measure = *field == 'w' ? why->worse : why->better;
    if (words_equal(field, "n"))
        words_append(text, COACH_TEXT, "%d", why->number);
    else if (words_equal(field, "n cards"))
        words_append(text, COACH_TEXT, why->number == 1 ? "%d card" : "%d cards", why->number);
    else if (words_equal(field, "odds"))
        write_share(why->odds, text);
    else if (words_equal(field, "w%") || words_equal(field, "b%"))
        write_share(measure, text);
    else if (words_equal(field, "w") || words_equal(field, "b"))
        write_amount(measure, text);
    else
        return false;
    return true;
}

static void write_words(const table_setup *setup, const char *field, const reason *why,
                        char text[COACH_TEXT])
{
    if (words_equal(field, "seat") || words_equal(field, "other"))
        write_name(setup, words_equal(field, "seat") ? why->seat : why->other, text);
    else if (words_equal(field, "cards"))
        game_coach_part(setup->game, &setup->rules, why->cards, text);
    else if (words_equal(field, "list"))
        write_list(setup->game, why->cards, text);
    else if (words_equal(field, "suit"))
        words_append(text, COACH_TEXT, "%s", taas_suit_name(taas_suit(taas_first(why->cards))));
    else if (words_equal(field, "part") || words_equal(field, "other part"))
        write_term(words_equal(field, "part") ? why->part : why->other_part, text);
    else {
        assert(words_equal(field, "w term") || words_equal(field, "b term"));
        write_term(*field == 'w' ? why->worse_term : why->better_term, text);
    }
}

void sentence_write(const table_setup *setup, const taas_view *view, taas_move better,
                    taas_move worse, const reason *why, const char *sentence, char text[COACH_TEXT])
{
    const game_coach *coach = game_coach_of(setup->game);
    words_append(text, COACH_TEXT, "%s", *text ? " " : "");
    for (const char *open; (open = strchr(sentence, '{')); sentence = strchr(open, '}') + 1) {
        const words_piece field = words_excerpt(open + 1, strcspn(open + 1, "}"));
        char value[COACH_TEXT] = "";
        if (words_equal(field.text, "do"))
            game_coach_write_turn(setup, view, better, why->then, value);
        else if (words_equal(field.text, "better"))
            coach->name_move(setup, better, value);
        else if (words_equal(field.text, "worse"))
            coach->name_move(setup, worse, value);
        else if (!write_figure(field.text, why, value))
            write_words(setup, field.text, why, value);
        if (isupper((unsigned char)*field.text))
            *value = (char)toupper((unsigned char)*value);
        words_append(text, COACH_TEXT, "%.*s%s", (int)(open - sentence), sentence, value);
    }
    words_append(text, COACH_TEXT, "%s", sentence);
}
