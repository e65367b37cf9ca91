/* What each game gives the table's screen. */
#ifndef UI_SCENE_GAME_SCREEN_H
#define UI_SCENE_GAME_SCREEN_H

#include "ui/scene/ring.h"
#include "ui/widgets/art.h"
#include "ui/widgets/key_line.h"

/* What a key comes to. The move need not be legal: the rules say why not. */
typedef struct reaction {
    enum {
        REACTION_IGNORED,
        REACTION_HANDLED,
        REACTION_MOVE,
        REACTION_MOVE_IF_SURE,
        REACTION_REFUSED
    } kind;
    taas_move move;
    int seat;        /* that makes it, if the viewer has none */
    bool has_sequel; /* a second move, made as soon as the first has been shown */
    taas_move sequel;
    const char *why; /* it is refused */
} reaction;

/* How an event's line stands in the log. */
typedef enum log_entry { LOG_LINE, LOG_NEW_PARAGRAPH, LOG_CONTINUATION } log_entry;

/* What people would sooner type than a verb's own name. */
typedef struct synonym {
    const char *word;
    uint8_t verb;
} synonym;

/* Whether a line may run on from the last, as "and drew", or must stand by itself. */
typedef enum narration { NARRATE_RUNNING, NARRATE_SENTENCES } narration;

/* What the player is in the middle of, from least to most absorbing. */
typedef enum game_activity {
    ACTIVITY_NONE,
    ACTIVITY_SELECTING,    /* some cards are marked for a move */
    ACTIVITY_CHOOSING,     /* the game is asking something, and has the keys to itself */
    ACTIVITY_LOOKING_BACK, /* the felt shows the past, so a game at home waits */
} game_activity;

typedef struct game_screen {
    action_set actions;   /* the optional ones that are this game's */
    size_t controls_size; /* of the scene's `controls`, which are all zeros as a turn starts */
    int hand_orders;      /* how many of them make a difference */
    bool has_long_hands;
    bool has_hand_in_rows;   /* three of them, which take most of the table */
    const synonym *synonyms; /* a NULL word ends them */
    /* Optional: the game's own words for a key in the help, for the key that brings back what has
     * just happened, and for saying no to its question. */
    const char *key_help[ACTIONS];
    const char *recall_label;
    const char *no_label;

    /* Puts the cursor on a legal card. */
    void (*start_turn)(scene *self);
    /* Marks the move, and puts the cursor on it. Nothing else changes. */
    void (*point_at)(scene *self, taas_move move);
    /* In a game with piles, once the turn has started: the moves that would lay the hand as it lies
     * now, returning whether any card has been moved; and the way back from those to the hand. */
    bool (*read_draft)(const scene *self, table_draft *draft);
    void (*restore_draft)(scene *self, const table_draft *draft);
    game_activity (*activity)(const scene *self);
    /* After the hand, so that a card can travel over that. Returns how it laid the seats out. */
    ring (*draw_felt)(const scene *self);
    /* Only when the viewer holds cards. */
    void (*draw_hand)(const scene *self);
    /* Says what to do now, and offers the game's keys that work, while a deal is being played. */
    void (*advise)(const scene *self, prose *prompt, key_line *offers);
    reaction (*react)(scene *self, ui_input input);
    /* Asks whether the seat is sure of the one move that needs it. Returns the question's title. */
    const char *(*write_question)(const scene *self, int seat, prose *text);
    /* Writes nothing for an event that is not worth a line. */
    log_entry (*narrate)(const scene *self, const taas_event *event, narration manner, prose *text);
    /* How long the event is animated at normal speed, or 0. */
    int (*moment_ms)(const taas_view *view, const taas_event *event);
    /* Makes the picture what it was before an event, as far as anything drawn can tell. The event
     * has just been taken off the end of its history. */
    void (*take_back)(taas_view *picture, const taas_event *event);
    /* How the deal ended, and the scores. The width is 0 where
     * there are no columns. */
    void (*write_sheet)(const scene *self, int width, prose *text);
    /* The match's result, in a sentence. */
    void (*write_result)(const scene *self, prose *text);
    /* Optional. Where a seat finished in the deal, from 1, or 0 if nowhere. */
    int (*place_in_deal)(const taas_view *view, int seat);
    /* The picture that goes with the score sheet. Returns the seat that it stands for, or
     * TAAS_NO_SEAT for no picture. */
    int (*choose_mascot)(const scene *self, const art_sheet **picture);
    /* In sentences: all that the felt shows, while a deal is being played; and, on the viewer's
     * turn, what to do. */
    void (*say_felt)(const scene *self, prose *text);
    void (*say_turn)(const scene *self, prose *text);
    /* In a game with piles: the cards of one, and what they make. */
    void (*say_pile)(const scene *self, taas_cards pile, prose *text);
    /* Likewise: the piles that say_turn suggests making of these cards. */
    void (*split)(const taas_rules *rules, taas_cards cards, taas_cards piles[TAAS_MAX_PILES]);
    const char *piles_example; /* likewise: a whole hand's, as typed on one line */
    /* The game as it is played under these rules. */
    void (*write_rules)(taas_rules rules, prose *text);
    /* A few words for the header, or none. The target is the score that ends the match. */
    void (*name_rules)(taas_rules rules, bool with_target, char text[TAAS_RULES_TEXT]);
} game_screen;

#define DECLARE_SCREEN(game) extern const game_screen game##_screen;
TAAS_EACH_GAME(DECLARE_SCREEN)

const game_screen *game_screen_of(const taas_game *game);

const char *game_screen_recall_label(const game_screen *self);

/* For advise, when it is not the viewer's turn. */
void game_screen_advise_waiting(const scene *self, prose *prompt, key_line *offers);

/* For react: moves `*focus` if the input names a rank. A key that is also an action, as q is, does
 * both, and comes back as REACTION_IGNORED. */
reaction game_screen_go_to_rank(const spread *cards, ui_input input, taas_card *focus);

/* For take_back: an event's cards go back into a hand, or out of it again. A hand that is hidden
 * changes only in size. */
void game_screen_return_cards(taas_view *picture, int seat, const taas_event *event);
void game_screen_withdraw_cards(taas_view *picture, int seat, const taas_event *event);

/* For take_back: the hands that the deal's end turned over. */
void game_screen_hide_hands(taas_view *picture);

/* For choose_mascot: the trophy, once the match has a winner. */
int game_screen_award_trophy(const scene *self, const art_sheet **picture);

/* For write_rules: a heading with its text, and what an option means as it is set. */
void game_screen_write_section(prose *text, const char *heading, const char *body);
const char *game_screen_meaning(const taas_game *game, taas_rules rules, int option);

/* For name_rules: adds a part, after " · " unless it is the first. */
__attribute__((format(printf, 2, 3))) void game_screen_add_rule(char text[TAAS_RULES_TEXT],
                                                                const char *format, ...);

/* Adds " · ask=off" for each option from `first` on that differs from the preset. */
void game_screen_name_changes(const taas_game *game, taas_rules rules, int first,
                              char text[TAAS_RULES_TEXT]);

#endif
