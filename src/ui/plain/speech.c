#include "ui/plain/speech.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/words.h"

const char *speech_rank_name(int rank)
{
    static const char *const names[] = {"jack", "queen", "king", "ace"};
    return rank < TAAS_JACK ? taas_rank_name(rank) : names[rank - TAAS_JACK];
}

/* Says the card or suit that starts at a byte, and returns where it ends. */
static int say_card(const prose *text, int at)
{
    const int suit = prose_suit_at(text, at);
    char rank[TAAS_CARD_TEXT] = "";
    for (; prose_suit_at(text, at) == suit; at++)
        if (isalnum((unsigned char)text->text[at]) && (unsigned char)text->text[at] < 0x80)
            words_append(rank, sizeof rank, "%c", text->text[at]);
    for (int each = TAAS_TWO; each <= TAAS_ACE; each++)
        if (strcmp(rank, taas_rank_name(each)) == 0)
            printf("%s of ", speech_rank_name(each));
    printf("%ss", taas_suit_name(suit));
    return at;
}

/* Says cards that stand together, with commas between. More cards after those then need a stronger
 * mark. Returns where they end. */
static int say_cards(const prose *text, int at)
{
    bool are_several = false;
    for (at = say_card(text, at); text->text[at] == ' ' && prose_suit_at(text, at + 1) >= 0;) {
        fputs(", ", stdout);
        at = say_card(text, at + 1);
        are_several = true;
    }
    const int next = at + (int)strspn(text->text + at, " ,");
    const int joint = strncmp(text->text + next, "and ", 4) == 0 ? 4 : 0;
    if (!are_several || prose_suit_at(text, next + joint) < 0)
        return at;
    fputs("; ", stdout);
    return next;
}

/* What stands for the text at `at`, and how many bytes of it; NULL if it stands for itself. */
static const char *word_for(const char *at, int *length)
{
    static const char *const signs[][2] = {{" · ", ", "}, {"→", "to"}, {"…", "..."}, {"\t", ""}};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        *length = (int)strlen(signs[i][0]);
        if (strncmp(at, signs[i][0], (size_t)*length) == 0)
            return signs[i][1];
    }
    *length = 1;
    return NULL;
}

static void say_line(const prose *text, int at, int end)
{
    for (at += (int)strspn(text->text + at, " "); at < end;) {
        int length = 0;
        const char *word = word_for(text->text + at, &length);
        if (prose_suit_at(text, at) >= 0) {
            at = say_cards(text, at);
            continue;
        }
        if (word)
            fputs(word, stdout);
        else if (text->text[at] != ' ' || !strchr(" .,\n", text->text[at + 1]))
            putchar(text->text[at]);
        at += length;
    }
    putchar('\n');
}

void speech_say(prose *text)
{
    for (int at = 0, end = 0; at < text->length; at = end + 1) {
        end = at + (int)strcspn(text->text + at, "\n");
        say_line(text, at, end);
    }
    prose_free(text);
}

void speech_say_line(const char *format, ...)
{
    char line[2048];
    prose text = {0};
    va_list arguments;
    va_start(arguments, format);
    words_format(line, sizeof line, format, arguments);
    va_end(arguments);
    prose_add_with_cards(&text, INK_PLAIN, line);
    speech_say(&text);
}

bool speech_is_new(const char *text, uint64_t *memory)
{
    const uint64_t before = *memory;
    *memory = 0;
    for (; *text; text++)
        *memory = (*memory ^ (uint8_t)*text) * UINT64_C(0x100000001b3);
    return *memory != before;
}
