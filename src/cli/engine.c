/* taas engine: one request a line in, one reply a line out. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "cli/command.h"
#include "cli/engine/request.h"

enum { MAX_LINE = 64 * 1024 };

typedef struct line {
    char text[MAX_LINE + 2]; /* with room for a CR and the end */
    size_t length;           /* of the whole line, even if it did not fit */
} line;

static bool read_line(line *input)
{
    int byte = 0;
    int last = 0;
    for (input->length = 0; (byte = getchar()) != EOF && byte != '\n'; input->length++) {
        if (input->length <= MAX_LINE)
            input->text[input->length] = (char)byte;
        last = byte;
    }
    input->length -= last == '\r';
    input->text[input->length <= MAX_LINE ? input->length : MAX_LINE] = '\0';
    return byte != EOF || input->length > 0;
}

/* NULL for a blank line. */
static json_t *answer(match *played, const line *input)
{
    if (input->length > MAX_LINE) {
        taas_error error;
        taas_fail(&error, "The line is over the limit of 64 KiB.");
        return request_refusal(&error);
    }
    const char *start = words_skip_space(words_skip_bom(input->text));
    const size_t length = input->length - (size_t)(start - input->text);
    return length ? request_answer(played, start, length) : NULL;
}

static int run(const command_line *given)
{
    (void)given;
    line input;
    match played = {0};
    while (!ferror(stdout) && read_line(&input)) {
        json_t *reply = answer(&played, &input);
        if (reply)
            command_print_json(reply);
    }
    const int cause = errno;
    match_free(&played);
    if (ferror(stdin))
        return command_complain(COMMAND_FAILED, "The input cannot be read: %s.", strerror(cause));
    return COMMAND_DONE;
}

static void print_example(const char *name)
{
    (void)name;
    printf("\nTry: {\"cmd\":\"new\",\"game\":\"%s\",\"players\":4}\n", taas_games[0]->name);
}

const command engine_command = {
    .name = "engine",
    .summary = "the rules and the bots for other programs, as JSON lines",
    .details = "Reads one JSON request a line and writes one reply a line, until the input ends.\n"
               "The requests are new, legal, move, view, state, bot and next: see taas-engine(7).",
    .print_more_help = print_example,
    .run = run,
};
