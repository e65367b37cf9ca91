/* The one interface to every game. A match is a row of deals; a deal is a row of moves.
 * Nothing here does I/O, allocates, reads a clock or keeps a global. */
#ifndef TAAS_GAME_H
#define TAAS_GAME_H

#include "games.h"
#include "random.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TAAS_MAX_TALLIES = 4,
    TAAS_MAX_OPTIONS = 8,
    TAAS_MAX_VALUES = 8,
    TAAS_MAX_FIELDS = 12,
    TAAS_MAX_PILES = 3, /* of one seat */
    TAAS_RULES_TEXT = 160
};

/* The rules in force. All zeros is the standard game. */
typedef struct taas_rules {
    uint8_t value[TAAS_MAX_OPTIONS]; /* for each option, an index into its values */
    uint8_t preset; /* the preset that they started from, which may have its own terms */
} taas_rules;

typedef enum taas_status { TAAS_DEAL_OVER, TAAS_PLAYING, TAAS_MATCH_OVER } taas_status;

/* What everyone at the table knows. */
typedef struct taas_public {
    const struct taas_game *game;
    taas_rules rules;
    uint8_t players;
    uint8_t status;    /* a taas_status; TAAS_DEAL_OVER before the first deal too */
    uint8_t phase;     /* the game's own, while playing */
    taas_seat turn;    /* TAAS_NO_SEAT unless playing; the lowest of taas_to_move */
    taas_seat first;   /* who was dealt to first */
    uint16_t deals;    /* begun in this match */
    taas_seats seated; /* still in the match */
    taas_seats winners;
    int16_t scores[TAAS_MAX_SEATS]; /* fewer is better, unless the game says otherwise */
    taas_board board;
} taas_public;

/* Everything about a match in progress, hidden cards included. It can be copied with `=`. */
typedef struct taas_state {
    taas_public open;
    taas_cards hands[TAAS_MAX_SEATS];
    taas_cards face_down; /* unseen cards that are in no hand, such as a stock */
    /* What each seat has put aside face down, in order. Others see it when they see its hand. */
    taas_cards piles[TAAS_MAX_SEATS][TAAS_MAX_PILES];
} taas_state;

/* All that one seat may know. Bots and screens get this and never a state. */
typedef struct taas_view {
    taas_public open;
    taas_seat seat;                   /* or TAAS_NO_SEAT for a spectator, or TAAS_REFEREE */
    taas_cards hands[TAAS_MAX_SEATS]; /* empty where the hand is hidden */
    uint8_t hand_sizes[TAAS_MAX_SEATS];
    uint8_t face_down_size;
    int history_size;
    taas_cards piles[TAAS_MAX_SEATS][TAAS_MAX_PILES]; /* empty where the hand is hidden */
    taas_event history[TAAS_MAX_HISTORY];             /* of this deal */
} taas_view;

/* How the cards lie when a deal begins. Start from taas_empty_deal(). */
typedef struct taas_deal {
    taas_cards hands[TAAS_MAX_SEATS]; /* after any swap */
    taas_cards floor;
    taas_cards stock;
    taas_seat first;     /* who was dealt to first */
    taas_seat turn;      /* who begins, if not the seat that the rules name */
    taas_seat swap_with; /* who was given `swap_card` in an exchange before play */
    taas_card swap_card;
    bool set_position; /* not a whole deal: hands may have any size */
    taas_card turned;  /* face up and out of play, in a game that turns one up */
} taas_deal;

struct taas_value {
    const char *name;
    const char *meaning;
};

/* A house rule, and the values that it can have. */
typedef struct taas_option {
    const char *name;                          /* "last-card" */
    const char *title;                         /* "Last card" */
    struct taas_value values[TAAS_MAX_VALUES]; /* the default first; a NULL name ends them */
} taas_option;

typedef struct taas_preset {
    const char *name;
    const char *term; /* its own word for the game's key move, if it has one */
    uint8_t value[TAAS_MAX_OPTIONS];
} taas_preset;

/* Another name for a game, which starts one of its presets and is a name for that too. */
typedef struct taas_alias {
    const char *name;
    uint8_t preset;
} taas_alias;

