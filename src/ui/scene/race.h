/* The scores of a match that the first seat to reach a target wins. */
#ifndef UI_SCENE_RACE_H
#define UI_SCENE_RACE_H

#include "ui/scene/scene.h"

/* For write_sheet, at the start of a line: who stands where, and what the `points` of this deal's
 * events added. It writes nothing for a lone deal, or where the match's ranking says it all. */
void race_write_standings(const scene *self, int target, int width, prose *text);

/* The standings after `details`; or before them, where they would else be off the first page. */
void race_write_with_standings(const scene *self, const prose *details, int target, int width,
                               prose *text);

/* For write_result. */
void race_write_result(const scene *self, prose *text);

#endif
