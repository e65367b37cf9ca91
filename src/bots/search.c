/* Sequential halving: the budget is split into stages, and each stage drops the worse half of
 * the choices, so that effort moves to the close ones. */
#include "bots/search.h"

#include <time.h>

typedef struct contender {
    int choice;
    double total;
} contender;

typedef struct budget {
    const taas_bot *bot;
    double started_ms;
    uint64_t playouts;
} budget;

static double clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double share_spent(const budget *spent)
{
    const taas_bot *bot = spent->bot;
    if (bot->playouts)
        return (double)spent->playouts / bot->playouts;
    return (clock_ms() - spent->started_ms) /
           (bot->think_ms ? bot->think_ms : TAAS_DEFAULT_THINK_MS);
}

static void try_in_one_world(const search *problem, contender *field, int size, taas_rng *rng)
{
    taas_state world;
    problem->sample(problem->context, rng, &world);
    const uint64_t luck = taas_rng_next(rng);
    for (int i = 0; i < size; i++) {
        taas_state future = world;
        taas_chance chance = {.rng.state = luck};
        field[i].total += problem->play_out(problem->context, field[i].choice, &future, &chance);
    }
}

/* An insertion sort: it is stable, and qsort may allocate. */
static void rank_contenders(contender *field, int size)
{
    for (int i = 1; i < size; i++) {
        const contender moved = field[i];
        int place = i;
        for (; place > 0 && field[place - 1].total < moved.total; place--)
            field[place] = field[place - 1];
        field[place] = moved;
    }
}

static int halved(int size)
{
    return (size + 1) / 2;
}

int search_best(const search *problem, const taas_bot *bot, taas_rng *rng)
{
    contender field[SEARCH_MAX_CHOICES] = {{0}};
    for (int i = 0; i < problem->choices; i++)
        field[i].choice = i;
    int stages = 0;
    for (int size = problem->choices; size > 1; size = halved(size))
        stages++;

    budget spent = {.bot = bot, .started_ms = clock_ms()};
    for (int stage = 1, size = problem->choices; size > 1; stage++, size = halved(size)) {
        while (share_spent(&spent) < (double)stage / stages) {
            try_in_one_world(problem, field, size, rng);
            spent.playouts += (uint64_t)size;
        }
        rank_contenders(field, size);
    }
    return field[0].choice;
}
