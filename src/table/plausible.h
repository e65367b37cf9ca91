/* Checks a view that came from another process. Screens and bots index arrays by what a view says
 * and assume that the rules could have produced it, so one from the wire must pass here first. */
#ifndef TABLE_PLAUSIBLE_H
#define TABLE_PLAUSIBLE_H

#include <taas/game.h>

/* Whether its parts agree with each other and with a whole deck, dealt as in a real match. */
bool plausible_view(const taas_view *view);

/* A game's own part of the check, in table/GAME/plausible.c. It may assume that the history is not
 * empty, that no seat number, count or kind of event is too large, and that no card in a pile is
 * also in a hand or another pile. */
typedef bool plausible_check(const taas_view *view);

#define DECLARE_PLAUSIBLE(game) plausible_check game##_is_plausible;
TAAS_EACH_GAME(DECLARE_PLAUSIBLE)

#endif
