#include "ui/tutor/report.h"

#include <math.h>

#include "base/words.h"
#include "coach/hint.h"
#include "ui/tutor/comparison.h"

static ink ink_of(grade given)
{
    static const ink inks[GRADES] = {INK_GOOD, INK_GOOD, INK_ACCENT, INK_BAD, INK_BAD};
    return inks[given];
}

void report_write_grade(const verdict *found, prose *text)
{
    const grade given = grade_of(found);
    if (given < GRADE_SLIP)
        prose_add(text, ink_of(given), "%s", grade_names[given]);
    else
        prose_add(text, ink_of(given), "a %s, %.1f%% lost", grade_names[given],
                  100 * grade_loss(found));
}

/* The graph's points are the start, each choice once it was made, and the end. */
static double chance_at(const review *made, int point)
{
    if (point == 0)
        return made->with_these_cards;
    return point > made->count ? made->at_the_end : made->moves[point - 1].found.other_chance;
}

static grade grade_at(const review *made, int point)
{
    return point < 1 || point > made->count ? GRADE_BEST : grade_of(&made->moves[point - 1].found);
}

static void write_graph_row(const review *made, int columns, double from, double to, prose *text)
{
    static const char *const bars[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const int points = made->count + 2;
    for (int column = 0; column < columns; column++) {
        const int point = column * points / columns;
        const double filled = fmin(fmax((chance_at(made, point) - from) / (to - from), 0), 1);
        prose_add(text, ink_of(grade_at(made, point)), "%s",
                  bars[lround(filled * (COUNT_OF(bars) - 1))]);
    }
    prose_add(text, INK_PLAIN, "\n");
}

static void write_graph(const review *made, int width, prose *text)
{
    enum { ROWS = 5, AXIS = 6 };
    const double least_range = 0.4; /* or a small dip would look like a fall */
    const int points = made->count + 2;
    const int columns = width - AXIS;
    double low = 1;
    double high = 0;
    for (int point = 0; point < points; point++) {
        low = fmin(low, fmax(ceil(10 * chance_at(made, point)) - 1, 0) / 10);
        high = fmax(high, fmin(floor(10 * chance_at(made, point)) + 1, 10) / 10);
    }
    low = fmax(fmin(low, high - least_range), 0);
    high = fmax(high, low + least_range);
    for (int row = ROWS - 1; row >= 0; row--) {
        if (row == ROWS - 1 || row == 0)
            prose_add(text, INK_FAINT, "%3.0f%% │", 100 * (row ? high : low));
        else
            prose_add(text, INK_FAINT, "     │");
        write_graph_row(made, columns, low + (high - low) * row / ROWS,
                        low + (high - low) * (row + 1) / ROWS, text);
    }
    prose_add(text, INK_FAINT, "%*s", AXIS, "");
    for (int column = 0; column < columns; column++) {
        const int point = column * points / columns;
        const bool is_first = column == 0 || (column - 1) * points / columns != point;
        const grade given = grade_at(made, point);
        prose_add(text, ink_of(given), is_first && given >= GRADE_SLIP ? "▲" : " ");
    }
    prose_add(text, INK_PLAIN, "\n");
}

static void write_luck_and_skill(const review *made, prose *text)
{
    const int these = grade_percent(made->with_these_cards);
    const int any = grade_percent(made->with_any_cards);
    prose_add(text, INK_STRONG, "Luck:  \t");
    prose_add(text, these < any ? INK_BAD : INK_GOOD, "%+d%%", these - any);
    prose_add(text, INK_PLAIN, ". These cards gave %d%%, and an average hand %d%%.\n", these, any);
    prose_add(text, INK_STRONG, "Skill: \t");
    if (!made->count) {
        prose_add(text, INK_PLAIN, "There was no choice to make.\n");
        return;
    }
    if (review_is_hopeless(made)) {
        prose_add(text, INK_PLAIN, "%s\n",
                  made->count == 1 ? "The hand had almost no chance, however it was played."
                                   : "At each choice even the best move had almost no chance.");
        return;
    }
    if (made->count == 1) {
        if (review_count(made, GRADE_SLIP))
            prose_add(text, INK_PLAIN, "The move played lost %.1f%%.\n", 100 * made->lost);
        else if (grade_of(&made->moves[0].found) == GRADE_BEST)
            prose_add(text, INK_PLAIN, "The best move was played.\n");
        else
            prose_add(text, INK_PLAIN, "The move played was close to the best.\n");
        return;
    }
    prose_add(text, INK_PLAIN, "%d of %d choices were good. On average a choice lost %.1f%%.\n",
              made->count - review_count(made, GRADE_SLIP), made->count,
              100 * made->lost / made->count);
}

static void write_hands(const table_setup *setup, int own, const reviewed_move *move, prose *text)
{
    for (int i = 1; i < setup->players; i++) {
        const int seat = (own + i) % setup->players;
        if (!move->hands[seat])
            continue;
        prose_add(text, INK_FAINT, "     %s held \t", setup->seats[seat].name);
        prose_add_cards(text, move->hands[seat], setup->game->card_order);
        prose_add(text, INK_PLAIN, "\n");
    }
}

/* A move can lose chances and no points, as when it ends the game too soon. */
static bool is_worth_telling(double points)
{
    return points >= 0.05;
}

static void write_fault(const table_setup *setup, int own, const reviewed_move *move,
                        report_extras extras, prose *text)
{
    prose_add(text, INK_PLAIN, "     \t");
    prose_add_with_cards(text, INK_PLAIN, move->wrong.fault);
    if (extras.answers) {
        prose_add(text, INK_PLAIN, " ");
        prose_add_with_cards(text, INK_ACCENT, move->wrong.remedy);
    }
    if (is_worth_telling(move->wrong.points))
        prose_add(text, INK_PLAIN, " The mistake costs about %.1f points of the %s.",
                  move->wrong.points, setup->game->deal_word);
    prose_add(text, INK_PLAIN, "\n");
    if (extras.hands)
        write_hands(setup, own, move, text);
}

static void write_takeaway(const review *made, prose *text)
{
    const takeaway most = review_takeaway(made, 1);
    if (!made->count)
        return;
    prose_add(text, INK_STRONG, "Takeaway: \t");
    if (!most.habit && review_is_hopeless(made)) {
        prose_add(text, INK_PLAIN, "With so little to lose, no choice could cost much.\n");
        return;
    }
    if (!most.habit) {
        prose_add(text, INK_GOOD, "No choice was a mistake, so there is nothing to mend.\n");
        return;
    }
    prose_add(text, INK_ACCENT, "%s", most.habit->title);
    if (most.mistakes == 1)
        prose_add(text, INK_PLAIN, ". %s\n", most.habit->advice);
    else
        prose_add(text, INK_PLAIN, ", in %d of the %d mistakes. %s\n", most.count, most.mistakes,
                  most.habit->advice);
}

static void write_move(const table *shown, const review *made, int index, report_extras extras,
                       int width, prose *text)
{
    enum { MOVE_COLUMN = 22 };
    const reviewed_move *move = &made->moves[index];
    char words[COACH_TEXT] = "";
    taas_view view;
    match_view(&shown->match, made->seat, &view);
    game_coach_write_turn(&shown->setup, &view, move->found.other, move->found.other_then, words);
    prose_add(text, INK_FAINT, "%3d. \t", index + 1);
    prose_add_with_cards(text, INK_PLAIN, words);
    const int gap = MOVE_COLUMN - canvas_text_width(words);
    if (width >= 2 * MOVE_COLUMN + 8 && gap > 0)
        prose_add(text, INK_PLAIN, "%*s", gap, "");
    else
        prose_add(text, INK_PLAIN, ": ");
    if (review_is_hopeless(made) && grade_of(&move->found) == GRADE_GOOD)
        prose_add(text, INK_PLAIN, "little lost");
    else
        report_write_grade(&move->found, text);
    prose_add(text, INK_PLAIN, "\n");
    if (move->habit)
        write_fault(&shown->setup, made->seat, move, extras, text);
}

static void write_chances(const table_setup *setup, const review *made, int width, prose *text)
{
    const game_coach *coach = game_coach_of(setup->game);
    if (coach->break_down && made->count == 1) {
        comparison_write(setup, &made->moves[0], width, text);
    } else if (width) {
        prose_add(text, INK_FAINT, "The %s%s:\n", coach->chance_name,
                  review_count(made, GRADE_SLIP) ? ", with ▲ at each mistake" : "");
        write_graph(made, width, text);
    } else {
        prose_add(text, INK_FAINT, "Figures are the %s.\n", coach->chance_name);
    }
}

void report_write(const table *recorded, const review *made, int width, report_extras extras,
                  prose *text)
{
    const char *name = recorded->setup.seats[made->seat].name;
    if (!made->deal_length) {
        prose_add(text, INK_PLAIN, "%s had no cards in this one.\n", name);
        return;
    }
    prose_add(text, INK_STRONG, "%s: %s.\n", name, made->outcome);
    write_chances(&recorded->setup, made, width, text);
    write_luck_and_skill(made, text);
    if (is_worth_telling(made->points_lost)) {
        prose_add(text, INK_STRONG, "Cost:  \t");
        prose_add(text, INK_PLAIN, "The mistakes gave away about %.1f points of the %s.\n",
                  made->points_lost, recorded->setup.game->deal_word);
    }
    /* The takeaway comes last, which on a screen may be a long way down. */
    const takeaway commonest = review_takeaway(made, 1);
    if (width && commonest.habit) {
        prose_add(text, INK_STRONG, commonest.count > 1 ? "Habit: \t" : "Fault: \t");
        prose_add(text, INK_ACCENT, "%s.\n", commonest.habit->title);
    }
    prose_add(text, INK_PLAIN, "%s", width ? "\n" : "");
    table shown = {0};
    /* The mistakes come first, so that they are on the first screen. */
    enum { AT_A_GLANCE = 6 };
    const int mistakes = review_count(made, GRADE_SLIP);
    for (int pass = 0; pass < 2; pass++) {
        if (pass && width && made->count > AT_A_GLANCE && mistakes && mistakes < made->count)
            prose_add(text, INK_STRONG, "\nThe other choices\n");
        for (int i = 0; i < made->count; i++) {
            if ((grade_of(&made->moves[i].found) < GRADE_SLIP) != pass)
                continue;
            table_rewind(&shown, recorded, made->moves[i].step);
            write_move(&shown, made, i, extras, width, text);
        }
    }
    table_close(&shown);
    prose_add(text, INK_PLAIN, "%s", width ? "\n" : "");
    write_takeaway(made, text);
}
