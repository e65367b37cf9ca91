/* What is worth telling of a match of Dhumbal. */
#include <string.h>

#include "base/words.h"
#include "rules/dhumbal/play.h"
#include "table/recap_game.h"
#include "table/setup.h"

enum { COMEBACK, NARROWEST_CALL, MOST_CAUGHT, BIGGEST_THROW, MOST_CALLS, WORST_DEAL, KINDS };

/* From where each of these is news. */
enum { COMEBACK_POINTS = 15, NARROW_POINTS = 3, BIG_THROW_CARDS = 3 };

/* After a call that stands, everyone else scores their hand. */
static void note_good_call(recap_notes *notes, const recap_step *step, const taas_event *call)
{
    const int total = dhumbal_hand_total(step->open, call->cards);
    recap_fact *narrowest = &notes->best[NARROWEST_CALL];
    recap_note_count(notes, MOST_CALLS, call->seat, 1);
    for (int i = 0; i < step->events.count; i++) {
        const taas_event *event = &step->events.list[i];
        if (event->kind != TAAS_DHUMBAL_SCORED || event->seat == call->seat)
            continue;
        const int margin = event->points - total;
        if (margin <= NARROW_POINTS && (!narrowest->amount || margin < narrowest->amount))
            *narrowest = (recap_fact){NARROWEST_CALL, call->seat, margin, step->open->deals};
    }
}

static void note(recap_notes *notes, const recap_step *step)
{
    const int deal = step->open->deals;
    const taas_event *good_call = NULL;
    for (int i = 0; i < step->events.count; i++) {
        const taas_event *event = &step->events.list[i];
        if (event->kind == TAAS_DHUMBAL_THREW && event->count >= BIG_THROW_CARDS) {
            recap_note_record(notes, (recap_fact){BIGGEST_THROW, event->seat, event->count, deal});
        } else if (event->kind == TAAS_DHUMBAL_CALLED) {
            good_call = event;
        } else if (event->kind == TAAS_DHUMBAL_CAUGHT) {
            good_call = NULL;
            recap_note_count(notes, MOST_CAUGHT, event->seat, 1);
        } else if (event->kind == TAAS_DHUMBAL_SCORED && event->points > 1) {
            recap_note_record(notes, (recap_fact){WORST_DEAL, event->seat, event->points, deal});
        }
    }
    if (good_call)
        note_good_call(notes, step, good_call);
    if (step->ends_deal)
        recap_note_comeback(notes, COMEBACK, step->open, COMEBACK_POINTS);
}

static void write_fact(const recap_fact *fact, const char *name, char *text, size_t size)
{
    const int amount = fact->amount;
    const char *deal = taas_dhumbal.deal_word;
    if (fact->kind == COMEBACK)
        words_append(text, size, "%s came from %d points behind to win.", name, amount);
    else if (fact->kind == NARROWEST_CALL)
        words_append(text, size, "%s called in %s %d, and won by just %d.", name, deal, fact->deal,
                     amount);
    else if (fact->kind == MOST_CAUGHT)
        words_append(text, size, "%s %s caught %d times, more than anyone.", name,
                     strcmp(name, SETUP_NAMELESS) == 0 ? "were" : "was", amount);
    else if (fact->kind == BIGGEST_THROW)
        words_append(text, size, "%s threw %d cards at once in %s %d.", name, amount, deal,
                     fact->deal);
    else if (fact->kind == MOST_CALLS)
        words_append(text, size, "%s won %d calls, more than anyone.", name, amount);
    else
        words_append(text, size, "%s took %d points in %s %d alone.", name, amount, deal,
                     fact->deal);
}

const game_recap dhumbal_recap = {KINDS, note, write_fact};
