#include "support/playing.h"
#include "base/memory.h"
#include "store/record.h"

#include <stdio.h>
#include <stdlib.h>

static void insist(bool done, const taas_error *error)
{
    if (done)
        return;
    fprintf(stderr, "Refused: %s\n", error->text);
    abort();
}

void playing_start(match *played, const taas_game *game, int players, taas_rules rules,
                   uint64_t seed)
{
    taas_state start;
    taas_error error;
    insist(taas_start(&start, game, players, rules, NULL, &error), &error);
    match_init(played, &start, (taas_rng){.state = seed});
}

/* The smallest prime whose orthogonal array has a column for each option and a symbol for each
 * value. */
static int order_of_array(const taas_game *game)
{
    static const int primes[] = {2, 3, 5, 7, 11};
    _Static_assert(TAAS_MAX_OPTIONS <= 12 && TAAS_MAX_VALUES <= 11, "the last prime is enough");
    const int *prime = primes;
    for (int option = 0; game->options[option].name; option++)
        while (*prime < option || *prime < taas_option_size(&game->options[option]))
            prime++;
    return *prime;
}

/* Row (a, b) of the array is a, b, b + a, b + 2a and so on, modulo a prime. Any two of those
 * determine a and b, so two columns have every pair of symbols. */
bool playing_rules(const taas_game *game, int index, taas_rules *rules)
{
    const int prime = order_of_array(game);
    const int a = index % prime;
    const int b = index / prime;
    *rules = (taas_rules){0};
    for (int option = 0; game->options[option].name; option++) {
        const int symbol = option ? (b + (option - 1) * a) % prime : a;
        rules->value[option] = (uint8_t)(symbol % taas_option_size(&game->options[option]));
    }
    return b < prime;
}

static taas_move random_move(const taas_view *view, taas_rng *rng)
{
    enum { VOLUNTARY_PERCENT = 15 };
    taas_move moves[TAAS_MAX_MOVES];
    const int count = taas_legal(view, moves);
    for (;;) {
        const taas_move move = moves[taas_rng_below(rng, count)];
        if (!view->open.game->verbs[move.verb].voluntary ||
            taas_rng_percent(rng, VOLUNTARY_PERCENT))
            return move;
    }
}

void playing_random_step(match *played, taas_rng *rng)
{
    const taas_public *open = &played->state.open;
    taas_error error;
    if (open->status == TAAS_DEAL_OVER) {
        insist(match_deal(played, &error), &error);
        return;
    }
    taas_view view;
    taas_move moves[TAAS_MAX_MOVES];
    match_view(played, taas_rng_below(rng, open->players), &view);
    const bool is_early = taas_rng_percent(rng, 2) && taas_legal(&view, moves) > 0;
    if (!is_early && !taas_is_to_move(open, view.seat))
        match_view(played, open->turn, &view);
    insist(match_move(played, view.seat, random_move(&view, rng), &error), &error);
}

bool playing_try_as_host(match *played, taas_rng *rng)
{
    taas_error error;
    taas_move move = {.verb = (uint8_t)taas_rng_below(rng, 400)};
    move.target = (taas_seat)taas_rng_below(rng, played->state.open.players);
    return match_move(played, TAAS_NO_SEAT, move, &error);
}

void playing_open_table(table *seated, const taas_game *game, const char *seats, taas_rules rules,
                        uint64_t seed)
{
    table_setup setup;
    taas_error error;
    setup_default(&setup, game, SETUP_NAMELESS);
    setup.rules = rules;
    insist(setup_parse_seats(&setup, seats, &error) &&
               table_open(seated, &setup, (taas_rng){.state = seed}, &error),
           &error);
}

taas_move playing_bot_move(table *seated, int64_t now)
{
    taas_bot bot;
    taas_view view;
    taas_move move = {0};
    taas_error error = {"No bot has a move."};
    match_view(&seated->match, table_bot_seat(seated, now), &view);
    insist(table_bot_to_move(seated, now, &bot) && taas_bot_choose(&bot, &view, &move) &&
               table_move(seated, view.seat, move, now, &error),
           &error);
    return move;
}

void playing_finish(match *played, taas_rng *rng)
{
    while (played->state.open.status != TAAS_MATCH_OVER)
        playing_random_step(played, rng);
}

void playing_each_position(const taas_game *game, int deals,
                           void (*check)(const match *, const taas_view *, taas_rng *))
{
    taas_rules rules;
    taas_rng rng = {.state = 1};
    for (int combination = 0; playing_rules(game, combination, &rules); combination++) {
        match played;
        const int players =
            game->min_players + combination % (game->max_players - game->min_players + 1);
        playing_start(&played, game, players, rules, (uint64_t)combination);
        const taas_public *open = &played.state.open;
        while (open->deals <= deals && open->status != TAAS_MATCH_OVER) {
            taas_view view;
            playing_random_step(&played, &rng);
            match_view(&played, open->turn, &view);
            if (open->status == TAAS_PLAYING && taas_rng_percent(&rng, 20))
                check(&played, &view, &rng);
        }
        match_free(&played);
    }
}

char *playing_record(const table *seated)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_stream(&text, &size);
    record_write(out, seated);
    fclose(out);
    return text;
}
