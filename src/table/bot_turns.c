#include "table/bot_turns.h"

#include "base/memory.h"

/* A stand-in makes no voluntary move, so its thought will not do for a bot that covers the seat. */
static bool is_about(const table_thought *thought, uint64_t position, int seat, const taas_bot *bot)
{
    return thought->position == position && thought->seat == seat &&
           thought->is_stand_in == bot->stand_in;
}

table_task *table_next_task(table *self, int64_t now)
{
    const int seat = table_bot_seat(self, now);
    taas_bot bot;
    if (!table_bot_to_move(self, now, &bot) || is_about(&self->thought, self->position, seat, &bot))
        return NULL;
    self->thought =
        (table_thought){.position = self->position, .seat = seat, .is_stand_in = bot.stand_in};
    /* Hard thinks against the clock, so it might not answer the same way twice. */
    self->thought.is_ready =
        !bot.stand_in && match_recall_move(&self->match, seat, &self->thought.move);
    if (self->thought.is_ready)
        return NULL;
    table_task *task = memory_zeroed(sizeof *task);
    task->position = self->position;
    task->bot = bot;
    match_view(&self->match, seat, &task->view);
    return task;
}

void table_task_run(table_task *task)
{
    taas_bot_choose(&task->bot, &task->view, &task->move);
}

void table_finish_task(table *self, const table_task *task)
{
    if (!is_about(&self->thought, task->position, task->view.seat, &task->bot))
        return;
    self->thought.move = task->move;
    self->thought.is_ready = true;
}

bool table_play_bot(table *self, int64_t now, table_bot_move *made)
{
    const int seat = table_bot_seat(self, now);
    taas_bot bot;
    taas_error error;
    if (!table_bot_to_move(self, now, &bot) ||
        !is_about(&self->thought, self->position, seat, &bot) || !self->thought.is_ready ||
        now < self->quiet_until)
        return false;
    const table_draft *draft = &self->drafts[seat];
    *made = (table_bot_move){seat, draft->count ? draft->moves[0] : self->thought.move,
                             bot.stand_in, draft->count > 0};
    return table_move(self, made->seat, made->move, now, &error);
}
