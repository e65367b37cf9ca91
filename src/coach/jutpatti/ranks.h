/* Suits never count in Jut Patti, so the coach and the table speak of ranks. */
#ifndef COACH_JUTPATTI_RANKS_H
#define COACH_JUTPATTI_RANKS_H

#include <taas/game.h>

/* "7s" or "queens", for cards of one rank. */
static inline const char *jutpatti_name_rank(taas_cards alike)
{
    static const char *const plurals[] = {"2s", "3s",  "4s",    "5s",     "6s",    "7s",  "8s",
                                          "9s", "10s", "jacks", "queens", "kings", "aces"};
    return plurals[taas_rank(taas_first(alike)) - TAAS_TWO];
}

#endif
