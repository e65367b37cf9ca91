/* What a terminal can be trusted to draw. */
#ifndef TERM_GLYPHS_H
#define TERM_GLYPHS_H

#include <stdbool.h>
#include <wchar.h>

/* Sets the locale's character type. Returns whether the terminal is to get UTF-8. */
bool glyphs_choose_locale(void);

/* The ASCII form of a character that the screens draw with, or 0 for any other. */
char glyphs_ascii(wchar_t character);

/* Whether terminals agree with wcwidth about it. On Indic scripts and emoji they do not. */
bool glyphs_width_is_certain(wchar_t character);

#endif
