/* The rating of each level of bot, for table/GAME/level_ratings.c. The arena seats easy, hard and
 * two medium bots, and a level's rating follows from how often it places ahead of a medium one, as
 * a player's does. Arguments: the number of matches and of hard's playouts, one game's name, and
 * other seats. */
#include <glob.h>
#include <math.h>

#include "store/record.h"
#include "support/command.h"
#include "table/placing.h"

typedef struct duels {
    double won;
    int count;
} duels;

static void count_duels(const char *path, duels levels[TAAS_LEVELS])
{
    table played;
    taas_error error;
    assert_true(record_read(path, &played, &error));
    const setup_seat *seats = played.setup.seats;
    for (int seat = 0; seat < played.setup.players; seat++) {
        for (int other = 0; other < played.setup.players; other++) {
            if (other == seat || seats[other].level != TAAS_MEDIUM)
                continue;
            levels[seats[seat].level].won += placing_against(&played.match.state.open, seat, other);
            levels[seats[seat].level].count++;
        }
    }
    table_close(&played);
}

int main(int count, char **arguments)
{
    sandbox_enter();
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const char *game = taas_games[i]->name;
        if (count > 3 && strcmp(game, arguments[3]) != 0)
            continue;
        char pattern[64];
        duels levels[TAAS_LEVELS] = {0};
        glob_t records;
        assert_int_equal(run_taas("arena %s --seats %s --seed 1 --matches %s "
                                  "--playouts %s --record '%s'",
                                  game, count > 4 ? arguments[4] : "easy,medium,hard,medium",
                                  count > 1 ? arguments[1] : "300",
                                  count > 2 ? arguments[2] : "500", sandbox_path(game))
                             .status,
                         0);
        snprintf(pattern, sizeof pattern, "%s/*", game);
        assert_int_equal(glob(sandbox_path(pattern), 0, NULL, &records), 0);
        for (size_t at = 0; at < records.gl_pathc; at++)
            count_duels(records.gl_pathv[at], levels);
        globfree(&records);
        for (int level = 0; level < TAAS_LEVELS; level++) {
            if (!levels[level].count)
                continue;
            const double share = levels[level].won / levels[level].count;
            printf("%s, %s: ahead of medium %.1f%% of the time, which rates %.0f\n", game,
                   taas_level_names[level], 100 * share, 1500 + 400 * log10(share / (1 - share)));
        }
    }
    return 0;
}
