/* taas bench: how fast the rules and the search run here. */
#include <inttypes.h>
#include <stdio.h>

#include "arena/speed.h"
#include "base/cores.h"
#include "base/words.h"
#include "bots/bench.h"
#include "bots/game_bots.h"
#include "cli/command.h"

enum { STEPS = 5000000, PLAYOUTS = 15000, ROUNDS = 4 };

typedef struct figures {
    speed rules, one_core, all_cores;
} figures;

static speed faster(speed a, speed b)
{
    return a.per_second > b.per_second ? a : b;
}

/* The best of a few rounds, since other work on the machine can only slow one down. */
static figures measure(const taas_game *game, int cores, bool portable)
{
    figures best = {0};
    for (int i = 0; i < ROUNDS; i++) {
        best.rules = faster(best.rules, speed_of_rules(game, STEPS, portable));
        best.one_core = faster(best.one_core, speed_of_search(game, PLAYOUTS, 1, portable));
        best.all_cores = faster(best.all_cores, speed_of_search(game, PLAYOUTS, cores, portable));
    }
    return best;
}

static json_t *json_of_figures(const taas_game *game, const figures *timed)
{
    char rate[32] = "";
    words_append(rate, sizeof rate, "%s_per_second", bench_unit(game));
    return json_pack("{sI sI sI sI}", bench_unit(game), (json_int_t)timed->rules.done, rate,
                     (json_int_t)timed->rules.per_second, "playouts_per_second",
                     (json_int_t)timed->one_core.per_second, "playouts_per_second_all_cores",
                     (json_int_t)timed->all_cores.per_second);
}

static void print_figures(const taas_game *game, const figures *timed, int cores)
{
    printf("%s\n  %6.1f million %s a second in random play\n"
           "  %6.0f thousand playouts a second for hard, on one core\n",
           game->title, timed->rules.per_second / 1e6, bench_unit(game),
           timed->one_core.per_second / 1e3);
    if (cores > 1)
        printf("  %6.0f thousand on %d cores: %.2f times as many\n",
               timed->all_cores.per_second / 1e3, cores,
               timed->all_cores.per_second / timed->one_core.per_second);
}

static int run(const command_line *given)
{
    const bool portable = given->values[FLAG_PORTABLE] || !hot_is_fast();
    const int cores = cores_available();
    uint64_t results = 0;
    json_t *report = json_object();
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const taas_game *game = taas_games[i];
        if (!bench_unit(game))
            continue;
        const figures timed = measure(game, cores, portable);
        results = bench_hash(results, timed.rules.signature);
        results = bench_hash(results, timed.one_core.signature);
        results = bench_hash(results, timed.all_cores.signature);
        json_object_set_new(report, game->name, json_of_figures(game, &timed));
        if (!given->values[FLAG_JSON])
            print_figures(game, &timed, cores);
    }
    char signature[24] = "";
    words_append(signature, sizeof signature, "%016" PRIx64, results);
    json_object_update_new(report, json_pack("{si sb ss}", "cores", cores, "portable", portable,
                                             "signature", signature));
    if (given->values[FLAG_JSON]) {
        command_print_json(report);
        return COMMAND_DONE;
    }
    json_decref(report);
    printf("Code: %s\nSignature: %s\n", portable ? "portable" : "POPCNT, BMI2 and AVX2", signature);
    return COMMAND_DONE;
}

const command bench_command = {
    .name = "bench",
    .summary = "time the rules and the hard bot",
    .details = "Times seeded random four-player play on one core, and hard's playouts on one core\n"
               "and on all. The signature changes only when the rules or the search do.",
    .flags = 1U << FLAG_PORTABLE | 1U << FLAG_JSON,
    .run = run,
};
