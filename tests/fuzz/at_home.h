#ifndef TESTS_FUZZ_AT_HOME_H
#define TESTS_FUZZ_AT_HOME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Plays an input of player.h at the screen that it chooses: the menus, a match, the lessons, a
 * replay or a review. */
void at_home_play(const uint8_t *data, size_t size, bool is_plain);

#endif
