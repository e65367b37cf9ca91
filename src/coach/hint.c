#include "coach/hint.h"

#include "base/words.h"
#include "coach/grade.h"
#include "coach/sentence.h"

static int figure_of(const game_coach *coach, double chance)
{
    return grade_percent(coach->figure_is_risk ? 1 - chance : chance);
}

static void write_estimate(const table_setup *setup, const taas_view *view, const verdict *found,
                           char text[COACH_TEXT])
{
    const game_coach *coach = game_coach_of(setup->game);
    const int figure = figure_of(coach, found->chance);
    const int others = figure_of(coach, found->other_chance);
    words_append(text, COACH_TEXT, " %s %d%%", coach->figure_name, figure);
    if (!taas_move_equal(found->best, found->other)) {
        char other[COACH_TEXT] = "";
        const bool is_like = found->other.cards && found->other.verb == found->best.verb;
        if (is_like)
            game_coach_cards(setup->game, found->other.cards, other);
        else
            coach->write_move(setup, view, found->other, other);
        if (grade_loss(found) > 0 && figure != others)
            words_append(text, COACH_TEXT, ", against %d%%", others);
        else
            words_append(text, COACH_TEXT, ", and much the same");
        words_append(text, COACH_TEXT, " %s %s", is_like ? "for" : "if you", other);
    }
    words_append(text, COACH_TEXT, ".");
}

static void explain(const table_setup *setup, const taas_view *view, const taas_bot *examiner,
                    verdict found, hint *given)
{
    const game_coach *coach = game_coach_of(setup->game);
    const finding made = coach->contrast(examiner, view, &found, true);
    *given = (hint){.move = found.best, .then = found.then, .why = made.why};
    sentence_write(setup, view, found.best, made.worse, &made.why,
                   coach->wordings[made.why.kind].merit, given->text);
    /* The figures are not to bring in a move that the reason has left out. */
    if (!taas_move_equal(made.worse, found.other))
        found.other = found.best;
    write_estimate(setup, view, &found, given->text);
    if (made.has_warning)
        sentence_write(setup, view, found.best, made.worse, &made.warning,
                       coach->wordings[made.warning.kind].merit, given->text);
    if (coach->write_warning)
        coach->write_warning(view, given->text);
}

void hint_explain(const table_setup *setup, const taas_view *view, const verdict *found,
                  hint *given)
{
    const taas_bot examiner = grade_examiner(setup->game, found->playouts, 1);
    explain(setup, view, &examiner, *found, given);
}

void hint_give(const table_setup *setup, const taas_view *view, const taas_bot *examiner,
               hint *given)
{
    explain(setup, view, examiner, verdict_of(examiner, view, NULL), given);
}

void hint_criticize(const table_setup *setup, const taas_view *view, const taas_bot *examiner,
                    const verdict *found, criticism *made)
{
    const game_coach *coach = game_coach_of(setup->game);
    /* A small difference takes more worlds to show through the noise. */
    taas_bot closer = *examiner;
    closer.playouts *= 4;
    finding seen = coach->contrast(examiner, view, found, false);
    if (seen.is_vague)
        seen = coach->contrast(&closer, view, found, false);
    const reason_wording *wording = &coach->wordings[seen.why.kind];
    *made = (criticism){.habit = wording->habit, .why = seen.why, .points = seen.points};
    sentence_write(setup, view, found->best, found->other, &seen.why, wording->fault, made->fault);
    sentence_write(setup, view, found->best, found->other, &seen.why, wording->remedy,
                   made->remedy);
}

const char *hint_fault(const table_setup *setup, const taas_view *view, const taas_bot *examiner,
                       const verdict *found, char text[COACH_TEXT])
{
    criticism made;
    hint_criticize(setup, view, examiner, found, &made);
    words_copy(text, COACH_TEXT, made.fault);
    words_append(text, COACH_TEXT, " %s", made.remedy);
    return made.habit->title;
}
