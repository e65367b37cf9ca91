/* What a game's screen is given to draw, and the pieces that all such screens draw alike. */
#ifndef UI_SCENE_SCENE_H
#define UI_SCENE_SCENE_H

#include "cast/banter.h"
#include "ui/scene/layout.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/spread.h"

enum { SCENE_AT_REST = 1000, SCENE_NAME_CELLS = 16, SCENE_TRAVEL_MS = 150 };

/* What a runner adds to each seat. Either may be NULL. */
typedef struct seat_marks {
    const char *absences[TAAS_MAX_SEATS]; /* a word after the name */
    const char *badges[TAAS_MAX_SEATS];   /* a reaction, or a few words of chat */
} seat_marks;

typedef struct scene {
    ui *screen;
    const table_setup *setup;
    const taas_view *view;                       /* as of the last event that has been shown */
    char names[TAAS_MAX_SEATS][SETUP_NAME_SIZE]; /* short, and "You" for a lone person */
    int front_seat;                              /* drawn nearest */
    bool may_move;                               /* the cursor is shown, on the viewer's turn */
    bool shares_keyboard;
    bool is_one_deal; /* with no match round it */
    const seat_marks *marks;
    banter_reaction talk; /* everyone's mood, and the latest line while it is fresh */
    layout layout;
    void *controls;           /* the game's own: what the player has done towards a move */
    const taas_event *moment; /* the last event, while it is being animated; else NULL */
    int progress;             /* of that, from 0 to SCENE_AT_REST */
} scene;

/* For a verb to agree with: "You are", but "Meera is". */
bool scene_is_you(const scene *self, int seat);

/* A name for the middle of a sentence: "Meera", but "you". */
const char *scene_object(const scene *self, int seat);
/* The last event of a kind in this deal, or NULL. */
const taas_event *scene_find(const scene *self, int kind);

static inline bool scene_moment_is(const scene *self, int kind)
{
    return self->moment && self->moment->kind == kind;
}

/* Where the events begin that came after the seat's last move. */
int scene_since_turn(const scene *self, int seat);

/* Who takes the keyboard next. */
int scene_next_person(const scene *self);

/* "Waiting for Meera and Arjun.", of everyone but the viewer who is to move; or nothing. */
void scene_write_waiting(const scene *self, prose *text);

unsigned scene_hand_order(const scene *self);

/* A column to the left or right, for a short while after this point in the moment. */
int scene_shake(const scene *self, int from);

/* The cards that a moment of this kind is still carrying to the viewer. */
taas_cards scene_cards_on_their_way(const scene *self, int kind);

/* Draws the viewer's hand, and returns where its cards lie. */
rect scene_draw_hand(const scene *self, const spread *hand);

/* How far the moment has got through the part of it between two marks, on the same scale. */
int scene_progress_within(const scene *self, int from, int to);

/* Where a card is on its way. It has set off even at no progress, so that few frames will do. */
rect scene_travel(rect from, rect to, int progress);

/* "1st", "2nd". */
const char *scene_ordinal(int place);

/* Unrolls from the middle of `area` as `progress` goes from 0 to SCENE_AT_REST. */
void scene_draw_banner(const scene *self, rect area, const char *text, surface on, int progress);

/* How many lines of a score sheet can be read without scrolling. */
int scene_sheet_rows(const scene *self);

/* The width of the names' column on a score sheet. */
int scene_name_width(const scene *self, int most);

#endif
