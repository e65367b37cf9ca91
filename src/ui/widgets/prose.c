#include "ui/widgets/prose.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/words.h"

enum { AS_CHIP = 0x80, MAX_PIECE = 2048 };
enum { USUAL_LINE = 96 }; /* in bytes: room for one is taken at once, so that few texts move */

void prose_free(prose *self)
{
    free(self->text);
    free(self->inks);
    *self = (prose){0};
}

static bool starts_with_punctuation(const char *text)
{
    static const char dot[] = " · ";
    return strspn(text, ".,;:!?)") > 0 || strncmp(text, dot, sizeof dot - 1) == 0;
}

static bool ends_with_blank_of_card(const prose *self)
{
    return self->length >= 2 && self->text[self->length - 1] == ' ' &&
           prose_suit_at(self, self->length - 2) >= 0;
}

/* Returns where the new bytes' inks go. */
static uint8_t *add_bytes(prose *self, const char *bytes, int count)
{
    if (count && ends_with_blank_of_card(self) && starts_with_punctuation(bytes))
        self->length--;
    const int start = self->length;
    self->length += count;
    const int needed = self->length < USUAL_LINE ? USUAL_LINE : self->length + 1;
    self->text = memory_reserve(self->text, &self->text_capacity, needed, 1);
    self->inks = memory_reserve(self->inks, &self->ink_capacity, needed, 1);
    memcpy(self->text + start, bytes, (size_t)count);
    self->text[self->length] = '\0';
    return self->inks + start;
}

static void add_text(prose *self, int with, const char *text)
{
    const size_t count = strlen(text);
    memset(add_bytes(self, text, (int)count), with, count);
}

void prose_add(prose *self, ink with, const char *format, ...)
{
    char piece[MAX_PIECE];
    va_list arguments;
    va_start(arguments, format);
    words_format(piece, sizeof piece, format, arguments);
    va_end(arguments);
    add_text(self, (int)with, piece);
}

void prose_append(prose *self, const prose *more)
{
    if (more->length)
        memcpy(add_bytes(self, more->text, more->length), more->inks, (size_t)more->length);
}

void prose_add_column(prose *self, ink with, const char *text, int width)
{
    char cut[MAX_PIECE];
    canvas_shorten(text, width, cut, sizeof cut);
    prose_add(self, with, "%s%*s", cut, width - canvas_text_width(cut), "");
}

void prose_add_card(prose *self, taas_card card, bool as_chip, const char *mark)
{
    const int with = (int)ink_of_suit(taas_suit(card)) | (as_chip ? AS_CHIP : 0);
    const char *rank = taas_rank_name(taas_rank(card));
    if (as_chip && !rank[1])
        add_text(self, with, PROSE_NO_BREAK);
    add_text(self, with, rank);
    add_text(self, with, taas_suit_symbol(taas_suit(card)));
    if (mark)
        add_text(self, as_chip ? with : INK_ACCENT, mark);
    else if (as_chip)
        add_text(self, with, PROSE_NO_BREAK);
}

static void add_cards(prose *self, taas_cards cards, unsigned order, bool as_chips)
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(cards, order, sorted);
    for (int i = 0; i < count; i++) {
        prose_add_card(self, sorted[i], as_chips, NULL);
        add_text(self, INK_PLAIN, " ");
    }
}

void prose_add_cards(prose *self, taas_cards cards, unsigned order)
{
    add_cards(self, cards, order, false);
}

void prose_add_chips(prose *self, taas_cards cards, unsigned order)
{
    add_cards(self, cards, order, true);
}

void prose_add_suit_chip(prose *self, int suit)
{
    add_text(self, (int)ink_of_suit(suit) | AS_CHIP, taas_suit_symbol(suit));
    add_text(self, (int)ink_of_suit(suit) | AS_CHIP, PROSE_NO_BREAK);
}

void prose_add_by_suit(prose *self, taas_cards cards, unsigned order, const char *between_suits)
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(cards, order & ~(unsigned)TAAS_BY_RANK, sorted);
    for (int i = 0; i < count; i++) {
        if (i == 0 || taas_suit(sorted[i]) != taas_suit(sorted[i - 1])) {
            add_text(self, INK_PLAIN, i ? between_suits : "");
            prose_add_suit_chip(self, taas_suit(sorted[i]));
        } else {
            add_text(self, INK_PLAIN, PROSE_NO_BREAK);
        }
        prose_add(self, ink_of_suit(taas_suit(sorted[i])), "%s",
                  taas_rank_name(taas_rank(sorted[i])));
    }
}

void prose_add_ranks(prose *self, taas_cards cards, unsigned order)
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(cards, order | TAAS_BY_RANK, sorted);
    for (int i = 0; i < count; i++) {
        const int rank = taas_rank(sorted[i]);
        if (i)
            add_text(self, INK_PLAIN, rank == taas_rank(sorted[i - 1]) ? PROSE_NO_BREAK : ", ");
        add_text(self, INK_PLAIN, taas_rank_name(rank));
    }
}

