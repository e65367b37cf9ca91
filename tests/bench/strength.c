/* One bot against a table of the level below it. */
#include <math.h>
#include <stdio.h>

#include "support/playing.h"

enum { PLAYERS = 4, PLAYOUTS = 2000 };

static void print_share(double part, int whole, const char *of_what)
{
    const double share = part / whole;
    printf("  %5.1f%% ±%.1f of %d %s", 100 * share, 196 * sqrt(share * (1 - share) / whole), whole,
           of_what);
}

static void contest(const taas_game *game, int players, int level, int matches)
{
    const playing_result result =
        playing_contest(game, players, (taas_rules){0}, level, level - 1, matches, PLAYOUTS);
    printf("%-8s %-6s against %d %-6s", game->name, taas_level_names[level], players - 1,
           level ? taas_level_names[level - 1] : "random");
    if (game == &taas_donkey)
        print_share(result.lost, result.deals, "deals lost");
    else
        print_share(result.won, matches, "matches won");
    printf(", %d stalemates\n", result.stalemates);
    fflush(stdout);
}

int main(void)
{
    for (int level = 0; level < TAAS_LEVELS; level++) {
        contest(&taas_donkey, PLAYERS, level, level == TAAS_HARD ? 120 : 1000);
        contest(&taas_dhumbal, 2, level, level == TAAS_HARD ? 600 : 1000);
        contest(&taas_dhumbal, PLAYERS, level, level == TAAS_HARD ? 600 : 1000);
    }
    return 0;
}
