/* What the commands that look back on a match share. */
#ifndef CLI_RECORDED_H
#define CLI_RECORDED_H

#include "cli/session.h"

/* `seat` is that of --seat, or TAAS_NO_SEAT. The screen is prepared but not open. */
typedef int recorded_user(ui *screen, const table *recorded, int seat, const command_line *given);

/* Runs a command on the record or stored match that its operand names. Returns the exit status. */
int recorded_run(const command_line *given, recorded_user *use);

#endif
