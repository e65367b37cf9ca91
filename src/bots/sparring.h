/* Simple players to measure the levels against. Only the arena seats them. */
#ifndef BOTS_SPARRING_H
#define BOTS_SPARRING_H

#include <taas/game.h>

typedef struct sparring_bot {
    const char *name;
    /* Called only on the seat's own turn. */
    taas_move (*play)(const taas_view *view, taas_rng *rng);
} sparring_bot;

/* Any legal move, each as likely as the next. */
taas_move sparring_at_random(const taas_view *view, taas_rng *rng);

/* The game's sparring bots. A NULL name ends them. */
const sparring_bot *sparring_bots(const taas_game *game);

#endif
