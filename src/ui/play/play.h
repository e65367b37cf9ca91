/* The table's screen. It is shown one seat's sight and turns keys into requests; whoever runs the
 * table answers them. It cannot tell where that table is. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "coach/hint.h"
#include "ui/play/game_screen.h"
#include "ui/play/repeat_guard.h"

typedef struct play_request {
    enum {
        PLAY_NOTHING,
        PLAY_MOVE,
        PLAY_GO_ON, /* past the curtain, the hand-over, a score sheet or the result */
        PLAY_HURRY,
        PLAY_REVIEW,
        PLAY_MENU,
        PLAY_QUIT,
    } kind;
    taas_move move;
    int seat; /* that makes it */
} play_request;

typedef enum play_mode {
    PLAY_SEATED,
    PLAY_HANDING_OVER, /* the viewer has a last look at their hand */
    PLAY_CURTAIN,      /* the sight is a spectator's, until the seat to move is ready */
    PLAY_REPLAYING,
} play_mode;

typedef enum play_overlay {
    OVERLAY_NONE,
    OVERLAY_HELP,
    OVERLAY_RULES,
    OVERLAY_LOG,
    OVERLAY_RECENT,
    OVERLAY_MEMORY,
    OVERLAY_SURE,
    OVERLAY_LEAVING,
} play_overlay;

/* What the arcade adds to the frame. Each may be empty. */
typedef struct play_online {
    const prose *hold; /* why the table stands still */
    const prose *chat;
    const prose *help; /* at the top of the help */
} play_online;

/* What a lesson or a review adds. */
typedef struct play_guide {
    char heading[64];
    prose aside;     /* in place of the log, or under a score sheet */
    prose prompt;    /* in place of the game's */
    key_line offers; /* besides the game's */
    bool wants_move;
} play_guide;

/* Hints, and the memory. */
typedef struct play_help {
    bool is_allowed;
    bool shows_memory;
    taas_seats given; /* who has had either; whoever runs the table clears it */
    bool has_hint;    /* for this position */
    hint hint;
} play_help;

/* How far plain mode has got. */
typedef struct play_told {
    int deal;
    int events;
    bool is_scored;
    bool has_prompted;
    uint64_t hold; /* for speech_is_new */
} play_told;

typedef struct play {
    const play_online *online; /* NULL at home */
    const play_guide *guide;   /* NULL in a match */
    play_help help;
    play_told told;
    scene scene;
    const game_screen *game;
    play_mode mode;
    play_overlay overlay;
    play_request questioned; /* what OVERLAY_SURE and OVERLAY_LEAVING ask about */
    int scroll;
    taas_event moment;
    int64_t moment_from, moment_until;
    char remark[COACH_TEXT];
    ink remark_ink;
    bool is_saved;     /* leaving loses nothing */
    char position[64]; /* in a replay */
    bool hides_sheet;  /* in a replay: the deal's last move is shown first */
    bool remark_stays;
    bool remark_is_long; /* it may cover what is round the prompt */
    int64_t sheet_from;  /* until then, a key was meant for the animation before it */
    repeat_guard guard;
    play_request held;  /* goes through by itself at `held_until`, unless a key comes first */
    int64_t held_until; /* on the keys' clock; TABLE_NEVER if there is none */
    table_sight sight;
} play;

/* Leaves `sight` as it is. */
void play_init(play *self, ui *screen);

/* Call after filling `sight`. The last `new_events` of its history have just happened. */
void play_show(play *self, play_mode mode, int new_events, int64_t now);

/* Takes the prompt's place until the next key or move. */
__attribute__((format(printf, 3, 4))) void play_remark(play *self, ink with, const char *format,
                                                       ...);

/* Stays until the next key, since whoever ran out of time was probably not looking. */
void play_tell_of_time_out(play *self, int seat);

play_request play_handle(play *self, ui_input input, int64_t now);

/* The same, but a held or doubled key makes one move. Call it after every wait, and wait no longer
 * than `held_until`. The keys have a clock of their own, since the table's can stop. */
play_request play_take(play *self, ui_input input, int64_t now, int64_t key_ms);

/* In plain mode it says what is new. */
void play_draw(play *self, int64_t now);
/* Whether the whole of a text can stand in the log's place, at the window's present size. */
bool play_has_room_for(const play *self, const prose *aside);
/* Why the seat may not make the move, or NULL. */
const char *play_refusal(const play *self, int seat, taas_move move);
/* "round 3", or a lesson's title. */
void play_name_deal(const play *self, char *text, size_t size);
/* What a score sheet offers: a rematch, a review, and the keys for those. */
bool play_is_at_result(const play *self);
bool play_may_review(const play *self);
void play_offer_going_on(const play *self, key_line *offers);

/* When the frame will next change by itself, or TABLE_NEVER. */
int64_t play_next_frame(const play *self, int64_t now);

/* Whether the table is out of the player's sight, so that a local game should wait. */
bool play_is_away(const play *self);

/* Online, another player's clock is shown only for its last seconds. */
bool play_shows_countdown(const play *self, int64_t now);
bool play_shows_chat(const play *self);
bool play_is_animating(const play *self, int64_t now);

#endif
