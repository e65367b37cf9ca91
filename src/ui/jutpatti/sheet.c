/* The score sheet: who called, every hand in its pairs, and the race so far. */
#include "ui/jutpatti/parts.h"
#include "ui/scene/race.h"

enum { MOST_NAME = 10, DISTANCE_WIDTH = 11, CHIP_WIDTH = 5, WORD_WIDTH = 4, GAP_WIDTH = 2 };

static int count_picks(const taas_view *view, int seat)
{
    int picks = 0;
    for (const taas_event *event = view->history; event < view->history + view->history_size;
         event++)
        picks += event->seat == seat &&
                 (event->kind == TAAS_JUTPATTI_TOOK || event->kind == TAAS_JUTPATTI_DREW);
    return picks;
}

/* A call comes straight after its pick. */
static void write_win(const scene *self, const taas_event *call, prose *text)
{
    const int players = self->view->open.players;
    const int turns = count_picks(self->view, call->seat);
    prose_add(text, INK_STRONG, "%s made all pairs in %d turn%s", self->names[call->seat], turns,
              turns == 1 ? "" : "s");
    if (call[-1].kind == TAAS_JUTPATTI_TOOK) {
        prose_add(text, INK_PLAIN, ", with ");
        prose_add_cards(text, call[-1].cards, 0);
        prose_add(text, INK_PLAIN, "from %s",
                  scene_object(self, (call->seat + players - 1) % players));
    }
    prose_add(text, INK_PLAIN, ".");
}

static void write_headline(const scene *self, const taas_event *call, int width, prose *text)
{
    if (call) {
        write_win(self, call, text);
    } else {
        prose_add(text, INK_STRONG, "Nobody called in %d turns each, so nobody scores.",
                  TAAS_JUTPATTI_MAX_TURNS);
    }
    prose_add(text, INK_FAINT, " The %s%s were wild.\n", jutpatti_name_wilds(self),
              width ? " (✦)" : "");
}

/* "(K♥ K♦) 6♦✦ odd: 2♥ Q♥". No line breaks within a pair, nor among a few odd cards. */
static void write_pairs(const pairing *hand, bool as_chips, prose *text)
{
    enum { FEW = 6 }; /* the narrowest sheet has room for them on one line */
    const int first_odd = hand->count - taas_count(hand->odd);
    for (int i = 0; i < hand->count; i++) {
        const bool is_paired = i < hand->paired;
        if (is_paired)
            prose_add(text, INK_FAINT, i % 2 ? PROSE_NO_BREAK : "(");
        else if (i == first_odd)
            prose_add(text, INK_FAINT, "odd:" PROSE_NO_BREAK);
        prose_add_card(text, hand->cards[i], as_chips,
                       taas_has(hand->wild, hand->cards[i]) ? "✦" : NULL);
        if (is_paired)
            prose_add(text, INK_FAINT, "%s", i % 2 ? ") " : "");
        else if (i >= first_odd && i + 1 < hand->count && taas_count(hand->odd) <= FEW)
            prose_add(text, INK_FAINT, PROSE_NO_BREAK);
        else
            prose_add(text, INK_FAINT, " ");
    }
}

/* At a game's end the sheet shares its page with the ranking, so it has no chips and no gaps. */
static void write_row(const scene *self, int seat, bool is_first, int width, prose *text)
{
    const pairing hand = sorted_hand(self, self->view->hands[seat]);
    const int pairs = (hand.count + 1) / 2;
    const int names = scene_name_width(self, MOST_NAME);
    const int room = width - names - 1 - DISTANCE_WIDTH;
    const bool is_close = self->view->open.status == TAAS_MATCH_OVER;
    const bool as_chips = !is_close && room >= pairs * (2 * CHIP_WIDTH + GAP_WIDTH);
    const bool is_one_line = room >= pairs * (2 * WORD_WIDTH + GAP_WIDTH) - GAP_WIDTH;
    prose distance = {0};
    jutpatti_write_distance(self, self->view->hands[seat], true, &distance);
    prose_add(text, INK_PLAIN, "%s", as_chips || (is_first && !is_close) ? "\n" : "");
    prose_add_column(text, INK_STRONG, self->setup->seats[seat].name, names);
    prose_add(text, INK_PLAIN, " ");
    prose_add_column(text, hand.paired == hand.count ? INK_GOOD : INK_FAINT, distance.text,
                     DISTANCE_WIDTH);
    prose_add(text, INK_PLAIN, is_one_line ? "\t" : "\n \t");
    write_pairs(&hand, as_chips, text);
    prose_add(text, INK_PLAIN, "\n");
    prose_free(&distance);
}

static void say_hand(const scene *self, int seat, prose *text)
{
    const pairing hand = sorted_hand(self, self->view->hands[seat]);
    prose_add(text, INK_PLAIN, "%s had ", self->names[seat]);
    for (int i = 0; i < hand.count; i++)
        prose_add_cards(text, taas_only(hand.cards[i]), 0);
    prose_add(text, INK_PLAIN, ", with ");
    jutpatti_write_distance(self, self->view->hands[seat], false, text);
    prose_add(text, INK_PLAIN, ".\n");
}

void jutpatti_write_sheet(const scene *self, int width, prose *text)
{
    const taas_public *open = &self->view->open;
    const taas_event *call = scene_find(self, TAAS_JUTPATTI_CALLED);
    prose hands = {0};
    write_headline(self, call, width, text);
    for (int i = 0; i < open->players; i++) {
        const int seat = ((call ? call->seat : 0) + i) % open->players;
        if (width)
            write_row(self, seat, i == 0, width, &hands);
        else
            say_hand(self, seat, &hands);
    }
    race_write_with_standings(self, &hands, jutpatti_target(open), width, text);
    prose_free(&hands);
}
