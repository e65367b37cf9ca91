/* Dhumbal in words: the log and the score sheet. */
#include "base/words.h"
#include "rules/dhumbal/play.h"
#include "ui/dhumbal/parts.h"

log_entry dhumbal_narrate(const scene *self, const taas_event *event, narration manner, prose *text)
{
    const char *name = event->seat >= 0 ? self->names[event->seat] : "";
    const unsigned order = taas_dhumbal.card_order;
    switch ((enum taas_dhumbal_event)event->kind) {
    case TAAS_DHUMBAL_DEALT:
    case TAAS_DHUMBAL_SCORED:
        break;
    case TAAS_DHUMBAL_TURNED_UP:
        prose_add_cards(text, event->cards, order);
        prose_add(text, INK_PLAIN, "was turned up");
        break;
    case TAAS_DHUMBAL_THREW:
        prose_add(text, INK_PLAIN, "%s threw ", name);
        prose_add_cards(text, event->cards, order);
        break;
    case TAAS_DHUMBAL_TOOK:
    case TAAS_DHUMBAL_DREW:
        prose_add(text, INK_PLAIN, "%s %s ", manner == NARRATE_SENTENCES ? name : "and",
                  event->kind == TAAS_DHUMBAL_TOOK ? "took" : "drew");
        prose_add_cards(text, event->cards, order);
        return LOG_CONTINUATION;
    case TAAS_DHUMBAL_RESHUFFLED:
        prose_add(text, INK_FAINT,
                  manner == NARRATE_SENTENCES ? "A new stock was shuffled" : "(new stock)");
        return LOG_CONTINUATION;
    case TAAS_DHUMBAL_CALLED:
        /* The caller's hand is the last to be turned over. */
        prose_add(text, INK_ACCENT, event == self->moment ? "%s called" : "%s called with %d", name,
                  dhumbal_hand_total(&self->view->open, event->cards));
        return LOG_NEW_PARAGRAPH;
    case TAAS_DHUMBAL_STALEMATE:
        prose_add(text, INK_ACCENT, "Nobody called in 50 turns each");
        return LOG_NEW_PARAGRAPH;
    case TAAS_DHUMBAL_CAUGHT:
        prose_add(text, INK_BAD, "%s caught the call", self->names[event->other]);
        break;
    case TAAS_DHUMBAL_ELIMINATED:
        prose_add(text, INK_BAD, "%s dropped out", name);
        break;
    }
    return LOG_LINE;
}

static void write_headline(const scene *self, prose *text)
{
    const taas_event *called = scene_find(self, TAAS_DHUMBAL_CALLED);
    const taas_event *caught = scene_find(self, TAAS_DHUMBAL_CAUGHT);
    if (!called) {
        prose_add(text, INK_STRONG, "Nobody called in 50 turns each, so all hands count.\n");
        return;
    }
    prose_add(text, INK_STRONG, "%s called with %d", self->names[called->seat],
              dhumbal_hand_total(&self->view->open, called->cards));
    if (caught)
        prose_add(text, INK_BAD, ", but %s had %d. Jhyap khane!\n",
                  scene_object(self, caught->other),
                  dhumbal_hand_total(&self->view->open, self->view->hands[caught->other]));
    else
        prose_add(text, INK_GOOD, " and had the lowest hand.\n");
}

/* "2+5+13 = 20", or why the points differ from the total. */
static void explain_points(const scene *self, const taas_event *scored, char *text, size_t size)
{
    const int total = dhumbal_hand_total(&self->view->open, scored->cards);
    const bool called = self->view->open.board.dhumbal.caller == scored->seat;
    text[0] = '\0';
    if (scored->points > total) {
        words_append(text, size, "%d + %d penalty", total, dhumbal_penalty(&self->view->open));
    } else if (scored->points < total) {
        words_append(text, size, "%d, %s", total, called ? "called" : "catcher");
    } else {
        taas_card sorted[TAAS_DECK_SIZE];
        const int count = taas_cards_sort(scored->cards, taas_dhumbal.card_order, sorted);
        for (int i = 0; i < count; i++)
            words_append(text, size, "%s%d", i ? "+" : "",
                         dhumbal_card_value(&self->view->open, sorted[i]));
    }
}

/* Without chips, and padded to `width`. */
static void write_bare_hand(taas_cards cards, int width, prose *text)
{
    prose_add_cards(text, cards, taas_dhumbal.card_order);
    for (taas_cards left = cards; left;)
        width -= canvas_text_width(taas_rank_name(taas_rank(taas_take_first(&left)))) + 2;
    prose_add(text, INK_PLAIN, "%*s", width, "");
}

/* At a game's end the sheet shares its page with the ranking, so it has no chips and no gaps.
 * What does not fit beside the points goes to `below`. */
