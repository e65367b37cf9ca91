/* taas export: a stored match as a record. */
#include "cli/command.h"
#include "store/history.h"
#include "store/record.h"

static int run(const command_line *given)
{
    int64_t id = 0;
    const int status = command_parse_id(given->operand, &id);
    if (status != COMMAND_DONE)
        return status;
    table stored;
    taas_error error;
    if (!history_load(id, &stored, &error))
        return command_complain(COMMAND_FAILED, "%s", error.text);
    record_write(stdout, &stored);
    const taas_public *open = &stored.match.state.open;
    if (open->status == TAAS_PLAYING)
        command_complain(COMMAND_DONE, "The record leaves out %s %d, which is still being played.",
                         open->game->deal_word, open->deals);
    table_close(&stored);
    return COMMAND_DONE;
}

const command export_command = {
    .name = "export",
    .operand = "ID",
    .summary = "print a match as a text record",
    .details = "Prints a match that 'taas history' lists, in the form of taas-record(5).\n"
               "A deal that is still being played is left out.",
    .run = run,
};
