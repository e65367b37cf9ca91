/* The score sheet: how the deal went, the race so far, and all three shows again. */
#include "rules/kitti/play.h"
#include "ui/kitti/parts.h"
#include "ui/kitti/tally.h"
#include "ui/scene/race.h"

enum { NAME_WIDTH = 10, CARD_WIDTH = 4, CHIPS_COLUMN = 18, WORDS_COLUMN = 14 };
enum { LEAST_SET_NAME = sizeof "queen high" - 1 };

static void write_headline(const scene *self, const kitti_tally *count, prose *text)
{
    const taas_kitti_board *board = &self->view->open.board.kitti;
    const int first = count->winners[0];
    if (board->taker != TAAS_NO_SEAT) {
        const bool is_salami = count->wins[board->taker] == TAAS_KITTI_SETS;
        prose_add(text, INK_STRONG, "%s took the pot of %d.", self->names[board->taker],
                  count->pot);
        prose_add(text, INK_GOOD, "%s\n",
                  is_salami ? " Salami: 1 more for winning every show!" : "");
        return;
    }
    prose_add(text, INK_STRONG, "Kitti! ");
    if (first != TAAS_NO_SEAT && count->wins[first] > 1)
        prose_add(text, INK_PLAIN, "%s won two shows, but not in a row.", self->names[first]);
    else
        prose_add(text, INK_PLAIN, "Nobody won two shows.");
    if (!self->is_one_deal)
        prose_add(text, INK_ACCENT, " The pot grows to %d.", board->pot);
    prose_add(text, INK_PLAIN, "\n");
}

/* A set, filled out to `width`. One that won has a tick, and is little cards if there is room.
 * Those that tied have an equals sign. */
static void write_cell(const scene *self, const kitti_tally *count, int seat, int show, int width,
                       prose *text)
{
    const taas_cards set = count->sets[seat][show];
    const bool has_won = count->winners[show] == seat;
    const char *mark = kitti_is_unbeaten(count, &self->view->open, seat, show) ? "=" : "";
    const bool is_roomy = width >= CHIPS_COLUMN;
    taas_card cards[TAAS_KITTI_SET_SIZE];
    kitti_order_set(&self->view->open.rules, set, cards);
    for (int i = 0; i < TAAS_KITTI_SET_SIZE; i++) {
        if (is_roomy && has_won) {
            prose_add_chips(text, taas_only(cards[i]), 0);
            continue;
        }
        prose_add(text, INK_PLAIN, "%s", taas_rank(cards[i]) == TAAS_TEN ? "" : " ");
        prose_add_cards(text, taas_only(cards[i]), 0);
        prose_add(text, INK_PLAIN, "%s", is_roomy ? " " : "");
    }
    prose_add_column(text, has_won ? INK_GOOD : INK_ACCENT, has_won ? "✓" : mark,
                     width - TAAS_KITTI_SET_SIZE * (CARD_WIDTH + is_roomy));
}

static void write_rows(const scene *self, const kitti_tally *count, int column, prose *text)
{
    for (int seat = 0; seat < self->setup->players; seat++) {
        prose_add_column(text, INK_STRONG, self->setup->seats[seat].name,
                         scene_name_width(self, NAME_WIDTH));
        prose_add(text, INK_PLAIN, " ");
        for (int show = 0; show < TAAS_KITTI_SETS; show++)
            write_cell(self, count, seat, show, column, text);
        prose_add(text, INK_PLAIN, "\n");
    }
}

/* With no line of names below, a head tells of a tie. */
static void write_heads(const scene *self, const kitti_tally *count, int column, bool tells_ties,
                        prose *text)
{
    prose_add(text, INK_PLAIN, "%*s", scene_name_width(self, NAME_WIDTH) + 2, "");
    for (int show = 0; show < TAAS_KITTI_SETS; show++) {
        const bool is_tie = tells_ties && count->winners[show] == TAAS_NO_SEAT;
        prose_add(text, INK_FAINT, "%s%-*s", scene_ordinal(show + 1),
                  show < TAAS_KITTI_SETS - 1 ? column - 3 : 0, is_tie ? ": a tie" : " show");
    }
    prose_add(text, INK_PLAIN, "\n");
}

