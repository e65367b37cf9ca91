/* Screens and bots rely on what the rules make true of a view. One that comes from another process
 * is checked here first. */
#ifndef BOTS_PLAUSIBLE_H
#define BOTS_PLAUSIBLE_H

#include <taas/game.h>

/* Whether its parts agree with each other and with a whole deck, dealt as in a real match. */
bool plausible_view(const taas_view *view);

#endif
