/* Choosing lessons. */
#include <stdio.h>

#include "coach/game_coach.h"
#include "ui/menu/menu.h"
#include "ui/present/poster.h"
#include "ui/tutor/lessons.h"
#include "ui/tutor/progress.h"

void menu_learn_game(ui *screen, const taas_game *game, int first)
{
    if (!lessons_teach(screen, game, first))
        return;
    char hint_key[ACTION_KEY_TEXT];
    char review_key[ACTION_KEY_TEXT];
    screen->presenter->name_action(screen, ACTION_HINT, hint_key);
    screen->presenter->name_action(screen, ACTION_REVIEW, review_key);
    prose text = {0};
    prose_add(&text, INK_STRONG, "You know how to play %s.\n\n", game->title);
    prose_add(&text, INK_PLAIN,
              "At the table, %s gives you the best move and why.\n"
              "At a score sheet, %s goes over your play.",
              hint_key, review_key);
    poster page = {.title = "Well done", .text = &text};
    key_line_add(&page.offers, ACTION_CONFIRM, "play easy bots");
    const bool plays = poster_show(screen, &page) == ACTION_CONFIRM;
    prose_free(&text);
    if (plays && screen->keeper)
        screen->keeper->play_easy_bots(screen->companion.context, game);
    if (!plays || screen->keeper)
        return;
    table_setup setup;
    setup_default(&setup, game, screen->prefs.name);
    for (int seat = 1; seat < setup.players; seat++)
        setup_seat_bot(&setup, seat, TAAS_EASY);
    menu_start_match(screen, setup);
}

/* Returns whether lessons were taken. */
static bool describe_lessons(form *menu, const json_t *done)
{
    const char *tick = ui_has_picture(menu->screen) ? " ✓ done" : ", done";
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const taas_game *game = taas_games[i];
        int total = 0;
        const int count = progress_count_lessons(done, game, &total);
        const lesson *lessons = game_coach_of(game)->lessons;
        char value[48] = "3 minutes";
        int next = 0;
        while (count < total && progress_has_lesson(done, game, &lessons[next]))
            next++;
        if (count)
            snprintf(value, sizeof value, "%d of %d done%s", count, total, next ? ": go on" : "");
        if (form_button(menu, game->title, value, game->summary)) {
            menu_learn_game(menu->screen, game, next);
            return true;
        }
    }
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const lesson *lessons = game_coach_of(taas_games[i])->lessons;
        form_gap(menu);
        for (int at = 0; lessons[at].title; at++) {
            char value[48];
            snprintf(value, sizeof value, "%s%s", taas_games[i]->title,
                     progress_has_lesson(done, taas_games[i], &lessons[at]) ? tick : "");
            if (form_button(menu, lessons[at].title, value, "Start at this lesson.")) {
                menu_learn_game(menu->screen, taas_games[i], at);
                return true;
            }
        }
    }
    return false;
}

void menu_learn(ui *screen)
{
    form menu = {.screen = screen, .title = "Learn"};
    json_t *done = diary_read(screen, DIARY_LESSON);
    while (form_next(&menu)) {
        if (!describe_lessons(&menu, done))
            continue;
        json_decref(done);
        done = diary_read(screen, DIARY_LESSON);
    }
    json_decref(done);
}
