/* The daily deal: playing it, its line to share, and the days before. */
#include "coach/daily.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/words.h"
#include "store/record.h"
#include "table/json_read.h"
#include "ui/diary.h"
#include "ui/menu/calendar.h"
#include "ui/menu/menu.h"
#include "ui/play/local.h"
#include "ui/play/replay.h"
#include "ui/present/poster.h"
#include "ui/tutor/progress.h"
#include "ui/tutor/review.h"

static review_options options_of(const ui *screen)
{
    return (review_options){
        .deal = 1, .playouts = ui_review_playouts(screen), .own = taas_seat_bit(0)};
}

static void keep_record(ui *screen, const char *key, const table *seated)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = memory_stream(&text, &size);
    record_write(out, seated);
    fclose(out);
    if (size <= DIARY_LONGEST_RECORD)
        diary_write(screen, DIARY_DAILY_RECORD, key, json_pack("{ss}", "text", text));
    free(text);
}

static void write_entry(const json_t *entry, prose *text)
{
    char words[COACH_TEXT];
    daily_describe_entry(entry, words);
    prose_add(text, INK_PLAIN, "%s", words);
}

/* Only an arcade has one. */
static void write_board(ui *screen, const char *key, const char *title, prose *text)
{
    json_t *board =
        screen->keeper ? screen->keeper->read_board(screen->companion.context, key) : NULL;
    if (json_array_size(board))
        prose_add(text, INK_STRONG, "%s\n", title);
    for (size_t i = 0; i < json_array_size(board); i++) {
        const json_t *row = json_array_get(board, i);
        prose_add(text, json_read_flag(row, "you") ? INK_ACCENT : INK_PLAIN,
                  "%d. \t%s: ", json_read_number(row, "rank", 0), json_read_text(row, "name"));
        write_entry(json_object_get(row, "entry"), text);
        prose_add(text, INK_PLAIN, "\n%s", i + 1 < json_array_size(board) ? "" : "\n");
    }
    json_decref(board);
}

typedef struct result {
    prose heading;
    json_t *dailies;
} result;

static void write_result(const void *context, int width, prose *text)
{
    const result *self = context;
    prose_append(text, &self->heading);
    calendar_write(self->dailies, time(NULL), time(NULL), width, text);
    prose_add(text, INK_FAINT,
              "\nThe line is printed again when you quit, to copy and share.\n"
              "The next deal comes at midnight UTC.");
}

/* Only the day's first try is kept. */
static void judge_and_keep(ui *screen, const daily *today, const table *seated, bool is_first,
                           bool is_restarted)
{
    const review_options options = options_of(screen);
    const review_request request = {
        seated, .examiner = grade_examiner(seated->setup.game, options.playouts, screen->threads)};
    char line[COACH_TEXT];
    review played = {0};
    /* Whoever quits or stops the bar still gets the line. */
    if (screen->ended || !review_with_progress(screen, seated, options, &played)) {
        review_free(&played);
        review_deal(&request, 1, 0, &played);
        progress_note_review(screen, seated, &played);
    }
    daily_write_result(today, seated, &played, line);
    words_copy(screen->parting, sizeof screen->parting, line);
    if (is_first) {
        json_t *entry = daily_make_entry(seated, &played);
        json_object_set_new(entry, "restarted", json_boolean(is_restarted));
        diary_write(screen, DIARY_DAILY, today->key, entry);
        keep_record(screen, today->key, seated);
    }
    review_free(&played);
}

static void show_result(ui *screen, const daily *today, const table *seated, bool is_first)
{
    result shown = {.dailies = diary_read(screen, DIARY_DAILY)};
    prose_add(&shown.heading, INK_ACCENT, "%s\n\n", screen->parting);
    if (!is_first) {
        prose_add(&shown.heading, INK_PLAIN, "That was practice. Today's first try stands: ");
        write_entry(json_object_get(shown.dailies, today->key), &shown.heading);
        prose_add(&shown.heading, INK_PLAIN, ".\n\n");
    }
    write_board(screen, today->key, "Today's board", &shown.heading);
    poster page = {.title = "Daily deal", .write = write_result, .context = &shown};
    key_line_add(&page.offers, ACTION_REVIEW, "review");
    while (poster_show(screen, &page) == ACTION_REVIEW)
        review_show(screen, seated, options_of(screen));
    prose_free(&shown.heading);
    json_decref(shown.dailies);
}

/* An empty record, so that quitting after a hint does not wipe the slate. Returns whether there was
 * one already. */
static bool note_start(ui *screen, const daily *today)
{
    json_t *records = diary_read(screen, DIARY_DAILY_RECORD);
    const bool had_begun = json_object_get(records, today->key);
    json_decref(records);
    if (!had_begun)
        diary_write(screen, DIARY_DAILY_RECORD, today->key, json_object());
    return had_begun;
}

