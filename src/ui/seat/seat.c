#include "ui/seat/seat.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/words.h"

static void clear_cue(table_cue *cue)
{
    prose_free(&cue->prompt);
    prose_free(&cue->hold);
    prose_free(&cue->chat);
    *cue = (table_cue){.hold_until = TABLE_NEVER, .changes_at = TABLE_NEVER};
}

void seat_open(ui_seat *self, ui *screen, const table_runner *runner, void *context)
{
    /* The picture is large, and its pages cost nothing until a long deal reaches them. */
    memset(self, 0, offsetof(ui_seat, picture));
    self->runner = runner;
    self->context = context;
    self->scene = (scene){.screen = screen,
                          .view = &self->picture,
                          .marks = &self->cue.marks,
                          .talk.speaker = TAAS_NO_SEAT};
    clear_cue(&self->cue);
}

void seat_close(ui_seat *self)
{
    clear_cue(&self->cue);
    free(self->scene.controls);
}

static void name_seats(ui_seat *self)
{
    scene *stage = &self->scene;
    const seat_stance *stance = &self->stance;
    const int viewer = self->sight->view.seat;
    for (int seat = 0; seat < stage->setup->players; seat++) {
        const bool is_you = seat == viewer && !stance->is_onlooker && !stance->shares_keyboard;
        canvas_shorten(is_you ? SETUP_NAMELESS : stage->setup->seats[seat].name, SCENE_NAME_CELLS,
                       stage->names[seat], SETUP_NAME_SIZE);
    }
    stage->front_seat =
        stance->is_onlooker || stance->shares_keyboard || viewer < 0 ? stance->front_seat : viewer;
}

void seat_take_back(taas_view *view, int events)
{
    const game_screen *game = game_screen_of(view->open.game);
    if (events < view->history_size) {
        view->open.status = TAAS_PLAYING;
        view->open.turn = TAAS_NO_SEAT;
        view->open.winners = 0;
    }
    while (view->history_size > events) {
        const taas_event last = view->history[--view->history_size];
        game->take_back(view, &last);
    }
}

static void paint_picture(ui_seat *self)
{
    const taas_view *truth = &self->sight->view;
    memcpy(&self->picture, truth,
           offsetof(taas_view, history) + (size_t)truth->history_size * sizeof *truth->history);
    seat_take_back(&self->picture, self->queue.shown);
}

static void listen_to_bots(ui_seat *self)
{
    static banter *evening; /* one for the process, so that no line comes twice in a sitting */
    banter_reaction *talk = &self->scene.talk;
    banter_reaction heard;
    if (!self->scene.screen->prefs.bots_talk || self->runner->starts_mid_deal)
        return;
    evening = evening ? evening : banter_new();
    paint_picture(self);
    banter_react(evening, self->sight->setup, &self->picture, &heard);
    if (heard.speaker == TAAS_NO_SEAT)
        return;
    talk->speaker = heard.speaker;
    memcpy(talk->line, heard.line, sizeof talk->line);
    self->said_at = self->picture.history_size;
    self->sayings++;
}

/* A line goes with later events and not with time, so that nothing has to wake up for it. */
static void paint_faces(ui_seat *self)
{
    const int age = self->picture.history_size - self->said_at;
    /* Long enough for play to come round again, since bots may take no time at all. */
    const int round = 2 * self->picture.open.players;
    const int life = round > BANTER_FRESH_EVENTS ? round : BANTER_FRESH_EVENTS;
    banter_recall_moods(&self->picture, self->scene.talk.moods);
    if (age < 0 || (age >= life && self->picture.open.status == TAAS_PLAYING))
        self->scene.talk.speaker = TAAS_NO_SEAT;
}

static void start_turn(ui_seat *self)
{
    self->game->start_turn(&self->scene);
    self->turn.is_started = true;
    /* Old news in the prompt's place would read as if this turn were lost too. */
    if (self->runner->is_live && self->remark.outlasts_moves)
        self->remark.text[0] = '\0';
    if (self->game->restore_draft && self->sight->draft.count)
        self->game->restore_draft(&self->scene, &self->sight->draft);
}

