/* taas-arcade, which `taas arcade` becomes. It alone links the server libraries. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/gate/gate.h"
#include "arcade/web/door.h"
#include "base/memory.h"
#include "base/words.h"
#include "cli/arcade_verbs.h"
#include "cli/process.h"
#include "cli/server/operate.h"
#include "cli/sibling.h"
#include "store/paths.h"

enum { USUAL_PORT = 2222, USUAL_WEB_PORT = 8080 };

#if TAAS_WEB
static const gate_web_door *const built_in_door = &web_door;
#else
static const gate_web_door *const built_in_door = NULL;
#endif

/* "host:port", ":port", "port", "host" or "[::1]:port". */
static bool parse_endpoint(const char *text, char *host, size_t size, int *port)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:@%";
    const char *colon = strrchr(text, ':');
    const char *bracket = text[0] == '[' ? strchr(text, ']') : NULL;
    uint64_t number = 0;
    size_t length = strlen(text);
    if (words_number(text, UINT64_MAX, &number)) {
        length = 0;
        *port = (int)(number % (UINT16_MAX + 1));
    } else if (colon && (!bracket || colon > bracket)) {
        length = (size_t)(colon - text);
        if (!words_number(colon + 1, UINT16_MAX, &number))
            return false;
        *port = (int)number;
    }
    if (bracket)
        snprintf(host, size, "%.*s", (int)(bracket - text - 1), text + 1);
    else
        snprintf(host, size, "%.*s", (int)length, text);
    return number <= UINT16_MAX && length < size && host[strspn(host, allowed)] == '\0';
}

static bool make_absolute(const char *path, char whole[PATH_MAX], taas_error *error)
{
    char here[PATH_MAX] = "";
    if (!*path || (path[0] != '/' && !getcwd(here, sizeof here)))
        return taas_fail(error, "\"%s\" is not a usable path.", words_excerpt(path, 80).text);
    return snprintf(whole, PATH_MAX, "%s%s%s", here, *here ? "/" : "", path) < PATH_MAX - 64 ||
           taas_fail(error, "That path is too long.");
}

static bool read_web_options(const char *const *values, arcade_options *options, taas_error *error)
{
    taas_error cause;
    options->has_web = values[FLAG_WEB] != NULL;
    options->web_port = USUAL_WEB_PORT;
    if (!options->has_web)
        return (!values[FLAG_PUBLIC_URL] && !values[FLAG_TRUST_PROXY]) ||
               taas_fail(
                   error, "--%s needs --web.",
                   flag_table[values[FLAG_PUBLIC_URL] ? FLAG_PUBLIC_URL : FLAG_TRUST_PROXY].name);
    if (!TAAS_WEB)
        return taas_fail(error, "--web is not in this program, which was built with WEB=0.");
    if (!*values[FLAG_WEB] || !parse_endpoint(values[FLAG_WEB], options->web_host,
                                              sizeof options->web_host, &options->web_port))
        return taas_fail(error, "--web takes ADDR:PORT, as in :8080 or 127.0.0.1:8080.");
    if (values[FLAG_PUBLIC_URL] && !url_parse(values[FLAG_PUBLIC_URL], options->public_url, &cause))
        return taas_fail(error, "--public-url: %s", cause.text);
    return !values[FLAG_TRUST_PROXY] ||
           address_list_parse(values[FLAG_TRUST_PROXY], &options->proxies, &cause) ||
           taas_fail(error, "--trust-proxy: %s", cause.text);
}

