/* Who plays what, by which rules. Flags, menus, settings and records all fill one of these. */
#ifndef TABLE_SETUP_H
#define TABLE_SETUP_H

#include <taas/bots.h>

enum {
    SETUP_NAME_CELLS = 40,
    SETUP_NAME_SIZE = 256,
    SETUP_SEATS_TEXT = TAAS_MAX_SEATS * SETUP_NAME_SIZE,
    SETUP_TIMERS = 7,
    SETUP_MAX_PLAYOUTS = 10000000,
    SETUP_MAX_THINK_MS = 60000,
};

/* What a person is called until they give a name. */
#define SETUP_NAMELESS "You"

extern const char *const setup_timer_names[SETUP_TIMERS]; /* "off", then seconds */

/* The bots' names, in the order in which they take seats unless others are asked for. */
enum {
    BOT_KAVYA,
    BOT_MEERA,
    BOT_ARJUN,
    BOT_SITA,
    BOT_BIKRAM,
    BOT_NISHA,
    BOT_IMRAN,
    BOT_TARA,
    BOT_NANI,
    BOT_DADU,
    SETUP_BOT_NAMES
};
extern const char *const setup_bot_names[SETUP_BOT_NAMES];

/* The place of a name among those, or -1. */
int setup_find_bot(const char *name);

typedef struct setup_seat {
    char name[SETUP_NAME_SIZE]; /* clean text */
    bool is_bot;
    bool is_program; /* a bot that has no level; only the arena and its records seat one */
    bool is_chosen;  /* a bot that keeps its name, whoever else comes and goes */
    taas_level level;
} setup_seat;

typedef struct table_setup {
    const taas_game *game;
    taas_rules rules;
    int players;
    setup_seat seats[TAAS_MAX_SEATS];
    int timer_seconds; /* 0 for none */
    uint32_t occasion; /* see setup_invite_bots */
} table_setup;

/* One person and three medium bots, by the standard rules. */
void setup_default(table_setup *setup, const taas_game *game, const char *person);

/* These refuse with a reason that says what is allowed, and then change nothing. */
bool setup_parse_name(const char *text, char name[SETUP_NAME_SIZE], taas_error *error);
bool setup_parse_level(const char *text, taas_level *level, taas_error *error);
bool setup_parse_timer(const char *text, int *seconds, taas_error *error);
/* "Asha,Ravi,hard,Meera:easy": a level is a bot, and so is a bot's name with a level. Anything else
 * is a person. */
bool setup_parse_seats(table_setup *setup, const char *text, taas_error *error);
/* The same from the settings, where two spellings of one name are told apart by a number. */
bool setup_parse_stored_seats(table_setup *setup, const char *text, taas_error *error);
bool setup_seat_person(table_setup *setup, int seat, const char *name, taas_error *error);
/* One item of such a list. */
bool setup_parse_seat(table_setup *setup, int seat, const char *text, taas_error *error);
/* New seats get bots like the last one. */
bool setup_resize(table_setup *setup, int players, taas_error *error);

/* A seat as it was stored: `kind` is "person" or a level, and the name is kept as it is. */
bool setup_add_stored_seat(table_setup *setup, const char *kind, const char *name,
                           taas_error *error);
/* The same from a record, where `kind` may also be "program". */
bool setup_add_recorded_seat(table_setup *setup, const char *kind, const char *name,
                             taas_error *error);
const char *setup_kind_of(const setup_seat *seat);

/* With several people at the table, renames the one called "You" after their seat's number. */
void setup_name_everyone(table_setup *setup);

/* A chosen bot stays in the seat, at the new level. */
void setup_seat_bot(table_setup *setup, int seat, taas_level level);
void setup_level_bots(table_setup *setup, taas_level level);
/* Gives a bot's seat to one of setup_bot_names, unless a person or a chosen bot has that name. */
bool setup_choose_bot(table_setup *setup, int seat, int member, taas_error *error);
void setup_unchoose_bot(table_setup *setup, int seat);
/* Decides who the bots are that were not chosen: each occasion has an order of its own in which
 * they sit down. That of occasion 0, which a setup starts with, is the order of setup_bot_names. */
void setup_invite_bots(table_setup *setup, uint32_t occasion);

char *setup_format_seats(const table_setup *setup, char text[SETUP_SEATS_TEXT]);
int setup_timer_index(const table_setup *setup);
taas_seats setup_people(const table_setup *setup);
/* Seat 0 if there are only bots. */
int setup_first_person(const table_setup *setup);

#endif
