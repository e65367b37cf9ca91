#include "arena/ledger.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

static ledger_entry *open_group(ledger *self, int group)
{
    for (int i = 0; i < self->open_count; i++)
        if (self->open_groups[i].group == group)
            return &self->open_groups[i];
    self->open_groups = memory_reserve(self->open_groups, &self->open_capacity,
                                       self->open_count + 1, sizeof *self->open_groups);
    self->open_groups[self->open_count] = (ledger_entry){.group = group};
    return &self->open_groups[self->open_count++];
}

static void close_group(ledger *self, ledger_entry *group)
{
    int by_all[TAAS_MAX_TALLIES] = {0};
    for (int i = 0; i < self->players; i++)
        for (int tally = 0; tally < TAAS_MAX_TALLIES; tally++)
            by_all[tally] += group->lines[i].tallies[tally];
    for (int i = 0; i < self->players; i++) {
        const struct ledger_line *line = &group->lines[i];
        struct ledger_account *account = &self->accounts[i];
        estimate_add_group(&account->wins, line->wins, group->matches);
        estimate_add_group(&account->points, line->points, group->deals);
        for (int tally = 0; tally < TAAS_MAX_TALLIES; tally++) {
            estimate_add_group(&account->tallies[tally], line->tallies[tally], group->deals);
            if (by_all[tally])
                estimate_add_group(&account->shares[tally], line->tallies[tally], by_all[tally]);
        }
    }
    *group = self->open_groups[--self->open_count];
}

void ledger_add(ledger *self, const ledger_entry *played)
{
    ledger_entry *group = open_group(self, played->group);
    group->matches += played->matches;
    group->deals += played->deals;
    self->matches += played->matches;
    self->deals += played->deals;
    if (played->most_points > self->most_points)
        self->most_points = played->most_points;
    for (int tally = 0; tally < TAAS_MAX_TALLIES; tally++)
        if (played->most_tallied[tally] > self->most_tallied[tally])
            self->most_tallied[tally] = played->most_tallied[tally];
    for (int i = 0; i < self->players; i++) {
        const struct ledger_line *line = &played->lines[i];
        group->lines[i].wins += line->wins;
        group->lines[i].points += line->points;
        for (int tally = 0; tally < TAAS_MAX_TALLIES; tally++)
            group->lines[i].tallies[tally] += line->tallies[tally];
        self->accounts[i].moves += line->moves;
        self->accounts[i].nanoseconds += line->nanoseconds;
    }
    if (group->matches == self->players)
        close_group(self, group);
}

void ledger_close(ledger *self, arena_result *result)
{
    while (self->open_count > 0)
        close_group(self, &self->open_groups[0]);
    free(self->open_groups);
    result->matches = self->matches;
    result->deals = self->deals;
    for (int tally = 0; tally < TAAS_MAX_TALLIES; tally++)
        result->repeats[tally] = self->most_tallied[tally] > 1;
    for (int i = 0; i < self->players; i++) {
        const struct ledger_account *account = &self->accounts[i];
        arena_standing *standing = &result->standings[i];
        standing->wins = estimate_share(&account->wins, LEDGER_WHOLE_WIN);
        standing->points = estimate_mean(&account->points, self->most_points);
        for (int tally = 0; tally < TAAS_MAX_TALLIES; tally++) {
            const estimate_sums *sums = &account->tallies[tally];
            standing->tallies[tally] = result->repeats[tally]
                                           ? estimate_mean(sums, self->most_tallied[tally])
                                           : estimate_share(sums, 1);
            standing->shares[tally] = estimate_share(&account->shares[tally], 1);
        }
        standing->moves = account->moves;
        standing->ms_per_move =
            account->moves ? (double)account->nanoseconds / 1e6 / (double)account->moves : NAN;
    }
}
