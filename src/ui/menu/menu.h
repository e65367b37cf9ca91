/* The menus. Each returns when the player backs out, or once `screen->ended` is set. */
#ifndef UI_MENU_MENU_H
#define UI_MENU_MENU_H

#include "ui/widgets/form.h"

void menu_home(ui *screen);

/* Seats, rules and speed. Returns whether the player chose to start. */
bool menu_new_match(ui *screen, table_setup *setup);

void menu_matches(ui *screen);
void menu_settings(ui *screen);

/* Plays on in a stored match, or leaves a complaint in the menu. */
void menu_continue(form *menu, int64_t id);

/* A row that more than one menu has. */
void menu_describe_speed(form *menu);

#endif
