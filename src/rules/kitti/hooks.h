/* Kitti's hooks for taas_game. Their contracts are in <taas/game.h>. */
#ifndef RULES_KITTI_HOOKS_H
#define RULES_KITTI_HOOKS_H

#include <taas/game.h>

bool kitti_resume_scores(taas_public *open, taas_error *error);
void kitti_deal(const taas_public *open, const taas_card *deck, taas_rng *rng, taas_deal *deal);
bool kitti_check_deal(const taas_public *open, const taas_deal *deal, taas_error *error);
void kitti_begin(taas_state *state, const taas_deal *deal, taas_events *events);
int kitti_legal(const taas_public *open, int seat, taas_cards hand, taas_move *moves);
const char *kitti_refusal(const taas_public *open, int seat, taas_cards hand, taas_move move);
void kitti_apply(taas_state *state, int seat, taas_move move, taas_chance *chance,
                 taas_events *events);
taas_seats kitti_to_move(const taas_public *open);

#endif
