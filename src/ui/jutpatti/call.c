/* A call: the banner, each pair in turn, and only then the point. */
#include <stdio.h>

#include "ui/jutpatti/parts.h"
#include "ui/jutpatti/rack.h"
#include "ui/widgets/box.h"

enum { BANNER_MS = 1000, UNROLLING_MS = 150, PAIR_MS = 350, POINT_MS = 1300 };

int jutpatti_call_ms(const taas_event *call)
{
    return BANNER_MS + PAIR_MS * (call->count / 2 + 1) + POINT_MS;
}

static int elapsed_ms(const scene *self, const taas_event *call)
{
    return jutpatti_call_ms(call) * (self->moment == call ? self->progress : SCENE_AT_REST) /
           SCENE_AT_REST;
}

bool jutpatti_awaits_point(const scene *self, int seat)
{
    const taas_event *call = self->moment;
    return scene_moment_is(self, TAAS_JUTPATTI_CALLED) && call->seat == seat &&
           elapsed_ms(self, call) < jutpatti_call_ms(call) - POINT_MS;
}

void jutpatti_draw_call(const scene *self, const ring *seats)
{
    const taas_event *call = scene_find(self, TAAS_JUTPATTI_CALLED);
    const int elapsed = elapsed_ms(self, call);
    const bool has_point = !jutpatti_awaits_point(self, call->seat);
    rect area = seats->cards;
    char text[2 * SETUP_NAME_SIZE];
    snprintf(text, sizeof text, "%s: JUT PATTI!%s", self->names[call->seat],
             has_point ? " +1" : "");
    if (elapsed < BANNER_MS) {
        scene_draw_banner(self, box_centred(area, area.width, area.height >= 3 ? 3 : 1), text,
                          ON_HIGHLIGHT, elapsed * SCENE_AT_REST / UNROLLING_MS);
        return;
    }
    const rack pairs = {.hand = sorted_hand(self, call->cards),
                        .shown = 2 * ((elapsed - BANNER_MS) / PAIR_MS),
                        .most = call->count,
                        .focus = TAAS_NO_CARD};
    /* A row of chips may need the caption's row too. */
    const bool has_caption = area.height > 1;
    area.height += seats->labels.height - has_caption;
    rack_draw(self->screen, &pairs, seats->card, area);
    if (has_caption)
        scene_draw_banner(self, (rect){area.x, area.y + area.height, area.width, 1}, text,
                          has_point ? ON_HIGHLIGHT : ON_PANEL, SCENE_AT_REST);
}
