/* What the load benchmarks share. They need Linux. */
#ifndef TESTS_SUPPORT_LOAD_H
#define TESTS_SUPPORT_LOAD_H

#include <taas/random.h>

#include "support/arcade.h"

enum { LOAD_TABLE = 4, LOAD_SECONDS = 40 };

/* One table's latest move, until every seat has it. */
typedef struct load_move {
    double sent_ms;
    int seats_to_go;
} load_move;

/* A new arcade with those flags, whose limits leave room, and an empty tally. */
void load_begin(const char *flags);
double load_now_ms(void);

/* About two seconds from now. */
double load_next_move_ms(void);

void load_sent(load_move *move);
void load_arrived(load_move *move);

/* Processor time and memory count from here: for the arcade and every process below it. */
void load_start_measuring(void);
void load_report(const char *what, int players);

#endif
