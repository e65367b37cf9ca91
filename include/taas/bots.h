/* The bots. They are given one seat's view and nothing else. */
#ifndef TAAS_BOTS_H
#define TAAS_BOTS_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum taas_level { TAAS_EASY, TAAS_MEDIUM, TAAS_HARD } taas_level;
enum { TAAS_LEVELS = TAAS_HARD + 1, TAAS_DEFAULT_THINK_MS = 100 };

extern const char *const taas_level_names[TAAS_LEVELS];

typedef struct taas_bot {
    taas_level level;
    uint64_t seed;
    /* Hard's budget. With `playouts` the move depends only on the view, the seed and that number.
     * With neither it thinks for at most TAAS_DEFAULT_THINK_MS. */
    uint32_t playouts;
    uint32_t think_ms;
    /* Plays as medium for a person who ran out of time, and makes no voluntary move. */
    bool stand_in;
    /* How many threads hard may think on; 0 is one. With `playouts` it does not change the move. */
    uint16_t threads;
} taas_bot;

/* A legal move, or false if the seat is not to move. Safe on any thread. It allocates nothing,
 * and needs 256 KiB of stack. */
bool taas_bot_choose(const taas_bot *bot, const taas_view *view, taas_move *move);

#ifdef __cplusplus
}
#endif

#endif