enum taas_takes { TAAS_TAKES_NOTHING, TAAS_TAKES_CARD, TAAS_TAKES_CARDS, TAAS_TAKES_SEAT };

/* A kind of move. */
typedef struct taas_verb {
    const char *name;
    enum taas_takes takes;
    bool voluntary;      /* never made on an absent player's behalf */
    bool continues_turn; /* the mover has more to do */
    bool out_of_turn;    /* any seat may make it, whoever is to move */
    bool removes_seat;   /* the host makes it, to take the seat that it names out of the match */
} taas_verb;

typedef struct taas_event_kind {
    const char *name;
    uint8_t beats; /* the pause after it, in relative units; a played card is 2 */
    bool is_move;  /* its seat chose to do it */
} taas_event_kind;

/* What a taas_field holds, and which of its pointers are therefore set. */
enum taas_field_type {
    TAAS_FIELD_FLAG,     /* `flag` */
    TAAS_FIELD_NUMBER,   /* `number` */
    TAAS_FIELD_SMALL,    /* `small` */
    TAAS_FIELD_SEATS,    /* `small` is a set of seats */
    TAAS_FIELD_ONE_SEAT, /* `small` is a set of one seat at most */
    TAAS_FIELD_PER_SEAT, /* `small` is a number for each seat */
    TAAS_FIELD_SEAT,     /* `seat` */
    TAAS_FIELD_CARDS,    /* `cards` */
    TAAS_FIELD_PLAYS,    /* `small` plays, each of a `card` and a `seat`; `cards` is them all */
    TAAS_FIELD_CARD,     /* `card` */
};

/* Points at one member of a game's board, so that programs that know no game can read or fill it.
 */
typedef struct taas_field {
    const char *name;
    enum taas_field_type type;
    bool *flag;
    uint16_t *number;
    uint8_t *small;
    taas_seat *seat;
    taas_card *card;
    taas_cards *cards;
} taas_field;

/* Something that statistics count: how often it happened to a seat. */
typedef struct taas_tally {
    const char *name;
    const char *title;
    uint8_t event;    /* the kind of event that it counts */
    bool once_a_deal; /* it befalls exactly one seat a deal, so 1 in `players` is par */
} taas_tally;

/* Lists end with a NULL name. The hooks are called through the functions below, which check
 * what is common to all games first. */
typedef struct taas_game {
    const char *name;
    const char *title;
    const char *summary;
    const char *match_word; /* what its players call a match, and a deal */
    const char *deal_word;
    const char *face_down_name;
    uint8_t min_players;
    uint8_t max_players;
    unsigned card_order;    /* for taas_cards_sort */
    bool shows_hands;       /* when a deal is over */
    bool waits_for_dropped; /* by default the arcade waits for them, and seats no bot */
    const taas_option *options;
    const taas_preset *presets; /* "standard" first */
    const taas_alias *aliases;
    const taas_verb *verbs;
    const taas_event_kind *events;
    const taas_tally *tallies;
    const char *const *phases;

    /* Adopts the scores in `open` as those of a match under way, or refuses them. */
    bool (*resume_scores)(taas_public *open, taas_error *error);
    /* Lays out the next deal from a shuffled deck, changing nothing else. */
    void (*deal)(const taas_public *open, const taas_card *deck, taas_rng *rng, taas_deal *deal);
    /* Whether a deal whose cards are distinct can begin. */
    bool (*check_deal)(const taas_public *open, const taas_deal *deal, taas_error *error);
    /* Sets the board and the turn for a checked deal, whose hands are already in the state. */
    void (*begin)(taas_state *state, const taas_deal *deal, taas_events *events);
    /* Lists every move that `seat` may make in a deal being played, each once and TAAS_MAX_MOVES at
     * most. Returns how many. */
    int (*legal)(const taas_public *open, int seat, taas_cards hand, taas_move *moves);
    /* NULL for exactly the moves that `legal` lists and the host's legal ones; otherwise a sentence
     * that tells the player why not. */
    const char *(*refusal)(const taas_public *open, int seat, taas_cards hand, taas_move move);
    /* Makes a move that was not refused. */
    void (*apply)(taas_state *state, int seat, taas_move move, taas_chance *chance,
                  taas_events *events);
    /* Lists every member of the board. */
    int (*fields)(taas_board *board, taas_field *fields);

    /* A game leaves out whichever of these it has no use for. */
    bool more_is_better;    /* in its scores */
    bool has_stock;         /* what a whole deal does not give out or turn up is its `stock` */
    bool turns_up_card;     /* its deals have a `turned` card */
    const char *piles_name; /* what its players call a seat's `piles` */
    /* Where several seats act at once: all that have yet to, in a deal being played. */
    taas_seats (*to_move)(const taas_public *open);
} taas_game;

