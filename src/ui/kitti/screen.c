/* SCAFFOLD */
#include "ui/scene/game_screen.h"
const game_screen kitti_screen = {0};
