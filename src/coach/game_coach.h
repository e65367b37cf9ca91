/* What each game gives the coach. */
#ifndef COACH_GAME_COACH_H
#define COACH_GAME_COACH_H

#include "coach/lesson.h"
#include "coach/reason.h"

/* What a player with a perfect memory would know of the cards, for the memory panel. */
typedef struct recollection {
    taas_cards gone;
    taas_cards turned; /* of those, what was turned up and not played */
    taas_cards known[TAAS_MAX_SEATS];
    taas_cards lacks[TAAS_MAX_SEATS]; /* whole suits */
    bool ranks_alone;                 /* suits never count, so what has gone is told by rank */
} recollection;

/* One of the contests that an arrangement enters. */
typedef struct turn_part {
    taas_cards cards;
    char term[REASON_TERM]; /* the game's word for them */
    double chance;          /* of winning that contest */
} turn_part;

enum { TURN_PARTS = 3 };

/* The write_ hooks append to `text`, and write cards as in "10♥". */
typedef struct game_coach {
    const char *chance_name; /* "chance of winning" */
    const char *figure_name; /* in a hint: "Win chance" */
    const char *parts_name;  /* with `break_down`: the caption of the parts */
    const char *stake_name;  /* and what they are played for, in three letters */
    bool counts_points;      /* a deal ends in points, which a review gives too */
    bool figure_is_risk;     /* the hint gives the chance of a bad end */
    /* Good play leaves few real choices, so its puzzles follow a beginner's play, and a hunt for a
     * hard one takes a tricky one. */
    bool is_mostly_luck;
    uint32_t playouts; /* for each search, so that a deal is reviewed in two or three seconds */
    const lesson *lessons;

    const reason_wording *wordings; /* by the kind of reason */

    /* Whether making that move was a decision, and not the only thing to do. */
    bool (*is_choice)(const taas_view *view, taas_move move);
    /* How the verdict's two moves differ. Only for a hint may they be the same move. */
    finding (*contrast)(const taas_bot *examiner, const taas_view *view, const verdict *found,
                        bool is_hint);
    /* A whole turn, part by part, in a game whose deal is that one decision; otherwise NULL. */
    void (*break_down)(const taas_bot *examiner, const taas_view *view, taas_move move,
                       taas_move then, turn_part parts[TURN_PARTS]);
    /* In a game that judges whole turns: the parts that the screen's Auto makes of a hand. */
    void (*split)(const taas_rules *rules, taas_cards hand, taas_cards parts[TURN_PARTS]);
    /* With `break_down`: a part's cards in the order in which the table lays them. */
    void (*order_part)(const taas_rules *rules, taas_cards part, taas_card *cards);
    /* The move as a noun: "the 4♥", "drawing". */
    void (*name_move)(const table_setup *setup, taas_move move, char text[COACH_TEXT]);
    /* The move as a lower-case imperative: "cut with 4♥". */
    void (*write_move)(const table_setup *setup, const taas_view *view, taas_move move,
                       char text[COACH_TEXT]);
    /* Both moves as one imperative, in a game that judges whole turns; otherwise NULL. */
    void (*write_turn)(const taas_view *view, taas_move move, taas_move then,
                       char text[COACH_TEXT]);
    /* One more sentence for a hint, if there is one. May be NULL. */
    void (*write_warning)(const taas_view *view, char text[COACH_TEXT]);
    /* NULL in a game that shows no card before its deal is over, and so has no memory. */
    void (*recollect)(const taas_view *view, recollection *held);
    /* How a finished deal went for the seat: in a few words, and as a chance like a verdict's. */
    void (*write_outcome)(const taas_view *view, char text[COACH_TEXT]);
    double (*final_chance)(const taas_view *view);
} game_coach;

#define DECLARE_COACH(game) extern const game_coach game##_coach;
TAAS_EACH_GAME(DECLARE_COACH)

const game_coach *game_coach_of(const taas_game *game);

/* Appends the game's write_turn, or its write_move if it has none or `then` has no cards. */
void game_coach_write_turn(const table_setup *setup, const taas_view *view, taas_move move,
                           taas_move then, char text[COACH_TEXT]);

/* All zeros in a game without `recollect`. */
recollection game_coach_recollect(const taas_view *view);

/* The ordinal for a seat with that many ahead of it: "first" for 0. */
const char *game_coach_place(int ahead);

/* "4♥ 5♥ 6♥". Returns `text`. */
char *game_coach_cards(const taas_game *game, taas_cards cards, char text[COACH_TEXT]);

/* The same for cards that are played together, which the game may put in an order of its own. */
char *game_coach_part(const taas_game *game, const taas_rules *rules, taas_cards cards,
                      char text[COACH_TEXT]);

#endif
