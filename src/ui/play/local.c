#include "ui/play/local.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/words.h"
#include "ui/play/countdown.h"
#include "ui/play/no_choice.h"
#include "ui/play/thinker.h"
#include "ui/play/undo.h"
#include "ui/present/play.h"
#include "ui/settings.h"
#include "ui/tutor/progress.h"
#include "ui/tutor/review.h"

/* A key that was meant for a hand which has just gone by itself must not lift the next curtain. */
enum { CURTAIN_GUARD_MS = 900 };

typedef struct local {
    ui *screen;
    table *table;
    journal *saved; /* NULL for a single deal that is not stored */
    bool is_saved;
    play *play;
    hot_seat hot_seat;
    thinker thinker;
    countdown countdown;
    int64_t guard_until; /* by clock_now_ms, or 0 once the curtain may be lifted */
    bool is_over;
    int64_t now; /* the table's clock, which stops while the game waits */
    table_sight sight;
} local;

static const taas_public *open_of(const local *self)
{
    return &self->table->match.state.open;
}

static int next_person(const local *self)
{
    return table_first_to_move(open_of(self), self->hot_seat.people);
}

static void name_heading(const void *context, table_heading *heading)
{
    const local *self = context;
    if (self->saved)
        play_name_deal(open_of(self), heading);
    else
        words_copy(heading->text, sizeof heading->text, "daily deal");
    heading->warning = self->is_saved ? NULL : "not saved";
}

static void cue_sheet(const local *self, table_cue *cue)
{
    const bool is_result = open_of(self)->status == TAAS_MATCH_OVER;
    if (self->saved) {
        play_cue_going_on(open_of(self), cue);
        cue->pause.unasked = is_result ? ACTION_QUIT : ACTION_NONE; /* a script plays one match */
    } else {
        cue->pause = (table_pause){PAUSE_TO_READ, .go_on = ACTION_CONFIRM};
        key_line_add(&cue->offers, ACTION_CONFIRM, "your result");
    }
    key_line_add(&cue->offers, ACTION_REVIEW, "review");
    if (is_result)
        key_line_add(&cue->offers, ACTION_MENU, "menu");
}

static undo_terms terms_of_undo(const local *self)
{
    return (undo_terms){.seat = self->hot_seat.viewer,
                        .is_contest = !self->saved,
                        .is_watched = self->hot_seat.is_open};
}

static void cue_curtain(const local *self, table_cue *cue)
{
    const char *name = self->play->seat.scene.names[next_person(self)];
    if (self->countdown.kind == COUNT_TO_FORCED_CARD)
        prose_add(&cue->prompt, INK_PLAIN, "%s's last card is about to be played.", name);
    else
        prose_add(&cue->prompt, INK_PLAIN, "%s: press a key when nobody else is looking.", name);
    cue->pause.kind = PAUSE_CURTAIN;
    if (self->guard_until)
        return;
    cue->pause = (table_pause){PAUSE_CURTAIN, ACTION_CONFIRM, .takes_any_key = true};
    key_line_add(&cue->offers, ACTION_CONFIRM, "show my hand");
}

static void cue_play(const local *self, table_cue *cue)
{
    if (self->countdown.kind == COUNT_TO_FORCED_CARD) {
        prose_add_cards(&cue->prompt, self->countdown.card.cards, 0);
        prose_add(&cue->prompt, INK_PLAIN, "is forced, and is about to be played.");
        key_line_add(&cue->offers, ACTION_BACK, "wait");
    } else if (no_choice_is_left_to_bots(self->table)) {
        key_line_add(&cue->offers, ACTION_HURRY, "skip to the result");
    } else if (self->table->setup.seats[next_person(self)].is_bot) {
        key_line_add(&cue->offers, ACTION_HURRY, "fast-forward");
    }
    if (!undo_refusal(self->table, terms_of_undo(self)))
        key_line_add(&cue->offers, ACTION_UNDO, "undo");
}