void menu_play_daily(ui *screen, const taas_game *game, taas_rules rules)
{
    table seated;
    const daily today = daily_open(&seated, game, rules, screen->prefs.name, time(NULL));
    json_t *dailies = diary_read(screen, DIARY_DAILY);
    const bool is_first = !json_object_get(dailies, today.key);
    json_decref(dailies);
    const bool is_restarted = is_first && note_start(screen, &today);
    local_play(screen, &seated, NULL);
    if (review_deals(&seated.match))
        judge_and_keep(screen, &today, &seated, is_first, is_restarted);
    if (review_deals(&seated.match) && !screen->ended && !screen->is_scripted)
        show_result(screen, &today, &seated, is_first);
    table_close(&seated);
}

static void show_past_deal(form *list, const char *key, const json_t *kept)
{
    ui *screen = list->screen;
    char *text = memory_copy_of(json_read_text(kept, "text"));
    table recorded;
    const bool is_read = record_parse(text, &recorded, &list->complaint);
    free(text);
    form menu = {.screen = screen, .title = key};
    while (is_read && replay_check(&recorded, &list->complaint) && form_next(&menu)) {
        if (form_button(&menu, "Replay", "", "Step through it, from any seat or with open hands."))
            replay_show(screen, &recorded, 0, false);
        if (form_button(&menu, "Review", "", "The coach goes over your play."))
            review_show(screen, &recorded, options_of(screen));
    }
    if (is_read)
        table_close(&recorded);
}

/* The key's first part is a game's name, or a preset's. */
static void label_past_deal(const char *key, char label[DIARY_KEY_SIZE])
{
    char clean[DIARY_KEY_SIZE];
    char *date = clean;
    text_clean(key, clean, sizeof clean, (int)sizeof clean);
    const char *name = words_split(&date, "/");
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        if (words_equal(name, taas_games[i]->name))
            name = taas_games[i]->title;
    words_copy(label, DIARY_KEY_SIZE, name);
    label[0] = (char)toupper((unsigned char)label[0]);
    if (date)
        words_append(label, DIARY_KEY_SIZE, " %s", date);
}

static void show_past_deals(ui *screen, const json_t *dailies)
{
    json_t *records = diary_read(screen, DIARY_DAILY_RECORD);
    const char *keys[FORM_MAX_ROWS];
    int count = 0;
    for (void *at = json_object_iter(records); at && count < FORM_MAX_ROWS;
         at = json_object_iter_next(records, at))
        if (json_object_size(json_object_iter_value(at)))
            keys[count++] = json_object_iter_key(at);
    form menu = {.screen = screen, .title = "Past daily deals"};
    while (form_next(&menu)) {
        if (!count && form_button(&menu, "Back", "", "You have played none yet."))
            break;
        for (int i = count - 1; i >= 0; i--) {
            char label[DIARY_KEY_SIZE];
            char outcome[COACH_TEXT];
            label_past_deal(keys[i], label);
            daily_describe_entry(json_object_get(dailies, keys[i]), outcome);
            if (form_button(&menu, label, outcome, "Replay or review it."))
                show_past_deal(&menu, label, json_object_get(records, keys[i]));
        }
    }
    json_decref(records);
}

static void show_boards(ui *screen)
{
    prose text = {0};
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        write_board(screen, daily_of(taas_games[i], (taas_rules){0}, time(NULL)).key,
                    taas_games[i]->title, &text);
    prose_add(&text, INK_FAINT,
              "%sEveryone's first try counts: by how it ended, and then by good choices.",
              text.length ? "" : "Nobody has played today's yet.\n");
    poster_show(screen, &(poster){.title = "Today's board", .text = &text});
    prose_free(&text);
}

void menu_daily(ui *screen)
{
    form menu = {.screen = screen, .title = "Daily deal"};
    json_t *dailies = diary_read(screen, DIARY_DAILY);
    char in_full[TAAS_GAME_COUNT][2 * COACH_TEXT]; /* a row has no room for the whole result */
    while (form_next(&menu)) {
        char value[COACH_TEXT];
        for (int i = 0; i < TAAS_GAME_COUNT; i++) {
            const json_t *entry =
                json_object_get(dailies, daily_of(taas_games[i], (taas_rules){0}, time(NULL)).key);
            daily_describe_entry(entry, value);
            snprintf(in_full[i], sizeof in_full[i],
                     "Today: %s. You can play it again for practice, but your first try stands.",
                     value);
            if (!form_button(
                    &menu, taas_games[i]->title, entry ? value : "not played yet",
                    entry ? in_full[i]
                          : "One deal against three hard bots, the same for everyone today."))
                continue;
            menu_play_daily(screen, taas_games[i], (taas_rules){0});
            json_decref(dailies);
            dailies = diary_read(screen, DIARY_DAILY);
        }
        form_gap(&menu);
        if (screen->keeper && form_button(&menu, "Board", "", "How everyone here has done today."))
            show_boards(screen);
        value[0] = '\0';
        words_append(value, sizeof value, "streak %d",
                     daily_look_back(dailies, NULL, time(NULL)).streak);
        if (form_button(&menu, "Calendar", value, "The days on which you have played."))
            calendar_show(screen);
        if (form_button(&menu, "Past deals", "", "Replay or review your latest ones."))
            show_past_deals(screen, dailies);
    }
    json_decref(dailies);
}
