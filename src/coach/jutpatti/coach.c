#include "base/words.h"
#include "bots/jutpatti/recall.h"
#include "coach/jutpatti/parts.h"

/* Nobody has to think about a call, or about a pick from an empty floor. */
static bool is_choice(const taas_view *view, taas_move move)
{
    taas_move legal[TAAS_MAX_MOVES];
    return move.verb != TAAS_JUTPATTI_CALL && taas_legal(view, legal) > 1;
}

static void write_move(const table_setup *setup, const taas_view *view, taas_move move,
                       char text[COACH_TEXT])
{
    static const char *const verbs[] = {[TAAS_JUTPATTI_PICK_STOCK] = "draw",
                                        [TAAS_JUTPATTI_PICK_FLOOR] = "take ",
                                        [TAAS_JUTPATTI_THROW] = "throw ",
                                        [TAAS_JUTPATTI_CALL] = "call"};
    char cards[COACH_TEXT];
    (void)view;
    words_append(text, COACH_TEXT, "%s%s", verbs[move.verb],
                 game_coach_cards(setup->game, move.cards, cards));
}

static void name_move(const table_setup *setup, taas_move move, char text[COACH_TEXT])
{
    static const char *const nouns[] = {[TAAS_JUTPATTI_PICK_STOCK] = "drawing",
                                        [TAAS_JUTPATTI_PICK_FLOOR] = "taking ",
                                        [TAAS_JUTPATTI_THROW] = "throwing ",
                                        [TAAS_JUTPATTI_CALL] = "calling"};
    char cards[COACH_TEXT];
    words_append(text, COACH_TEXT, "%s%s", nouns[move.verb],
                 game_coach_cards(setup->game, move.cards, cards));
}

static void recollect(const taas_view *view, recollection *held)
{
    const taas_jutpatti_board *board = &view->open.board.jutpatti;
    const jutpatti_recall recall = jutpatti_recall_of(view);
    *held = (recollection){.gone = board->dead | taas_only(board->turned),
                           .turned = taas_only(board->turned),
                           .ranks_alone = true};
    for (int seat = 0; seat < view->open.players; seat++)
        held->known[seat] = recall.known[seat];
}

static int count_picks(const taas_view *view)
{
    int picks = 0;
    for (const taas_event *event = view->history; event < view->history + view->history_size;
         event++)
        picks += event->seat == view->seat &&
                 (event->kind == TAAS_JUTPATTI_TOOK || event->kind == TAAS_JUTPATTI_DREW);
    return picks;
}

static void write_outcome(const taas_view *view, char text[COACH_TEXT])
{
    const int taker = view->open.board.jutpatti.taker;
    const int unpaired = taas_jutpatti_unpaired(taas_view_hand(view), jutpatti_wilds(&view->open));
    if (taker == view->seat)
        words_append(text, COACH_TEXT, "called on turn %d", count_picks(view));
    else if (taker == TAAS_NO_SEAT)
        words_append(text, COACH_TEXT, "a stalemate");
    else if (unpaired <= 1)
        words_append(text, COACH_TEXT, "lost, 1 pair short");
    else
        words_append(text, COACH_TEXT, "lost, %d pairs short", (unpaired + 1) / 2);
}

static double final_chance(const taas_view *view)
{
    return view->open.board.jutpatti.taker == view->seat;
}

const game_coach jutpatti_coach = {
    .chance_name = "chance of winning the deal",
    .figure_name = "Win chance",
    .is_mostly_luck = true,
    .playouts = 24000,
    .lessons = jutpatti_lessons,
    .wordings = jutpatti_wordings,
    .is_choice = is_choice,
    .contrast = jutpatti_contrast,
    .name_move = name_move,
    .write_move = write_move,
    .recollect = recollect,
    .write_outcome = write_outcome,
    .final_chance = final_chance,
};
