/* What the commands share: flags, help and errors. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <jansson.h>

#include <taas/game.h>

enum { COMMAND_DONE = 0, COMMAND_FAILED = 1, COMMAND_MISUSED = 2 };

typedef enum flag {
    FLAG_PLAYERS,
    FLAG_BOTS,
    FLAG_SEATS,
    FLAG_ENTRANTS,
    FLAG_MATCHES,
    FLAG_RULES,
    FLAG_TIMER,
    FLAG_SEED,
    FLAG_THINK_MS,
    FLAG_PLAYOUTS,
    FLAG_JOBS,
    FLAG_RECORD,
    FLAG_SPEED,
    FLAG_THEME,
    FLAG_ASCII,
    FLAG_PLAIN,
    FLAG_SEAT,
    FLAG_OPEN,
    FLAG_LISTEN,
    FLAG_PUBLIC,
    FLAG_WEB,
    FLAG_PUBLIC_URL,
    FLAG_TRUST_PROXY,
    FLAG_DATA,
    FLAG_SOCKET,
    FLAG_LIMITS,
    FLAG_TEST_CLOCK,
    FLAG_REASON,
    FLAG_FOR,
    FLAG_DRY_RUN,
    FLAG_JSON,
    FLAG_PORTABLE,
} flag;
enum {
    FLAGS = FLAG_PORTABLE + 1,
    FLAGS_OF_SCREENS = 1 << FLAG_SPEED | 1 << FLAG_THEME | 1 << FLAG_ASCII | 1 << FLAG_PLAIN,
    FLAGS_OF_SOME_VERBS = 1 << FLAG_REASON | 1 << FLAG_FOR | 1 << FLAG_DRY_RUN | 1 << FLAG_JSON,
    FLAGS_OF_THE_ARCADE = 1 << FLAG_LISTEN | 1 << FLAG_PUBLIC | 1 << FLAG_WEB |
                          1 << FLAG_PUBLIC_URL | 1 << FLAG_TRUST_PROXY | 1 << FLAG_DATA |
                          1 << FLAG_SOCKET | 1 << FLAG_LIMITS | 1 << FLAG_TEST_CLOCK |
                          FLAGS_OF_SOME_VERBS,
};
_Static_assert(FLAGS <= 32, "A set of flags is the bits of an unsigned.");

typedef struct flag_entry {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *help;
} flag_entry;

extern const flag_entry flag_table[FLAGS];

typedef struct command_line {
    const char *program; /* as it was called */
    const char *name;
    const char *values[FLAGS]; /* NULL if not given; "" for a flag that takes no value */
    const char *operand;
    const char *const *more; /* the operands after the first */
    int more_count;
} command_line;

typedef struct command {
    const char *name;
    const char *operand; /* "ID", "[ID]" if it is optional, or NULL */
    const char *summary;
    const char *details;
    unsigned flags; /* a bit for each that it takes */
    bool takes_more_operands;
    void (*print_more_help)(const char *name);
    int (*run)(const command_line *given);
} command;

/* Parses the arguments after the command's name, and runs it. Returns the exit status. */
int command_run(const command *chosen, const char *name, const char *program, int argc,
                char **argv);

/* The name of the game whose title is these two arguments, or NULL. */
const char *command_join_game(const char *first, const char *second);

void command_print_help(const command *chosen, const char *name);

/* Prints a line on standard error, cleaned, and returns `status`. */
__attribute__((format(printf, 2, 3))) int command_complain(int status, const char *format, ...);

/* A stored match's number. Returns an exit status, and has said why if it is not COMMAND_DONE. */
int command_parse_id(const char *text, int64_t *id);

/* From 1 to `most`. Leaves `count` alone if the flag was not given. */
bool command_parse_count(const char *const *values, flag which, int most, int *count,
                         taas_error *error);
bool command_parse_seed(const char *text, uint64_t *seed, taas_error *error);

/* Prints the value on one line, flushes, and releases it. */
void command_print_json(json_t *value);

#endif
