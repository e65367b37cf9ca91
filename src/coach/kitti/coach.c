#include "base/words.h"
#include "bots/kitti/split.h"
#include "coach/kitti/parts.h"
#include "rules/kitti/name.h"

/* The second set is judged with the first. */
static bool is_choice(const taas_view *view, taas_move move)
{
    (void)move;
    return taas_count(taas_view_hand(view)) == TAAS_KITTI_HAND;
}

static void name_move(const table_setup *setup, taas_move move, char text[COACH_TEXT])
{
    char cards[COACH_TEXT];
    words_append(text, COACH_TEXT, "laying %s",
                 game_coach_part(setup->game, &setup->rules, move.cards, cards));
}

static void write_move(const table_setup *setup, const taas_view *view, taas_move move,
                       char text[COACH_TEXT])
{
    char cards[COACH_TEXT];
    (void)view;
    words_append(text, COACH_TEXT, "lay %s",
                 game_coach_part(setup->game, &setup->rules, move.cards, cards));
}

/* Plain mode puts commas between cards, so commas cannot part the sets. */
static void write_turn(const taas_view *view, taas_move move, taas_move then, char text[COACH_TEXT])
{
    const kitti_split split = kitti_split_with(view, move.cards, then.cards);
    char cards[COACH_TEXT];
    for (int show = 0; show < TAAS_KITTI_SETS; show++)
        words_append(text, COACH_TEXT, "%s%s", show ? " / " : "lay ",
                     game_coach_part(view->open.game, &view->open.rules, split.sets[show], cards));
}

static void write_outcome(const taas_view *view, char text[COACH_TEXT])
{
    static const char *const shows[] = {"no shows", "one show", "two shows", "a salami"};
    int won = 0;
    for (int i = 0; i < view->history_size; i++)
        won += view->history[i].kind == TAAS_KITTI_WON && view->history[i].seat == view->seat;
    const int taker = view->open.board.kitti.taker;
    if (taker == view->seat)
        words_append(text, COACH_TEXT, "took the pot with %s", shows[won]);
    else
        words_append(text, COACH_TEXT, "%s won%s", shows[won],
                     taker == TAAS_NO_SEAT ? " (nobody took the pot)" : "");
}

static double final_chance(const taas_view *view)
{
    return view->open.board.kitti.taker == view->seat;
}

const game_coach kitti_coach = {
    .chance_name = "chance of taking the pot",
    .figure_name = "Pot chance",
    .parts_name = "Each set, and its chance of winning its show",
    .stake_name = "Pot",
    .playouts = 10000,
    .lessons = kitti_lessons,
    .wordings = kitti_wordings,
    .is_choice = is_choice,
    .contrast = kitti_contrast,
    .break_down = kitti_break_down,
    .split = kitti_split_thriftily,
    .order_part = kitti_order_set,
    .name_move = name_move,
    .write_move = write_move,
    .write_turn = write_turn,
    .write_outcome = write_outcome,
    .final_chance = final_chance,
};
