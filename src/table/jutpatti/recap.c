/* What is worth telling of a match of Jut Patti. */
#include "base/words.h"
#include "rules/jutpatti/play.h"
#include "table/recap_game.h"

enum { COMEBACK, QUICKEST_CALL, MOST_WILDS, MOST_GIFTS, STREAK, MOST_TAKEN, LONGEST_DEAL, KINDS };

/* From where each of these is news. */
enum { COMEBACK_DEALS = 2, QUICK_TURNS = 2, MANY_WILDS = 2, STREAK_DEALS = 3 };

/* A row of the counts that is no kind of fact: whether each seat's latest pick was the floor. */
enum { PICKED_FLOOR = KINDS };
_Static_assert((int)PICKED_FLOOR < RECAP_MAX_KINDS, "there is a row to spare");

static void note_call(recap_notes *notes, const taas_public *open, const taas_event *call)
{
    const int players = open->players;
    const int throws = TAAS_JUTPATTI_MAX_TURNS * players - open->board.jutpatti.turns_left;
    const int turns = throws / players + 1;
    const int wilds = taas_count(call->cards & jutpatti_wilds(open));
    recap_fact *quickest = &notes->best[QUICKEST_CALL];
    if (turns <= QUICK_TURNS && (!quickest->amount || turns < quickest->amount))
        *quickest = (recap_fact){QUICKEST_CALL, call->seat, turns, open->deals};
    if (turns > QUICK_TURNS)
        recap_note_record(notes, (recap_fact){LONGEST_DEAL, call->seat, turns, open->deals});
    if (wilds >= MANY_WILDS)
        recap_note_record(notes, (recap_fact){MOST_WILDS, call->seat, wilds, open->deals});
    if (notes->counts[PICKED_FLOOR][call->seat])
        recap_note_count(notes, MOST_GIFTS, (call->seat + players - 1) % players, 1);
}

static void note_standings(recap_notes *notes, const taas_public *open)
{
    int *in_a_row = notes->counts[STREAK];
    for (int seat = 0; seat < open->players; seat++) {
        in_a_row[seat] = open->board.jutpatti.taker == seat ? in_a_row[seat] + 1 : 0;
        if (in_a_row[seat] >= STREAK_DEALS)
            recap_note_record(notes, (recap_fact){STREAK, seat, in_a_row[seat], 0});
    }
    recap_note_comeback(notes, COMEBACK, open, COMEBACK_DEALS);
}

static void note(recap_notes *notes, const recap_step *step)
{
    for (int i = 0; i < step->events.count; i++) {
        const taas_event *event = &step->events.list[i];
        if (event->kind == TAAS_JUTPATTI_TOOK || event->kind == TAAS_JUTPATTI_DREW)
            notes->counts[PICKED_FLOOR][event->seat] = event->kind == TAAS_JUTPATTI_TOOK;
        if (event->kind == TAAS_JUTPATTI_TOOK)
            recap_note_count(notes, MOST_TAKEN, event->seat, 1);
        else if (event->kind == TAAS_JUTPATTI_CALLED)
            note_call(notes, step->open, event);
    }
    if (step->ends_deal)
        note_standings(notes, step->open);
}

static void write_fact(const recap_fact *fact, const char *name, char *text, size_t size)
{
    const int amount = fact->amount;
    if (fact->kind == COMEBACK)
        words_append(text, size, "%s came from %d deals behind to win.", name, amount);
    else if (fact->kind == QUICKEST_CALL)
        words_append(text, size, "%s won deal %d in just %d turn%s.", name, fact->deal, amount,
                     amount == 1 ? "" : "s");
    else if (fact->kind == MOST_WILDS)
        words_append(text, size, "%s won deal %d with %d wild cards.", name, fact->deal, amount);
    else if (fact->kind == MOST_GIFTS)
        words_append(text, size, "%s threw the winning card %d times.", name, amount);
    else if (fact->kind == STREAK)
        words_append(text, size, "%s won %d deals in a row.", name, amount);
    else if (fact->kind == LONGEST_DEAL)
        words_append(text, size, "%s needed %d turns to win deal %d.", name, amount, fact->deal);
    else
        words_append(text, size, "%s took the most from the floor: %d cards.", name, amount);
}

const game_recap jutpatti_recap = {KINDS, note, write_fact};
