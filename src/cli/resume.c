/* taas resume: back to the same table. */
#include "cli/session.h"
#include "store/history.h"

static int find_match(const char *operand, int64_t *id)
{
    history_entry latest;
    taas_error error;
    if (operand)
        return command_parse_id(operand, id);
    if (!history_last_unfinished(&latest, &error))
        return command_complain(COMMAND_FAILED, "%s", error.text);
    *id = latest.id;
    return *id ? COMMAND_DONE
               : command_complain(COMMAND_FAILED, "There is no unfinished match to resume.");
}

static int run(const command_line *given)
{
    ui screen;
    int64_t id = 0;
    int status = session_prepare(&screen, given, SESSION_OWN);
    if (status == COMMAND_DONE)
        status = find_match(given->operand, &id);
    if (status != COMMAND_DONE)
        return status;
    journal saved = {0};
    table seated;
    taas_error error;
    if (!journal_resume(&saved, id, &seated, &error))
        return command_complain(COMMAND_FAILED, "%s", error.text);
    return session_play(&screen, &seated, &saved);
}

const command resume_command = {
    .name = "resume",
    .operand = "[ID]",
    .summary = "continue an unfinished match",
    .details = "Continues the match that was played last, or one that 'taas history' lists.",
    .flags = FLAGS_OF_SCREENS,
    .run = run,
};
