#include "ui/play/repeat_guard.h"

repeat_verdict repeat_guard_judge(repeat_guard *self, key_press key, int64_t now_ms)
{
    const bool same = key.code == self->last.code && key.x == self->last.x && key.y == self->last.y;
    const int64_t gap = now_ms - self->last_ms;
    *self = (repeat_guard){key, now_ms};
    if (!same || gap >= REPEAT_DELAY_MS)
        return REPEAT_FRESH;
    return gap < REPEAT_DOUBLED_MS ? REPEAT_HELD : REPEAT_SUSPECT;
}
