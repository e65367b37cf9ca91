/* The deal's events as text. */
#ifndef UI_PLAY_STORY_H
#define UI_PLAY_STORY_H

#include "ui/play/play.h"

/* A line for each event from `first` on. Those before the viewer's last move are faint. */
void story_write_log(const play *self, int first, prose *text);

/* The same for plain mode, which has no paragraphs. */
void story_write_lines(const play *self, int first, prose *text);
/* The same as running text, for where there are few rows. */
void story_write_brief(const play *self, int first, prose *text);

#endif
