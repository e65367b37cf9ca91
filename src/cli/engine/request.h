/* The requests of taas-engine(7). */
#ifndef CLI_ENGINE_REQUEST_H
#define CLI_ENGINE_REQUEST_H

#include <jansson.h>

#include "table/match.h"

/* The reply to one line, as a new reference. `played` starts as all zeros. */
json_t *request_answer(match *played, const char *line, size_t length);
json_t *request_refusal(const taas_error *error);

#endif
