#include "support/playing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

bool playing_rules(const taas_game *game, int index, taas_rules *rules)
{
    *rules = (taas_rules){0};
    for (int option = 0; game->options[option].name; option++) {
        const int size = taas_option_size(&game->options[option]);
        rules->value[option] = (uint8_t)(index % size);
        index /= size;
    }
    return index == 0;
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
    if (!taas_rng_percent(rng, 2) || taas_legal(&view, moves) == 0)
        match_view(played, open->turn, &view);
    insist(match_move(played, view.seat, random_move(&view, rng), &error), &error);
}

static double share_of_loss(const taas_public *before, const taas_public *after, int seat)
{
    const int mine = after->scores[seat] - before->scores[seat];
    int equals = 0;
    for (int other = 0; other < after->players; other++) {
        const int theirs = after->scores[other] - before->scores[other];
        if (theirs > mine)
            return 0;
        equals += theirs == mine;
    }
    return 1.0 / equals;
}

static void play_deal(match *played, int seat, int level, int rivals, uint32_t playouts,
                      taas_rng *rng)
{
    const taas_public *open = &played->state.open;
    taas_error error;
    insist(match_deal(played, &error), &error);
    while (open->status == TAAS_PLAYING) {
        const int mover = open->turn == seat ? level : rivals;
        const taas_bot bot = {(taas_level)mover, taas_rng_next(rng), .playouts = playouts};
        taas_view view;
        match_view(played, open->turn, &view);
        taas_move move = random_move(&view, rng);
        if (mover != PLAYING_AT_RANDOM)
            taas_bot_choose(&bot, &view, &move);
        insist(match_move(played, open->turn, move, &error), &error);
    }
}

playing_result playing_contest(const taas_game *game, int players, taas_rules rules, int level,
                               int rivals, int matches, uint32_t playouts)
{
    playing_result result = {0};
    taas_rng rng = {.state = 1};
    for (int number = 0; number < matches; number++) {
        const int seat = number % players;
        match played;
        playing_start(&played, game, players, rules, (uint64_t)(number / players));
        const taas_public *open = &played.state.open;
        while (open->status != TAAS_MATCH_OVER) {
            const taas_public before = *open;
            play_deal(&played, seat, level, rivals, playouts, &rng);
            result.deals++;
            result.lost += share_of_loss(&before, open, seat);
            for (int i = 0; i < played.latest_events; i++)
                result.stalemates +=
                    strcmp(game->events[match_latest(&played)[i].kind].name, "stalemate") == 0;
        }
        if (taas_seats_have(open->winners, seat))
            result.won += 1.0 / taas_count(open->winners);
        match_free(&played);
    }
    return result;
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
    match_view(&seated->match, seated->match.state.open.turn, &view);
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
