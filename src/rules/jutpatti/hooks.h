/* Jut Patti's hooks for taas_game. Their contracts are in <taas/game.h>. */
#ifndef RULES_JUTPATTI_HOOKS_H
#define RULES_JUTPATTI_HOOKS_H

#include <taas/game.h>

bool jutpatti_resume_scores(taas_public *open, taas_error *error);
void jutpatti_deal(const taas_public *open, const taas_card *deck, taas_rng *rng, taas_deal *deal);
bool jutpatti_check_deal(const taas_public *open, const taas_deal *deal, taas_error *error);
void jutpatti_begin(taas_state *state, const taas_deal *deal, taas_events *events);
int jutpatti_legal(const taas_public *open, int seat, taas_cards hand, taas_move *moves);
const char *jutpatti_refusal(const taas_public *open, int seat, taas_cards hand, taas_move move);
void jutpatti_apply(taas_state *state, int seat, taas_move move, taas_chance *chance,
                    taas_events *events);

#endif
