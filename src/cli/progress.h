/* A progress bar on standard error. It draws nothing unless that is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress {
    const char *things; /* "matches" */
    int total;
    bool visible;
    int64_t started_at;
    int64_t drawn_at;
    int drawn_width;
} progress;

void progress_start(progress *self, int total, const char *things);

/* Cheap enough to call for every step. */
void progress_show(progress *self, int done);

/* Wipes the bar. */
void progress_end(const progress *self);

#endif
