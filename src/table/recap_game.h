/* How a game finds the facts of a recap, in table/GAME/recap.c. */
#ifndef TABLE_RECAP_GAME_H
#define TABLE_RECAP_GAME_H

#include <taas/game.h>

enum { RECAP_MAX_KINDS = 8 };

typedef struct recap_fact {
    int kind;   /* the game's own number for it */
    int seat;   /* whom it is about; 0 if it is about nobody */
    int amount; /* of cards, points or times; above 0 */
    int deal;   /* counted from 1; 0 if it is about the whole match */
} recap_fact;

/* One step of the match, as a spectator saw it. */
typedef struct recap_step {
    const taas_public *open; /* after the step, as are the sizes */
    int hand_sizes[TAAS_MAX_SEATS];
    taas_events events;
    bool is_deal;
    bool ends_deal;
} recap_step;

/* What has been noted so far, by kind of fact. It starts as all zeros. */
typedef struct recap_notes {
    recap_fact best[RECAP_MAX_KINDS]; /* one whose amount is 0 is not told */
    int counts[RECAP_MAX_KINDS][TAAS_MAX_SEATS];
} recap_notes;

typedef struct game_recap {
    int kinds; /* numbered from the most worth telling */
    void (*note)(recap_notes *notes, const recap_step *step);
    /* Appends the sentence. `name` is that of the fact's seat. */
    void (*write)(const recap_fact *fact, const char *name, char *text, size_t size);
} game_recap;

#define DECLARE_RECAP(game) extern const game_recap game##_recap;
TAAS_EACH_GAME(DECLARE_RECAP)

/* Keeps the fact if its amount is the greatest of its kind so far. */
static inline void recap_note_record(recap_notes *notes, recap_fact fact)
{
    if (fact.amount > notes->best[fact.kind].amount)
        notes->best[fact.kind] = fact;
}

/* Adds to a seat's count. The fact is told only of a seat that leads alone, with two or more. */
static inline void recap_note_count(recap_notes *notes, int kind, int seat, int more)
{
    const int count = notes->counts[kind][seat] += more;
    for (int other = 0; other < TAAS_MAX_SEATS; other++) {
        if (other == seat || notes->counts[kind][other] < count)
            continue;
        if (count >= notes->best[kind].amount)
            notes->best[kind].amount = 0;
        return;
    }
    notes->best[kind] = (recap_fact){kind, seat, count > 1 ? count : 0, 0};
}

/* After a deal: keeps how far each seat has been behind, and tells of a winner who was `least` or
 * more. */
static inline void recap_note_comeback(recap_notes *notes, int kind, const taas_public *open,
                                       int least)
{
    int *most_behind = notes->counts[kind];
    for (int seat = 0; seat < open->players; seat++) {
        for (int other = 0; other < open->players; other++) {
            const int more = open->scores[other] - open->scores[seat];
            const int behind = open->game->more_is_better ? more : -more;
            if (behind > most_behind[seat])
                most_behind[seat] = behind;
        }
        if (taas_seats_have(open->winners, seat) && most_behind[seat] >= least)
            recap_note_record(notes, (recap_fact){kind, seat, most_behind[seat], 0});
    }
}

#endif
