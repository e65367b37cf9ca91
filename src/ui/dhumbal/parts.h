/* Dhumbal's side of game_screen, where each hook's contract is written. */
#ifndef UI_DHUMBAL_PARTS_H
#define UI_DHUMBAL_PARTS_H

#include "ui/scene/game_screen.h"

typedef struct dhumbal_controls {
    taas_card focus; /* while picking, a card of the floor, or TAAS_NO_CARD for the stock */
    taas_cards selected;
    taas_cards hinted; /* the cursor is on all of these, until it moves */
    bool is_tapped;    /* a finger has put the cursor on its pile */
} dhumbal_controls;

static inline dhumbal_controls *controls_of(const scene *self)
{
    return self->controls;
}

void dhumbal_take_back(taas_view *picture, const taas_event *event);
ring dhumbal_draw_felt(const scene *self);
void dhumbal_say_felt(const scene *self, prose *text);

void dhumbal_start_turn(scene *self);
void dhumbal_point_at(scene *self, taas_move move);
game_activity dhumbal_activity(const scene *self);
void dhumbal_say_turn(const scene *self, prose *text);
void dhumbal_draw_hand(const scene *self);
void dhumbal_advise(const scene *self, prose *prompt, key_line *offers);
reaction dhumbal_react(scene *self, ui_input input);

/* After a call the hands are turned over one at a time, the caller's last. This is the seat whose
 * hand is being shown, or TAAS_NO_SEAT; and it adds all that have been to `*shown`. */
int dhumbal_revealed(const scene *self, taas_seats *shown);
int dhumbal_reveal_ms(const taas_view *view);

/* Whether the moment is the one that tells how a call went. */
bool dhumbal_is_verdict(const taas_view *view, const taas_event *event);

bool dhumbal_is_picking(const scene *self);
spread dhumbal_floor_spread(const scene *self);

const char *dhumbal_write_question(const scene *self, int seat, prose *text);
log_entry dhumbal_narrate(const scene *self, const taas_event *event, narration manner,
                          prose *text);
void dhumbal_write_sheet(const scene *self, int width, prose *text);
void dhumbal_write_result(const scene *self, prose *text);
void dhumbal_name_rules(taas_rules rules, bool with_target, char text[TAAS_RULES_TEXT]);
void dhumbal_write_rules(taas_rules rules, prose *text);

#endif
