/* Kitti's side of game_screen, where each hook's contract is written. */
#ifndef UI_KITTI_PARTS_H
#define UI_KITTI_PARTS_H

#include "rules/kitti/name.h"
#include "ui/kitti/rows.h"
#include "ui/scene/game_screen.h"

enum { KITTI_UNDOS = 32 };

typedef struct kitti_controls {
    bool is_started;
    bool is_by_suit;   /* the last time that the cards were sorted */
    bool is_broken_up; /* the latest change was a sort, which took the player's sets apart */
    kitti_rows rows;
    taas_card focus;
    taas_card held;      /* picked up, to be swapped; or TAAS_NO_CARD */
    taas_cards hinted;   /* the sets of a hint so far, until a card is moved */
    bool has_hint_moved; /* any card, so that it is the latest step to undo */
    int undo_count;
    kitti_rows undos[KITTI_UNDOS]; /* the latest last */
} kitti_controls;

static inline kitti_controls *controls_of(const scene *self)
{
    return self->controls;
}

static inline kitti_name name_of(const scene *self, taas_cards set, kitti_name_form form)
{
    return kitti_name_set(&self->view->open.rules, set, form);
}

void kitti_take_back(taas_view *picture, const taas_event *event);
ring kitti_draw_felt(const scene *self);
void kitti_say_felt(const scene *self, prose *text);
void kitti_write_points(const scene *self, int seat, prose *text);
/* With whom it would give the game, as far as there is room. */
void kitti_write_pot(const scene *self, int width, prose *text);

/* The viewer's cards as they lie now, those that are laid included. */
kitti_rows kitti_own_rows(const scene *self);
void kitti_start_turn(scene *self);
void kitti_point_at(scene *self, taas_move move);
bool kitti_read_draft(const scene *self, table_draft *draft);
void kitti_restore_draft(scene *self, const table_draft *draft);
game_activity kitti_activity(const scene *self);
void kitti_say_turn(const scene *self, prose *text);
void kitti_say_pile(const scene *self, taas_cards set, prose *text);
void kitti_advise(const scene *self, prose *prompt, key_line *offers);
reaction kitti_react(scene *self, ui_input input);
const char *kitti_write_question(const scene *self, int seat, prose *text);

void kitti_draw_hand(const scene *self);
/* Whether the ranking stands beside the hand. */
bool kitti_shows_ranking(const scene *self);

/* A line for each seat, over the whole table: the show that is being held, or else all three. */
ring kitti_draw_shows(const scene *self);
/* How long a SHOWED lasts, and for how much of that its cards still lie face down. */
int kitti_showing_ms(const taas_view *view, const taas_event *event);
int kitti_suspense_ms(const taas_view *view, const taas_event *event);

/* The fullest of its names that is no wider, or else an empty one. */
kitti_name kitti_fit_name(const scene *self, taas_cards set, int width);
void kitti_write_set(const scene *self, taas_cards set, prose *text);
log_entry kitti_narrate(const scene *self, const taas_event *event, narration manner, prose *text);
/* "Meera takes the pot", or what else the last event decides; or else what hangs on the show, if
 * anything. It is more brief if it would be wider than `width`. */
void kitti_write_banner(const scene *self, int width, char *text, size_t size);
/* "the game for Meera or you", between two texts; nothing if such a pot would win nobody the game.
 */
void kitti_write_game_point(const scene *self, int pot, const char *before, const char *after,
                            prose *text);
void kitti_write_sheet(const scene *self, int width, prose *text);

void kitti_name_rules(taas_rules rules, bool with_target, char text[TAAS_RULES_TEXT]);
void kitti_write_rules(taas_rules rules, prose *text);
taas_kitti_class kitti_best_class(taas_rules rules);
/* "3 in a row"; nothing for a high card. */
const char *kitti_meaning_of(taas_kitti_class which);

#endif
