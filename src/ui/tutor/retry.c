#include "ui/tutor/retry.h"

#include <stdio.h>

#include "ui/tutor/guided.h"
#include "ui/tutor/report.h"

static void write_move(const guided *self, const char *before, const verdict *found, prose *text)
{
    char words[COACH_TEXT] = "";
    game_coach_of(self->table.setup.game)
        ->write_move(&self->table.setup, &self->play.sight.view, found->other, words);
    prose_add(text, INK_PLAIN, "%s ", before);
    prose_add_with_cards(text, INK_STRONG, words);
    prose_add(text, INK_PLAIN, ": ");
    report_write_grade(found, text);
    prose_add(text, INK_PLAIN, ". ");
}

static void ask(guided *self, const char *before, const verdict *found)
{
    play_guide *guide = &self->guide;
    guided_show(self, 0);
    guide->prompt.length = 0;
    write_move(self, before, found, &guide->prompt);
    prose_add(&guide->prompt, INK_STRONG, "Try again.");
}

/* `praise` is for the player's own try. */
static void give_answer(guided *self, const verdict *found, const char *praise)
{
    play_guide *guide = &self->guide;
    hint answer;
    hint_explain(&self->table.setup, &self->play.sight.view, found, &answer);
    guide->offers = (key_line){0};
    key_line_add(&guide->offers, ACTION_CONFIRM, "go on");
    key_line_add(&guide->offers, ACTION_BACK, "report");
    guide->wants_move = false;
    guided_show(self, 0);
    /* The cursor is drawn only for someone who may move; the keys still only go on. */
    self->play.scene.may_move = !self->play.scene.screen->plain.is_on;
    self->play.game->start_turn(&self->play.scene);
    self->play.game->point_at(&self->play.scene, answer.move);
    guide->prompt.length = 0;
    prose_add(&guide->prompt, INK_GOOD, "%s", praise);
    prose_add_with_cards(&guide->prompt, INK_ACCENT, answer.text);
}

static void judge_try(guided *self, const verdict *original, const taas_bot *examiner,
                      taas_move tried)
{
    if (taas_move_equal(tried, original->best)) {
        give_answer(self, original, "Yes! ");
        return;
    }
    const verdict found = verdict_of(examiner, &self->play.sight.view, &tried);
    if (grade_of(&found) < GRADE_SLIP)
        give_answer(self, original, "Yes, that is about as good as this. ");
    else
        ask(self, "This time you chose to", &found);
}

/* Returns whether to go on to the next. */
static bool retry(guided *self, const verdict *original, const taas_bot *examiner)
{
    play_guide *guide = &self->guide;
    guide->wants_move = true;
    guide->offers = (key_line){0};
    key_line_add(&guide->offers, ACTION_HINT, "answer");
    key_line_add(&guide->offers, ACTION_REVIEW, "skip");
    key_line_add(&guide->offers, ACTION_BACK, "report");
    self->play.told = (play_told){0};
    ask(self, "You chose to", original);
    for (;;) {
        action offer = ACTION_NONE;
        const play_request request = guided_wait(self, TABLE_NEVER, &offer);
        if (request.kind == PLAY_MENU)
            return false;
        if (request.kind == PLAY_GO_ON || offer == ACTION_REVIEW)
            return true;
        if (offer == ACTION_HINT)
            give_answer(self, original, "");
        else if (request.kind == PLAY_MOVE)
            judge_try(self, original, examiner, request.move);
    }
}

void retry_mistakes(ui *screen, const table *recorded, const review *made, taas_bot examiner)
{
    guided *self = guided_new(screen, made->seat);
    self->play.help.is_allowed = true;
    bool goes_on = true;
    for (int i = 0, number = 0; goes_on && i < made->count; i++) {
        const reviewed_move *move = &made->moves[i];
        if (grade_of(&move->found) < GRADE_SLIP)
            continue;
        snprintf(self->guide.heading, sizeof self->guide.heading, "mistake %d of %d", ++number,
                 review_count(made, GRADE_SLIP));
        table_rewind(&self->table, recorded, move->step);
        goes_on = retry(self, &move->found, &examiner);
    }
    guided_free(self);
}
