#include "ui/tutor/retry.h"

#include <stdio.h>

#include "ui/tutor/guided.h"
#include "ui/tutor/report.h"

static void write_move(const guided *self, const char *before, const verdict *found, prose *text)
{
    char words[COACH_TEXT] = "";
    game_coach_write_turn(&self->table.setup, &self->sight.view, found->other, found->other_then,
                          words);
    prose_add(text, INK_PLAIN, "%s ", before);
    prose_add_with_cards(text, INK_STRONG, words);
    prose_add(text, INK_PLAIN, ": ");
    report_write_grade(found, text);
    prose_add(text, INK_PLAIN, ". ");
}

static void ask(guided *self, const char *before, const verdict *found, const char *fault)
{
    guide *teacher = &self->guide;
    guided_show(self, 0);
    teacher->prompt.length = 0;
    write_move(self, before, found, &teacher->prompt);
    prose_add_with_cards(&teacher->prompt, INK_PLAIN, fault);
    prose_add(&teacher->prompt, INK_STRONG, "%sTry again.", *fault ? " " : "");
}

/* `praise` is for the player's own try. */
static void give_answer(guided *self, const verdict *found, const char *praise)
{
    guide *teacher = &self->guide;
    hint answer;
    hint_explain(&self->table.setup, &self->sight.view, found, &answer);
    teacher->offers = (key_line){0};
    key_line_add(&teacher->offers, ACTION_CONFIRM, "go on");
    key_line_add(&teacher->offers, ACTION_BACK, "report");
    teacher->wants_move = false;
    guided_show(self, 0);
    seat_demonstrate(&self->play->seat, answer.move, answer.then);
    teacher->prompt.length = 0;
    prose_add(&teacher->prompt, INK_GOOD, "%s", praise);
    prose_add_with_cards(&teacher->prompt, INK_ACCENT, answer.text);
}

static void judge_try(guided *self, const verdict *original, const taas_bot *examiner,
                      taas_move tried)
{
    const bool is_of_turns = verdict_is_of_turns(self->table.setup.game);
    if (!is_of_turns && taas_move_equal(tried, original->best)) {
        give_answer(self, original, "Yes! ");
        return;
    }
    const verdict found =
        verdict_of_turn(examiner, &self->sight.view, tried, guided_take_sequel(self));
    if (grade_of(&found) < GRADE_SLIP) {
        const bool is_same = is_of_turns && grade_of(&found) == GRADE_BEST;
        give_answer(self, original, is_same ? "Yes! " : "Yes, that is about as good as this. ");
        return;
    }
    criticism wrong;
    hint_criticize(&self->table.setup, &self->sight.view, examiner, &found, &wrong);
    ask(self, "This time you chose to", &found, wrong.fault);
}

/* Returns whether to go on to the next. */
static bool retry(guided *self, const verdict *original, const taas_bot *examiner)
{
    guide *teacher = &self->guide;
    teacher->wants_move = true;
    teacher->offers = (key_line){0};
    key_line_add(&teacher->offers, ACTION_HINT, "answer");
    key_line_add(&teacher->offers, ACTION_REVIEW, "skip");
    key_line_add(&teacher->offers, ACTION_BACK, "report");
    /* The report has told what was wrong with this one. */
    ask(self, "You chose to", original, "");
    for (;;) {
        const table_request request = guided_wait(self, TABLE_NEVER);
        if (request_is(request, ACTION_MENU))
            return false;
        if (request.kind == REQUEST_GO_ON ||
            (request_is(request, ACTION_REVIEW) && teacher->wants_move))
            return true;
        if (request_is(request, ACTION_HINT))
            give_answer(self, original, "");
        else if (request.kind == REQUEST_MOVE)
            judge_try(self, original, examiner, request.move);
    }
}

void retry_mistakes(ui *screen, const table *recorded, const review *made, taas_bot examiner)
{
    bool goes_on = true;
    for (int i = 0, number = 0; goes_on && i < made->count; i++) {
        const reviewed_move *move = &made->moves[i];
        if (grade_of(&move->found) < GRADE_SLIP)
            continue;
        guided *self = guided_new(screen, made->seat);
        self->guide.allows_help = true;
        snprintf(self->guide.heading, sizeof self->guide.heading, "mistake %d of %d", ++number,
                 review_count(made, GRADE_SLIP));
        table_rewind(&self->table, recorded, move->step);
        goes_on = retry(self, &move->found, &examiner);
        guided_free(self);
    }
}
