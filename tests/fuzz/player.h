/* Whoever is at the screen, played by an input. It stands in for the terminal and for every wait,
 * and checks all that is shown.
 *
 * An input's first PLAYER_CHOICES bytes choose the screen, the window and the preferences. The
 * rest is typed, but for two bytes that no UTF-8 has: 0xff lets time pass, and 0xfe with the two
 * after it is a new size. */
#ifndef TESTS_FUZZ_PLAYER_H
#define TESTS_FUZZ_PLAYER_H

#include "ui/ui.h"

enum { PLAYER_CHOICES = 4 }; /* the first is the caller's */

/* `size` is PLAYER_CHOICES at least. The session ends when the input does. */
ui *player_sit(const uint8_t *data, size_t size, bool is_plain);

/* From now on a line that starts with a brace is not typed, but sent into this socket. */
void player_speak_for_hall(int socket);

void player_leave(void);

#endif
