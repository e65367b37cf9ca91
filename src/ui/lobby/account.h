/* The rows for who a player is: their name, their pass and their settings. */
#ifndef UI_LOBBY_ACCOUNT_H
#define UI_LOBBY_ACCOUNT_H

#include "ui/lobby/guest.h"

/* A browser brings no user name, so that is asked before others see one. False if they back out. */
bool account_ensure_name(guest *self, form *menu);

void account_describe_name(guest *self, form *menu);
void account_describe_pass(guest *self, form *menu);
void account_describe_settings(guest *self, form *menu);

/* Whether what was typed for a name is surely a pass, which must not be shown to everyone. */
bool account_looks_like_pass(const char *typed);

/* Offers a pass to the hall and waits. Returns whether the player is now its owner. */
bool account_give_pass(guest *self, const char *typed);

#endif
