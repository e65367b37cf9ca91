/* What each of the hall's messages does to a visit. */
#ifndef ARCADE_NEWS_H
#define ARCADE_NEWS_H

#include "arcade/visit.h"

void news_take(visit *self, const json_t *message);
void news_forget_chat(visit *self);

#endif
