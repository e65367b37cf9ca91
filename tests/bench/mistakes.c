/* Prints seeded mistakes with the coach's reasons, for a reader to judge. The games have equal
 * shares, and each mistake is from a deal of its own. */
#include <stdio.h>

#include "base/words.h"
#include "coach/grade.h"
#include "coach/hint.h"
#include "support/playing.h"

enum { USUAL_COUNT = 60, MOST = 10000, EXAMINED_PERCENT = 12, GLANCES_A_SEARCH = 25 };

static void print_cards(const taas_game *game, const char *label, taas_cards cards)
{
    char text[COACH_TEXT];
    if (cards)
        printf("%s%s", label, game_coach_cards(game, cards, text));
}

static void print_board(const table_setup *setup, const taas_view *view)
{
    if (setup->game == &taas_dhumbal) {
        const taas_dhumbal_board *board = &view->open.board.dhumbal;
        printf("  Your score is %d. A call needs %d or less", view->open.scores[view->seat],
               board->threshold);
        print_cards(setup->game, ". On the floor: ", board->floor);
        print_cards(setup->game, ". You have just thrown: ", board->thrown);
    } else if (setup->game == &taas_jutpatti) {
        const taas_jutpatti_board *board = &view->open.board.jutpatti;
        print_cards(setup->game, "  Wild: ", taas_jutpatti_wilds(board->turned));
        print_cards(setup->game, ". On the floor: ", board->floor);
    } else if (setup->game == &taas_kitti) {
        printf("  The pot is %d", view->open.board.kitti.pot);
    } else {
        const taas_donkey_board *board = &view->open.board.donkey;
        printf("  On the table:%s", board->table_size ? "" : " nothing");
        for (int i = 0; i < board->table_size; i++) {
            print_cards(setup->game, " ", taas_only(board->played[i]));
            printf(" (%s)", setup->seats[board->owner[i]].name);
        }
    }
    printf("\n");
}

static void print_position(const table_setup *setup, const taas_view *view)
{
    const recollection held = game_coach_recollect(view);
    print_cards(setup->game, "  Your hand: ", taas_view_hand(view));
    printf("\n");
    print_board(setup, view);
    for (int i = 1; i < setup->players; i++) {
        const int seat = (view->seat + i) % setup->players;
        printf("  Then %s: %d cards", setup->seats[seat].name, view->hand_sizes[seat]);
        if (setup->game == &taas_dhumbal)
            printf(", score %d", view->open.scores[seat]);
        print_cards(setup->game, ", known to hold ", held.known[seat]);
        for (int suit = 0; suit < TAAS_SUITS; suit++)
            if (held.lacks[seat] & taas_all_of_suit(suit))
                printf(", no %ss", taas_suit_name(suit));
        printf("\n");
    }
    print_cards(setup->game, "  Gone: ", held.gone);
    printf("%s", held.gone ? "\n" : "");
}

static bool print_if_mistake(const table *seated, taas_move played, int number)
{
    const table_setup *setup = &seated->setup;
    const game_coach *coach = game_coach_of(setup->game);
    const taas_bot examiner = grade_examiner(setup->game, 0, 1);
    taas_view view;
    match_view(&seated->match, seated->match.state.open.turn, &view);
    if (!coach->is_choice(&view, played))
        return false;
    /* Most moves are fine, and a glance is enough to pass over those. */
    const taas_bot glance = grade_examiner(setup->game, examiner.playouts / GLANCES_A_SEARCH, 1);
    const verdict at_a_glance = verdict_of(&glance, &view, &played);
    if (at_a_glance.chance - at_a_glance.other_chance < 0.008)
        return false;
    const verdict found = verdict_of(&examiner, &view, &played);
    if (grade_of(&found) < GRADE_SLIP)
        return false;
    char worse[COACH_TEXT] = "";
    char better[COACH_TEXT] = "";
    char why[COACH_TEXT];
    game_coach_write_turn(setup, &view, found.other, found.other_then, worse);
    game_coach_write_turn(setup, &view, found.best, found.then, better);
    hint_fault(setup, &view, &examiner, &found, why);
    printf("%d. %s\n", number, setup->game->title);
    print_position(setup, &view);
    printf("  Played: %s\n  Better: %s\n  Reason: %s\n\n", worse, better, why);
    return true;
}

/* Medium bots play one deal, in which the first seat moves as easy or as medium, by a coin. */
static bool find_mistake(const taas_game *game, taas_rng *rng, int number)
{
    static const char *const seats[] = {"Asha,medium,medium", "Asha,medium,medium,medium"};
    table seated;
    taas_error error;
    bool is_found = false;
    playing_open_table(&seated, game, seats[taas_rng_below(rng, COUNT_OF(seats))], (taas_rules){0},
                       taas_rng_next(rng));
    const taas_public *open = &seated.match.state.open;
    for (bool goes_on = table_deal(&seated, 0, &error);
         goes_on && !is_found && open->status == TAAS_PLAYING;) {
        const bool is_easy = open->turn == 0 && taas_rng_percent(rng, 50);
        const taas_bot bot = {is_easy ? TAAS_EASY : TAAS_MEDIUM, .seed = taas_rng_next(rng)};
        taas_view view;
        taas_move move;
        match_view(&seated.match, open->turn, &view);
        taas_bot_choose(&bot, &view, &move);
        is_found = open->turn == 0 && taas_rng_percent(rng, EXAMINED_PERCENT) &&
                   print_if_mistake(&seated, move, number);
        goes_on = table_move(&seated, open->turn, move, 0, &error);
    }
    table_close(&seated);
    return is_found;
}

int main(int count, char **arguments)
{
    enum { FIRST_GAME = 3 };
    taas_rng rng = {.state = 1};
    uint64_t wanted = USUAL_COUNT;
    const taas_game *games[TAAS_GAME_COUNT];
    const int game_count = count > FIRST_GAME ? count - FIRST_GAME : TAAS_GAME_COUNT;
    bool is_valid = game_count <= TAAS_GAME_COUNT &&
                    (count <= 1 || words_number(arguments[1], UINT64_MAX, &rng.state)) &&
                    (count <= 2 || words_number(arguments[2], MOST, &wanted));
    for (int i = 0; is_valid && i < game_count; i++) {
        taas_rules rules;
        taas_error error;
        games[i] = count > FIRST_GAME ? taas_game_find(arguments[FIRST_GAME + i], &rules, &error)
                                      : taas_games[i];
        is_valid = games[i] != NULL;
    }
    if (!is_valid) {
        fprintf(stderr, "Usage: mistakes [SEED [COUNT [GAME...]]], with a count of %d at most.\n",
                MOST);
        return 2;
    }
    for (int found = 0; found < (int)wanted;)
        found += find_mistake(games[found * game_count / (int)wanted], &rng, found + 1);
    return 0;
}