void prose_add_with_cards(prose *self, ink with, const char *text)
{
    add_text(self, (int)with, text);
    const int first = self->length - (int)strlen(text);
    for (int suit = 0; suit < TAAS_SUITS; suit++) {
        const char *symbol = taas_suit_symbol(suit);
        for (const char *at = strstr(text, symbol); at; at = strstr(at + 1, symbol)) {
            const char *rank = at;
            while (rank > text && at - rank < 2 && strchr("0123456789JQKA", rank[-1]))
                rank--;
            if (rank < at)
                memset(self->inks + first + (rank - text), (int)ink_of_suit(suit),
                       (size_t)(at - rank) + strlen(symbol));
        }
    }
}

int prose_suit_at(const prose *self, int at)
{
    const int with = at < self->length ? self->inks[at] & ~AS_CHIP : INK_PLAIN;
    return with >= INK_SPADES ? with - INK_SPADES : -1;
}

void prose_fade(prose *self)
{
    for (int i = 0; i < self->length; i++)
        if (self->inks[i] == INK_PLAIN || self->inks[i] == INK_STRONG)
            self->inks[i] = INK_FAINT;
}

/* One drawn line. Starts as all zeros. */
typedef struct line {
    int start, end, next;
    int indent;
    int rest_indent;
} line;

static int span_width(const prose *self, int start, int end)
{
    const char *text = self->text + start;
    const size_t length = (size_t)(end - start);
    return canvas_bytes_width(text, length) - (memchr(text, '\t', length) != NULL);
}

/* Where a line that is too long breaks: at a space, or else between graphemes. */
static int break_point(const prose *self, int start, int end, int width)
{
    const char *text = self->text + start;
    const size_t length = (size_t)(end - start);
    width += memchr(text, '\t', length) != NULL;
    const int fitting = (int)canvas_fitting_bytes(text, length, width);
    if (start + fitting == end)
        return end;
    for (int at = fitting; at > 0; at--)
        if (text[at] == ' ' && text[at - 1] != ' ')
            return start + at;
    return fitting ? start + fitting : end;
}

static bool next_line(const prose *self, int width, line *at)
{
    if (at->next >= self->length)
        return false;
    const char *text = self->text;
    const int hard_end = at->next + (int)strcspn(text + at->next, "\n");
    at->start = at->next;
    at->indent = at->rest_indent;
    at->end = break_point(self, at->start, hard_end, width - at->indent);
    at->next = at->end + (int)strspn(text + at->end, " ");
    while (at->end > at->start && text[at->end - 1] == ' ')
        at->end--;

    const char *tab = memchr(text + at->start, '\t', (size_t)(at->end - at->start));
    const int tab_column = tab ? span_width(self, at->start, (int)(tab - text)) : width;
    if (tab_column <= width / 2)
        at->rest_indent = tab_column;
    if (at->next >= hard_end) {
        at->next = hard_end + 1;
        at->rest_indent = 0;
    }
    return true;
}

int prose_height(const prose *self, int width)
{
    int height = 0;
    for (line at = {0}; next_line(self, width, &at);)
        height++;
    return height;
}

int prose_width(const prose *self)
{
    int widest = 0;
    for (line at = {0}; next_line(self, INT16_MAX, &at);) {
        const int width = span_width(self, at.start, at.end);
        widest = width > widest ? width : widest;
    }
    return widest;
}

static void draw_line(ui *screen, const prose *self, const line *at, int x, int y, surface on)
{
    for (int start = at->start, end = start; start < at->end; start = end) {
        const int with = self->inks[start];
        while (end < at->end && self->inks[end] == with && self->text[end] != '\t')
            end++;
        const style look = ui_style(screen, with & AS_CHIP ? ON_CARD : on, (ink)(with & ~AS_CHIP));
        x = canvas_bytes(screen->frame, x, y, self->text + start, (size_t)(end - start), look);
        end += self->text[end] == '\t';
    }
}

void prose_draw(ui *screen, const prose *self, rect area, int first_line, surface on,
                prose_align align)
{
    line at = {0};
    for (int row = -first_line; row < area.height && next_line(self, area.width, &at); row++) {
        const int spare = area.width - span_width(self, at.start, at.end);
        if (row >= 0)
            draw_line(screen, self, &at, area.x + (align == PROSE_CENTRED ? spare / 2 : at.indent),
                      area.y + row, on);
    }
}

void prose_draw_tail(ui *screen, const prose *self, rect area, surface on, prose_align align)
{
    const int hidden = prose_height(self, area.width) - area.height;
    prose_draw(screen, self, area, hidden > 0 ? hidden : 0, on, align);
}
