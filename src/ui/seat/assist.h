/* Help at the table: the hint, and the memory, which is all that the cards so far have shown. */
#ifndef UI_SEAT_ASSIST_H
#define UI_SEAT_ASSIST_H

#include "ui/seat/seat.h"

/* Marks the move and says why, or says why there is no hint. */
void assist_give_hint(ui_seat *self);

/* Whether the viewer may have help, which then counts as given. If not, it says why. */
bool assist_admit_memory(ui_seat *self);

/* Whether the memory is on offer at this table. */
bool assist_has_memory(const ui_seat *self);

typedef enum memory_form { MEMORY_BY_SUIT, MEMORY_CARD_BY_CARD } memory_form;
void assist_write_memory(const ui_seat *self, memory_form form, prose *text);

#endif
