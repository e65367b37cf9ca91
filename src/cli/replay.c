/* taas replay: step through a record or a stored match. */
#include "ui/play/replay.h"

#include <unistd.h>

#include "cards/words.h"
#include "cli/session.h"
#include "store/history.h"
#include "store/record.h"
#include "table/text.h"

static bool load(const char *operand, table *recorded, taas_error *error)
{
    uint64_t id = 0;
    if (words_number(operand, INT64_MAX, &id))
        return history_load((int64_t)id, recorded, error);
    return record_read(operand, recorded, error) ||
           taas_fail(error, "%.80s: %s", operand, error->text);
}

static bool find_seat(const table_setup *setup, const char *text, int *seat, taas_error *error)
{
    uint64_t number = 0;
    char names[SETUP_SEATS_TEXT] = "";
    const bool is_number = words_number(text, TAAS_MAX_SEATS, &number);
    for (*seat = 0; *seat < setup->players; ++*seat) {
        if (is_number ? number == (uint64_t)*seat : text_same(text, setup->seats[*seat].name))
            return true;
        words_append_choice(names, sizeof names, setup->seats[*seat].name,
                            *seat == setup->players - 1);
    }
    return taas_fail(error, "There is no seat \"%.40s\": use 0 to %d, or %s.", text,
                     setup->players - 1, names);
}

/* With no terminal to step through it on, the record has still been checked, and has a result. */
static int print_result(const table *recorded)
{
    const taas_public *open = &recorded->match.state.open;
    const int deals = open->deals - (open->status == TAAS_PLAYING);
    printf("%s, %s after %d %s%s and %d moves\n", open->game->title,
           open->status == TAAS_MATCH_OVER ? "over" : "unfinished", deals, open->game->deal_word,
           deals == 1 ? "" : "s", record_finished_steps(&recorded->match) - deals);
    for (int seat = 0; seat < open->players; seat++)
        printf("%4d  %s%s\n", open->scores[seat], recorded->setup.seats[seat].name,
               taas_seats_have(open->winners, seat) ? " (won)" : "");
    return COMMAND_DONE;
}

static int watch(ui *screen, const table *recorded, const command_line *given)
{
    int seat = TAAS_NO_SEAT;
    taas_error error;
    if (given->values[FLAG_SEAT] &&
        !find_seat(&recorded->setup, given->values[FLAG_SEAT], &seat, &error))
        return command_complain(COMMAND_MISUSED, "%s", error.text);
    if (!isatty(STDOUT_FILENO))
        return print_result(recorded);
    if (!replay_check(recorded, &error))
        return command_complain(COMMAND_FAILED, "%s", error.text);
    const int status = session_open(screen, SESSION_OWN);
    if (status != COMMAND_DONE)
        return status;
    replay_show(screen, recorded, seat, given->values[FLAG_OPEN] != NULL);
    return session_finish(screen);
}

static int run(const command_line *given)
{
    ui screen;
    int status = session_prepare(&screen, given, SESSION_OWN);
    if (status != COMMAND_DONE)
        return status;
    table recorded;
    taas_error error;
    if (!load(given->operand, &recorded, &error))
        return command_complain(COMMAND_FAILED, "%s", error.text);
    status = watch(&screen, &recorded, given);
    table_close(&recorded);
    return status;
}

const command replay_command = {
    .name = "replay",
    .operand = "FILE|ID",
    .summary = "step through a record or a stored match",
    .details = "Steps through a match on the table, forward and back. A number is an ID from\n"
               "'taas history'. Into a pipe it checks the record and prints the result.",
    .flags = 1 << FLAG_SEAT | 1 << FLAG_OPEN | FLAGS_OF_SCREENS,
    .run = run,
};
