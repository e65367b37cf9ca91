#include "ui/play/replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "store/record.h"
#include "ui/present/play.h"

typedef struct viewing {
    const table *recorded;
    int length;    /* the steps that may be shown */
    int position;  /* how many have been made; a deal is the first */
    bool on_sheet; /* one stop more at the end of each deal */
    int seat;
    bool hands_open;
    table shown;
    play *play;
    table_sight sight;
} viewing;

bool replay_check(const table *recorded, taas_error *error)
{
    return record_finished_steps(&recorded->match) > 0 ||
           taas_fail(error,
                     "No %s of that %s is over yet, so there is nothing to replay or review.",
                     recorded->setup.game->deal_word, recorded->setup.game->match_word);
}

static bool ends_deal(const viewing *self, int position)
{
    return position == self->length || self->recorded->match.steps[position].is_deal;
}

static int start_of_deal(const viewing *self, int position)
{
    while (!self->recorded->match.steps[position - 1].is_deal)
        position--;
    return position;
}

static int end_of_deal(const viewing *self, int position)
{
    while (!ends_deal(self, position))
        position++;
    return position;
}

/* Where all seats move at once, only a whole turn whose cards can be seen is worth a stop. */
static bool is_stop(const viewing *self, int position)
{
    const match_step *steps = self->recorded->match.steps;
    const match_step *last = &steps[position - 1];
    if (!table_is_simultaneous(self->recorded->setup.game) || last->is_deal ||
        ends_deal(self, position))
        return true;
    for (int later = position; !ends_deal(self, later); later++)
        if (steps[later].seat == last->seat)
            return false;
    return self->hands_open || last->seat == self->seat;
}

static int count_stops(const viewing *self, int after, int last)
{
    int count = 0;
    for (int position = after + 1; position <= last; position++)
        count += is_stop(self, position);
    return count;
}

static int next_stop(const viewing *self, int by)
{
    int position = self->position + by;
    while (!is_stop(self, position))
        position += by;
    return position;
}

static void name_heading(const void *context, table_heading *heading)
{
    play_name_deal(&((const viewing *)context)->sight.view.open, heading);
}

static void give_cue(const void *context, int64_t now, table_cue *cue)
{
    (void)now;
    const viewing *self = context;
    const table_setup *setup = &self->recorded->setup;
    const char *name = setup->seats[self->seat].name;
    const int start = start_of_deal(self, self->position);
    const bool is_at_end = self->on_sheet && self->position == self->length;
    cue->pause = (table_pause){PAUSE_TO_LOOK, .unasked = is_at_end ? ACTION_MENU : ACTION_RIGHT};
    cue->hides_sheet = !self->on_sheet;
    cue->no_help = "There are no hints in a lesson or a replay.";
    prose_add(&cue->prompt, INK_STRONG, "Move %d of %d", count_stops(self, start, self->position),
              count_stops(self, start, end_of_deal(self, self->position)));
    if (self->hands_open)
        prose_add(&cue->prompt, INK_PLAIN, ", with all hands open.");
    else
        prose_add(&cue->prompt, INK_PLAIN, ", as %s saw it.",
                  strcmp(name, SETUP_NAMELESS) ? name : "you");
    key_line_add(&cue->offers, ACTION_CONFIRM, "next"); /* a narrow key line has no arrows to tap */
    key_line_add(&cue->offers, ACTION_LEFT, "move");
    key_line_add(&cue->offers, ACTION_UP, "%s", setup->game->deal_word);
    key_line_add(&cue->offers, ACTION_BACK, "back");
    key_line_add(&cue->offers, ACTION_VIEWPOINT, "next seat");
    key_line_add(&cue->offers, ACTION_OPEN_HANDS, self->hands_open ? "hide hands" : "open hands");
}

static const table_runner runner = {
    .actions = ACTION_BIT(ACTION_VIEWPOINT) | ACTION_BIT(ACTION_OPEN_HANDS),
    .heading = name_heading,
    .cue = give_cue,
};

static void show(viewing *self)
{
    table_rewind(&self->shown, self->recorded, self->position);
    table_look(&self->shown, self->hands_open ? TAAS_REFEREE : self->seat, &self->sight);
    play_show(self->play, &self->sight,
              (seat_stance){.is_onlooker = true, .front_seat = self->seat}, 0, clock_now_ms());
}

static void go_to(viewing *self, int position, bool on_sheet)
{
    self->position = position;
    self->on_sheet = on_sheet;
}

static void step(viewing *self, bool forward)
{
    const int at = self->position;
    if (forward && ends_deal(self, at) && !self->on_sheet)
        go_to(self, at, true);
    else if (forward && at < self->length)
        go_to(self, next_stop(self, 1), false);
    else if (!forward && self->on_sheet)
        go_to(self, at, false);
    else if (!forward && at > 1)
        go_to(self, next_stop(self, -1), ends_deal(self, at - 1));
}

/* Returns whether the key was one of the replay's own. */
static bool navigate(viewing *self, action wanted)
{
    const int end = end_of_deal(self, self->position);
    switch (wanted) {
    case ACTION_LEFT:
    case ACTION_RIGHT:
    case ACTION_CONFIRM:
    case ACTION_SELECT:
        step(self, wanted != ACTION_LEFT);
        return true;
    case ACTION_UP:
        go_to(self, start_of_deal(self, self->position > 1 ? self->position - 1 : 1), false);
        return true;
    case ACTION_DOWN:
        go_to(self, end < self->length ? end + 1 : end, end == self->length);
        return true;
    case ACTION_FIRST:
    case ACTION_LAST:
        go_to(self, wanted == ACTION_FIRST ? 1 : self->length, wanted == ACTION_LAST);
        return true;
    case ACTION_VIEWPOINT:
        self->seat = (self->seat + 1) % self->shown.setup.players;
        return true;
    case ACTION_OPEN_HANDS:
        self->hands_open = !self->hands_open;
        return true;
    default:
        return false;
    }
}

void replay_show(ui *screen, const table *recorded, int seat, bool hands_open)
{
    viewing *self = memory_zeroed(sizeof *self);
    self->recorded = recorded;
    self->length = record_finished_steps(&recorded->match);
    self->position = 1;
    self->hands_open = hands_open;
    self->seat = seat >= 0 ? seat : setup_first_person(&recorded->setup);
    self->play = play_open(screen, &runner, self);
    show(self);
    for (table_request request = {0};
         !screen->ended && !screen->interrupted && !request_is(request, ACTION_MENU);) {
        request = play_next(self->play, TABLE_NEVER);
        if (request.kind == REQUEST_ACTION && navigate(self, request.action))
            show(self);
        if (request_is(request, ACTION_QUIT))
            ui_quit_if_sure(screen);
        if (request_is(request, ACTION_BACK))
            break;
    }
    play_close(self->play);
    table_close(&self->shown);
    free(self);
}