/* Under a match's result there is no room for the sets' names. */
static void write_columns(const scene *self, const kitti_tally *count, int column, prose *text)
{
    const bool is_brief = self->view->open.status == TAAS_MATCH_OVER;
    prose_add(text, INK_PLAIN, "%s", is_brief ? "" : "\n");
    write_heads(self, count, column, is_brief, text);
    write_rows(self, count, column, text);
    if (is_brief)
        return;
    prose_add(text, INK_PLAIN, "%*s", scene_name_width(self, NAME_WIDTH) + 1, "");
    for (int show = 0; show < TAAS_KITTI_SETS; show++) {
        const int winner = count->winners[show];
        prose_add(text, INK_PLAIN, " ");
        if (winner == TAAS_NO_SEAT)
            prose_add_column(text, INK_FAINT, "a tie", column - 1);
        else
            prose_add_column(text, INK_GOOD,
                             kitti_fit_name(self, count->sets[winner][show], column - 2).text,
                             column - 1);
    }
    prose_add(text, INK_PLAIN, "\n");
}

static void write_show(const scene *self, const kitti_tally *count, int show, int width,
                       prose *text)
{
    const int names = scene_name_width(self, NAME_WIDTH - 1);
    const int room = width - names - 1;
    const int column = room - CHIPS_COLUMN >= LEAST_SET_NAME ? CHIPS_COLUMN : WORDS_COLUMN;
    prose_add(text, INK_ACCENT, "\n%s show%s\n", scene_ordinal(show + 1),
              count->winners[show] == TAAS_NO_SEAT ? ": a tie" : "");
    for (int seat = 0; seat < self->setup->players; seat++) {
        const taas_cards set = count->sets[seat][show];
        const bool has_won = count->winners[show] == seat;
        prose_add_column(text, INK_STRONG, self->setup->seats[seat].name, names);
        prose_add(text, INK_PLAIN, " ");
        write_cell(self, count, seat, show, column, text);
        prose_add(text, has_won ? INK_GOOD : INK_FAINT, "%s\n",
                  kitti_fit_name(self, set, room - column).text);
    }
}

/* In plain mode the shows and their taker have just been told, and `log` tells them again. */
void kitti_write_sheet(const scene *self, int width, prose *text)
{
    const taas_public *open = &self->view->open;
    const kitti_tally count = kitti_tally_of(self->view);
    const int room = (width - scene_name_width(self, NAME_WIDTH) - 1) / TAAS_KITTI_SETS;
    /* Under a full table's result, the headline would push the last seat out of view. */
    const bool is_crowded = room >= WORDS_COLUMN && open->status == TAAS_MATCH_OVER &&
                            !self->is_one_deal && open->players == taas_kitti.max_players;
    if (width ? !is_crowded : open->board.kitti.taker == TAAS_NO_SEAT)
        write_headline(self, &count, text);
    if (room >= WORDS_COLUMN)
        write_columns(self, &count, room >= CHIPS_COLUMN ? CHIPS_COLUMN : WORDS_COLUMN, text);
    race_write_standings(self, kitti_target(open), width, text);
    kitti_write_game_point(self, open->board.kitti.pot,
                           width ? "\nThe next pot would win " : " The next pot would win ", ".",
                           text);
    if (width && room < WORDS_COLUMN && text->text[text->length - 1] != '\n')
        prose_add(text, INK_PLAIN, "\n");
    for (int show = 0; width && room < WORDS_COLUMN && show < TAAS_KITTI_SETS; show++)
        write_show(self, &count, show, width, text);
}
