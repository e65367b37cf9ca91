/* A player in the arcade: their screen and their visit. These screens touch no file. */
#ifndef UI_LOBBY_GUEST_H
#define UI_LOBBY_GUEST_H

#include "arcade/visit.h"
#include "ui/present/form.h"
#include "ui/present/presenter.h"

typedef struct guest {
    ui *screen;
    visit visit;
    typing draft; /* of a line of chat; the start of the match does not lose it */
    bool is_typing;
    bool has_arrived;       /* in the room of their invite, if they had one and it let them */
    bool is_asked_to_leave; /* so that quitting again is an answer */
    char code_told[WIRE_CODE_SIZE]; /* of the invite that they have been shown */
    bool is_aside;                  /* they have a table, but are looking at something else */
    table_sight sight;              /* the visit fills it */
    preferences kept;               /* as the hall last had them */
    struct guest_wishes {           /* of this connection, which come before what the hall keeps */
        bool is_ascii, has_theme;
    } wishes;
} guest;

/* form_next, with the hall's refusals as the form's complaints. */
bool guest_form_next(guest *self, form *menu);

/* Lets the player type into a row. False if they back out or type nothing. */
bool guest_ask(form *menu, const char *request, char text[FORM_TEXT]);

/* Waits once, for the hall. */
void guest_wait(guest *self, const char *doing);

/* Waits until the hall has dealt with all that was sent. */
void guest_sync(guest *self, const char *doing);

/* As visit_ask, and waits. NULL if the hall refuses, or the player is wanted
 * elsewhere. The answer lasts until the next is asked for. */
const json_t *guest_fetch(guest *self, const char *type, json_t *fields);

/* Asks for a room, by way of its door if they have no name yet. */
void guest_join(guest *self, const char *code);

/* Asks whether they mean to leave their room. True if they are in none. */
bool guest_confirm_leaving(guest *self);

/* Leaves the room, and waits until the hall has said so. */
void guest_leave(guest *self);

/* Whether their clock is running while they look at something else; and a banner that says so. */
bool guest_is_missing_turn(const guest *self);
void guest_warn_of_turn(guest *self);

/* Has the hall keep any setting that has changed. */
void guest_keep_settings(guest *self);

#endif
