/* What hard's search makes of a position, for the coach. Like a bot, it has only the view. */
#ifndef BOTS_VERDICT_H
#define BOTS_VERDICT_H

#include <taas/bots.h>

/* A chance is the probability of a good result if hard played on from there: of whatever the
 * game's coach names as its `chance_name`. */
typedef struct verdict {
    taas_move best;
    taas_move then; /* meant to follow it, if it `continues_turn` and the game plans that far */
    double chance;
    bool is_sure; /* proved by the endgame solver, not estimated */
    /* The move that was asked about, or else the second best. It may be the best itself. */
    taas_move other;
    taas_move other_then; /* only in a game that judges whole turns */
    double other_chance;
    double noise;      /* the standard error of the difference */
    uint32_t playouts; /* the budget that it was reached on */
} verdict;

/* Searches the position, on the seat's own turn. `asked` is a legal move to compare with the best
 * one, or NULL. */
verdict verdict_of(const taas_bot *bot, const taas_view *view, const taas_move *asked);

/* Whether the game's turn of two moves is one decision, however it is cut into moves. */
bool verdict_is_of_turns(const taas_game *game);

/* As verdict_of, but such a game compares the whole turn, unless `then` has no cards. It may name
 * other moves that come to the same, so that `other` is `best` only if the turns are alike. */
verdict verdict_of_turn(const taas_bot *bot, const taas_view *view, taas_move asked,
                        taas_move then);

/* The seat's chance before the first move of a deal, whoever is to make it. */
double verdict_prospect(const taas_bot *bot, const taas_view *view);

#endif
