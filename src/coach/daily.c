#include "coach/daily.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/words.h"
#include "table/json_read.h"

static const char *name_of(const taas_game *game, taas_rules rules)
{
    return rules.preset ? game->presets[rules.preset].name : game->name;
}

daily daily_of(const taas_game *game, taas_rules rules, time_t now)
{
    daily today = {0};
    struct tm date = {0};
    gmtime_r(&now, &date);
    strftime(today.date, sizeof today.date, "%Y-%m-%d", &date);
    words_append(today.key, sizeof today.key, "%s/%s", name_of(game, rules), today.date);
    return today;
}

/* One shuffle in two games would show a player of one the hidden cards of the other. The first two
 * were released with the date alone, and keep it. */
static uint64_t seed_of(const taas_game *game, time_t now)
{
    enum { WITH_THE_DATE_ALONE = 2 };
    struct tm date = {0};
    gmtime_r(&now, &date);
    const int day = 10000 * (1900 + date.tm_year) + 100 * (date.tm_mon + 1) + date.tm_mday;
    const int index = taas_game_index(game);
    return (uint64_t)(index < WITH_THE_DATE_ALONE ? 0 : index) << 32 | (uint64_t)day;
}

daily daily_open(table *seated, const taas_game *game, taas_rules rules, const char *person,
                 time_t now)
{
    table_setup setup;
    setup_default(&setup, game, person);
    setup.rules = rules;
    for (int seat = 1; seat < setup.players; seat++)
        setup_seat_bot(&setup, seat, TAAS_HARD);
    taas_error error;
    table_open(seated, &setup, (taas_rng){.state = seed_of(game, now)}, &error);
    seated->playouts = DAILY_PLAYOUTS;
    return daily_of(game, rules, now);
}

json_t *daily_make_entry(const table *seated, const review *played)
{
    return json_pack("{ss ss sf si si sb sb}", "game", seated->setup.game->name, "outcome",
                     played->outcome, "chance", played->at_the_end, "good",
                     played->count - review_count(played, GRADE_SLIP), "choices", played->count,
                     "hopeless", review_is_hopeless(played), "helped", seated->helped != 0);
}

void daily_describe_entry(const json_t *entry, char text[COACH_TEXT])
{
    text_clean(json_read_text(entry, "outcome"), text, COACH_TEXT, SETUP_NAME_SIZE);
    const int choices = json_read_number(entry, "choices", 0);
    const int good = json_read_number(entry, "good", 0);
    if (choices == 1 && json_read_flag(entry, "hopeless"))
        words_append(text, COACH_TEXT, ", from a very weak hand");
    else if (choices == 1)
        words_append(text, COACH_TEXT, good ? ", well played" : ", after a mistake");
    else if (choices)
        words_append(text, COACH_TEXT, ", %d of %d choices good", good, choices);
    words_append(text, COACH_TEXT, "%s", json_read_flag(entry, "helped") ? ", with help" : "");
    words_append(text, COACH_TEXT, "%s", json_read_flag(entry, "restarted") ? ", begun again" : "");
}

void daily_write_result(const daily *self, const table *seated, const review *played,
                        char text[COACH_TEXT])
{
    char outcome[COACH_TEXT];
    json_t *entry = daily_make_entry(seated, played);
    daily_describe_entry(entry, outcome);
    json_decref(entry);
    text[0] = '\0';
    words_append(text, COACH_TEXT, "taas daily %s %s: %s",
                 name_of(seated->setup.game, seated->setup.rules), self->date, outcome);
}

/* Since 1970; or -1 for a key that has no date. */
static int day_of(const char *key)
{
    struct tm date = {0};
    const char *slash = strrchr(key, '/');
    return slash && strptime(slash + 1, "%Y-%m-%d", &date) ? (int)(timegm(&date) / DAILY_SECONDS)
                                                           : -1;
}

static int compare_days(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

daily_habit daily_look_back(json_t *entries, const taas_game *game, time_t now)
{
    const int today = (int)(now / DAILY_SECONDS);
    daily_habit habit = {0};
    int *days = memory_zeroed((json_object_size(entries) + 1) * sizeof *days);
    for (void *at = json_object_iter(entries); at; at = json_object_iter_next(entries, at)) {
        const int day = day_of(json_object_iter_key(at));
        if (day >= 0 &&
            (!game || words_equal(json_read_text(json_object_iter_value(at), "game"), game->name)))
            days[habit.played++] = day;
    }
    qsort(days, (size_t)habit.played, sizeof *days, compare_days);
    for (int i = 0, run = 0; i < habit.played; i++) {
        const int gap = i ? days[i] - days[i - 1] : 2;
        run = gap > 1 ? 1 : run + gap;
        habit.best_streak = run > habit.best_streak ? run : habit.best_streak;
        habit.streak = days[i] == today || days[i] == today - 1 ? run : habit.streak;
        habit.has_today |= days[i] == today;
    }
    free(days);
    return habit;
}