/* A game by its name or an alias, in either case, with the rules that the name stands for. */
const taas_game *taas_game_find(const char *name, taas_rules *rules, taas_error *error);

/* --- Rules in force --- */

/* Sets one option, or the preset if `name` is "preset". Either case will do. */
bool taas_rules_set(const taas_game *game, taas_rules *rules, const char *name, const char *value,
                    taas_error *error);

/* Applies a list such as "bhabhi,ask=off" to `rules`. A preset goes first wherever it stands. */
bool taas_rules_parse(const taas_game *game, const char *text, taas_rules *rules,
                      taas_error *error);

/* The shortest list that gives these rules. Returns `text`. */
char *taas_rules_format(const taas_game *game, taas_rules rules, char text[TAAS_RULES_TEXT]);

taas_rules taas_rules_preset(const taas_game *game, int preset);
int taas_option_size(const taas_option *option);

/* The indexes of an option's values in the order for a menu, which has numbers from the lowest up.
 * Returns how many. */
int taas_option_order(const taas_option *option, int order[TAAS_MAX_VALUES]);

/* The value of an option whose values are numbers. */
int taas_rules_number(const taas_game *game, taas_rules rules, int option);

/* --- Playing. A function that refuses changes nothing. --- */

/* A match before its first deal. `scores` is NULL, or one for each player. */
bool taas_start(taas_state *state, const taas_game *game, int players, taas_rules rules,
                const int *scores, taas_error *error);

/* Turns a finished match into the next one, before its first deal. */
void taas_rematch(taas_state *state);

taas_deal taas_empty_deal(void);
/* A random layout for the next deal, to pass to taas_begin. */
taas_deal taas_shuffle(const taas_public *open, taas_rng *rng);

/* Begins a deal. `events` receives what happened; it may be NULL, here and in taas_play. */
bool taas_begin(taas_state *state, const taas_deal *deal, taas_events *events, taas_error *error);

/* Returns NULL, or why the move was refused. */
const char *taas_play(taas_state *state, int seat, taas_move move, taas_chance *chance,
                      taas_events *events);

/* The seats that the deal is waiting for. In most games that is the one whose turn it is. */
taas_seats taas_to_move(const taas_public *open);

static inline bool taas_is_to_move(const taas_public *open, int seat)
{
    return taas_seats_have(taas_to_move(open), seat);
}

/* "play", "deal-over" and so on. */
const char *taas_phase_name(const taas_public *open);

/* --- Views --- */

/* Makes the view of `seat`. `history` is every event since the deal began, as the rules reported
 * them: TAAS_MAX_HISTORY at most. */
void taas_view_of(const taas_state *state, const taas_event *history, int history_size, int seat,
                  taas_view *view);

/* The event with its cards left out, if `seat` may not see them. */
taas_event taas_event_seen_by(taas_event event, int seat);

/* The viewer's own hand; empty for a spectator or the referee. */
taas_cards taas_view_hand(const taas_view *view);

/* Lists the viewer's legal moves, and returns how many there are. */
int taas_legal(const taas_view *view, taas_move moves[TAAS_MAX_MOVES]);

/* NULL if the viewer may make the move, or else why not. */
const char *taas_refusal(const taas_view *view, taas_move move);

/* --- The one text form of a move --- */

char *taas_move_format(const taas_game *game, taas_move move, char text[TAAS_MOVE_TEXT]);
bool taas_move_parse(const taas_game *game, const char *text, taas_move *move, taas_error *error);

#ifdef __cplusplus
}
#endif

#endif
