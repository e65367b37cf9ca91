/* The menus. Each returns when the player backs out, or once `screen->ended` is set. */
#ifndef UI_MENU_MENU_H
#define UI_MENU_MENU_H

#include "ui/present/form.h"
#include "ui/present/presenter.h"

void menu_home(ui *screen);

/* Seats, rules and speed. Returns whether the player chose to start. */
bool menu_new_match(ui *screen, table_setup *setup);

/* Who the bots are, and the record against each. */
void menu_opponents(ui *screen, table_setup *setup);

void menu_matches(ui *screen);
void menu_settings(ui *screen);
void menu_learn(ui *screen);
/* All the game's lessons from one of them on, and then the offer of a match. */
void menu_learn_game(ui *screen, const taas_game *game, int first);
void menu_daily(ui *screen);
/* Today's deal, and then the line to share, which is also left in `screen->parting`. */
void menu_play_daily(ui *screen, const taas_game *game, taas_rules rules);
/* Plays a new match, dealt by the system's random source. */
void menu_start_match(ui *screen, table_setup setup);

/* Plays on in a stored match, or leaves a complaint in the menu. */
void menu_continue(form *menu, int64_t id);

/* Parts that more than one menu has. Each row returns whether the player chose or changed it. */
int menu_draw_crest(const form *menu, rect room);
bool menu_describe_game(form *menu, const taas_game *game);
bool menu_describe_players(form *menu, table_setup *setup);
/* One level for the bots in `seats`. There is no row if that is empty. */
bool menu_describe_level(form *menu, const table_setup *setup, taas_seats seats, taas_level *level);
bool menu_describe_rules(form *menu, table_setup *setup);
bool menu_describe_timer(form *menu, const char *label, table_setup *setup, bool may_be_off);
void menu_describe_open_hands(form *menu);
void menu_describe_speed(form *menu);
void menu_describe_theme(form *menu);
void menu_describe_ascii(form *menu);
/* Those that mean something at a table that the arcade holds. */
void menu_describe_hosted_settings(form *menu);

#endif
