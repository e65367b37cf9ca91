#include "ui/tutor/puzzles.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/words.h"
#include "ui/present/form.h"
#include "ui/tutor/puzzle_diary.h"
#include "ui/tutor/puzzle_maker.h"
#include "ui/tutor/puzzle_table.h"

/* A staircase: a step up for a right answer and two down for a wrong one, which settles where the
 * player solves two in three. */
enum { STEPS_A_LEVEL = 3, TOP_STEP = PUZZLE_LEVELS * STEPS_A_LEVEL - 1, STEPS_DOWN = 2 };
enum { MOST_COUNTED = 100000000, NEWS_TEXT = 160 };

typedef struct sitting {
    ui *screen;
    const taas_game *game; /* or NULL for each in turn */
    puzzles_options options;
    json_t *counts;   /* the diary's, by game */
    json_t *mistakes; /* those that have not come up yet */
    int steps[TAAS_GAME_COUNT];
    int ordered, posed;
    puzzle_maker maker;
} sitting;

static uint32_t playouts_for(const ui *screen, const taas_game *game)
{
    return ui_review_playouts(screen) ? ui_review_playouts(screen) : puzzle_playouts(game);
}

puzzles_count puzzles_count_of(const json_t *entry)
{
    const int tried = puzzle_diary_number(entry, "tried", MOST_COUNTED);
    const int solved = puzzle_diary_number(entry, "solved", tried);
    return (puzzles_count){solved, tried, puzzle_diary_number(entry, "streak", solved),
                           puzzle_diary_number(entry, "best_streak", solved)};
}

static int count_due(json_t *mistakes, const taas_game *game)
{
    int count = 0;
    for (void *at = json_object_iter(mistakes); at; at = json_object_iter_next(mistakes, at))
        count += puzzle_diary_is_due(json_object_iter_value(at), game, puzzle_diary_today());
    return count;
}

int puzzles_due(json_t *mistakes)
{
    return count_due(mistakes, NULL);
}

static void keep_mistake(ui *screen, const json_t *kept, const table *recorded, int step)
{
    char key[DIARY_KEY_SIZE];
    puzzle mistake = {0};
    puzzle again;
    verdict found;
    const uint32_t playouts = playouts_for(screen, recorded->setup.game);
    puzzle_pose(&mistake, recorded, step);
    const bool is_wanted = !json_object_get(kept, puzzle_diary_key(&mistake.position, key)) &&
                           puzzle_solve(&mistake, playouts) &&
                           !puzzle_accepts(&mistake, recorded->match.steps[step].move,
                                           review_sequel(&recorded->match, step), playouts, &found);
    json_t *entry = is_wanted ? puzzle_diary_pack(&mistake) : NULL;
    if (entry && puzzle_diary_unpack(entry, &again)) {
        table_close(&again.position);
        diary_write(screen, DIARY_MISTAKE, key, json_incref(entry));
    }
    json_decref(entry);
    table_close(&mistake.position);
}

void puzzles_keep_mistakes(ui *screen, const table *recorded, const review *made)
{
    enum { MOST_SEARCHED = 5 };
    if (!review_count(made, GRADE_MISTAKE))
        return;
    json_t *kept = diary_read(screen, DIARY_MISTAKE);
    int searched = 0;
    for (grade wanted = GRADE_BLUNDER; wanted >= GRADE_MISTAKE; wanted--)
        for (int i = 0; i < made->count; i++)
            if (grade_of(&made->moves[i].found) == wanted && searched++ < MOST_SEARCHED)
                keep_mistake(screen, kept, recorded, made->moves[i].step);
    json_decref(kept);
}

static void order_next(sitting *self)
{
    const taas_game *game = self->game ? self->game : taas_games[self->ordered % TAAS_GAME_COUNT];
    const taas_rng seeds = {.state = self->options.seed};
    /* The player waits for the first, and an easy one is the quickest to find. */
    const int step = self->ordered ? self->steps[taas_game_index(game)] : 0;
    const puzzle_order order = {
        .game = game,
        .rules = self->options.rules,
        .seed = taas_rng_stream(&seeds, (uint64_t)self->ordered).state,
        .level = (puzzle_level)(step / STEPS_A_LEVEL),
        .playouts = playouts_for(self->screen, game),
    };
    self->ordered++;
    puzzle_maker_order(&self->maker, order);
}

