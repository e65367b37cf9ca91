/* The gate: listens for SSH, gives each connection a process, and keeps the hall running. */
#ifndef ARCADE_GATE_GATE_H
#define ARCADE_GATE_GATE_H

#include "arcade/options.h"

/* Until SIGTERM or SIGINT. Fills in the port if it was 0, and the invite if it was empty. */
bool gate_run(arcade_options *options, taas_error *error);

#endif
