/* The table while people arrange: the seats, with how much each has laid, and the pot. */
#include "term/glyphs.h"
#include "ui/kitti/parts.h"
#include "ui/kitti/tally.h"
#include "ui/scene/plate.h"
#include "ui/widgets/box.h"

enum {
    LEAST_PLATE = 16,
    ROOMY_PLATE = 20, /* has the points beside the name */
    PLATE_WIDTH = 26,
    TALL_PLATE = 6,
    TALL_PLATE_WIDTH = 38,
    LEAST_TALL_PLATE_WIDTH = 28,
    MOST_COINS = 5,
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static prose describe_pot(const scene *self, bool has_coins, bool has_names)
{
    const kitti_tally count = kitti_tally_of(self->view);
    prose text = {0};
    prose note = {0};
    for (int coin = 0; has_coins && coin < least(count.pot, MOST_COINS); coin++)
        prose_add(&text, INK_ACCENT, "◉ ");
    prose_add(&text, count.pot > 1 ? INK_ACCENT : INK_STRONG, "Pot %d", count.pot);
    if (!count.outcome)
        kitti_write_game_point(self, count.pot, " would win ", "", &note);
    if (has_names)
        prose_append(&text, &note);
    else if (note.length)
        prose_add(&text, INK_ACCENT, " · game point");
    prose_free(&note);
    return text;
}

/* Where room is short the coins go first, and then the names. */
void kitti_write_pot(const scene *self, int width, prose *text)
{
    for (int cuts = 0; cuts < 4; cuts++) {
        prose pot = describe_pot(self, cuts % 2 == 0, cuts < 2);
        const bool fits = prose_width(&pot) <= width;
        if (fits)
            prose_append(text, &pot);
        prose_free(&pot);
        if (fits)
            return;
    }
    prose_add(text, INK_STRONG, "Pot %d", kitti_tally_of(self->view).pot);
}

void kitti_write_points(const scene *self, int seat, prose *text)
{
    const int score = self->view->open.scores[seat];
    prose_add(text, INK_PLAIN, "%d %s", score, score == 1 ? "pt" : "pts");
}

/* The others face the viewer, in one tier or two. The pot lies between. */
static bool seat_across(const scene *self, int least_width, ring *seats)
{
    const rect felt = self->layout.felt;
    const int players = self->setup->players;
    const int count = players - !self->shares_keyboard;
    const int fitting = felt.width / least_width;
    const int tiers = (count + fitting - 1) / fitting;
    const int columns = (count + tiers - 1) / tiers;
    const int room = (felt.height - 2) / tiers;
    const bool is_tall = room > TALL_PLATE && felt.width / columns >= LEAST_TALL_PLATE_WIDTH;
    const int rows = is_tall ? TALL_PLATE : least(room, 3);
    if (rows < 2)
        return false;
    const int width = least(felt.width / columns, is_tall ? TALL_PLATE_WIDTH : PLATE_WIDTH);
    const int pitch = least(felt.width / columns, width + width / 4);
    const int air = (felt.height - 2 - tiers * rows) / 3;
    for (int i = 0; i < count; i++) {
        const int tier = i / columns;
        const int in_tier = least(columns, count - tier * columns);
        const int column =
            self->screen->prefs.anticlockwise ? in_tier - 1 - i % columns : i % columns;
        seats->plates[(self->front_seat + players - count + i) % players] =
            (rect){felt.x + (felt.width - (in_tier - 1) * pitch - width) / 2 + column * pitch,
                   felt.y + air + tier * rows, width, rows};
    }
    seats->foot = (rect){felt.x, felt.y + felt.height - 1, felt.width, 1};
    seats->labels = (rect){felt.x, seats->foot.y - 1 - air, felt.width, 1};
    if (!self->shares_keyboard)
        seats->plates[seats->foot_seat = self->front_seat] = seats->foot;
    return true;
}

/* In a low window each seat is one cell of a grid, and the pot is the last. */
static void seat_in_grid(const scene *self, ring *seats)
{
    const rect felt = self->layout.felt;
    const int players = self->setup->players;
    const int columns = (players + felt.height) / felt.height + (players < felt.height);
    const int width = least(felt.width / columns, PLATE_WIDTH);
    const int left = felt.x + (felt.width - columns * width) / 2;
    for (int i = 0; i <= players; i++)
        *(i < players ? &seats->plates[(self->front_seat + i) % players] : &seats->labels) =
            (rect){left + i % columns * width, felt.y + i / columns, width, 1};
}

static void draw_seat(const scene *self, const ring *seats, int seat)
{
    const taas_public *open = &self->view->open;
    const int laid = open->board.kitti.laid[seat];
    const rect place = seats->plates[seat];
    const bool is_brief = place.height == 1 && place.width < PLATE_WIDTH;
    plate content = {.is_marked = seat == self->view->seat && laid < TAAS_KITTI_SETS,
                     .piles = laid,
                     .pile_size = TAAS_KITTI_SET_SIZE};
    if (is_brief) {
        /* What stands in for a tick would pass for a score's sign. */
        const bool has_tick = !self->screen->prefs.ascii && !glyphs_stand_in(L'✓');
        kitti_write_points(self, seat, &content.status);
        if (laid == TAAS_KITTI_SETS)
            prose_add(&content.status, INK_GOOD, has_tick ? " ✓" : " ok");
    } else {
        if (laid == TAAS_KITTI_SETS)
            prose_add(&content.status, INK_GOOD, "ready");
        else if (laid > 0 || place.height == 1)
            prose_add(&content.status, INK_PLAIN, laid ? "%d laid" : "arranging", laid);
        if (place.height == 1 || place.width < ROOMY_PLATE)
            prose_add(&content.standing, INK_FAINT, "· ");
        kitti_write_points(self, seat, &content.standing);
    }
    plate_draw(self, seats, seat, &content);
}

ring kitti_draw_felt(const scene *self)
{
    const taas_view *view = self->view;
    const bool has_no_hand =
        view->seat == TAAS_REFEREE || (view->seat < 0 && !self->shares_keyboard);
    if (has_no_hand || scene_find(self, TAAS_KITTI_SHOWED))
        return kitti_draw_shows(self);

    ring seats = {.foot_seat = TAAS_NO_SEAT, .cards = self->layout.hand};
    if (!seat_across(self, ROOMY_PLATE, &seats) && !seat_across(self, LEAST_PLATE, &seats))
        seat_in_grid(self, &seats);
    for (int seat = 0; seat < self->setup->players; seat++)
        draw_seat(self, &seats, seat);
    prose pot = {0};
    kitti_write_pot(self, seats.labels.width - 2, &pot);
    prose_draw(self->screen, &pot, box_inset(seats.labels, 1, 0), 0, ON_FELT,
               seats.foot.height ? PROSE_CENTRED : PROSE_LEFT);
    prose_free(&pot);
    /* With all its sets laid, a seat has no hand for anyone else to draw. */
    if (view->seat >= 0 && view->open.board.kitti.laid[view->seat] == TAAS_KITTI_SETS)
        kitti_draw_hand(self);
    plate_draw_voices(self, &seats);
    return seats;
}

void kitti_say_felt(const scene *self, prose *text)
{
    static const char *const progress[] = {"arranging", "1 set laid", "2 sets laid", "ready"};
    const taas_view *view = self->view;
    for (int i = 1; i <= self->setup->players; i++) {
        const int seat = (self->front_seat + i) % self->setup->players;
        prose_add(text, INK_PLAIN, "%s: %s, score %d. ", self->names[seat],
                  progress[view->open.board.kitti.laid[seat]], view->open.scores[seat]);
    }
    prose_add(text, INK_PLAIN, "\nPot: %d.", view->open.board.kitti.pot);
    kitti_write_game_point(self, view->open.board.kitti.pot, " It would win ", ".", text);
    prose_add(text, INK_PLAIN, "\n");
    for (int seat = 0; seat < self->setup->players; seat++) {
        for (int i = 0; i < TAAS_KITTI_SETS && view->piles[seat][i]; i++) {
            prose_add(text, INK_PLAIN, "%s laid ", self->names[seat]);
            kitti_write_set(self, view->piles[seat][i], text);
            prose_add(text, INK_PLAIN, ", %s.\n",
                      name_of(self, view->piles[seat][i], KITTI_NAME_PHRASE).text);
        }
    }
}
