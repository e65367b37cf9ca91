/* One match in progress: who is to move, when a bot may, and when each seat's time runs out.
 * It is handed moves and the time, in milliseconds, and does no I/O. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "table/draft.h"
#include "table/match.h"
#include "table/recap.h"
#include "table/setup.h"

#define TABLE_NEVER INT64_MAX

typedef enum table_speed { TABLE_SLOW, TABLE_NORMAL, TABLE_FAST, TABLE_INSTANT } table_speed;
enum { TABLE_SPEEDS = TABLE_INSTANT + 1 };

extern const char *const table_speed_names[TABLE_SPEEDS];

bool table_parse_speed(const char *text, table_speed *speed, taas_error *error);

/* What the table has asked a bot to think about, and the answer once it has come. */
typedef struct table_thought {
    uint64_t position; /* 0 for none */
    int seat;
    bool is_stand_in;
    bool is_ready;
    taas_move move;
} table_thought;

typedef struct table {
    table_setup setup;
    match match;
    table_speed speed;
    taas_seats covered;  /* people's seats that a medium bot plays for now */
    taas_seats helped;   /* have had hints or a memory in this match */
    uint32_t playouts;   /* for each of hard's moves; 0 gives it the usual time instead */
    int64_t quiet_until; /* no bot moves before this, so that people can take in the last move */
    int64_t deadlines[TAAS_MAX_SEATS]; /* of the people who are to move */
    int64_t spare_ms[TAAS_MAX_SEATS];  /* on each seat's clock at its latest move */
    bool shares_keyboard;              /* so people move in seat order, and only one clock runs */
    bool is_hurried;                   /* bots leave no pauses until it is a person's turn */
    uint64_t position;                 /* counts the steps, through rematches too */
    table_thought thought;
    table_draft drafts[TAAS_MAX_SEATS]; /* for this turn; a bot that moves for a seat follows it */
} table;

/* All that a screen is told. */
typedef struct table_sight {
    const table_setup *setup;
    int64_t deadline;  /* as table_deadline */
    table_draft draft; /* the viewer's own */
    taas_view view;
    match_recap recap; /* empty until the match is over */
} table_sight;

/* A new match, before its first deal. */
bool table_open(table *self, const table_setup *setup, taas_rng rng, taas_error *error);
void table_close(table *self);

/* Makes `self`, which starts as all zeros, the recorded table after that many of its steps. */
void table_rewind(table *self, const table *recorded, int steps);

/* Call after replaying stored steps into the table: it restarts the pause and the clocks. */
void table_resume(table *self, int64_t now);

/* Gives every turn its whole time again, as when the timer has been changed. */
void table_restart_turn(table *self, int64_t now);

/* Deals, after starting a rematch if the match is over. */
bool table_deal(table *self, int64_t now, taas_error *error);
bool table_move(table *self, int seat, taas_move move, int64_t now, taas_error *error);

/* In place of the seat's last one. It changes nothing that another seat can see. */
bool table_set_draft(table *self, int seat, const table_draft *draft, taas_error *error);

/* As match_take_back. The turn that it comes back to starts afresh. */
void table_take_back(table *self, int step_count, int64_t now);

/* Sets which people's seats a bot plays for now, as when they have dropped. */
void table_cover(table *self, taas_seats covered, int64_t now);

/* Moves the pause and the deadlines later, after the table has stood for `by` milliseconds. */
void table_postpone(table *self, int64_t by);

/* Skips the pauses until a person is to move or the deal is over. */
void table_hurry(table *self);

/* The seat that a bot is to move for next, or TAAS_NO_SEAT. Bots' own seats and covered ones come
 * first, in seat order, and then people who are out of time. But where seats act at once, covered
 * ones wait until no person is left to move, since theirs may yet come back. */
int table_bot_seat(const table *self, int64_t now);

/* Whether there is such a seat, and the bot that chooses for it. */
bool table_bot_to_move(const table *self, int64_t now, taas_bot *bot);

/* The seat's own while it is to move, and otherwise the last of those that it is waiting for. */
int64_t table_deadline(const table *self, int seat);

/* When `quiet_until` or a deadline next makes something due, or TABLE_NEVER. */
int64_t table_next_alarm(const table *self, int64_t now);

void table_look(const table *self, int seat, table_sight *sight);

/* Whether several seats can be to move, each unaffected by what the others do meanwhile. */
static inline bool table_is_simultaneous(const taas_game *game)
{
    return game->to_move != NULL;
}

/* The first of these seats that is to move or, if none is, whoever else is. */
int table_first_to_move(const taas_public *open, taas_seats among);

#endif
