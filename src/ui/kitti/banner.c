/* What hangs on a pot or a show, and why it was won. */
#include "base/words.h"
#include "rules/kitti/play.h"
#include "ui/kitti/parts.h"
#include "ui/kitti/tally.h"

/* Those whom a pot would take to the target. */
static taas_seats seats_at_game_point(const scene *self, int pot)
{
    const taas_public *open = &self->view->open;
    taas_seats seats = 0;
    for (int seat = 0; seat < open->players; seat++)
        if (open->scores[seat] + pot >= kitti_target(open))
            seats |= taas_seat_bit(seat);
    return self->is_one_deal || open->status == TAAS_MATCH_OVER ? 0 : seats;
}

/* "Kavya, you or Meera". */
static void list_seats(const scene *self, taas_seats seats, char *text, size_t size)
{
    for (int seat = 0; seats; seat++) {
        if (!taas_seats_have(seats, seat))
            continue;
        seats &= (taas_seats)~taas_seat_bit(seat);
        const char *joint = seats & (seats - 1) ? ", " : " or ";
        words_append(text, size, "%s%s", *text ? scene_object(self, seat) : self->names[seat],
                     seats ? joint : "");
    }
}

void kitti_write_game_point(const scene *self, int pot, const char *before, const char *after,
                            prose *text)
{
    const taas_seats seats = seats_at_game_point(self, pot);
    char words[TAAS_MAX_SEATS * SETUP_NAME_SIZE] = "the game for ";
    if (seats == taas_seat_bit(self->setup->players) - 1)
        words_append(words, sizeof words, "anyone");
    else
        list_seats(self, seats, words, sizeof words);
    if (seats)
        prose_add(text, INK_ACCENT, "%s%s%s", before, words, after);
}

static void write_stakes(const scene *self, int width, char *text, size_t size)
{
    const kitti_tally count = kitti_tally_of(self->view);
    const kitti_stakes stakes = kitti_stakes_of(&count, &self->view->open);
    const bool is_for_game = !(stakes.contenders & ~seats_at_game_point(self, count.pot));
    const char *prize = is_for_game ? "the game" : "the pot";
    if (stakes.prize == PRIZE_NONE)
        return;
    if (stakes.prize == PRIZE_SALAMI)
        prize = "a salami";
    list_seats(self, stakes.contenders, text, size);
    words_append(text, size, " can win %s here", prize);
    if (canvas_text_width(text) > width) {
        *text = '\0';
        words_append(text, size, "This show is for %s", prize);
    }
}

/* The strength of the best set that lost the show. */
static int runner_up(const scene *self, const taas_event *won)
{
    const kitti_tally count = kitti_tally_at(self->view, (int)(won - self->view->history));
    int best = 0;
    for (int seat = 0; seat < self->setup->players; seat++) {
        const taas_cards set = count.sets[seat][count.decided];
        const int strength =
            seat == won->seat || !set ? 0 : taas_kitti_strength(&self->view->open.rules, set);
        best = strength > best ? strength : best;
    }
    return best;
}

/* Between like sets, which of their deciding ranks is the first to differ, from 0. */
static int deciding_place(int strength, int beaten)
{
    int place = 0;
    while (place < TAAS_KITTI_SET_SIZE - 1 &&
           kitti_deciding_rank(strength, place) == kitti_deciding_rank(beaten, place))
        place++;
    return place;
}

/* " with a king-high colour", or " with a pair of 9s, king over 5": enough to tell the set from the
 * next best. The brief form has only the two ranks, where they decide. */
static void write_margin(const scene *self, const taas_event *won, bool is_brief, char *text,
                         size_t size)
{
    const int strength = taas_kitti_strength(&self->view->open.rules, won->cards);
    const int beaten = runner_up(self, won);
    const taas_kitti_class class = taas_kitti_class_of(strength);
    const bool is_close = class == taas_kitti_class_of(beaten);
    const int place = is_close ? deciding_place(strength, beaten) : 0;
    const int rank = kitti_deciding_rank(strength, place);
    if (is_close && (class == TAAS_KITTI_RUN || class == TAAS_KITTI_PURE_RUN))
        words_append(text, size, " with a higher %s", taas_kitti_class_name(class));
    else if (is_close && class == TAAS_KITTI_COLOUR && place == 0)
        words_append(text, size, " with %s %s-high colour",
                     rank == TAAS_ACE || rank == 8 ? "an" : "a", kitti_name_rank(rank));
    else if (!is_brief || place == 0)
        words_append(
            text, size, " with %s",
            name_of(self, won->cards, is_brief ? KITTI_NAME_SHORT : KITTI_NAME_PHRASE).text);
    if (place > 0)
        words_append(text, size, ", %s over %s", kitti_name_rank(rank),
                     kitti_name_rank(kitti_deciding_rank(beaten, place)));
}

static const char *verb_ending(const scene *self, int seat)
{
    return scene_is_you(self, seat) ? "" : "s";
}

static void write_win(const scene *self, const taas_event *won, int width, char *text, size_t size)
{
    enum { WHOLE, BRIEF, BARE };
    for (int form = WHOLE; form <= BARE && (!*text || canvas_text_width(text) > width); form++) {
        *text = '\0';
        words_append(text, size, "%s win%s", self->names[won->seat], verb_ending(self, won->seat));
        if (form != BARE)
            write_margin(self, won, form == BRIEF, text, size);
    }
}

void kitti_write_banner(const scene *self, int width, char *text, size_t size)
{
    const taas_event *event = &self->view->history[self->view->history_size - 1];
    *text = '\0';
    if (event->kind == TAAS_KITTI_SHOWED)
        write_stakes(self, width, text, size);
    else if (event->kind == TAAS_KITTI_WON)
        write_win(self, event, width, text, size);
    else if (event->kind == TAAS_KITTI_TIED)
        words_append(text, size, "A tie: nobody wins");
    else if (event->kind == TAAS_KITTI_TOOK)
        words_append(text, size, "%s take%s the pot: +%d", self->names[event->seat],
                     verb_ending(self, event->seat), event->points);
    else if (event->kind == TAAS_KITTI_SALAMI)
        words_append(text, size, "SALAMI! Every show won: +1");
    else if (event->kind == TAAS_KITTI_KITTI)
        words_append(text, size, "KITTI! The pot grows to %d", self->view->open.board.kitti.pot);
}
