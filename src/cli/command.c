#include "cli/command.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"

const flag_entry flag_table[FLAGS] = {
    [FLAG_PLAYERS] = {"players", "N", "how many sit down, you included"},
    [FLAG_BOTS] = {"bots", "LEVEL", "easy, medium or hard"},
    [FLAG_SEATS] = {"seats", "LIST", "people and bots in order, as in \"Asha,hard,Meera:easy\""},
    [FLAG_ENTRANTS] = {"seats", "LIST", "the bots, as in \"hard,medium,random,exec:./mine\""},
    [FLAG_MATCHES] = {"matches", "N", "how many to play; without it, five for each seat"},
    [FLAG_RULES] = {"rules", "LIST", "a preset, or RULE=VALUE, with commas between"},
    [FLAG_TIMER] = {"timer", "SECONDS", "15, 30, 45, 60, 90 or 120 for a turn, or off"},
    [FLAG_SEED] = {"seed", "N", "the same deals every time, on any machine"},
    [FLAG_THINK_MS] = {"think-ms", "N", "hard's time for a move; without it, 100"},
    [FLAG_PLAYOUTS] = {"playouts", "N", "hard's work for a move, for results that repeat"},
    [FLAG_JOBS] = {"jobs", "N", "matches at a time; without it, one for each core"},
    [FLAG_RECORD] = {"record", "DIR", "write each match there, for 'taas replay'"},
    [FLAG_SPEED] = {"speed", "SPEED", "slow, normal, fast, or instant for no animation"},
    [FLAG_THEME] = {"theme", "THEME", "felt, four-colour, paper or mono"},
    [FLAG_ASCII] = {"ascii", NULL, "draw with ASCII characters only"},
    [FLAG_PLAIN] = {"plain", NULL, "lines of text and typed moves, in place of a screen"},
    [FLAG_SEAT] = {"seat", "SEAT", "whose side to see it from, by name or by number from 0"},
    [FLAG_OPEN] = {"open", NULL, "watch with all hands open"},
    [FLAG_LISTEN] = {"listen", "ADDR:PORT", ":2222 for everyone; without it, this machine only"},
    [FLAG_PUBLIC] = {"public", "HOST", "the name, and :PORT, to put in invites"},
    [FLAG_WEB] = {"web", "ADDR:PORT", "let browsers in too; :8080 for everyone"},
    [FLAG_PUBLIC_URL] = {"public-url", "URL", "the link to put in invites"},
    [FLAG_TRUST_PROXY] = {"trust-proxy", "LIST", "addresses whose X-Forwarded-For is believed"},
    [FLAG_DATA] = {"data", "DIR", "where the host key and the matches are kept"},
    [FLAG_SOCKET] = {"socket", "PATH", "the hall's socket"},
    [FLAG_LIMITS] = {"limits", "LIST", "LIMIT=N, with commas between"},
    [FLAG_TEST_CLOCK] = {"test-clock", NULL, "let 'advance' move the hall's clock on"},
    [FLAG_REASON] = {"reason", "TEXT", "why a ban is made"},
    [FLAG_FOR] = {"for", "DURATION", "how long a ban lasts, as in 90m, 12h or 7d"},
    [FLAG_DRY_RUN] = {"dry-run", NULL, "say whom a ban would hit, and do not make it"},
    [FLAG_PORTABLE] = {"portable", NULL, "use no instruction that some processors lack"},
    [FLAG_JSON] = {"json", NULL, "print JSON"},
};

enum { FIRST_CODE = 256, CODE_HELP = 'h', CODE_VERSION = 'V', MAX_OPTIONS = FLAGS + 2 };

int command_complain(int status, const char *format, ...)
{
    char clean[1024];
    va_list arguments;
    va_start(arguments, format);
    text_format_clean(clean, sizeof clean, format, arguments);
    va_end(arguments);
    fprintf(stderr, "taas: %s\n", clean);
    return status;
}

int command_parse_id(const char *text, int64_t *id)
{
    uint64_t number = 0;
    if (!words_number(text, INT32_MAX, &number))
        return command_complain(COMMAND_MISUSED,
                                "A match's ID is a number that 'taas history' lists, not \"%s\".",
                                WORDS_QUOTE(text));
    *id = (int64_t)number;
    return COMMAND_DONE;
}

bool command_parse_seed(const char *text, uint64_t *seed, taas_error *error)
{
    return words_number(text, UINT64_MAX, seed) ||
           taas_fail(error, "A seed is a whole number from 0 to %" PRIu64 ", not \"%s\".",
                     UINT64_MAX, WORDS_QUOTE(text));
}

bool command_parse_count(const char *const *values, flag which, int most, int *count,
                         taas_error *error)
{
    uint64_t number = 0;
    if (!values[which])
        return true;
    if (!words_number(values[which], (uint64_t)most, &number) || number == 0)
        return taas_fail(error, "--%s takes a whole number from 1 to %d, not \"%s\".",
                         flag_table[which].name, most, WORDS_QUOTE(values[which]));
    *count = (int)number;
    return true;
}

void command_print_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_COMPACT | JSON_REAL_PRECISION(6));
    putchar('\n');
    fflush(stdout);
    json_decref(value);
}

static bool takes(const command *chosen, int which)
{
    return chosen->flags >> which & 1;
}

void command_print_help(const command *chosen, const char *name)
{
    printf("Usage: taas%s%s%s%s%s\n\n%s\n\nOptions:\n", *name ? " " : "", name,
           chosen->flags ? " [OPTION]..." : "", chosen->operand ? " " : "",
           chosen->operand ? chosen->operand : "", chosen->details);
    for (int i = 0; i < FLAGS; i++) {
        char usage[32] = "";
        words_append(usage, sizeof usage, "--%s %s", flag_table[i].name,
                     flag_table[i].value ? flag_table[i].value : "");
        if (takes(chosen, i))
            printf("  %-18s %s\n", usage, flag_table[i].help);
    }
    printf("  %-18s %s\n  %-18s %s\n", "--help", "show this", "--version", "show the version");
    if (chosen->print_more_help)
        chosen->print_more_help(name);
}

