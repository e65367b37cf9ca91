#include "ui/scene/race.h"

#include "table/placing.h"

/* A counter for each of the seat's points, and a dot for each that it still needs. */
static void write_track(int score, int target, prose *text)
{
    for (int point = 0; point < target; point++)
        prose_add(text, point < score ? INK_ACCENT : INK_FAINT, "%s%s", point ? " " : "",
                  point < score ? "◉" : "·");
}

static int gain_of(const taas_view *view, int seat)
{
    int points = 0;
    for (int i = 0; i < view->history_size; i++)
        points += view->history[i].seat == seat ? view->history[i].points : 0;
    return points;
}

static void write_row(const scene *self, int seat, int target, int width, prose *text)
{
    enum { NUMBERS_WIDTH = 10, MOST_NAME = 12, LEAST_NAME = 4 };
    const int score = self->view->open.scores[seat];
    const int gain = gain_of(self->view, seat);
    const int room = width - 2 * target - NUMBERS_WIDTH;
    const int most = room < LEAST_NAME ? LEAST_NAME : room;
    prose_add_column(text, INK_STRONG, self->setup->seats[seat].name,
                     scene_name_width(self, most < MOST_NAME ? most : MOST_NAME));
    prose_add(text, INK_PLAIN, "  ");
    write_track(score, target, text);
    prose_add(text, INK_STRONG, " %2d", score);
    if (gain)
        prose_add(text, INK_GOOD, "  +%d", gain);
    prose_add(text, INK_PLAIN, "\n");
}

void race_write_standings(const scene *self, int target, int width, prose *text)
{
    const taas_public *open = &self->view->open;
    if (self->is_one_deal || open->status == TAAS_MATCH_OVER)
        return;
    prose_add(text, INK_PLAIN, width ? "\n" : "Scores: ");
    for (int place = 1, written = 0; place <= open->players; place++) {
        for (int seat = 0; seat < open->players; seat++) {
            if (placing_of(open, seat) != place)
                continue;
            if (width)
                write_row(self, seat, target, width, text);
            else
                prose_add(text, INK_PLAIN, "%s %d%s", self->names[seat], open->scores[seat],
                          ++written < open->players ? ", " : ". ");
        }
    }
    prose_add(text, INK_FAINT, "The first to %d wins the %s.", target, open->game->match_word);
}

void race_write_with_standings(const scene *self, const prose *details, int target, int width,
                               prose *text)
{
    const int rows = scene_sheet_rows(self) - 1; /* a blank line leads the standings */
    prose standings = {0};
    race_write_standings(self, target, width, &standings);
    const bool go_first =
        width && standings.length &&
        prose_height(text, width) + prose_height(details, width) + self->view->open.players > rows;
    prose_append(text, go_first ? &standings : details);
    prose_add(text, INK_PLAIN, "%s", go_first ? "\n" : "");
    prose_append(text, go_first ? details : &standings);
    prose_free(&standings);
}

void race_write_result(const scene *self, prose *text)
{
    const taas_public *open = &self->view->open;
    const int winner = taas_seat_after(open->winners, TAAS_NO_SEAT);
    int next_best = 0;
    for (int seat = 0; seat < open->players; seat++)
        if (seat != winner && open->scores[seat] > next_best)
            next_best = open->scores[seat];
    prose_add(text, INK_ACCENT, "%s won the %s", self->names[winner], open->game->match_word);
    if (open->deals > 1)
        prose_add(text, INK_ACCENT, ", by %d to %d", open->scores[winner], next_best);
    prose_add(text, INK_ACCENT, "!");
}
