#include "ui/tutor/guided.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/words.h"

static void name_heading(const void *context, table_heading *heading)
{
    const guided *self = context;
    words_copy(heading->text, sizeof heading->text, self->guide.heading);
}

/* The guide speaks of the table as it is, so it waits until the picture has caught up. */
static bool may_speak(const guided *self)
{
    return !seat_is_animating(&self->play->seat);
}

static void give_cue(const void *context, int64_t now, table_cue *cue)
{
    (void)now;
    const guided *self = context;
    if (may_speak(self))
        prose_append(&cue->prompt, &self->guide.prompt);
    cue->offers = self->guide.offers;
    if (key_line_offers(&cue->offers, ACTION_CONFIRM))
        cue->pause = (table_pause){PAUSE_TO_READ, .go_on = ACTION_CONFIRM};
    if (!self->guide.allows_help)
        cue->no_help = "There are no hints in a lesson or a replay.";
}

static void write_text(const void *context, runner_text which, prose *text)
{
    const guided *self = context;
    if (which == TEXT_ASIDE && may_speak(self))
        prose_append(text, &self->guide.aside);
    /* The key that quits is also the queen's, so a player who can move is asked first. */
    else if (which == TEXT_LEAVING && self->play->seat.scene.may_move)
        prose_add(text, INK_PLAIN, "You would start this one afresh.");
}

static const table_runner runner = {
    .starts_mid_deal = true,
    .heading = name_heading,
    .cue = give_cue,
    .write = write_text,
};

guided *guided_new(ui *screen, int seat)
{
    guided *self = memory_zeroed(sizeof *self);
    self->screen = screen;
    self->seat = seat;
    self->play = play_open(screen, &runner, self);
    return self;
}

void guided_free(guided *self)
{
    play_close(self->play);
    table_close(&self->table);
    prose_free(&self->guide.aside);
    prose_free(&self->guide.prompt);
    free(self);
}

void guided_show(guided *self, int new_events)
{
    const seat_stance stance = {.takes_moves = self->guide.wants_move, .is_one_deal = true};
    table_look(&self->table, self->seat, &self->sight);
    play_show(self->play, &self->sight, stance, new_events, clock_now_ms());
}

table_request guided_wait(guided *self, int64_t until_ms)
{
    const table_request request = play_next(self->play, until_ms);
    if (request_is(request, ACTION_QUIT))
        ui_quit_if_sure(self->screen);
    if (request_is(request, ACTION_BACK) || self->screen->ended || self->screen->interrupted)
        return (table_request){.kind = REQUEST_ACTION, .action = ACTION_MENU};
    return request;
}

taas_move guided_take_sequel(guided *self)
{
    ui_seat *shown = &self->play->seat;
    if (!verdict_is_of_turns(self->table.setup.game) || shown->sequel.stage == SEQUEL_NONE)
        return (taas_move){0};
    return seat_take_sequel(shown).move;
}