/* The options that an argument may stand for: one in full, or all that it is short for. */
static int find_options(const struct option *options, const char *argument,
                        const struct option **found)
{
    if (strncmp(argument, "--", 2) != 0)
        return 0;
    const char *name = argument + 2;
    const size_t length = strcspn(name, "=");
    int count = 0;
    for (const struct option *option = options; option->name && length > 0; option++) {
        if (strncmp(option->name, name, length) != 0)
            continue;
        if (option->name[length] == '\0') {
            found[0] = option;
            return 1;
        }
        found[count++] = option;
    }
    return count;
}

/* Works from the argument itself, since C libraries differ in what they leave in optopt. */
static int refuse_flag(const struct option *options, const char *argument)
{
    const struct option *found[MAX_OPTIONS];
    int count = find_options(options, argument, found);
    if (count == 1 && found[0]->has_arg == no_argument)
        return command_complain(COMMAND_MISUSED, "--%s takes no value.", found[0]->name);
    if (count == 1)
        return command_complain(COMMAND_MISUSED, "--%s needs a value: %s.", found[0]->name,
                                flag_table[found[0]->val - FIRST_CODE].help);

    const bool is_ambiguous = count > 1;
    for (; !is_ambiguous && options[count].name; count++)
        found[count] = &options[count];
    char choices[256] = "";
    for (int i = 0; i < count; i++) {
        char choice[32] = "";
        words_append(choice, sizeof choice, "--%s", found[i]->name);
        words_append_choice(choices, sizeof choices, choice, i == count - 1);
    }
    if (is_ambiguous)
        return command_complain(COMMAND_MISUSED, "%.*s is ambiguous: it could be %s.",
                                (int)strcspn(argument, "="), argument, choices);
    return command_complain(COMMAND_MISUSED, "There is no option %s here: use %s.",
                            WORDS_QUOTE(argument), choices);
}

/* The argument that getopt_long will read next. Afterwards it may have moved it. */
static const char *next_option(int argc, char *const *argv)
{
    for (int i = optind; i < argc; i++)
        if (argv[i][0] == '-' && argv[i][1] != '\0')
            return argv[i];
    return "";
}

const char *command_join_game(const char *first, const char *second)
{
    char title[64] = "";
    taas_rules rules;
    taas_error error;
    words_append(title, sizeof title, "%s-%s", first, second);
    const taas_game *game = taas_game_find(title, &rules, &error);
    return game ? game->name : NULL;
}

static int run_with_operands(const command *chosen, command_line *given, int count, char **operands)
{
    if (count == 2 && chosen->operand && strstr(chosen->operand, "GAME")) {
        given->operand = command_join_game(operands[0], operands[1]);
        if (given->operand)
            return chosen->run(given);
    }
    const int most = chosen->operand != NULL;
    if (count > most && !chosen->takes_more_operands)
        return command_complain(COMMAND_MISUSED,
                                "\"%s\" is one argument too many: see 'taas %s%s--help'.",
                                WORDS_QUOTE(operands[most]), given->name, *given->name ? " " : "");
    if (count == 0 && chosen->operand && chosen->operand[0] != '[')
        return command_complain(COMMAND_MISUSED, "'taas %s' needs %s.", given->name,
                                chosen->operand);
    given->operand = count ? operands[0] : NULL;
    given->more = (const char *const *)operands + (count > 0);
    given->more_count = count - (count > 0);
    return chosen->run(given);
}

static bool is_latecomer(int which)
{
    return which == FLAG_PUBLIC_URL || which == FLAG_TRUST_PROXY;
}

/* A short form that meant one flag goes on meaning it when a later release adds another. */
static bool yields(const command *chosen, int which, const char *argument)
{
    const char *typed = argument + strspn(argument, "-");
    for (int i = 0; is_latecomer(which) && i < FLAGS; i++)
        if (takes(chosen, i) && !is_latecomer(i) &&
            strncmp(flag_table[i].name, typed, strcspn(typed, "=")) == 0)
            return true;
    return false;
}

static void list_options(const command *chosen, const char *argument, struct option *options)
{
    int count = 0;
    for (int i = 0; i < FLAGS; i++)
        if (takes(chosen, i) && !yields(chosen, i, argument))
            options[count++] = (struct option){
                flag_table[i].name, flag_table[i].value ? required_argument : no_argument, NULL,
                FIRST_CODE + i};
    options[count++] = (struct option){"help", no_argument, NULL, CODE_HELP};
    options[count] = (struct option){"version", no_argument, NULL, CODE_VERSION};
}

int command_run(const command *chosen, const char *name, const char *program, int argc, char **argv)
{
    struct option options[MAX_OPTIONS + 1] = {{0}};
    command_line given = {.program = program, .name = name};
    for (;;) {
        const char *argument = next_option(argc, argv);
        list_options(chosen, argument, options);
        const int code = getopt_long(argc, argv, ":hV", options, NULL);
        if (code == -1)
            break;
        if (code == CODE_HELP) {
            command_print_help(chosen, name);
            return COMMAND_DONE;
        }
        if (code == CODE_VERSION) {
            puts("taas " TAAS_VERSION);
            return COMMAND_DONE;
        }
        if (code < FIRST_CODE)
            return refuse_flag(options, argument);
        given.values[code - FIRST_CODE] = optarg ? optarg : "";
    }
    return run_with_operands(chosen, &given, argc - optind, argv + optind);
}