static void write_score(const scene *self, const taas_event *scored, int width, prose *text,
                        prose *below)
{
    enum {
        BESIDE_CARDS = 26,
        POINTS_WIDTH = 11,
        CHIP_WIDTH = 5,
        CARD_WIDTH = 4,
        TERM_WIDTH = 3,
        USUAL_SUM = 15
    };
    const int cards = dhumbal_hand_size(&self->view->open);
    const bool is_close = self->view->open.status == TAAS_MATCH_OVER;
    const bool one_line = is_close ? width >= scene_name_width(self, 12) + POINTS_WIDTH +
                                                  cards * (CARD_WIDTH + TERM_WIDTH)
                                   : width >= BESIDE_CARDS + cards * (CHIP_WIDTH + TERM_WIDTH);
    const int sum_width =
        width >= BESIDE_CARDS + cards * TERM_WIDTH ? cards * TERM_WIDTH : USUAL_SUM;
    const int score = self->view->open.scores[scored->seat];
    char sum[32];
    explain_points(self, scored, sum, sizeof sum);
    prose_add_column(text, INK_STRONG, self->setup->seats[scored->seat].name,
                     scene_name_width(self, one_line ? 12 : 9));
    prose_add(text, INK_PLAIN, " ");
    if (one_line && is_close) {
        write_bare_hand(scored->cards, cards * CARD_WIDTH, text);
    } else if (one_line) {
        prose_add_chips(text, scored->cards, taas_dhumbal.card_order);
        prose_add(text, INK_PLAIN, "%*s",
                  CHIP_WIDTH * (dhumbal_hand_size(&self->view->open) - scored->count), "");
    }
    prose_add_column(text, INK_FAINT, sum, sum_width);
    const ink usual =
        scored->points > dhumbal_hand_total(&self->view->open, scored->cards) ? INK_BAD : INK_PLAIN;
    prose_add(text, scored->points ? usual : INK_GOOD, "%+4d", scored->points);
    prose_add(text, score >= dhumbal_target(&self->view->open) ? INK_BAD : INK_STRONG, " → %3d\n",
              score);
    if (one_line && (is_close || below != text))
        return;
    if (below != text) {
        prose_add_column(below, INK_STRONG, self->setup->seats[scored->seat].name,
                         scene_name_width(self, 9));
        prose_add(below, INK_PLAIN, " \t");
    }
    if (!one_line)
        (is_close ? prose_add_cards : prose_add_chips)(below, scored->cards,
                                                       taas_dhumbal.card_order);
    prose_add(below, INK_PLAIN, "\n");
}

static void say_score(const scene *self, const taas_event *scored, prose *text)
{
    prose_add(text, INK_PLAIN, "%s had ", self->names[scored->seat]);
    prose_add_cards(text, scored->cards, taas_dhumbal.card_order);
    prose_add(text, INK_PLAIN, ", a total of %d. Scored %d, which makes %d.\n",
              dhumbal_hand_total(&self->view->open, scored->cards), scored->points,
              self->view->open.scores[scored->seat]);
}

static void write_outlook(const scene *self, prose *text)
{
    const taas_public *open = &self->view->open;
    for (int seat = 0; seat < open->players; seat++)
        if (!taas_seats_have(open->seated, seat))
            prose_add(text, INK_FAINT, "%s dropped out. ", self->names[seat]);
    if (open->status != TAAS_MATCH_OVER)
        prose_add(text, INK_FAINT,
                  dhumbal_eliminates(open) ? "%d points put you out."
                                           : "The game ends at %d points.",
                  dhumbal_target(open));
}

void dhumbal_write_result(const scene *self, prose *text)
{
    const taas_public *open = &self->view->open;
    const int first = taas_seat_after(open->winners, TAAS_NO_SEAT);
    for (int seat = first; seat < open->players; seat++)
        if (taas_seats_have(open->winners, seat))
            prose_add(text, INK_ACCENT, "%s%s", seat == first ? "" : " and ", self->names[seat]);
    prose_add(text, INK_ACCENT, " won the game with %d points!", open->scores[first]);
}

void dhumbal_write_sheet(const scene *self, int width, prose *text)
{
    prose hands = {0};
    write_headline(self, text);
    prose_add(text, INK_PLAIN, "%s", width ? "\n" : "");
    /* On a short page everyone's points come before the hands. */
    const bool is_short =
        width && self->view->open.status != TAAS_MATCH_OVER &&
        prose_height(text, width) + 2 * self->view->open.players - 1 > scene_sheet_rows(self);
    for (int i = 0; i < self->view->history_size; i++) {
        const taas_event *event = &self->view->history[i];
        if (event->kind == TAAS_DHUMBAL_SCORED && width)
            write_score(self, event, width, text, is_short ? &hands : text);
        else if (event->kind == TAAS_DHUMBAL_SCORED)
            say_score(self, event, text);
    }
    prose_add(text, INK_PLAIN, "%s", hands.length ? "\n" : "");
    prose_append(text, &hands);
    prose_free(&hands);
    if (!self->is_one_deal)
        write_outlook(self, text);
}