static void give_cue(const void *context, int64_t now, table_cue *cue)
{
    (void)now;
    const local *self = context;
    const scene *stage = &self->play->seat.scene;
    if (self->hot_seat.stage == HOT_SEAT_GATHERING) {
        cue->pause = (table_pause){PAUSE_TO_LOOK, .go_on = ACTION_CONFIRM};
        prose_add(&cue->prompt, INK_STRONG, "Everyone may look now.");
        key_line_add(&cue->offers, ACTION_CONFIRM, "start the shows");
    } else if (open_of(self)->status != TAAS_PLAYING) {
        cue_sheet(self, cue);
    } else if (self->hot_seat.stage == HOT_SEAT_CURTAIN) {
        cue_curtain(self, cue);
    } else if (self->hot_seat.stage == HOT_SEAT_LAST_LOOK) {
        cue->pause = (table_pause){PAUSE_TO_LOOK, ACTION_CONFIRM, .takes_any_key = true};
        prose_add(&cue->prompt, INK_PLAIN,
                  "%s: your new card is marked. Your hand is about to be hidden.",
                  stage->names[self->hot_seat.viewer]);
        key_line_add(&cue->offers, ACTION_CONFIRM, "hide my hand");
    } else {
        cue_play(self, cue);
    }
}

static void write_text(const void *context, runner_text which, prose *text)
{
    const local *self = context;
    if (which != TEXT_LEAVING || open_of(self)->status == TAAS_MATCH_OVER)
        return;
    if (self->saved)
        prose_add(text, INK_PLAIN, "This %s %s.", open_of(self)->game->match_word,
                  self->is_saved ? "is saved, and will wait for you" : "is not saved");
    else if (open_of(self)->status == TAAS_PLAYING)
        prose_add(text, INK_PLAIN, "You would start this deal afresh.");
}

static const table_runner runner = {
    .actions = ACTION_BIT(ACTION_REVIEW) | ACTION_BIT(ACTION_HURRY) | ACTION_BIT(ACTION_UNDO),
    .heading = name_heading,
    .cue = give_cue,
    .write = write_text,
};

static void open_hands(local *self)
{
    for (int seat = 0; seat < open_of(self)->players; seat++)
        if (taas_seats_have(self->hot_seat.people, seat))
            self->sight.view.hands[seat] = self->table->match.state.hands[seat];
}

/* Where seats act at once, lines tell of the bots' moves before they ask for a person's. A script
 * then plays the same match however quickly it is read. */
static bool lets_bots_go_first(const local *self)
{
    return !ui_has_picture(self->screen) && table_is_simultaneous(open_of(self)->game) &&
           (taas_to_move(open_of(self)) & ~self->hot_seat.people);
}

static void show(local *self, int new_events)
{
    hot_seat_settle(&self->hot_seat, &self->table->match.state);
    table_look(self->table, self->hot_seat.viewer, &self->sight);
    if (self->hot_seat.is_open)
        open_hands(self);
    seat_take_back(&self->sight.view, self->sight.view.history_size - self->hot_seat.withheld);
    self->countdown = countdown_for(self->screen, &self->hot_seat, &self->table->match);
    const seat_stance stance = {.takes_moves = self->hot_seat.stage == HOT_SEAT_PLAYING &&
                                               !lets_bots_go_first(self),
                                .shares_keyboard = hot_seat_is_shared(&self->hot_seat),
                                .front_seat = setup_first_person(&self->table->setup),
                                .is_one_deal = !self->saved};
    play_show(self->play, &self->sight, stance, self->table->is_hurried ? 0 : new_events,
              self->now);
}

static void save(local *self)
{
    taas_error error;
    if (!self->saved)
        return;
    const bool was_saved = self->is_saved;
    self->is_saved = journal_save(self->saved, self->table, &error);
    if (was_saved && !self->is_saved)
        ui_tell(self->screen, "You can play, but this %s is not being saved. %s",
                open_of(self)->game->match_word, error.text);
}

/* Every step is stored before it is shown. */
static void show_step(local *self)
{
    save(self);
    show(self, self->table->match.latest_events - self->hot_seat.withheld);
}

static void seat_people(local *self)
{
    hot_seat_start(&self->hot_seat, setup_people(&self->table->setup),
                   self->screen->prefs.open_hands);
}

static void deal(local *self)
{
    taas_error error;
    if (open_of(self)->status == TAAS_MATCH_OVER) {
        if (!self->is_saved)
            save(self);
        journal_close(self->saved);
    }
    if (!table_deal(self->table, self->now, &error)) {
        ui_tell(self->screen, "%s", error.text);
        return;
    }
    seat_people(self);
    show_step(self);
}

static void show_move(local *self)
{
    hot_seat_note_move(&self->hot_seat, &self->table->match);
    show_step(self);
}

