#include "ui/menu/learning.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "coach/daily.h"
#include "table/json_read.h"
#include "ui/menu/menu.h"
#include "ui/tutor/progress.h"
#include "ui/tutor/puzzles.h"
#include "ui/widgets/chart.h"

enum { CHARTED = 80 };

void learning_write_label(const char *label, prose *text)
{
    prose_add(text, INK_FAINT, "%-17s", label);
    prose_add(text, INK_PLAIN, "\t");
}

static int count_in(const json_t *entry, const char *name)
{
    return (uint16_t)json_read_number(entry, name, 0);
}

static void add_habits(json_t *sums, const json_t *entry)
{
    json_t *habits = json_object_get(entry, "habits");
    for (void *at = json_object_iter(habits); at; at = json_object_iter_next(habits, at)) {
        const char *title = json_object_iter_key(at);
        json_object_set_new(
            sums, title, json_integer(json_read_number(sums, title, 0) + count_in(habits, title)));
    }
}

static void write_commonest(json_t *sums, prose *text)
{
    const char *commonest = NULL;
    char title[SETUP_NAME_SIZE];
    for (void *at = json_object_iter(sums); at; at = json_object_iter_next(sums, at))
        if (!commonest || count_in(sums, json_object_iter_key(at)) > count_in(sums, commonest))
            commonest = json_object_iter_key(at);
    if (!commonest)
        return;
    const int times = count_in(sums, commonest);
    text_clean(commonest, title, sizeof title, (int)sizeof title);
    learning_write_label("Commonest error", text);
    prose_add(text, INK_BAD, "%s", title);
    prose_add(text, INK_PLAIN, times == 1 ? ", once\n" : ", %d times\n", times);
}

static void write_reviews(json_t *reviews, const taas_game *game, int width, prose *text)
{
    double shares[CHARTED];
    chart over_time = {shares, .step = 10, .unit = "%"};
    json_t *habits = json_object();
    int deals = 0;
    int choices = 0;
    int good = 0;
    for (void *at = json_object_iter(reviews); at; at = json_object_iter_next(reviews, at)) {
        const json_t *entry = json_object_iter_value(at);
        if (!words_equal(json_read_text(entry, "game"), game->name) || !count_in(entry, "choices"))
            continue;
        if (over_time.count == CHARTED)
            memmove(shares, shares + 1, (size_t)--over_time.count * sizeof *shares);
        shares[over_time.count++] = 100.0 * count_in(entry, "good") / count_in(entry, "choices");
        deals++;
        choices += count_in(entry, "choices");
        good += count_in(entry, "good");
        add_habits(habits, entry);
    }
    if (choices) {
        learning_write_label("Accuracy", text);
        prose_add(text, INK_STRONG, "%.0f%%", 100.0 * good / choices);
        prose_add(text, INK_PLAIN, " of choices good, in %d reviewed %s%s\n", deals,
                  game->deal_word, deals == 1 ? "" : "s");
    }
    write_commonest(habits, text);
    json_decref(habits);
    if (deals < 2)
        return;
    prose_add(text, INK_FAINT, "Accuracy, review by review:%s", width ? "\n" : " ");
    chart_write(&over_time, width, text);
}

void learning_write(json_t *const diary[DIARY_KINDS], const taas_game *game, int width, prose *text)
{
    int total = 0;
    const int lessons = progress_count_lessons(diary[DIARY_LESSON], game, &total);
    const daily_habit habit = daily_look_back(diary[DIARY_DAILY], game, time(NULL));
    const puzzles_count puzzles =
        puzzles_count_of(json_object_get(diary[DIARY_PUZZLES], game->name));
    write_reviews(diary[DIARY_REVIEW], game, width, text);
    if (habit.played) {
        learning_write_label("Daily deals", text);
        prose_add(text, INK_PLAIN, "%d played; streak %d, best %d\n", habit.played, habit.streak,
                  habit.best_streak);
    }
    if (puzzles.tried) {
        learning_write_label("Puzzles", text);
        prose_add(text, INK_PLAIN, "%d of %d solved; %d in a row at best\n", puzzles.solved,
                  puzzles.tried, puzzles.best_streak);
    }
    if (lessons) {
        learning_write_label("Lessons", text);
        prose_add(text, INK_PLAIN, "%d of %d done\n", lessons, total);
    }
}

static void describe_dailies(json_t *dailies, char *text, size_t size)
{
    int done = 0;
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        done += daily_look_back(dailies, taas_games[i], time(NULL)).has_today;
    if (done && done < TAAS_GAME_COUNT)
        snprintf(text, size, "%d of %d today", done, TAAS_GAME_COUNT);
    else
        words_copy(text, size, done ? "done today" : "not played yet");
}

learning_today learning_look_at_today(ui *screen, bool is_new)
{
    static const diary_kind kinds[] = {DIARY_LESSON, DIARY_DAILY, DIARY_MISTAKE};
    learning_today today = {0};
    json_t *entries[COUNT_OF(kinds)];
    diary_read_several(screen, kinds, COUNT_OF(kinds), entries);
    json_t *lessons = entries[0];
    json_t *dailies = entries[1];
    json_t *mistakes = entries[2];
    int total = 0;
    const int done = progress_count_lessons(lessons, NULL, &total);
    const daily_habit habit = daily_look_back(dailies, NULL, time(NULL));
    if (done)
        snprintf(today.lessons, sizeof today.lessons, "%d of %d done", done, total);
    else if (is_new && !habit.played)
        words_copy(today.lessons, sizeof today.lessons, "new here? Start here");
    describe_dailies(dailies, today.daily, sizeof today.daily);
    if (habit.streak)
        words_append(today.daily, sizeof today.daily, " · streak %d", habit.streak);
    const int due = puzzles_due(mistakes);
    if (due)
        snprintf(today.puzzles, sizeof today.puzzles, "%d of your mistakes waiting", due);
    for (int i = 0; i < COUNT_OF(entries); i++)
        json_decref(entries[i]);
    return today;
}

bool learning_describe(form *menu, const learning_today *today)
{
    ui *screen = menu->screen;
    if (form_button(menu, "Learn", today->lessons,
                    "Short lessons on the real table: three minutes for each game."))
        menu_learn(screen);
    else if (form_button(menu, "Daily deal", today->daily,
                         "The same deal and the same bots for everyone today."))
        menu_daily(screen);
    else if (form_button(menu, "Puzzles", today->puzzles,
                         "One position, one best move. Your clearest mistakes come back here."))
        puzzles_show(screen, NULL, (puzzles_options){0});
    else
        return false;
    return true;
}
