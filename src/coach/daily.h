/* One deal a day, the same for everyone. */
#ifndef COACH_DAILY_H
#define COACH_DAILY_H

#include <jansson.h>
#include <time.h>

#include "coach/game_coach.h"
#include "coach/review.h"
#include "table/table.h"

/* The bots get a count of playouts and not a time, so that they are the same on every machine. */
enum { DAILY_PLAYOUTS = 10000 };
enum { DAILY_DATE_SIZE = sizeof "2026-12-25", DAILY_SECONDS = 24 * 60 * 60 };

typedef struct daily {
    char date[DAILY_DATE_SIZE]; /* in UTC */
    char key[64];               /* "GAME/2026-12-25", or with the name of the rules' preset */
} daily;

daily daily_of(const taas_game *game, taas_rules rules, time_t now);

/* Opens today's table, with the person against three hard bots. Nothing is dealt yet. */
daily daily_open(table *seated, const taas_game *game, taas_rules rules, const char *person,
                 time_t now);

/* The line to share, once the deal is over. It gives away no card. */
void daily_write_result(const daily *self, const table *seated, const review *played,
                        char text[COACH_TEXT]);

/* The same as an entry for the diary: "game", "outcome", the final "chance", "good", "choices",
 * "hopeless" and "helped". The caller may add "restarted". */
json_t *daily_make_entry(const table *seated, const review *played);

/* "out second of 4, 9 of 11 choices good", cleaned. */
void daily_describe_entry(const json_t *entry, char text[COACH_TEXT]);

/* A streak is of days in a row, and lasts until a whole day has been missed. */
typedef struct daily_habit {
    int played, streak, best_streak;
    bool has_today;
} daily_habit;

/* From the diary's entries, for one game or with NULL for any. */
daily_habit daily_look_back(json_t *entries, const taas_game *game, time_t now);

#endif
