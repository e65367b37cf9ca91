#include "ui/tutor/lessons.h"

#include <stdio.h>

#include "base/clock.h"
#include "ui/present/poster.h"
#include "ui/tutor/guided.h"
#include "ui/tutor/progress.h"

static bool make_step(guided *self, const match_step *step)
{
    taas_error error;
    if (!match_replay(&self->table.match, step, &error)) {
        ui_tell(self->screen, "%s", error.text);
        return false;
    }
    table_resume(&self->table, clock_now_ms());
    self->guide.wants_move = false;
    self->guide.offers = (key_line){0};
    self->guide.prompt.length = self->guide.aside.length = 0;
    guided_show(self, self->table.match.latest_events);
    return true;
}

/* Lets the last move be seen. These all return false if the player leaves. */
static bool pause_a_while(guided *self)
{
    while (clock_now_ms() < self->table.quiet_until || play_is_away(self->play)) {
        const int64_t until = play_is_away(self->play) ? TABLE_NEVER : self->table.quiet_until;
        if (request_is(guided_wait(self, until), ACTION_MENU))
            return false;
    }
    play_present(self->play, clock_now_ms());
    return true;
}

static bool play_others(guided *self, const char *script)
{
    while (script) {
        match_step step;
        taas_error error;
        if (!lesson_read_move(self->table.setup.game, &script, &step, &error) ||
            !pause_a_while(self) || !make_step(self, &step))
            return false;
    }
    return true;
}

/* In a small window the text has a page of its own. */
static bool read_aside(guided *self, const char *text)
{
    guide *teacher = &self->guide;
    prose_add_with_cards(&teacher->aside, INK_PLAIN, text);
    if (self->table.match.state.open.status != TAAS_PLAYING ||
        play_has_room_for(self->play, &teacher->aside))
        return true;
    poster page = {.title = teacher->heading, .text = &teacher->aside};
    key_line_add(&page.offers, ACTION_CONFIRM, "to the table");
    if (!pause_a_while(self) || poster_show(self->screen, &page) != ACTION_CONFIRM)
        return false;
    play_resume(self->play);
    return true;
}

/* A task's answer: one move, or two that are one decision. */
typedef struct answer {
    match_step steps[2];
    int count;
} answer;

static bool read_answer(const taas_game *game, const char *script, answer *right)
{
    taas_error error;
    for (right->count = 0; script && right->count < COUNT_OF(right->steps); right->count++)
        if (!lesson_read_move(game, &script, &right->steps[right->count], &error))
            return false;
    return true;
}

static bool is_right(guided *self, const answer *right, taas_move tried)
{
    const taas_move wanted[] = {right->steps[0].move, right->steps[1].move};
    const taas_move then = guided_take_sequel(self);
    return right->count > 1
               ? lesson_is_same_split(taas_view_hand(&self->sight.view), wanted, tried, then)
               : taas_move_equal(tried, wanted[0]);
}

static bool set_task(guided *self, const lesson_beat *beat)
{
    guide *teacher = &self->guide;
    answer right = {0};
    if (!read_answer(self->table.setup.game, beat->answer, &right))
        return false;
    teacher->wants_move = beat->task != NULL;
    if (beat->task)
        prose_add_with_cards(&teacher->prompt, INK_ACCENT, beat->task);
    else
        key_line_add(&teacher->offers, ACTION_CONFIRM, "go on");
    key_line_add(&teacher->offers, ACTION_BACK, "leave");
    guided_show(self, 0);
    for (;;) {
        const table_request request = guided_wait(self, TABLE_NEVER);
        if (request_is(request, ACTION_MENU) || request.kind == REQUEST_GO_ON)
            return request.kind == REQUEST_GO_ON;
        if (request.kind != REQUEST_MOVE)
            continue;
        if (is_right(self, &right, request.move))
            return make_step(self, &right.steps[0]) &&
                   (right.count == 1 || make_step(self, &right.steps[1]));
        if (seat_activity(&self->play->seat) == ACTIVITY_SELECTING)
            guided_show(self, 0);
        seat_say(&self->play->seat, INK_BAD, "%s", beat->if_wrong);
    }
}

static bool teach(ui *screen, const taas_game *game, const lesson *taught, int number, int count)
{
    guided *self = guided_new(screen, 0);
    taas_error error;
    bool goes_on = lesson_open(taught, game, &self->table, &error);
    snprintf(self->guide.heading, sizeof self->guide.heading, "%d of %d · %s", number, count,
             taught->title);
    if (goes_on) {
        self->table.speed = ui_speed(screen);
        table_resume(&self->table, clock_now_ms());
        guided_show(self, 0);
    }
    for (int i = 0; goes_on && lesson_has_beat(taught, i); i++) {
        const lesson_beat *beat = &taught->beats[i];
        goes_on =
            play_others(self, beat->others) && read_aside(self, beat->text) && set_task(self, beat);
    }
    guided_free(self);
    return goes_on;
}

bool lessons_teach(ui *screen, const taas_game *game, int first)
{
    const lesson *lessons = game_coach_of(game)->lessons;
    int count = 0;
    while (lessons[count].title)
        count++;
    for (int i = first; i < count; i++) {
        if (!teach(screen, game, &lessons[i], i + 1, count))
            return false;
        progress_note_lesson(screen, game, &lessons[i]);
    }
    return true;
}
