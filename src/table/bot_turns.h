/* When bots think and move. The table hands out each thought once, ignores an answer that comes too
 * late, and holds the move until its pause is over. Callers supply only a thread to think on:
 *
 *     task = table_next_task(table, now)    after every change, and at table_next_alarm
 *     table_task_run(task)                  on any thread
 *     table_finish_task(table, task)        back on the table's thread
 *     table_play_bot(table, now, &made)     after that, and at table_next_alarm
 */
#ifndef TABLE_BOT_TURNS_H
#define TABLE_BOT_TURNS_H

#include "table/table.h"

/* It shares nothing with the table, which may move on or be closed meanwhile. */
typedef struct table_task {
    uint64_t position;
    taas_bot bot; /* the caller may set its budget and threads */
    taas_view view;
    taas_move move;
} table_task;

typedef struct table_bot_move {
    int seat;
    taas_move move;
    bool is_stand_in; /* for a person who ran out of time */
    bool is_drafted;  /* the person chose it */
} table_bot_move;

/* NULL unless a bot has to think and has not been asked yet. Any earlier task is then stale. */
table_task *table_next_task(table *self, int64_t now);
void table_task_run(table_task *task);

/* The caller still frees the task. */
void table_finish_task(table *self, const table_task *task);

/* Makes the move that a bot has chosen, or the next of the seat's draft, if it is due. */
bool table_play_bot(table *self, int64_t now, table_bot_move *made);

#endif
