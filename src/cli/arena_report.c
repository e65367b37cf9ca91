#include "cli/arena_report.h"

#include <inttypes.h>
#include <math.h>

#include "base/text.h"
#include "base/words.h"
#include "cli/command.h"

static json_t *json_of_figure(double figure)
{
    return isnan(figure) ? json_null() : json_real(figure);
}

static json_t *json_of_estimate(estimate value)
{
    return json_pack("{so so so}", "mean", json_of_figure(value.mean), "low",
                     json_of_figure(value.low), "high", json_of_figure(value.high));
}

static json_t *json_of_budget(uint32_t budget)
{
    return budget ? json_integer(budget) : json_null();
}

static json_t *json_of_standing(const taas_game *game, const entrant *who,
                                const arena_standing *standing)
{
    char command_text[3 * sizeof who->command]; /* U+FFFD for a bad byte takes three */
    text_clean(who->command, command_text, sizeof command_text, (int)sizeof command_text);
    json_t *tallies = json_object();
    json_t *shares = json_object();
    for (int i = 0; game->tallies[i].name; i++) {
        json_object_set_new(tallies, game->tallies[i].name, json_of_estimate(standing->tallies[i]));
        json_object_set_new(shares, game->tallies[i].name, json_of_estimate(standing->shares[i]));
    }
    return json_pack("{ss ss? so so so so so sI so}", "name", who->seat.name, "command",
                     *who->command ? command_text : NULL, "playouts", json_of_budget(who->playouts),
                     "wins", json_of_estimate(standing->wins), "points_per_deal",
                     json_of_estimate(standing->points), "tallies", tallies, "shares", shares,
                     "moves", (json_int_t)standing->moves, "ms_per_move",
                     json_of_figure(standing->ms_per_move));
}

void arena_report_json(const arena_plan *plan, const arena_result *result)
{
    char rules[TAAS_RULES_TEXT];
    char seed[24] = ""; /* a string, since few readers of JSON keep 64 bits of a number */
    words_append(seed, sizeof seed, "%" PRIu64, plan->seed);
    json_t *seats = json_array();
    for (int i = 0; i < result->players; i++)
        json_array_append_new(
            seats, json_of_standing(plan->game, &result->entrants[i], &result->standings[i]));
    command_print_json(json_pack("{ss ss ss so so si si si sI so}", "game", plan->game->name,
                                 "rules", taas_rules_format(plan->game, plan->rules, rules), "seed",
                                 seed, "think_ms", json_of_budget(plan->think_ms), "playouts",
                                 json_of_budget(plan->playouts), "jobs", result->jobs, "matches",
                                 result->matches, "matches_asked", plan->matches, "deals",
                                 (json_int_t)result->deals, "seats", seats));
}

static void print_share(const char *title, estimate share, const char *of)
{
    printf("  %-18s %7.2f%% of %-8s (%.2f to %.2f)\n", title, 100 * share.mean, of, 100 * share.low,
           100 * share.high);
}

static void print_mean(const char *title, estimate mean)
{
    printf("  %-18s %8.3f %-11s ", title, mean.mean, "a deal");
    if (isnan(mean.low))
        puts("(too few matches to tell)");
    else
        printf("(%.3f to %.3f)\n", mean.low, mean.high);
}

static void print_standing(const taas_game *game, const arena_result *result,
                           const arena_standing *standing)
{
    print_share("Won", standing->wins, "matches");
    print_mean("Points", standing->points);
    for (int i = 0; game->tallies[i].name; i++) {
        if (result->repeats[i])
            print_mean(game->tallies[i].title, standing->tallies[i]);
        else
            print_share(game->tallies[i].title, standing->tallies[i], "deals");
        /* Where seats race for something, a deal may go to nobody. */
        if (game->more_is_better && !isnan(standing->shares[i].mean))
            print_share("", standing->shares[i], "anyone's");
    }
    if (standing->moves)
        printf("  %-18s %8.3f ms a move\n", "Time", standing->ms_per_move);
}

void arena_report_text(const arena_plan *plan, const arena_result *result)
{
    char rules[TAAS_RULES_TEXT];
    printf("%s, rules %s, seed %" PRIu64 ", %" PRIu32 " %s a move for hard\n", plan->game->title,
           taas_rules_format(plan->game, plan->rules, rules), plan->seed,
           plan->playouts ? plan->playouts : plan->think_ms, plan->playouts ? "playouts" : "ms");
    if (result->matches < plan->matches)
        printf("Stopped after %d of %d matches", result->matches, plan->matches);
    else
        printf("%d match%s", result->matches, result->matches == 1 ? "" : "es");
    printf(" and %" PRId64 " deals%s\n", result->deals,
           result->matches ? ", with 95% intervals" : "");
    for (int i = 0; result->matches && i < result->players; i++) {
        printf("\n%s\n", result->entrants[i].seat.name);
        print_standing(plan->game, result, &result->standings[i]);
    }
}
