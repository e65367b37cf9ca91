#include "arcade/hall/thought.h"

#include <stdlib.h>

#include "table/memory.h"

typedef struct thought {
    uv_work_t work;
    hall *hall;
    room *room; /* NULL once the move is no longer wanted */
    int version;
    taas_bot bot;
    taas_view *view; /* NULL once there is a move */
    taas_move move;
} thought;

static void think(uv_work_t *work)
{
    thought *self = work->data;
    taas_bot_choose(&self->bot, self->view, &self->move);
}

static void after_thinking(uv_work_t *work, int status)
{
    (void)status;
    thought *self = work->data;
    self->hall->bots_thinking--;
    free(self->view);
    self->view = NULL;
    if (self->room)
        room_mark(self->room, ROOM_TIME_PASSED);
    else
        free(self);
}

void thought_forget(room *asking)
{
    thought *self = asking->thought;
    asking->thought = NULL;
    if (self && self->view) {
        self->room = NULL;
        uv_cancel((uv_req_t *)&self->work);
    } else {
        free(self);
    }
}

bool thought_ready(room *asking, taas_bot bot, taas_move *move)
{
    thought *self = asking->thought;
    if (self && self->version == asking->version && self->bot.stand_in == bot.stand_in) {
        if (!self->view)
            *move = self->move;
        return !self->view;
    }
    thought_forget(asking);
    hall *owner = asking->hall;
    /* The bots share one budget, so that a busy arcade has quicker ones and not late ones. */
    bot.think_ms = (uint32_t)(owner->options->limits[LIMIT_THINK_MS] / ++owner->bots_thinking);
    bot.think_ms += bot.think_ms == 0;
    self = asking->thought = memory_zeroed(sizeof *self);
    *self = (thought){.work.data = self,
                      .hall = owner,
                      .room = asking,
                      .version = asking->version,
                      .bot = bot,
                      .view = memory_zeroed(sizeof(taas_view))};
    match_view(&asking->table.match, room_public(asking)->turn, self->view);
    uv_queue_work(&owner->loop, &self->work, think, after_thinking);
    return false;
}
