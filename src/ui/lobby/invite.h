/* The ways into a room: its link and that link's QR code, the ssh line, and the ways back. */
#ifndef UI_LOBBY_INVITE_H
#define UI_LOBBY_INVITE_H

#include "ui/lobby/guest.h"

/* The invite, the PIN, and a guest's pass; on a page, only the link. */
void invite_write(const guest *self, prose *text);

/* Announces it once for each code, and returns whether this was the time. */
bool invite_tell(guest *self);

/* Has the hall send the QR code, if there is one and this screen lacks it. False if the player is
 * wanted elsewhere by then. */
bool invite_fetch_qr(guest *self);

/* A form's draw_aside, with the guest as its context: the QR code, if there is room. */
int invite_draw_aside(const form *menu, rect room);

/* The row that shows the QR code alone, if there is one. */
void invite_describe_qr(guest *self, form *menu);

#endif