void seat_advance(ui_seat *self, int64_t now)
{
    struct seat_queue *queue = &self->queue;
    const taas_view *truth = &self->sight->view;
    scene *stage = &self->scene;
    if (queue->is_settled || queue->shown > truth->history_size)
        queue->shown = truth->history_size;
    while (now >= queue->until && queue->shown < truth->history_size) {
        const int length = self->game->moment_ms(truth, &truth->history[queue->shown++]);
        queue->from = queue->until;
        queue->until += length * queue->percent / 100;
        queue->has_moved |= queue->until > queue->from;
        listen_to_bots(self);
    }
    paint_picture(self);
    paint_faces(self);

    const bool is_moving =
        !queue->is_settled && now < queue->until && queue->from < queue->until && queue->shown > 0;
    stage->moment = is_moving ? &self->picture.history[queue->shown - 1] : NULL;
    stage->progress =
        is_moving ? (int)((now - queue->from) * SCENE_AT_REST / (queue->until - queue->from))
                  : SCENE_AT_REST;
    /* While a move is being shown, it is still its maker's turn. */
    if (is_moving)
        self->picture.open.turn = truth->open.game->events[stage->moment->kind].is_move
                                      ? stage->moment->seat
                                      : TAAS_NO_SEAT;
    if (is_moving || queue->is_settled)
        return;
    queue->is_settled = true;
    stage->may_move = seat_may_move(self);
    if (stage->may_move && !self->turn.is_started)
        start_turn(self);
}

void seat_skip(ui_seat *self, int64_t now)
{
    self->queue.percent = 0;
    self->queue.until = now < self->queue.until ? now : self->queue.until;
    self->queue.has_moved = false;
    seat_advance(self, now);
}

static taas_cards hand_of_lasting_turn(const taas_view *view)
{
    return table_is_simultaneous(view->open.game) && taas_is_to_move(&view->open, view->seat)
               ? taas_view_hand(view)
               : 0;
}

bool seat_is_same_turn(const ui_seat *self, const taas_view *view)
{
    return self->turn.hand && self->turn.seat == view->seat &&
           self->turn.hand == hand_of_lasting_turn(view);
}

/* Drops all that belonged to the last position. */
static void start_afresh(ui_seat *self)
{
    const taas_view *view = &self->sight->view;
    /* A stand-in's move may have come in place of the one that the sequel was meant to follow. */
    const bool follows =
        self->sequel.stage == SEQUEL_WAITING &&
        (!self->turn.hand || taas_view_hand(view) == (self->turn.hand & ~self->sequel.after));
    self->sequel.stage = follows ? SEQUEL_DUE : SEQUEL_NONE;
    self->turn = (struct seat_turn){.seat = view->seat, .hand = hand_of_lasting_turn(view)};
    self->help.has_hint = false;
    /* Where everyone's time runs out at once, the deal ends before there is time to read of it. */
    const bool is_stale = view->open.status != TAAS_PLAYING &&
                          !(self->runner->is_live && table_is_simultaneous(view->open.game));
    if (!self->remark.outlasts_moves || is_stale)
        self->remark.text[0] = '\0';
    free(self->scene.controls);
    self->scene.controls = memory_zeroed(self->game->controls_size);
}

void seat_show(ui_seat *self, const table_sight *sight, seat_stance stance, int new_events,
               table_speed speed, int64_t now)
{
    static const int percent[TABLE_SPEEDS] = {150, 100, 60, 0};
    scene *stage = &self->scene;
    const bool goes_on = seat_is_same_turn(self, &sight->view);
    const bool goes_on_moving =
        self->game && seat_is_animating(self) && (new_events == 0 || goes_on);
    self->sight = sight;
    self->stance = stance;
    self->game = game_screen_of(sight->view.open.game);
    if (!goes_on)
        start_afresh(self);
    self->turn.goes_on = goes_on;
    /* A pause has overtaken it, so it is made again afterwards. */
    if (self->sequel.stage == SEQUEL_SENT && !stance.takes_moves)
        self->sequel.stage = SEQUEL_DUE;
    /* Others' moves take no time in the middle of a turn, or they would take its keys. */
    if (!goes_on_moving)
        self->queue = (struct seat_queue){.shown = sight->view.history_size - new_events,
                                          .from = now,
                                          .until = now,
                                          .percent = goes_on ? 0 : percent[speed]};
    stage->setup = sight->setup;
    stage->may_move = false;
    stage->shares_keyboard = stance.shares_keyboard;
    stage->is_one_deal = stance.is_one_deal;
    name_seats(self);
    seat_advance(self, now);
}

void seat_set_draft(ui_seat *self, table_draft draft)
{
    self->turn.draft = draft;
    self->turn.is_drafted = true;
}

/* Cards that have been moved and put back still lie as the player chose. */
void seat_read_draft(ui_seat *self)
{
    table_draft draft;
    if (self->game->read_draft && self->turn.is_started &&
        (self->game->read_draft(&self->scene, &draft) || self->turn.is_drafted ||
         self->sight->draft.count))
        seat_set_draft(self, draft);
}

const table_draft *seat_new_draft(const ui_seat *self)
{
    const bool is_new = self->turn.is_drafted && self->stance.takes_moves &&
                        !draft_equal(&self->turn.draft, &self->sight->draft);
    return is_new ? &self->turn.draft : NULL;
}

