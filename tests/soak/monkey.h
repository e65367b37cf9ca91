/* Random input, leaning towards what the screen offers so that it gets somewhere. */
#ifndef TESTS_SOAK_MONKEY_H
#define TESTS_SOAK_MONKEY_H

#include "soak/plan.h"
#include "support/terminal.h"

enum { MONKEY_TEXT = 1024 };

/* A key, a click, a turn of the wheel or a paste. It never interrupts, suspends or redraws. */
void monkey_press(const terminal *term, taas_rng *rng, char keys[MONKEY_TEXT]);

/* A line for plain mode, with its end. */
void monkey_write(const terminal *term, taas_rng *rng, char line[MONKEY_TEXT]);

/* Gives the window another size, from 2 by 2 to 200 by 70. */
void monkey_resize(terminal *term, taas_rng *rng);

/* What does not fit is lost, since the program may have ended or stopped reading. */
void monkey_send(const terminal *term, const char *bytes);

/* Names and chat that are awkward to draw. They are valid in a JSON string. */
const char *monkey_text(taas_rng *rng);

/* Prints a sanitizer's report and fails, if there is one. */
void monkey_assert_no_report(const char *output);

#endif
