/* What a table has in the arcade and not at home: chat, reactions, muting and the host's powers. */
#ifndef UI_LOBBY_COMPANY_H
#define UI_LOBBY_COMPANY_H

#include "ui/lobby/guest.h"
#include "ui/widgets/picker.h"

/* Starts as all zeros. */
typedef struct company {
    enum {
        COMPANY_IDLE,
        COMPANY_TYPING,
        COMPANY_PICKING_SEAT,
        COMPANY_PICKING_DEED,
        COMPANY_REMOVING
    } doing;
    picker picker;
    int seat;
} company;

/* Returns whether the input was its own. */
bool company_take(company *self, guest *player, ui_input input);

/* The same for a line in plain mode. */
bool company_obey_line(guest *player, const char *line);
/* Over a table that has just been drawn. */
void company_draw(company *self, guest *player);

#endif
