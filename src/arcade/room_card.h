/* What anyone may know of a room, as the hall describes it to screens and stores it. */
#ifndef ARCADE_ROOM_CARD_H
#define ARCADE_ROOM_CARD_H

#include "arcade/wire.h"
#include "table/setup.h"

typedef struct room_card {
    char code[WIRE_CODE_SIZE];
    table_setup setup;
    taas_seats open;    /* before the start: nobody has them yet */
    taas_seats present; /* their person is connected */
    taas_seats covered; /* a bot plays for their person */
    taas_seats removed;
    int host;
    bool has_started;
    bool is_finished; /* its match, until a rematch */
    bool is_listed;
    bool waits_for_dropped;
    bool allows_help;
} room_card;

json_t *room_card_write(const room_card *card);
bool room_card_read(const json_t *object, room_card *card, taas_error *error);

/* "waiting", "playing" or "finished". */
const char *room_card_stage(const room_card *card);

#endif
