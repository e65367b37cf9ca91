#include "ui/menu/statistics.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/words.h"
#include "store/stats_json.h"
#include "table/json_read.h"
#include "table/level_ratings.h"
#include "ui/menu/learning.h"
#include "ui/present/poster.h"
#include "ui/widgets/chart.h"

static double real_of(const json_t *object, const char *name)
{
    return json_number_value(json_object_get(object, name));
}

static int count_of(const json_t *object, const char *name)
{
    return json_read_number(object, name, 0);
}

char *statistics_describe_rivalry(stats_rivalry rivalry, char *text, size_t size)
{
    const int level = rivalry.matches - rivalry.ahead - rivalry.behind;
    text[0] = '\0';
    words_append(text, size, "%d ahead, %d behind", rivalry.ahead, rivalry.behind);
    if (level)
        words_append(text, size, ", %d level", level);
    return text;
}

/* The rows of one person in one game, which lie together. */
typedef struct run {
    const json_t *rows;
    size_t first, end;
    const taas_game *game;
} run;

static void write_rivalries(const run *self, prose *text)
{
    for (int member = 0; member < SETUP_BOT_NAMES; member++) {
        stats_rivalry sum = {0};
        char label[32] = "";
        char record[64];
        for (size_t i = self->first; i < self->end; i++) {
            const json_t *bots = json_object_get(json_array_get(self->rows, i), "bots");
            for (size_t at = 0; at < json_array_size(bots); at++) {
                const json_t *bot = json_array_get(bots, at);
                if (!words_equal(json_read_text(bot, "name"), setup_bot_names[member]))
                    continue;
                sum.matches += (uint16_t)count_of(bot, "matches");
                sum.ahead += (uint16_t)count_of(bot, "ahead");
                sum.behind += (uint16_t)count_of(bot, "behind");
            }
        }
        if (!sum.matches)
            continue;
        words_append(label, sizeof label, "Against %s", setup_bot_names[member]);
        learning_write_label(label, text);
        prose_add(text, INK_PLAIN, "%s\n", statistics_describe_rivalry(sum, record, sizeof record));
    }
}

static void write_rating(const run *self, int width, prose *text)
{
    const json_t *row = json_array_get(self->rows, self->first);
    const json_t *past = json_object_get(row, "rating_history");
    const int *levels = level_ratings_of(self->game);
    double values[STATS_RATINGS];
    chart over_time = {values, .step = 100, .unit = ""};
    learning_write_label("Rating", text);
    if (!json_is_number(json_object_get(row, "rating"))) {
        prose_add(text, INK_PLAIN,
                  "none until a match is finished without hints, the memory or undo\n");
        return;
    }
    prose_add(text, INK_STRONG, "%.0f", real_of(row, "rating"));
    prose_add(text, INK_PLAIN, ", give or take %.0f\n", real_of(row, "rating_deviation"));
    learning_write_label("Bots' ratings", text);
    prose_add(text, INK_PLAIN, "easy %d, medium %d, hard %d\n", levels[TAAS_EASY],
              levels[TAAS_MEDIUM], levels[TAAS_HARD]);
    learning_write_label("Try next", text);
    prose_add(text, INK_GOOD, "%s bots\n", json_read_text(row, "next_level"));
    for (size_t i = 0; i < json_array_size(past) && i < STATS_RATINGS; i++)
        values[over_time.count++] = (int16_t)json_integer_value(json_array_get(past, i));
    if (over_time.count < 2)
        return;
    prose_add(text, INK_FAINT, "Rating, match by match:%s", width ? "\n" : " ");
    chart_write(&over_time, width, text);
}

