/* What one seat can tell about the other hands from what it has seen. */
#ifndef BOTS_DONKEY_BELIEF_H
#define BOTS_DONKEY_BELIEF_H

#include <taas/game.h>

/* The hands of removed players count as one more hand. */
enum { DONKEY_REMOVED_PILE = TAAS_MAX_SEATS, DONKEY_PILES };

typedef struct donkey_pile {
    taas_cards known;
    int unknown;          /* how many cards it has besides */
    int most[TAAS_SUITS]; /* of those, how many can be of each suit */
} donkey_pile;

/* What the whole table has seen, in a form that a playout can keep up. */
typedef struct donkey_recall {
    taas_cards shown;               /* cards that have been on the table */
    taas_cards cut[TAAS_MAX_SEATS]; /* whole suits that a seat has failed to follow */
} donkey_recall;

typedef struct donkey_belief {
    donkey_pile piles[DONKEY_PILES];
    taas_cards unplaced; /* all the unknown cards */
    donkey_recall recall;
} donkey_belief;

void donkey_believe(const taas_view *view, donkey_belief *belief);

/* Whether the pile may have these unknown cards, of which `added` is the latest. */
static inline bool donkey_may_hold(const donkey_pile *pile, taas_cards unknown, taas_card added)
{
    return taas_count(unknown & taas_all_of_suit(taas_suit(added))) <= pile->most[taas_suit(added)];
}

/* Whether `seat` has turned the viewer down in this deal. Bots do not pester. */
bool donkey_was_declined(const taas_view *view, int seat);

/* One way in which the cards could lie. */
void donkey_sample(const taas_view *view, const donkey_belief *belief, taas_rng *rng,
                   taas_state *world);

#endif
