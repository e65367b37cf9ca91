/* SCAFFOLD */
#include "coach/game_coach.h"
static const lesson none[1];
const game_coach jutpatti_coach = {.lessons = none};