static bool is_waiting(const local *self)
{
    const bool for_a_key =
        self->hot_seat.stage != HOT_SEAT_PLAYING && !seat_is_animating(&self->play->seat);
    return for_a_key || play_is_away(self->play);
}

static void guard_curtain(local *self)
{
    if (ui_has_picture(self->screen) && hot_seat_has_curtain(&self->hot_seat))
        self->guard_until = clock_now_ms() + CURTAIN_GUARD_MS;
}

static void skip_to_result(local *self)
{
    no_choice_play_out(self->table, self->now);
    show_step(self);
}

/* Returns whether a bot has moved. */
static bool run_bots(local *self)
{
    table_bot_move made;
    /* Lines stay to be read, so nothing is lost by having them all at once. */
    if (!ui_has_picture(self->screen) && no_choice_is_left_to_bots(self->table))
        skip_to_result(self);
    thinker_serve(&self->thinker, self->table, self->now);
    if (self->hot_seat.stage != HOT_SEAT_PLAYING || play_is_away(self->play) ||
        !table_play_bot(self->table, self->now, &made))
        return false;
    show_move(self);
    if (made.is_stand_in) {
        seat_tell_of_time_out(&self->play->seat, made.seat, made.is_drafted);
        guard_curtain(self);
    }
    return true;
}

static void go_on(local *self)
{
    const int withheld = self->hot_seat.withheld;
    if (open_of(self)->status == TAAS_PLAYING || withheld) {
        hot_seat_go_on(&self->hot_seat, next_person(self));
        show(self, withheld);
    } else if (self->saved) {
        deal(self);
    } else {
        self->is_over = true;
    }
}

static void take_back(local *self)
{
    const char *refusal = undo_refusal(self->table, terms_of_undo(self));
    if (refusal) {
        seat_say(&self->play->seat, INK_BAD, "%s", refusal);
        return;
    }
    char report[COACH_TEXT];
    undo_make(self->table, self->hot_seat.viewer, self->now, report, sizeof report);
    save(self);
    show(self, 0);
    /* A forced card waits now, or there would be no going back past it. */
    self->countdown.kind = COUNT_NOTHING;
    seat_say(&self->play->seat, INK_ACCENT, "%s", report);
}

static void act(local *self, action wanted)
{
    if (wanted == ACTION_UNDO) {
        take_back(self);
    } else if (wanted == ACTION_HURRY && no_choice_is_left_to_bots(self->table)) {
        skip_to_result(self);
    } else if (wanted == ACTION_HURRY) {
        table_hurry(self->table);
    } else if (wanted == ACTION_REVIEW && self->sight.view.open.status != TAAS_PLAYING) {
        review_show(self->screen, self->table,
                    (review_options){.deal = open_of(self)->deals,
                                     .playouts = ui_review_playouts(self->screen),
                                     .seat = TAAS_NO_SEAT,
                                     .own = progress_own_seat(self->screen, &self->table->setup)});
        play_resume(self->play);
        show(self, 0);
    } else if (wanted == ACTION_MENU || wanted == ACTION_QUIT) {
        self->is_over = true;
        self->screen->ended |= wanted == ACTION_QUIT;
    }
}

static void obey(local *self, table_request request)
{
    taas_error error;
    if (request.kind == REQUEST_GO_ON)
        go_on(self);
    else if (request.kind == REQUEST_ACTION)
        act(self, request.action);
    else if (request.kind != REQUEST_MOVE)
        return;
    else if (table_move(self->table, request.seat, request.move, self->now, &error))
        show_move(self);
    else
        ui_tell(self->screen, "%s", error.text);
}

static bool is_counting(const local *self)
{
    return self->countdown.kind != COUNT_NOTHING && !seat_is_animating(&self->play->seat) &&
           !play_is_away(self->play);
}

static void play_forced_card(local *self)
{
    ui_seat *shown = &self->play->seat;
    const int seat = open_of(self)->turn;
    const taas_move move = self->countdown.card;
    const taas_card card = taas_first(move.cards);
    obey(self, (table_request){REQUEST_MOVE, move, .seat = seat});
    /* The others are not to learn that there was no other card to play. */
    if (hot_seat_has_curtain(&self->hot_seat) && ui_has_picture(self->screen))
        return;
    seat_say(shown, INK_PLAIN, "The only card to play was %s%s, so it was played for %s.",
             taas_rank_name(taas_rank(card)), taas_suit_symbol(taas_suit(card)),
             scene_object(&shown->scene, seat));
    shown->remark.outlasts_moves = !ui_has_picture(self->screen);
}

