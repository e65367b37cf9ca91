/* How much processor time a puzzle takes to make, at home and on the arcade's budget. The
 * arguments name the games, or else it is all of them. */
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "coach/puzzle.h"

enum { PUZZLES = 20 };

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void measure(puzzle_order order)
{
    int ms[PUZZLES];
    int at_level = 0;
    for (int i = 0; i < PUZZLES; i++) {
        puzzle_hunt hunt = {.order = order};
        hunt.order.seed = (uint64_t)i;
        const int64_t began = clock_read_ns(CLOCK_PROCESS_CPUTIME_ID);
        while (puzzle_hunt_on(&hunt))
            continue;
        ms[i] = (int)((clock_read_ns(CLOCK_PROCESS_CPUTIME_ID) - began) / 1000000);
        at_level += hunt.has_found && hunt.found.level == order.level;
        puzzle_hunt_free(&hunt);
    }
    qsort(ms, PUZZLES, sizeof *ms, by_size);
    printf("%s puzzle, %s, %u playouts: median %d ms, longest %d ms, %d of %d at that level\n",
           order.game->title, puzzle_level_names[order.level], order.playouts, ms[PUZZLES / 2],
           ms[PUZZLES - 1], at_level, PUZZLES);
    fflush(stdout);
}

static void measure_game(const taas_game *game)
{
    enum { ARCADE_PLAYOUTS = 2000 };
    for (int level = 0; level < PUZZLE_LEVELS; level++) {
        puzzle_order order = {.game = game, .level = (puzzle_level)level};
        order.playouts = puzzle_playouts(game);
        measure(order);
        order.playouts = ARCADE_PLAYOUTS;
        measure(order);
    }
}

int main(int count, char **arguments)
{
    for (int i = 0; count == 1 && i < TAAS_GAME_COUNT; i++)
        measure_game(taas_games[i]);
    for (int i = 1; i < count; i++) {
        taas_rules rules;
        taas_error error;
        const taas_game *game = taas_game_find(arguments[i], &rules, &error);
        if (!game) {
            fprintf(stderr, "%s\n", error.text);
            return 2;
        }
        measure_game(game);
    }
    return 0;
}
