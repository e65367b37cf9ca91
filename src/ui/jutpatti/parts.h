/* Jut Patti's side of game_screen, where each hook's contract is written. */
#ifndef UI_JUTPATTI_PARTS_H
#define UI_JUTPATTI_PARTS_H

#include "rules/jutpatti/play.h"
#include "ui/jutpatti/pairing.h"
#include "ui/scene/game_screen.h"

typedef struct jutpatti_controls {
    /* While picking, the floor or PILES_STOCK; then a card of the hand, or TAAS_NO_CARD to call. */
    taas_card focus;
    bool is_tapped; /* so another tap on the same place makes the move */
} jutpatti_controls;

static inline jutpatti_controls *controls_of(const scene *self)
{
    return self->controls;
}

/* None, until the card has been turned up. */
static inline taas_cards wilds_of(const scene *self)
{
    const taas_public *open = &self->view->open;
    return open->board.jutpatti.turned == TAAS_NO_CARD ? 0 : jutpatti_wilds(open);
}

static inline pairing sorted_hand(const scene *self, taas_cards hand)
{
    return pairing_of(hand, wilds_of(self), scene_hand_order(self) | TAAS_BY_RANK);
}

static inline int pairs_to_go(const scene *self, taas_cards hand)
{
    return pairing_pairs_to_go(hand, wilds_of(self));
}

static inline bool is_picking(const scene *self)
{
    return self->may_move && self->view->open.phase == TAAS_JUTPATTI_PICKING;
}

static inline bool is_throwing(const scene *self)
{
    return self->may_move && self->view->open.phase == TAAS_JUTPATTI_THROWING;
}

static inline bool may_call(const scene *self)
{
    return is_throwing(self) && pairs_to_go(self, taas_view_hand(self->view)) == 0;
}

/* The button that picks is in the place of the one that throws, so a finger's first press only
 * chooses. */
static inline bool must_choose_first(const scene *self)
{
    const jutpatti_controls *state = controls_of(self);
    return self->screen->is_touch && is_throwing(self) && state->focus != TAAS_NO_CARD &&
           !state->is_tapped;
}

void jutpatti_take_back(taas_view *picture, const taas_event *event);
ring jutpatti_draw_felt(const scene *self);
void jutpatti_say_felt(const scene *self, prose *text);

/* A call is a banner, then each pair in turn, and only then the point. */
int jutpatti_call_ms(const taas_event *call);
bool jutpatti_awaits_point(const scene *self, int seat);
void jutpatti_draw_call(const scene *self, const ring *seats);

void jutpatti_start_turn(scene *self);
void jutpatti_point_at(scene *self, taas_move move);
game_activity jutpatti_activity(const scene *self);
void jutpatti_draw_hand(const scene *self);
reaction jutpatti_react(scene *self, ui_input input);

void jutpatti_advise(const scene *self, prose *prompt, key_line *offers);
void jutpatti_say_turn(const scene *self, prose *text);
const char *jutpatti_write_question(const scene *self, int seat, prose *text);

/* "7s" or "queens". */
const char *jutpatti_name_wilds(const scene *self);
/* "2 pairs to go", or "2 to go". */
void jutpatti_write_distance(const scene *self, taas_cards hand, bool is_brief, prose *text);
log_entry jutpatti_narrate(const scene *self, const taas_event *event, narration manner,
                           prose *text);
void jutpatti_write_sheet(const scene *self, int width, prose *text);
void jutpatti_name_rules(taas_rules rules, bool with_target, char text[TAAS_RULES_TEXT]);
void jutpatti_write_rules(taas_rules rules, prose *text);

#endif
