/* The end of a game of Donkey: who got out in what order, what the loser held, and the aces. */
#include "rules/donkey/play.h"
#include "ui/donkey/parts.h"
#include "ui/donkey/round.h"
#include "ui/scene/plate.h"

/* The last thing that happened before the loss, for whoever did not see it. */
static void write_ending(const scene *self, const taas_event *lost, prose *text)
{
    const taas_event *last = lost - 1;
    while (last > self->view->history && last->kind == TAAS_DONKEY_WENT_OUT)
        last--;
    donkey_narrate(self, last, NARRATE_SENTENCES, text);
    prose_add(text, INK_PLAIN, "\n");
}

/* Once everyone else is out, the loser holds all that has not been seen to go. Empty if the public
 * cards do not settle it. */
static taas_cards left_with(const taas_view *view, int loser)
{
    const taas_donkey_board *board = &view->open.board.donkey;
    taas_cards left = TAAS_DECK & ~(board->discards | board->table | board->out_of_play);
    for (int seat = 0; seat < view->open.players; seat++)
        left &= seat == loser ? TAAS_DECK : ~view->hands[seat];
    if (view->hands[loser])
        return view->hands[loser];
    return taas_count(left) == view->hand_sizes[loser] ? left : 0;
}

static void write_left_with(const scene *self, int loser, int width, prose *text)
{
    enum { FEW = 8 };
    const taas_cards cards = left_with(self->view, loser);
    const int count = self->view->hand_sizes[loser];
    if (count == 0)
        return;
    prose_add(text, INK_FAINT, "Left with ");
    if (!cards)
        prose_add(text, INK_FAINT, "%d card%s.", count, count == 1 ? "" : "s");
    else if (!width)
        prose_add_cards(text, cards, 0);
    else if (count <= FEW)
        prose_add_chips(text, cards, 0);
    else
        prose_add_by_suit(text, cards, 0, "  ");
    prose_add(text, INK_PLAIN, cards && !width ? ".\n" : "\n");
}

static void write_row(const scene *self, int seat, int loser, int width, prose *text)
{
    const taas_public *open = &self->view->open;
    prose_add(text, INK_GOOD, "%-4s", scene_ordinal(donkey_place_of(self->view, seat)));
    plate_write_face(self, seat, text);
    prose_add_column(text, seat == loser ? INK_STRONG : INK_PLAIN, self->setup->seats[seat].name,
                     scene_name_width(self, width / 3) + 2);
    donkey_add_aces(text, open->scores[seat]);
    for (int ace = open->scores[seat]; ace < donkey_aces_to_lose(open); ace++)
        prose_add(text, INK_FAINT, "· ");
    prose_add(text, INK_BAD, "%s\n", seat == loser ? " +1" : "");
}

/* In the order of going out; then any who never did, with the loser last. */
static void write_rows(const scene *self, int loser, int width, prose *text)
{
    const int players = self->setup->players;
    for (int place = 1; place <= players; place++)
        for (int seat = 0; seat < players; seat++)
            if (seat != loser && donkey_place_of(self->view, seat) == place % players)
                write_row(self, seat, loser, width, text);
    write_row(self, loser, loser, width, text);
}

static void say_aces(const scene *self, prose *text)
{
    for (int seat = 0; seat < self->setup->players; seat++)
        prose_add(text, INK_PLAIN, "%s%s %d", seat ? ", " : "Penalty aces: ", self->names[seat],
                  self->view->open.scores[seat]);
    prose_add(text, INK_PLAIN, ".");
}

static const char *aces_in_words(const taas_public *open)
{
    static const char *const words[] = {"an ace", "two aces", "three aces", "four aces"};
    return words[donkey_aces_to_lose(open) - 1];
}

void donkey_write_sheet(const scene *self, int width, prose *text)
{
    const taas_public *open = &self->view->open;
    const taas_event *lost = scene_find(self, TAAS_DONKEY_LOST);
    if (!lost)
        return;
    if (width) {
        write_ending(self, lost, text);
        prose_add(text, INK_BAD, "%s %s the Donkey.\n", self->names[lost->seat],
                  scene_is_you(self, lost->seat) ? "are" : "is");
    }
    write_left_with(self, lost->seat, width, text);
    if (width) {
        prose_add(text, INK_FAINT, "%s\n",
                  open->status == TAAS_MATCH_OVER ? "Order of going out in this game:" : "");
        write_rows(self, lost->seat, width, text);
    } else {
        say_aces(self, text);
    }
    if (open->status != TAAS_MATCH_OVER && !self->is_one_deal)
        prose_add(text, INK_FAINT, "\nThe first to hold %s loses.", aces_in_words(open));
}

void donkey_write_result(const scene *self, prose *text)
{
    const taas_event *lost = scene_find(self, TAAS_DONKEY_LOST);
    if (!lost)
        return;
    const char *name = self->names[lost->seat];
    prose_add(text, INK_ACCENT, "%s %s the Donkey!", name,
              scene_is_you(self, lost->seat) ? "are" : "is");
    if (donkey_aces_to_lose(&self->view->open) == 1)
        prose_add(text, INK_PLAIN, " That ends the series.");
    else
        prose_add(text, INK_PLAIN, "\n%s lost the series with %s.", name,
                  aces_in_words(&self->view->open));
}

int donkey_choose_mascot(const scene *self, const art_sheet **picture)
{
    const taas_event *lost = scene_find(self, TAAS_DONKEY_LOST);
    *picture = &donkey_art;
    return lost ? lost->seat : TAAS_NO_SEAT;
}
