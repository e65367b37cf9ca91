/* taas arcade status, kick, ban and unban. */
#ifndef CLI_SERVER_OPERATE_H
#define CLI_SERVER_OPERATE_H

#include "cli/command.h"

/* Returns an exit status. */
int operate(const char *socket, const command_line *given);

#endif
