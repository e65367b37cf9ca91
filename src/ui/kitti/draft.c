/* The rows on the screen as the table's draft, and back. */
#include "rules/kitti/play.h"
#include "ui/kitti/parts.h"

bool kitti_read_draft(const scene *self, table_draft *draft)
{
    const kitti_controls *state = controls_of(self);
    /* A sort is only a look at the cards, so the sets from before it still stand. */
    const kitti_rows *rows =
        state->is_broken_up ? &state->undos[state->undo_count - 1] : &state->rows;
    *draft = (table_draft){0};
    for (int row = rows->laid; row < TAAS_KITTI_SETS - 1; row++)
        draft->moves[draft->count++] = kitti_set_move(kitti_rows_set(rows, row));
    return state->undo_count > 0;
}

/* It is laid out as a hint is, but nothing stays marked. */
void kitti_restore_draft(scene *self, const table_draft *draft)
{
    for (int i = 0; i < draft->count; i++)
        kitti_point_at(self, draft->moves[i]);
    controls_of(self)->hinted = 0;
}