void seat_plan_sequel(ui_seat *self, table_request first, taas_move sequel)
{
    self->sequel = (struct seat_sequel){
        SEQUEL_WAITING, {REQUEST_MOVE, sequel, .seat = first.seat}, first.move.cards};
}

bool seat_has_sequel_due(const ui_seat *self)
{
    const table_request *request = &self->sequel.request;
    return self->sequel.stage == SEQUEL_DUE && self->stance.takes_moves &&
           request->seat == self->sight->view.seat &&
           !seat_refusal(self, request->seat, request->move);
}

table_request seat_take_sequel(ui_seat *self)
{
    self->sequel.stage = self->sequel.stage == SEQUEL_DUE ? SEQUEL_SENT : SEQUEL_NONE;
    return self->sequel.request;
}

bool seat_is_between_moves(const ui_seat *self)
{
    return self->turn.hand && (seat_has_sequel_due(self) || self->sequel.stage == SEQUEL_SENT);
}

void seat_lose_sequel(ui_seat *self)
{
    if (self->sequel.stage != SEQUEL_SENT)
        return;
    self->sequel.stage = SEQUEL_NONE;
    self->queue.is_settled = false;
}

void seat_read_cue(ui_seat *self, int64_t now)
{
    clear_cue(&self->cue);
    self->runner->cue(self->context, now, &self->cue);
}

prose seat_text(const ui_seat *self, runner_text which)
{
    prose text = {0};
    if (self->runner->write)
        self->runner->write(self->context, which, &text);
    return text;
}

void seat_write_saying(const ui_seat *self, prose *text)
{
    const banter_reaction *talk = &self->scene.talk;
    if (talk->speaker == TAAS_NO_SEAT)
        return;
    prose_add(text, INK_STRONG, "%s: ", self->scene.names[talk->speaker]);
    prose_add(text, INK_GOOD, "\"%s\"\n", talk->line);
}

bool seat_may_move(const ui_seat *self)
{
    const taas_view *view = &self->sight->view;
    return self->queue.is_settled && self->stance.takes_moves &&
           taas_is_to_move(&view->open, view->seat) && !seat_is_between_moves(self);
}

/* At one keyboard a seat other than the viewer's can move, but only with no card. */
const char *seat_refusal(const ui_seat *self, int seat, taas_move move)
{
    const taas_view *view = &self->sight->view;
    if (seat == view->seat || view->open.status != TAAS_PLAYING ||
        (view->seat < 0 && !self->stance.shares_keyboard))
        return taas_refusal(view, move);
    return view->open.game->refusal(&view->open, seat, 0, move);
}

game_activity seat_activity(const ui_seat *self)
{
    const game_activity doing = self->game->activity(&self->scene);
    return self->stance.takes_moves || doing == ACTIVITY_LOOKING_BACK ? doing : ACTIVITY_NONE;
}

void seat_point_at(ui_seat *self, taas_move move, taas_move then)
{
    self->game->point_at(&self->scene, move);
    if (then.cards && verdict_is_of_turns(self->picture.open.game))
        self->game->point_at(&self->scene, then);
}

void seat_demonstrate(ui_seat *self, taas_move move, taas_move then)
{
    self->scene.may_move = true;
    self->game->start_turn(&self->scene);
    seat_point_at(self, move, then);
}

void seat_say(ui_seat *self, ink with, const char *format, ...)
{
    seat_remark *remark = &self->remark;
    if (remark->was_presented || !*remark->text)
        *remark = (seat_remark){.ink = with};
    else
        words_append(remark->text, sizeof remark->text, " ");
    const size_t length = strlen(remark->text);
    va_list arguments;
    va_start(arguments, format);
    words_format(remark->text + length, sizeof remark->text - length, format, arguments);
    va_end(arguments);
}

void seat_tell_of_time_out(ui_seat *self, int seat, bool was_drafted)
{
    const char *whom = scene_object(&self->scene, seat);
    const char *piles = self->sight->view.open.game->piles_name;
    /* A turn of two moves is told of once. */
    if (self->remark.outlasts_moves)
        self->remark.text[0] = '\0';
    if (was_drafted && piles)
        seat_say(self, INK_BAD, "Time ran out, so the %s were laid as %s had them.", piles, whom);
    else if (piles)
        seat_say(self, INK_BAD, "Time ran out, so the %s were laid for %s.", piles, whom);
    else
        seat_say(self, INK_BAD, "Time ran out, so a move was made for %s.", whom);
    self->remark.outlasts_moves = true;
}

taas_seats seat_take_helped(ui_seat *self)
{
    const taas_seats given = self->help.given;
    self->help.given = 0;
    return given;
}
