#ifndef CLI_ENGINE_NEW_MATCH_H
#define CLI_ENGINE_NEW_MATCH_H

#include <jansson.h>

#include "table/match.h"

/* Replaces `played` with the match that a "new" request describes, dealt; or leaves it alone. */
bool new_match(match *played, const json_t *request, taas_error *error);

#endif