static void write_places(const json_t *trend, prose *text)
{
    static const char *const bars[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    learning_write_label("Latest places", text);
    for (size_t i = 0; i < json_array_size(trend); i++) {
        const double given = json_number_value(json_array_get(trend, i));
        const double placing = given > 0 && given <= 1 ? given : 0;
        prose_add(text, placing >= 0.5 ? INK_GOOD : INK_BAD, "%s",
                  bars[(int)(placing * (COUNT_OF(bars) - 1) + 0.5)]);
    }
    prose_add(text, INK_FAINT, " (tall is first)\n");
}

static void write_tallies(const json_t *row, const taas_game *game, prose *text)
{
    const int deals = count_of(row, "deals");
    for (const taas_tally *tally = game->tallies; deals && tally->name; tally++) {
        char by_chance[64] = "";
        words_append(by_chance, sizeof by_chance, "%s_by_chance", tally->name);
        learning_write_label(tally->title, text);
        prose_add(text, INK_PLAIN, "%d in %d %s%s", count_of(row, tally->name), deals,
                  game->deal_word, deals == 1 ? "" : "s");
        prose_add(text, INK_PLAIN, tally->once_a_deal ? " (luck alone would give %.1f)\n" : "\n",
                  real_of(row, by_chance));
    }
}

static void write_streaks(const json_t *row, prose *text)
{
    const int streak = count_of(row, "streak");
    const int best = count_of(row, "best_streak");
    learning_write_label("Streak", text);
    prose_add(text, INK_PLAIN, "%s the last ", streak < 0 ? "lost" : "won");
    prose_add(text, INK_PLAIN, llabs(streak) == 1 ? "match\n" : "%lld matches\n", llabs(streak));
    if (best > 1) {
        learning_write_label("Best streak", text);
        prose_add(text, INK_PLAIN, "%d wins in a row\n", best);
    }
}

static void write_row(const json_t *row, const taas_game *game, int width, prose *text)
{
    const char *opponents = json_read_text(row, "opponents");
    const bool bots = words_find(opponents, taas_level_names, TAAS_LEVELS) >= 0;
    const int matches = count_of(row, "matches");
    prose_add(text, INK_ACCENT, "\n%s · %s · against %s%s\n", json_read_text(row, "player"),
              game->title, words_equal(opponents, "mixed") ? "a mixed table" : opponents,
              bots ? " bots" : "");
    learning_write_label("Matches", text);
    prose_add(text, INK_PLAIN, "%d finished", matches);
    prose_add(text, INK_PLAIN, count_of(row, "unfinished") ? ", %d not\n" : "\n",
              count_of(row, "unfinished"));
    if (count_of(row, "helped")) {
        learning_write_label("With help", text);
        prose_add(text, INK_PLAIN, "%d of those\n", count_of(row, "helped"));
    }
    if (matches) {
        learning_write_label("Wins", text);
        prose_add(text, INK_PLAIN, "%d (luck alone would give %.1f)%s\n", count_of(row, "wins"),
                  real_of(row, "wins_by_chance"),
                  2 * real_of(row, "wins_by_chance") > matches ? ", as all but the loser win" : "");
    }
    write_tallies(row, game, text);
    if (!matches)
        return;
    write_streaks(row, text);
    if (width)
        write_places(json_object_get(row, "trend"), text);
}

static run find_run(const json_t *rows, const char *name, const taas_game *game, size_t from)
{
    run found = {rows, from, from, game};
    for (size_t i = from; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const bool is_theirs = text_same(json_read_text(row, "player"), name);
        if (is_theirs && words_equal(json_read_text(row, "game"), game->name)) {
            found.first = found.first < found.end ? found.first : i;
            found.end = i + 1;
        } else if (!is_theirs && i > from) {
            break;
        }
    }
    return found;
}

/* Their rows begin at `from`, if they have any. Returns where the next person's do. */
static size_t write_person(const statistics *self, const char *name, size_t from, int width,
                           prose *text)
{
    const bool is_own = self->own && text_same(name, self->own);
    size_t next = from;
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const run rows = find_run(self->rows, name, taas_games[i], from);
        prose learnt = {0};
        if (is_own)
            learning_write(self->diary, rows.game, width, &learnt);
        if (rows.first < rows.end || learnt.length)
            prose_add(text, INK_STRONG, "%s%s · %s\n", text->length ? "\n" : "", name,
                      rows.game->title);
        if (rows.first < rows.end)
            write_rating(&rows, width, text);
        prose_append(text, &learnt);
        prose_free(&learnt);
        write_rivalries(&rows, text);
        for (size_t at = rows.first; at < rows.end; at++)
            write_row(json_array_get(self->rows, at), rows.game, width, text);
        next = rows.end > next ? rows.end : next;
    }
    return next;
}

static const char *player_at(const json_t *rows, size_t at)
{
    return json_read_text(json_array_get(rows, at), "player");
}

void statistics_write(const statistics *self, int width, prose *text)
{
    const size_t count = json_array_size(self->rows);
    size_t own = 0;
    while (self->own && own < count && !text_same(player_at(self->rows, own), self->own))
        own++;
    if (self->own)
        write_person(self, self->own, own, width, text);
    for (size_t at = 0; at < count;) {
        const char *name = player_at(self->rows, at);
        const size_t next = self->own && text_same(name, self->own)
                                ? at
                                : write_person(self, name, at, width, text);
        at = next > at ? next : at + 1;
    }
    if (!text->length)
        prose_add(text, INK_PLAIN, "Nobody has played a match yet.\n");
}

void statistics_read_diary(statistics *self, ui *screen)
{
    static const diary_kind kinds[] = {DIARY_LESSON, DIARY_DAILY, DIARY_REVIEW, DIARY_PUZZLES};
    json_t *entries[COUNT_OF(kinds)];
    diary_read_several(screen, kinds, COUNT_OF(kinds), entries);
    for (int kind = 0; kind < DIARY_KINDS; kind++)
        self->diary[kind] = NULL;
    for (int i = 0; i < COUNT_OF(kinds); i++)
        self->diary[kinds[i]] = entries[i];
}

void statistics_free(statistics *self)
{
    for (int kind = 0; kind < DIARY_KINDS; kind++)
        json_decref(self->diary[kind]);
}

static void write_poster(const void *self, int width, prose *text)
{
    statistics_write(self, width, text);
}

void statistics_show_rows(ui *screen, const json_t *rows, const char *own)
{
    statistics shown = {.rows = rows, .own = own};
    statistics_read_diary(&shown, screen);
    poster_show(screen, &(poster){.title = "Statistics", .write = write_poster, .context = &shown});
    statistics_free(&shown);
}

void statistics_show(ui *screen)
{
    stats all;
    taas_error error;
    if (!stats_gather(&all, &error))
        ui_tell(screen, "%s", error.text);
    json_t *rows = stats_to_json(&all);
    stats_free(&all);
    statistics_show_rows(screen, rows, screen->prefs.name);
    json_decref(rows);
}