/* Returns whether the countdown had run out. */
static bool end_countdown(local *self)
{
    if (!is_counting(self) || self->countdown.left_ms > 0)
        return false;
    if (self->countdown.kind == COUNT_TO_HIDING)
        go_on(self);
    else
        play_forced_card(self);
    guard_curtain(self);
    return true;
}

static void note_help(local *self)
{
    ui_seat *shown = &self->play->seat;
    const taas_game *game = open_of(self)->game;
    const taas_seats newly = seat_take_helped(shown) & (taas_seats)~self->table->helped;
    if (!newly)
        return;
    self->table->helped |= newly;
    save(self);
    const bool is_shared = hot_seat_is_shared(&self->hot_seat);
    seat_say(shown, INK_ACCENT, "This %s now counts as helped%s%s.",
             self->saved ? game->match_word : game->deal_word, is_shared ? " for " : "",
             is_shared ? shown->scene.names[taas_seat_after(newly, TAAS_NO_SEAT)] : "");
}

static void note_draft(local *self)
{
    const table_draft *draft = seat_new_draft(&self->play->seat);
    taas_error error;
    if (draft && table_set_draft(self->table, self->hot_seat.viewer, draft, &error))
        self->sight.draft = *draft;
}

static int64_t awake_ms(void)
{
    return clock_now_ms() - term_suspended_ms();
}

static void take_turn(local *self)
{
    const bool has_moved = run_bots(self) || end_countdown(self);
    /* With no pause to show it in, a forced card is not put to the player at all. */
    if (is_counting(self) && self->countdown.left_ms <= 0)
        return;
    if (clock_now_ms() >= self->guard_until)
        self->guard_until = 0;
    const int64_t alarm = clock_earlier(play_present(self->play, self->now),
                                        table_next_alarm(self->table, self->now));
    const bool clock_runs = !is_waiting(self);
    const bool counts = is_counting(self);
    int64_t until =
        clock_runs && alarm != TABLE_NEVER ? clock_now_ms() + (alarm - self->now) : INT64_MAX;
    if (counts)
        until = clock_earlier(until, clock_now_ms() + self->countdown.left_ms);
    if (self->guard_until)
        until = clock_earlier(until, self->guard_until);

    const int64_t before = awake_ms();
    const ui_input input = play_wait(self->play, has_moved ? 0 : until, thinker_fd(&self->thinker));
    const int64_t waited = awake_ms() - before;
    if (clock_runs)
        self->now += waited;
    if (counts)
        self->countdown.left_ms -= waited;
    /* Any key stops a forced card, so that the player can ask or declare first. */
    if (counts && input.key.code != KEYS_NONE && self->countdown.kind == COUNT_TO_FORCED_CARD)
        self->countdown.kind = COUNT_NOTHING;
    const table_request request = play_take(self->play, input, self->now);
    note_help(self);
    note_draft(self);
    obey(self, request);
}

static void take_leave(local *self)
{
    if (!self->is_saved)
        save(self);
    prose text = {0};
    if (self->is_saved && open_of(self)->status != TAAS_MATCH_OVER)
        prose_add(&text, INK_PLAIN, "This %s is saved: 'taas resume' goes on with it.",
                  open_of(self)->game->match_word);
    self->screen->presenter->announce(&text);
    journal_close(self->saved);
}

void local_play(ui *screen, table *seated, journal *saved)
{
    const preferences before = screen->prefs;
    local *self = memory_zeroed(sizeof *self);
    self->screen = screen;
    self->table = seated;
    self->saved = saved;
    self->is_saved = true;
    if (!thinker_open(&self->thinker))
        abort();
    self->thinker.threads = screen->threads;
    seated->speed = ui_speed(screen);
    seated->shares_keyboard = true;
    self->play = play_open(screen, &runner, self);
    if (seated->match.step_count == 0) {
        deal(self);
    } else {
        save(self);
        table_resume(seated, self->now);
        seat_people(self);
        show(self, 0);
    }
    while (!self->is_over && !screen->ended && !screen->interrupted)
        take_turn(self);
    if (saved)
        take_leave(self);
    settings_save(screen, &before);
    play_close(self->play);
    thinker_close(&self->thinker);
    free(self);
}