static bool read_options(const command_line *given, arcade_options *options, taas_error *error)
{
    const char *const *values = given->values;
    *options = (arcade_options){.listen_host = "127.0.0.1",
                                .port = USUAL_PORT,
                                .test_clock = values[FLAG_TEST_CLOCK] != NULL};
    if (values[FLAG_LISTEN] && !parse_endpoint(values[FLAG_LISTEN], options->listen_host,
                                               sizeof options->listen_host, &options->port))
        return taas_fail(error, "--listen takes ADDR:PORT, as in :2222 or 127.0.0.1:2222.");
    if (values[FLAG_PUBLIC] && !parse_endpoint(values[FLAG_PUBLIC], options->public_host,
                                               sizeof options->public_host, &options->public_port))
        return taas_fail(error, "--public takes HOST or HOST:PORT.");
    if (!read_web_options(values, options, error))
        return false;
    if (values[FLAG_DATA] && !make_absolute(values[FLAG_DATA], options->data, error))
        return false;
    /* A verb that is given only a socket means that arcade, wherever its data is. */
    if (!values[FLAG_DATA] && !(given->operand && values[FLAG_SOCKET]) &&
        !paths_find(PATHS_DATA, ARCADE_FOLDER, options->data, error))
        return false;
    arcade_path(options, ARCADE_SOCKET, options->socket);
    return (!values[FLAG_SOCKET] || make_absolute(values[FLAG_SOCKET], options->socket, error)) &&
           limits_parse(values[FLAG_LIMITS] ? values[FLAG_LIMITS] : "", options->limits, error);
}

static char *join(const char *first, const char *second)
{
    const size_t size = strlen(first) + strlen(second) + 1;
    char *whole = memory_zeroed(size);
    snprintf(whole, size, "%s%s", first, second);
    return whole;
}

/* The paths are absolute, since an upgrade may take away the working folder. */
static char *const *arguments_for_restart(const command_line *given, const arcade_options *options)
{
    static char *arguments[2 * FLAGS + 2];
    command_line again = *given;
    again.values[FLAG_DATA] = options->data;
    again.values[FLAG_SOCKET] = options->socket;
    int count = 0;
    arguments[count++] = join(options->screen_program, "-arcade"); /* beside taas */
    for (int i = 0; i < FLAGS; i++) {
        if (again.values[i])
            arguments[count++] = join("--", flag_table[i].name);
        if (again.values[i] && flag_table[i].value)
            arguments[count++] = join(again.values[i], "");
    }
    return arguments;
}

static int run(const command_line *given)
{
    static arcade_options options;
    taas_error error;
    if (!read_options(given, &options, &error))
        return command_complain(COMMAND_MISUSED, "%s", error.text);
    if (given->operand)
        return operate(&options, given);
    if (!operate_check_flags(given, 0, &error))
        return command_complain(COMMAND_MISUSED, "%s", error.text);
    if (!sibling_find(given->program, "taas", options.screen_program, &error))
        return command_complain(COMMAND_FAILED, "%s", error.text);
    options.restart_arguments = arguments_for_restart(given, &options);
    /* The announcement goes out in one piece. musl would send a pipe its first line early. */
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    const gate_end end = gate_run(&options, built_in_door, &error);
    if (end == GATE_DID_NOT_START)
        return command_complain(COMMAND_FAILED, "%s", error.text);
    /* An announcement that nobody read does not make a clean stop a failure. */
    fflush(stdout);
    clearerr(stdout);
    return end == GATE_STOPPED ? COMMAND_DONE : COMMAND_FAILED;
}

static void print_verbs_and_limits(const char *name)
{
    (void)name;
    puts("\nVerbs:");
    for (int i = 0; i < VERBS; i++) {
        const arcade_verb_entry *verb = &arcade_verbs[i];
        char usage[32] = "";
        words_append(usage, sizeof usage, "%s %s", verb->name, verb->operand ? verb->operand : "");
        printf("  %-18s %s\n", usage, verb->help);
    }
    puts("\nLimits:");
    for (int i = 0; i < LIMITS; i++)
        printf("  %-17s %5d %s\n", limit_table[i].name, limit_table[i].usual,
               limit_table[i].meaning);
}

static const command server_command = {
    .operand = "[VERB ...]",
    .takes_more_operands = true,
    .details =
        "Runs the arcade in the foreground; friends then need only ssh or, with --web, a browser.\n"
        "With a verb, acts on the arcade that has the same --data or --socket. WHO is a player's\n"
        "number, name, key or address. TEXT is any words, of up to 300 characters; put -- first "
        "if\n"
        "one starts with -.",
    .flags = FLAGS_OF_THE_ARCADE,
    .print_more_help = print_verbs_and_limits,
    .run = run,
};

static int dispatch(int argc, char **argv)
{
    return command_run(&server_command, "arcade", argv[0], argc, argv);
}

int main(int argc, char **argv)
{
    return process_run(dispatch, argc, argv);
}
