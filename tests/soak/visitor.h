/* A client of the churn that speaks the hall's messages, and so can play whole matches quickly. */
#ifndef TESTS_SOAK_VISITOR_H
#define TESTS_SOAK_VISITOR_H

#include "soak/crowd.h"

/* Starts as all zeros. */
typedef struct visitor {
    caller link;
    int64_t due_ms;
    bool is_connected;
    bool is_frozen;
    enum { VISITOR_IN_LOBBY, VISITOR_WAITING, VISITOR_AT_TABLE } place;
    crowd_ticket ticket; /* of its latest seat */
    char answer[128];    /* to the latest sight */
} visitor;

/* Reads what has come, and does something if that is due. */
void visitor_live(visitor *self, crowd *all);
void visitor_hang_up(visitor *self);

#endif
