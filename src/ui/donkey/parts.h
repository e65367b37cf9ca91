/* Donkey's side of game_screen, where each hook's contract is written. */
#ifndef UI_DONKEY_PARTS_H
#define UI_DONKEY_PARTS_H

#include "ui/scene/game_screen.h"

/* ACTION_POINT's value for a seat is this plus its number; below it, values are cards. */
enum { DONKEY_POINT_AT_SEAT = 64 };

typedef struct donkey_controls {
    taas_cards raised; /* by a first tap */
    taas_card focus;
    bool choosing_seat;
    taas_seat seat; /* under the cursor, while choosing one */
    bool recalling; /* the last round is back on the table */
} donkey_controls;

static inline donkey_controls *controls_of(const scene *self)
{
    return self->controls;
}

void donkey_take_back(taas_view *picture, const taas_event *event);
ring donkey_draw_felt(const scene *self);
void donkey_say_felt(const scene *self, prose *text);

void donkey_start_turn(scene *self);
void donkey_point_at(scene *self, taas_move move);
game_activity donkey_activity(const scene *self);
void donkey_say_turn(const scene *self, prose *text);
void donkey_draw_hand(const scene *self);
void donkey_advise(const scene *self, prose *prompt, key_line *offers);
reaction donkey_react(scene *self, ui_input input);

const char *donkey_write_question(const scene *self, int seat, prose *text);
log_entry donkey_narrate(const scene *self, const taas_event *event, narration manner, prose *text);
void donkey_write_sheet(const scene *self, int width, prose *text);
void donkey_write_result(const scene *self, prose *text);
extern const art_sheet donkey_art;
int donkey_choose_mascot(const scene *self, const art_sheet **picture);
void donkey_name_rules(taas_rules rules, bool with_target, char text[TAAS_RULES_TEXT]);
void donkey_write_rules(taas_rules rules, prose *text);
void donkey_add_aces(prose *text, int count);

/* While the viewer chooses whom to ask: the seat's number, from 1 in playing order; or 0. */
int donkey_number_of(const scene *self, int seat);

/* The family's own word for a cut, or NULL. */
const char *donkey_term(taas_rules rules);

#endif
