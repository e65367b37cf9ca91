#include "store/stats.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cards/words.h"
#include "store/history.h"
#include "table/memory.h"
#include "table/text.h"

static const char *opponents_of(const table_setup *setup, int seat)
{
    const char *kind = NULL;
    for (int other = 0; other < setup->players; other++) {
        const setup_seat *sitter = &setup->seats[other];
        const char *theirs = sitter->is_bot ? taas_level_names[sitter->level] : "people";
        if (other != seat)
            kind = !kind || strcmp(kind, theirs) == 0 ? theirs : "mixed";
    }
    return kind ? kind : "people";
}

static stats_row *row_for(stats *self, const table_setup *setup, int seat)
{
    const char *opponents = opponents_of(setup, seat);
    for (int i = 0; i < self->count; i++) {
        stats_row *row = &self->rows[i];
        if (row->game == setup->game && strcmp(row->opponents, opponents) == 0 &&
            text_same(row->name, setup->seats[seat].name))
            return row;
    }
    self->rows = memory_reserve(self->rows, &self->capacity, self->count + 1, sizeof *self->rows);
    stats_row *row = &self->rows[self->count++];
    *row = (stats_row){.game = setup->game, .opponents = opponents};
    words_copy(row->name, sizeof row->name, setup->seats[seat].name);
    return row;
}

static void count_result(stats_row *row, const history_entry *entry, int seat)
{
    row->matches++;
    row->wins_by_chance += (double)taas_count(entry->winners) / entry->setup.players;
    if (taas_seats_have(entry->winners, seat)) {
        row->wins++;
        row->streak = row->streak > 0 ? row->streak + 1 : 1;
    } else {
        row->streak = row->streak < 0 ? row->streak - 1 : -1;
    }
    if (row->streak > row->best_streak)
        row->best_streak = row->streak;
    if (row->trend_size == STATS_TREND)
        memmove(row->trend, row->trend + 1, (size_t)--row->trend_size * sizeof *row->trend);
    row->trend[row->trend_size++] = entry->results[seat].placing;
}

static bool count_match(const history_entry *entry, void *context)
{
    for (int seat = 0; seat < entry->setup.players; seat++) {
        if (entry->setup.seats[seat].is_bot)
            continue;
        stats_row *row = row_for(context, &entry->setup, seat);
        row->helped += taas_seats_have(entry->helped, seat);
        row->deals += entry->deals;
        row->deals_by_chance += (double)entry->deals / entry->setup.players;
        for (int i = 0; i < TAAS_MAX_TALLIES; i++)
            row->tallies[i] += entry->results[seat].tallies[i];
        if (entry->finished)
            count_result(row, entry, seat);
        else
            row->unfinished++;
    }
    return true;
}

static int rank_of_opponents(const stats_row *row)
{
    const int level = words_find(row->opponents, taas_level_names, TAAS_LEVELS);
    return level >= 0 ? level : TAAS_LEVELS + words_equal(row->opponents, "people");
}

static int compare_rows(const void *first, const void *second)
{
    const stats_row *a = first;
    const stats_row *b = second;
    if (!text_same(a->name, b->name))
        return strcasecmp(a->name, b->name);
    if (a->game != b->game)
        return taas_game_index(a->game) - taas_game_index(b->game);
    return rank_of_opponents(a) - rank_of_opponents(b);
}

bool stats_gather(stats *self, taas_error *error)
{
    *self = (stats){0};
    const bool read = history_each(HISTORY_OLDEST_FIRST, count_match, self, error);
    if (self->count)
        qsort(self->rows, (size_t)self->count, sizeof *self->rows, compare_rows);
    return read;
}

void stats_free(stats *self)
{
    free(self->rows);
    *self = (stats){0};
}
