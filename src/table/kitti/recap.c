/* What is worth telling of a match of Kitti. */
#include "base/words.h"
#include "rules/kitti/name.h"
#include "table/recap_game.h"

enum { COMEBACK, BIGGEST_POT, BEST_TRAIL, SALAMI, BEST_LOSER, MOST_SHOWS, KINDS };

/* From where each of these is news. */
enum { COMEBACK_POINTS = 2, BIG_POT = 2, GOOD_LOSER = TAAS_KITTI_RUN };

static taas_kitti_class class_of(const recap_step *step, const taas_event *event)
{
    return taas_kitti_class_of(taas_kitti_strength(&step->open->rules, event->cards));
}

/* A show's winner comes straight after all its sets. */
static void note_show(recap_notes *notes, const recap_step *step, const taas_event *won)
{
    const int deal = step->open->deals;
    recap_note_count(notes, MOST_SHOWS, won->seat, 1);
    if (class_of(step, won) == TAAS_KITTI_TRAIL)
        recap_note_record(
            notes, (recap_fact){BEST_TRAIL, won->seat, taas_rank(taas_first(won->cards)), deal});
    for (const taas_event *shown = won - step->open->players; shown < won; shown++) {
        const int class = (int)class_of(step, shown);
        if (shown->seat != won->seat && class >= GOOD_LOSER)
            recap_note_record(notes, (recap_fact){BEST_LOSER, shown->seat, class, deal});
    }
}

static void note(recap_notes *notes, const recap_step *step)
{
    const int deal = step->open->deals;
    for (int i = 0; i < step->events.count; i++) {
        const taas_event *event = &step->events.list[i];
        if (event->kind == TAAS_KITTI_WON)
            note_show(notes, step, event);
        else if (event->kind == TAAS_KITTI_TOOK && event->points >= BIG_POT)
            recap_note_record(notes, (recap_fact){BIGGEST_POT, event->seat, event->points, deal});
        else if (event->kind == TAAS_KITTI_SALAMI)
            recap_note_record(notes, (recap_fact){SALAMI, event->seat,
                                                  ++notes->counts[SALAMI][event->seat], deal});
    }
    if (step->ends_deal)
        recap_note_comeback(notes, COMEBACK, step->open, COMEBACK_POINTS);
}

/* A fact from the hall may hold any amount, so these two bring it into range. */
static kitti_name name_trail(int amount)
{
    const int rank = amount >= TAAS_TWO && amount <= TAAS_ACE ? amount : TAAS_TWO;
    return kitti_name_set(&(taas_rules){0}, taas_all_of_rank(rank) & ~taas_all_of_suit(TAAS_SPADES),
                          KITTI_NAME_PHRASE);
}

static const char *name_class(int amount)
{
    return taas_kitti_class_name(amount <= TAAS_KITTI_235 ? (taas_kitti_class)amount
                                                          : TAAS_KITTI_RUN);
}

static void write_fact(const recap_fact *fact, const char *name, char *text, size_t size)
{
    const int amount = fact->amount;
    if (fact->kind == COMEBACK)
        words_append(text, size, "%s came from %d points behind to win.", name, amount);
    else if (fact->kind == BIGGEST_POT)
        words_append(text, size, "%s took a pot of %d in deal %d.", name, amount, fact->deal);
    else if (fact->kind == BEST_TRAIL)
        words_append(text, size, "%s showed %s in deal %d.", name, name_trail(amount).text,
                     fact->deal);
    else if (fact->kind == SALAMI && amount == 1)
        words_append(text, size, "%s won all three shows in deal %d.", name, fact->deal);
    else if (fact->kind == SALAMI)
        words_append(text, size, "%s won all three shows in %d deals.", name, amount);
    else if (fact->kind == BEST_LOSER)
        words_append(text, size, "%s lost a show with a %s in deal %d.", name, name_class(amount),
                     fact->deal);
    else
        words_append(text, size, "%s won %d shows, more than anyone.", name, amount);
}

const game_recap kitti_recap = {KINDS, note, write_fact};
