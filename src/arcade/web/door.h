/* One connection to the web port, in a process of its own. It gets one answer, or becomes a
 * WebSocket with a screen behind it. */
#ifndef ARCADE_WEB_DOOR_H
#define ARCADE_WEB_DOOR_H

#include "arcade/gate/gate.h"

extern const gate_web_door web_door;

#endif