static void climb(sitting *self, const taas_game *game, bool is_right)
{
    int *step = &self->steps[taas_game_index(game)];
    if (is_right)
        *step += *step < TOP_STEP;
    else
        *step = *step > STEPS_DOWN ? *step - STEPS_DOWN : 0;
}

/* Another window may have counted some since. A diary that cannot be read just now has fewer. */
static void catch_up(sitting *self, const taas_game *game)
{
    json_t *stored = diary_read(self->screen, DIARY_PUZZLES);
    json_t *entry = json_object_get(stored, game->name);
    if (puzzles_count_of(entry).tried >
        puzzles_count_of(json_object_get(self->counts, game->name)).tried)
        json_object_set(self->counts, game->name, entry);
    json_decref(stored);
}

static void count_try(sitting *self, const taas_game *game, bool is_right, char news[NEWS_TEXT])
{
    catch_up(self, game);
    const json_t *before = json_object_get(self->counts, game->name);
    puzzles_count count = puzzles_count_of(before);
    const int step = self->options.is_seeded ? puzzle_diary_number(before, "step", TOP_STEP)
                                             : self->steps[taas_game_index(game)];
    count.tried++;
    count.solved += is_right;
    count.streak = is_right ? count.streak + 1 : 0;
    const bool is_record = count.streak > count.best_streak;
    json_t *entry = json_pack("{si si si si si}", "solved", count.solved, "tried", count.tried,
                              "streak", count.streak, "best_streak",
                              is_record ? count.streak : count.best_streak, "step", step);
    json_object_set(self->counts, game->name, entry);
    diary_write(self->screen, DIARY_PUZZLES, game->name, entry);
    if (count.streak > 1)
        words_append(news, NEWS_TEXT, "%d in a row%s. ", count.streak,
                     is_record && count.solved > count.streak ? ", your best yet" : "");
    words_append(news, NEWS_TEXT, "Solved %d of %d in all.", count.solved, count.tried);
}

static void reschedule(const sitting *self, const char *key, bool is_right, char news[NEWS_TEXT])
{
    json_t *entry = json_object_get(self->mistakes, key);
    const int days = puzzle_diary_reschedule(entry, is_right, puzzle_diary_today());
    diary_write(self->screen, DIARY_MISTAKE, key, days ? json_incref(entry) : NULL);
    if (days > 1)
        words_append(news, NEWS_TEXT, "It comes back in %d days. ", days);
    else
        words_append(news, NEWS_TEXT, days ? "It comes back tomorrow. " : "You have learned it. ");
}

/* Returns whether it was right. `tried` is NULL for a player who gave up. */
static bool judge(sitting *self, guided *shown, const puzzle *posed, const taas_move *tried,
                  prose *result, char why[COACH_TEXT])
{
    const table_setup *setup = &posed->position.setup;
    const uint32_t playouts = playouts_for(self->screen, setup->game);
    const taas_bot examiner = grade_examiner(setup->game, playouts, 1);
    verdict found;
    hint best;
    puzzle_maker_pause(&self->maker);
    const bool is_right =
        tried && puzzle_accepts(posed, *tried, guided_take_sequel(shown), playouts, &found);
    if (tried && !is_right) {
        prose_add(result, INK_BAD, "Not the best.");
        hint_fault(setup, &shown->sight.view, &examiner, &found, why);
    } else {
        if (!tried)
            prose_add(result, INK_ACCENT, "Here is the answer.");
        else if (verdict_is_of_turns(setup->game) ? grade_of(&found) == GRADE_BEST
                                                  : taas_move_equal(*tried, posed->answer.best))
            prose_add(result, INK_GOOD, "Right!");
        else
            prose_add(result, INK_GOOD, "Right! Yours is as good as this.");
        hint_explain(setup, &shown->sight.view, &posed->answer, &best);
        words_copy(why, COACH_TEXT, best.text);
    }
    puzzle_maker_resume(&self->maker);
    return is_right;
}

