/* What taas arena prints. */
#ifndef CLI_ARENA_REPORT_H
#define CLI_ARENA_REPORT_H

#include "arena/arena.h"

void arena_report_text(const arena_plan *plan, const arena_result *result);
void arena_report_json(const arena_plan *plan, const arena_result *result);

#endif
