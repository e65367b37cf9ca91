/* The gate: listens for SSH and browsers, gives each connection a process, and keeps the hall
 * running. In a restart it becomes the program that is now installed, and its connections stay. */
#ifndef ARCADE_GATE_GATE_H
#define ARCADE_GATE_GATE_H

#include "arcade/gate/admission.h"

/* What the gate does with a connection to the web port. A build may leave it out. */
typedef struct gate_web_door {
    /* In a new process. */
    void (*serve)(const arcade_options *options, const admission *places, admitted *place,
                  int socket, const struct in6_addr *from);
    /* In the gate's own, so it must not wait. */
    void (*refuse)(int socket, const char *why);
} gate_web_door;

typedef enum gate_end {
    GATE_STOPPED,       /* by SIGTERM or SIGINT, or after a trial */
    GATE_DID_NOT_START, /* the error says why */
    GATE_BROKE_DOWN,    /* the hall could not be kept running; the log says why */
} gate_end;

/* Fills in any port that was 0, and the invite. `web` is used only with --web. */
gate_end gate_run(arcade_options *options, const gate_web_door *web, taas_error *error);

#endif
