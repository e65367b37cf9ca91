#include "arcade/visit_state.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

static int place_among_muted(const visit *self, const char *name)
{
    for (int i = 0; i < VISIT_MUTED; i++)
        if (self->muted[i] && text_same(self->muted[i], name))
            return i;
    return -1;
}

bool visit_is_muted(const visit *self, const char *name)
{
    return place_among_muted(self, name) >= 0;
}

void visit_toggle_mute(visit *self, const char *name)
{
    const int found = place_among_muted(self, name);
    int place = found >= 0 ? found : 0;
    while (found < 0 && place < VISIT_MUTED - 1 && self->muted[place])
        place++;
    free(self->muted[place]);
    self->muted[place] = found >= 0 ? NULL : memory_copy_of(name);
}

const visit_chat *visit_line(const visit *self, int age)
{
    if (age >= self->chat_count || age >= WIRE_CHAT_KEPT)
        return NULL;
    const visit_chat *line = &self->chat[(self->chat_count - 1 - age) % WIRE_CHAT_KEPT];
    return line->text && !visit_is_muted(self, line->name) ? line : NULL;
}

const roster_entry *visit_self(const visit *self)
{
    static const roster_entry nobody = {
        .number = ROSTER_NONE, .seat = TAAS_NO_SEAT, .claim = TAAS_NO_SEAT};
    const roster_entry *found =
        visit_is_in_room(self) ? roster_find(&self->people, self->number) : NULL;
    return found ? found : &nobody;
}

bool visit_has_turn(const visit *self)
{
    const taas_view *view = &self->sight->view;
    return self->place == VISIT_TABLE && taas_is_to_move(&view->open, view->seat) &&
           !self->info.is_paused && !self->awaited;
}
