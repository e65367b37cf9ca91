/* What the commands that look back on a match share. */
#ifndef CLI_RECORDED_H
#define CLI_RECORDED_H

#include "cli/command.h"
#include "table/table.h"

/* Loads the record or stored match that the operand names, and finds the seat of --seat, which is
 * otherwise TAAS_NO_SEAT. Returns an exit status; on COMMAND_DONE the caller closes the table. */
int recorded_open(const command_line *given, table *recorded, int *seat);

#endif
