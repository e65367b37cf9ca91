/* What Jut Patti's rules, bots and screens all ask of a position. */
#ifndef RULES_JUTPATTI_PLAY_H
#define RULES_JUTPATTI_PLAY_H

#include <taas/game.h>

static inline int jutpatti_target(const taas_public *open)
{
    return taas_rules_number(open->game, open->rules, TAAS_JUTPATTI_TARGET);
}

static inline int jutpatti_hand_size(const taas_public *open)
{
    return taas_rules_number(open->game, open->rules, TAAS_JUTPATTI_HAND_SIZE);
}

static inline taas_cards jutpatti_wilds(const taas_public *open)
{
    return taas_jutpatti_wilds(open->board.jutpatti.turned);
}

/* For a hand with its picked card. */
static inline bool jutpatti_may_call(const taas_public *open, taas_cards hand)
{
    return taas_jutpatti_unpaired(hand, jutpatti_wilds(open)) <= 0;
}

/* No card means the stock. */
static inline taas_move jutpatti_pick_move(taas_cards card)
{
    return (taas_move){.verb = card ? TAAS_JUTPATTI_PICK_FLOOR : TAAS_JUTPATTI_PICK_STOCK,
                       .cards = card};
}

static inline taas_move jutpatti_throw_move(taas_card card)
{
    return (taas_move){.verb = TAAS_JUTPATTI_THROW, .cards = taas_only(card)};
}

#endif
