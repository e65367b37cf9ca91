#include "ui/tutor/comparison.h"

#include "base/words.h"

enum { LABEL = sizeof "1st", CELL = sizeof "10s 10h 10d 99%" - 1 };

typedef struct side {
    const char *title;
    const turn_part *parts;
    double chance;
} side;

static void write_sentence(const table_setup *setup, const side *one, prose *text)
{
    char cards[COACH_TEXT];
    prose_add(text, INK_STRONG, "%s: ", one->title);
    for (int i = 0; i < TURN_PARTS; i++) {
        const turn_part *part = &one->parts[i];
        prose_add_with_cards(text, INK_PLAIN,
                             game_coach_part(setup->game, &setup->rules, part->cards, cards));
        prose_add(text, INK_PLAIN, ", %s, %d%%%s ", part->term, grade_percent(part->chance),
                  i + 1 < TURN_PARTS ? ";" : ".");
    }
    prose_add(text, INK_PLAIN, "%s %d%%.\n", game_coach_of(setup->game)->figure_name,
              grade_percent(one->chance));
}

/* The chance stands right of the cards, so that the name has the whole line below. */
static void write_part(const table_setup *setup, const turn_part *part, prose *text)
{
    char cards[COACH_TEXT];
    prose_add_with_cards(text, INK_PLAIN,
                         game_coach_part(setup->game, &setup->rules, part->cards, cards));
    prose_add(text, INK_STRONG, "%*d%%", CELL - 1 - canvas_text_width(cards),
              grade_percent(part->chance));
}

static void write_columns(const table_setup *setup, const side *sides, int count, int gap,
                          prose *text)
{
    static const char *const places[TURN_PARTS] = {"1st", "2nd", "3rd"};
    prose_add(text, INK_FAINT, "%*s", LABEL, "");
    for (int i = 0; i < count; i++)
        prose_add(text, INK_STRONG, "%-*s", i + 1 < count ? CELL + gap : 0, sides[i].title);
    for (int part = 0; part < TURN_PARTS; part++) {
        prose_add(text, INK_FAINT, "\n%-*s", LABEL, places[part]);
        for (int i = 0; i < count; i++) {
            prose_add(text, INK_PLAIN, "%*s", i ? gap : 0, "");
            write_part(setup, &sides[i].parts[part], text);
        }
        prose_add(text, INK_FAINT, "\n%*s", LABEL, "");
        for (int i = 0; i < count; i++)
            prose_add(text, INK_FAINT, "%-*s", i + 1 < count ? CELL + gap : 0,
                      sides[i].parts[part].term);
    }
    prose_add(text, INK_FAINT, "\n%-*s", LABEL, game_coach_of(setup->game)->stake_name);
    for (int i = 0; i < count; i++)
        prose_add(text, INK_ACCENT, "%*d%%", CELL - 1 + (i ? gap : 0),
                  grade_percent(sides[i].chance));
    prose_add(text, INK_PLAIN, "\n");
}

void comparison_write(const table_setup *setup, const reviewed_move *move, int width, prose *text)
{
    enum { WIDEST_GAP = 6 };
    const bool is_best = grade_of(&move->found) == GRADE_BEST;
    const side sides[] = {
        {"Played", move->played, move->found.other_chance},
        {"Best", move->best, move->found.chance},
    };
    const int count = is_best ? 1 : COUNT_OF(sides);
    const int gap = width - LABEL - COUNT_OF(sides) * CELL;
    prose_add(text, INK_FAINT, "%s:\n", game_coach_of(setup->game)->parts_name);
    if (gap > 0)
        write_columns(setup, sides, count, gap < WIDEST_GAP ? gap : WIDEST_GAP, text);
    else
        for (int i = 0; i < count; i++)
            write_sentence(setup, &sides[i], text);
}
