/* A player's seat: what they have been shown so far, and what they may do now.
 *
 * What is shown lags what is true. A runner hands over the sight after a move, and the move's
 * events then wait in a queue, which is the end of the sight's history. The seat steps along it,
 * giving each event its time. Its picture is the sight with the events that are still waiting taken
 * back, so nothing drawn from the picture can give away what is to come. */
#ifndef UI_SEAT_SEAT_H
#define UI_SEAT_SEAT_H

#include "coach/hint.h"
#include "ui/scene/game_screen.h"
#include "ui/seat/runner.h"

/* How the runner seats whoever is looking. */
typedef struct seat_stance {
    bool takes_moves; /* the game's controls work */
    bool is_onlooker; /* they watch a match that is over, so no seat is called "You" */
    bool shares_keyboard;
    bool is_one_deal; /* with no match round it */
    int front_seat;   /* for an onlooker, or at one keyboard; else it is the viewer's */
} seat_stance;

/* It takes the prompt's place until the next key or move. */
typedef struct seat_remark {
    char text[COACH_TEXT];
    ink ink;
    bool was_presented;
    bool outlasts_moves;
} seat_remark;

typedef struct ui_seat {
    const table_runner *runner;
    void *context; /* for the runner's hooks */
    table_cue cue; /* as it was last presented */

    const table_sight *sight; /* the truth, which is the runner's */
    seat_stance stance;
    const game_screen *game;
    scene scene; /* its view is the picture */

    struct seat_queue {
        int shown; /* how many events are in the picture; the last of them may still be moving */
        int64_t from, until; /* when that one began to move, and when it stops */
        int percent;         /* of each event's usual time */
        bool has_moved;      /* something was animated, and no key has come since */
        bool is_settled;     /* all is shown, and the controls are ready */
    } queue;

    /* Where seats act at once, a turn outlasts the sights that other seats' moves bring. */
    struct seat_turn {
        int seat;
        taas_cards hand; /* that it began with; empty unless it is such a turn */
        bool goes_on;    /* from the sight before this one */
        bool is_started; /* the game has set its controls up */
        bool is_drafted; /* on this screen, whose draft then counts and not the sight's */
        table_draft draft;
    } turn;

    struct seat_sequel {
        enum { SEQUEL_NONE, SEQUEL_WAITING, SEQUEL_DUE, SEQUEL_SENT } stage;
        table_request request;
        taas_cards after; /* the cards of the move that it follows */
    } sequel;

    int said_at; /* how many events had been shown when a bot last spoke */
    int sayings; /* so far */
    seat_remark remark;
    struct seat_help {
        taas_seats given; /* who has had a hint or the memory, until seat_take_helped */
        bool has_hint;    /* for this position */
        hint hint;
    } help;
    taas_view picture;
} ui_seat;

void seat_open(ui_seat *self, ui *screen, const table_runner *runner, void *context);
void seat_close(ui_seat *self);

/* The last `new_events` of the sight's history have just happened. Any older ones that were still
 * waiting are skipped, unless there are no new ones. */
void seat_show(ui_seat *self, const table_sight *sight, seat_stance stance, int new_events,
               table_speed speed, int64_t now);

/* Whether the viewer is still in the turn that was last shown, whatever others have done since. */
bool seat_is_same_turn(const ui_seat *self, const taas_view *view);

/* For a presenter: the viewer's draft is now this; or it is what the game's controls hold. */
void seat_set_draft(ui_seat *self, table_draft draft);
void seat_read_draft(ui_seat *self);

/* For a runner: the viewer's draft if the sight has another, or else NULL. */
const table_draft *seat_new_draft(const ui_seat *self);

/* Makes a view what it was when its history had that many events, as a picture is. */
void seat_take_back(taas_view *view, int events);

/* Keeps a second move until the first, which is about to be requested, has been made. */
void seat_plan_sequel(ui_seat *self, table_request first, taas_move sequel);
bool seat_has_sequel_due(const ui_seat *self);
table_request seat_take_sequel(ui_seat *self);

/* Whether half an arrangement has been made, and the rest needs nothing more from the viewer. */
bool seat_is_between_moves(const ui_seat *self);
/* For when a move has not gone through. If it was a sequel, the viewer is asked again. */
void seat_lose_sequel(ui_seat *self);

/* Steps along the queue as far as the time allows. */
void seat_advance(ui_seat *self, int64_t now);

/* Steps to the end of the queue. */
void seat_skip(ui_seat *self, int64_t now);

/* Asks the runner for its cue afresh. */
void seat_read_cue(ui_seat *self, int64_t now);

/* One of the runner's texts, for the caller to free. */
prose seat_text(const ui_seat *self, runner_text which);

/* Adds the latest thing that a bot has said, as a line, if that is still fresh. */
void seat_write_saying(const ui_seat *self, prose *text);

/* It is the viewer's turn, they have seen all that led to it, and the runner takes moves. */
bool seat_may_move(const ui_seat *self);

/* Why a seat may not make the move, or NULL. */
const char *seat_refusal(const ui_seat *self, int seat, taas_move move);

/* What the game's controls are in the middle of. */
game_activity seat_activity(const ui_seat *self);

/* Marks a move on the table, and `then` too where the two are one decision. */
void seat_point_at(ui_seat *self, taas_move move, taas_move then);

/* The same for a viewer who is not going to make it. */
void seat_demonstrate(ui_seat *self, taas_move move, taas_move then);

/* Replaces the remark, or adds to one that has not been presented yet. */
__attribute__((format(printf, 3, 4))) void seat_say(ui_seat *self, ink with, const char *format,
                                                    ...);

/* Stays until the next key, since whoever ran out of time was probably not looking; at a live
 * table, only until their next turn. */
void seat_tell_of_time_out(ui_seat *self, int seat, bool was_drafted);

taas_seats seat_take_helped(ui_seat *self);

static inline bool seat_is_animating(const ui_seat *self)
{
    return !self->queue.is_settled;
}

#endif
