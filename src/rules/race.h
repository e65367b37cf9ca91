/* A match that the first seat to reach a target wins. */
#ifndef RULES_RACE_H
#define RULES_RACE_H

#include <taas/game.h>

/* For resume_scores. */
bool race_check_scores(const taas_public *open, int target, taas_error *error);

/* Ends the deal, in which one seat at most has scored. */
void race_end_deal(taas_public *open, int target);

#endif