/* `key` is that of one of the player's mistakes, or NULL. Returns whether to go on. */
static bool pose(sitting *self, const puzzle *posed, const char *key)
{
    const taas_game *game = posed->position.setup.game;
    char heading[64];
    snprintf(heading, sizeof heading, "puzzle %d · %s", ++self->posed,
             key ? "your own" : puzzle_level_names[posed->level]);
    guided *shown = puzzle_table_open(self->screen, posed, heading);
    taas_move tried;
    puzzle_maker_resume(&self->maker);
    const puzzle_reply reply = puzzle_table_ask(shown, &tried);
    bool goes_on = reply != PUZZLE_LEFT;
    if (goes_on) {
        char why[COACH_TEXT] = "";
        char news[NEWS_TEXT] = "";
        prose result = {0};
        const bool is_right =
            judge(self, shown, posed, reply == PUZZLE_MOVED ? &tried : NULL, &result, why);
        if (key)
            reschedule(self, key, is_right, news);
        else
            climb(self, game, is_right);
        count_try(self, game, is_right, news);
        goes_on = puzzle_table_answer(shown, &posed->answer, &result, why, news);
        prose_free(&result);
    }
    guided_free(shown);
    return goes_on;
}

static bool pose_mistakes(sitting *self)
{
    bool goes_on = true;
    for (void *at = json_object_iter(self->mistakes); goes_on && at;
         at = json_object_iter_next(self->mistakes, at)) {
        const json_t *entry = json_object_iter_value(at);
        puzzle posed;
        if (!puzzle_diary_is_due(entry, self->game, puzzle_diary_today()))
            continue;
        /* One that cannot be read would be counted as waiting for ever. */
        if (!puzzle_diary_unpack(entry, &posed)) {
            diary_write(self->screen, DIARY_MISTAKE, json_object_iter_key(at), NULL);
            continue;
        }
        goes_on = pose(self, &posed, json_object_iter_key(at));
        table_close(&posed.position);
    }
    return goes_on;
}

static void sit(ui *screen, const taas_game *game, puzzles_options options)
{
    sitting *self = memory_zeroed(sizeof *self);
    taas_rng system = rng_from_system();
    self->screen = screen;
    self->game = game;
    self->options = options;
    self->options.seed = options.is_seeded ? options.seed : taas_rng_next(&system);
    self->counts = diary_read(screen, DIARY_PUZZLES);
    self->mistakes = options.is_seeded ? json_object() : diary_read(screen, DIARY_MISTAKE);
    for (int i = 0; !options.is_seeded && i < TAAS_GAME_COUNT; i++)
        self->steps[i] = puzzle_diary_number(json_object_get(self->counts, taas_games[i]->name),
                                             "step", TOP_STEP);
    order_next(self);
    puzzle posed;
    for (bool goes_on = pose_mistakes(self);
         goes_on && puzzle_maker_take(&self->maker, screen, &posed);) {
        order_next(self);
        goes_on = pose(self, &posed, NULL);
        table_close(&posed.position);
    }
    puzzle_maker_close(&self->maker);
    json_decref(self->counts);
    json_decref(self->mistakes);
    free(self);
}

/* Returns whether one was chosen. */
static bool describe_games(form *menu, const json_t *counts, json_t *mistakes,
                           const taas_game **chosen)
{
    static const char help[] = "One position, one best move, and then the reason. Mistakes from "
                               "your reviews come first.";
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const puzzles_count count = puzzles_count_of(json_object_get(counts, taas_games[i]->name));
        const int due = count_due(mistakes, taas_games[i]);
        char value[64] = "";
        if (due)
            snprintf(value, sizeof value, "%d of your own waiting", due);
        else if (count.tried)
            snprintf(value, sizeof value, "solved %d of %d", count.solved, count.tried);
        *chosen = taas_games[i];
        if (form_button(menu, taas_games[i]->title, value, help))
            return true;
    }
    *chosen = NULL;
    return form_button(menu, "Mixed", "each game in turn", help);
}

void puzzles_show(ui *screen, const taas_game *game, puzzles_options options)
{
    if (!game)
        options.rules = (taas_rules){0};
    if (game || screen->is_scripted) {
        sit(screen, game, options);
        return;
    }
    form menu = {.screen = screen, .title = "Puzzles"};
    for (bool is_chosen = true; is_chosen;) {
        json_t *counts = diary_read(screen, DIARY_PUZZLES);
        json_t *mistakes = options.is_seeded ? NULL : diary_read(screen, DIARY_MISTAKE);
        is_chosen = false;
        while (!is_chosen && form_next(&menu))
            is_chosen = describe_games(&menu, counts, mistakes, &game);
        json_decref(counts);
        json_decref(mistakes);
        if (is_chosen)
            sit(screen, game, options);
    }
}
