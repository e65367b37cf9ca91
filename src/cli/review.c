/* taas review: grade the moves of a record or a stored match. */
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/progress.h"
#include "cli/recorded.h"
#include "table/json.h"
#include "ui/play/replay.h"
#include "ui/tutor/progress.h"
#include "ui/tutor/review.h"

typedef struct labour {
    progress bar;
    int done;
} labour;

static bool show_progress(void *context)
{
    labour *self = context;
    progress_show(&self->bar, self->done++);
    return true;
}

/* Null for a game without points. */
static json_t *json_of_points(const taas_game *game, double points)
{
    return game_coach_of(game)->counts_points ? json_real(points) : json_null();
}

static json_t *json_of_mistake(const table_setup *setup, const reviewed_move *move)
{
    if (!move->habit)
        return json_null();
    json_t *hands = json_array();
    for (int seat = 0; seat < setup->players; seat++)
        json_array_append_new(hands, json_of_cards(setup->game, move->hands[seat]));
    return json_pack("{ss ss ss so so}", "habit", move->habit, "fault", move->wrong.fault, "remedy",
                     move->wrong.remedy, "points", json_of_points(setup->game, move->wrong.points),
                     "hands", hands);
}

/* Null unless the game judges two moves as one. */
static json_t *json_of_sequel(const taas_game *game, taas_move then)
{
    return verdict_is_of_turns(game) && then.cards ? json_of_move(game, then) : json_null();
}

static json_t *json_of_reviewed(const table_setup *setup, int deal, const reviewed_move *move)
{
    const verdict *found = &move->found;
    return json_pack("{si si so so so so ss sf sf sf sf so}", "deal", deal, "number", move->number,
                     "move", json_of_move(setup->game, found->other), "then",
                     json_of_sequel(setup->game, found->other_then), "best",
                     json_of_move(setup->game, found->best), "best_then",
                     json_of_sequel(setup->game, found->then), "grade",
                     grade_names[grade_of(found)], "loss", grade_loss(found), "chance",
                     found->other_chance, "best_chance", found->chance, "noise", found->noise,
                     "mistake", json_of_mistake(setup, move));
}

static json_t *json_of_takeaway(const review *reviews, int count)
{
    const takeaway most = review_takeaway(reviews, count);
    if (!most.habit)
        return json_null();
    return json_pack("{ss ss si si}", "habit", most.habit->title, "advice", most.habit->advice,
                     "count", most.count, "mistakes", most.mistakes);
}

static json_t *json_of_deal(const taas_game *game, const review *made)
{
    return json_pack("{si sf sf sf sf so so}", "deal", made->deal, "with_any_cards",
                     made->with_any_cards, "with_these_cards", made->with_these_cards, "lost",
                     made->lost, "at_the_end", made->at_the_end, "points_lost",
                     json_of_points(game, made->points_lost), "takeaway",
                     json_of_takeaway(made, 1));
}

static json_t *json_of_seat(const review_request *request, int seat)
{
    const table_setup *setup = &request->recorded->setup;
    const int deal_count = review_deals(&request->recorded->match);
    review *reviews = memory_zeroed((size_t)deal_count * sizeof *reviews);
    json_t *moves = json_array();
    json_t *deals = json_array();
    double lost = 0;
    for (int deal = 1; deal <= deal_count; deal++) {
        review *made = &reviews[deal - 1];
        review_deal(request, deal, seat, made);
        for (int i = 0; i < made->count; i++)
            json_array_append_new(moves, json_of_reviewed(setup, deal, &made->moves[i]));
        if (made->deal_length)
            json_array_append_new(deals, json_of_deal(setup->game, made));
        lost += made->lost;
    }
    json_t *most = json_of_takeaway(reviews, deal_count);
    for (int i = 0; i < deal_count; i++)
        review_free(&reviews[i]);
    free(reviews);
    const size_t count = json_array_size(moves);
    return json_pack("{ss sf so so so}", "name", setup->seats[seat].name, "mean_loss",
                     count ? lost / (double)count : 0, "moves", moves, "deals", deals, "takeaway",
                     most);
}

static void print_json(const table *recorded, int only_seat, taas_bot examiner)
{
    const int first = only_seat >= 0 ? only_seat : 0;
    const int end = only_seat >= 0 ? only_seat + 1 : recorded->setup.players;
    labour work = {0};
    const review_request request = {recorded, examiner, show_progress, &work};
    int total = 0;
    for (int seat = first; seat < end; seat++)
        for (int deal = 1; deal <= review_deals(&recorded->match); deal++)
            total += review_work(&recorded->match, deal, seat);
    progress_start(&work.bar, total, "positions");
    json_t *seats = json_array();
    for (int seat = first; seat < end; seat++)
        json_array_append_new(seats, json_of_seat(&request, seat));
    progress_end(&work.bar);
    command_print_json(json_pack("{so}", "seats", seats));
}

static int look_back(ui *screen, const table *recorded, int seat, const command_line *given)
{
    int playouts = 0;
    taas_error error;
    if (!command_parse_count(given->values, FLAG_PLAYOUTS, SETUP_MAX_PLAYOUTS, &playouts, &error))
        return command_complain(COMMAND_MISUSED, "%s", error.text);
    if (!replay_check(recorded, &error))
        return command_complain(COMMAND_FAILED, "%s", error.text);
    if (given->values[FLAG_JSON]) {
        print_json(recorded, seat,
                   grade_examiner(recorded->setup.game, (uint32_t)playouts, screen->threads));
        return COMMAND_DONE;
    }
    session_open(screen, SESSION_OWN);
    screen->is_scripted |= !isatty(STDOUT_FILENO);
    review_show(
        screen, recorded,
        (review_options){1, seat, (uint32_t)playouts, progress_own_seat(screen, &recorded->setup)});
    return session_close(screen);
}

static int run(const command_line *given)
{
    return recorded_run(given, look_back);
}

const command review_command = {
    .name = "review",
    .operand = "FILE|ID",
    .summary = "grade the moves of a match, and try the mistakes again",
    .details = "Grades each choice by what its seat could know. A number is an ID from 'taas\n"
               "history'. Into a pipe it prints a report with the better moves.",
    .flags = 1 << FLAG_SEAT | 1 << FLAG_PLAYOUTS | 1 << FLAG_JSON | FLAGS_OF_SCREENS,
    .run = run,
};
