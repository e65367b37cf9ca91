/* SCAFFOLD */
#include "ui/scene/game_screen.h"
const game_screen jutpatti_screen = {0};
