/* The runner for a table that the hall holds. */
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/words.h"
#include "ui/lobby/chat.h"
#include "ui/lobby/company.h"
#include "ui/lobby/holds.h"
#include "ui/lobby/invite.h"
#include "ui/lobby/past.h"
#include "ui/lobby/people.h"
#include "ui/lobby/places.h"
#include "ui/lobby/room_rows.h"
#include "ui/present/play.h"

/* Every frame crosses a network, and one machine draws them for everyone. */
enum { FRAME_MS = 150, REACTION_MS = 4000, CHAT_MS = 10000, NOTE_MS = 5000 };
/* However fast cards are moved, drafts stay well within the hall's limit on messages. */
enum { DRAFT_EVERY_MS = 100 };

typedef struct remote {
    guest *player;
    play *play;
    company *company;
    bool had_the_turn;
    bool allowed_help;
    holds_seen seen;
    int64_t chat_at;       /* when the latest line came; 0 for none at this table */
    int first_line;        /* how much chat there had been when this table opened */
    int step_answered;     /* a move for it is on its way */
    int64_t next_draft_at; /* none is sent before this */
} remote;

static void name_heading(const void *context, table_heading *heading)
{
    const visit *here = &((const remote *)context)->player->visit;
    play_name_deal(&here->sight->view.open, heading);
    heading->warning = here->is_saved ? NULL : "not saved";
    if (visit_self(here)->claim != TAAS_NO_SEAT && !here->info.is_finished)
        heading->note = "you play next deal";
    else if (here->sight->view.seat == TAAS_NO_SEAT)
        heading->note = "watching";
    else if (here->info.allows_help)
        heading->note = "hints on";
}

static const char *name_absence(const visit *here, int seat)
{
    const room_info *info = &here->info;
    if (!info->has_started || here->setup.seats[seat].is_bot ||
        !taas_seats_have(here->sight->view.open.seated, seat))
        return NULL;
    if (taas_seats_have(info->covered, seat))
        return taas_seats_have(info->present, seat) ? "away" : "bot";
    return taas_seats_have(info->present, seat) ? NULL : "away";
}

static void cue_marks(const visit *here, int64_t now, table_cue *cue)
{
    for (int seat = 0; seat < here->setup.players; seat++) {
        const int64_t until = here->reactions[seat].at_ms + REACTION_MS;
        cue->marks.absences[seat] = name_absence(here, seat);
        if (until > now) {
            cue->marks.badges[seat] = wire_reactions[here->reactions[seat].which];
            cue->changes_at = clock_earlier(cue->changes_at, until);
        }
    }
}

static void cue_chat(const remote *self, int64_t now, table_cue *cue)
{
    enum { BUBBLE_CELLS = 20 }; /* a longer one would cover cards */
    const visit *here = &self->player->visit;
    const visit_chat *latest = visit_line(here, 0);
    const int64_t until = self->chat_at + (latest && *latest->name ? CHAT_MS : NOTE_MS);
    if (!self->chat_at || now >= until || !latest)
        return;
    if (*latest->name)
        prose_add(&cue->chat, INK_GOOD, "%s: ", latest->name);
    prose_add(&cue->chat, *latest->name ? INK_PLAIN : INK_ACCENT, "%s", latest->text);
    cue->changes_at = clock_earlier(cue->changes_at, until);
    /* A reaction is a line of chat too, but has a bubble of its own. */
    for (int seat = 0; seat < here->setup.players; seat++)
        if (!strcmp(here->setup.seats[seat].name, latest->name) &&
            here->reactions[seat].at_ms + REACTION_MS <= self->chat_at &&
            canvas_text_width(latest->text) <= BUBBLE_CELLS)
            cue->marks.badges[seat] = latest->text;
}

static void cue_sheet(const visit *here, table_cue *cue)
{
    const taas_public *open = &here->sight->view.open;
    const bool is_result = open->status == TAAS_MATCH_OVER;
    if (is_result || (here->seat != TAAS_NO_SEAT && !cue->hold.length))
        play_cue_going_on(open, cue);
    if (is_result) {
        cue->pause.kind = PAUSE_TO_DECIDE;
        key_line_add(&cue->offers, ACTION_MENU, "back to the room");
    }
    key_line_add(&cue->offers, ACTION_REVIEW, "review");
}

static void give_cue(const void *context, int64_t now, table_cue *cue)
{
    const remote *self = context;
    const visit *here = &self->player->visit;
    holds_cue(self->player, cue);
    cue_marks(here, now, cue);
    cue_chat(self, now, cue);
    if (here->sight->view.open.status != TAAS_PLAYING)
        cue_sheet(here, cue);
    if (company_seat_to_take(here) != TAAS_NO_SEAT && !here->awaited)
        key_line_add(&cue->offers, ACTION_BOT, "take a bot's seat");
    if (!here->info.allows_help)
        cue->no_help = "This room does not allow hints or the memory.";
    company_cue(self->company, self->player, cue);
}

static void write_leaving(const guest *player, prose *text)
{
    const visit *here = &player->visit;
    if (here->seat != TAAS_NO_SEAT && here->sight->view.open.status != TAAS_MATCH_OVER)
        prose_add(text, INK_PLAIN, "Your seat is kept, and so is the match.\n");
    if (!player->screen->is_page)
        invite_write(player, text);
}

static void write_text(const void *context, runner_text which, prose *text)
{
    const remote *self = context;
    const guest *player = self->player;
    if (which == TEXT_CHAT)
        chat_write(player, CHAT_RECENT, player->visit.chat_count - self->first_line, text);
    else if (which == TEXT_HELP)
        invite_write(player, text);
    else if (which == TEXT_LEAVING)
        write_leaving(player, text);
    else if (which == TEXT_COMMANDS)
        company_write_commands(text);
}

static void go_to_room(visit *here)
{
    visit_send(here, "gather", NULL);
    here->place = VISIT_WAITING;
}

static bool take_line(void *context, const char *line)
{
    remote *self = context;
    visit *here = &self->player->visit;
    if (!words_equal(line, "back") || here->sight->view.open.status != TAAS_MATCH_OVER)
        return company_obey_line(self->company, self->player, line);
    go_to_room(here);
    return true;
}

static const table_runner runner = {
    .actions = ACTION_BIT(ACTION_CHAT) | ACTION_BIT(ACTION_PLAYERS) | ACTION_BIT(ACTION_PAUSE) |
               ACTION_BIT(ACTION_BOT) | ACTION_BIT(ACTION_REVIEW),
    .is_live = true,
    .frame_ms = FRAME_MS,
    .heading = name_heading,
    .cue = give_cue,
    .write = write_text,
    .take_line = take_line,
};

static void show_sight(remote *self, int64_t now)
{
    const visit *here = &self->player->visit;
    const taas_view *view = &here->sight->view;
    const seat_stance stance = {.takes_moves = !holds_stop_moves(here)};
    const bool has_the_turn = stance.takes_moves && taas_is_to_move(&view->open, view->seat);
    play_show(self->play, here->sight, stance, here->new_events, now);
    /* A move that is on its way answers the steps that other seats have made meanwhile too. */
    if (self->step_answered != here->step)
        self->step_answered = self->step_answered && self->play->seat.turn.goes_on ? here->step : 0;
    if (has_the_turn && !self->had_the_turn)
        play_alert(self->play, ALERT_TURN, "");
    self->had_the_turn = has_the_turn;
}

static void take_news(remote *self, int64_t now)
{
    visit *here = &self->player->visit;
    ui_seat *shown = &self->play->seat;
    const holds_seen before = self->seen;
    holds_announce(self->player, before);
    self->seen = holds_see(here);
    if ((here->news & NEWS_SIGHT) || shown->stance.takes_moves == holds_stop_moves(here))
        show_sight(self, now);
    if ((here->news & NEWS_TIMED_OUT) && here->sight->view.seat >= 0 && !visit_self(here)->is_away)
        seat_tell_of_time_out(shown, here->sight->view.seat, here->news & NEWS_DRAFT_LAID);
    holds_tell_of_asking(self->player, before, shown);
    if (here->news & NEWS_CHAT)
        self->chat_at = now;
    if (self->allowed_help != here->info.allows_help)
        seat_say(shown, INK_ACCENT,
                 here->info.allows_help ? "This room allows everyone hints and the memory."
                                        : "This room no longer allows hints.");
    if (*here->said.text)
        seat_say(shown, INK_BAD, "%s", here->said.text);
    if (*here->said.text || here->socket < 0) {
        self->step_answered = 0;
        seat_lose_sequel(shown);
    }
    self->allowed_help = here->info.allows_help;
    here->said.text[0] = '\0';
    here->news = 0;
    here->new_events = 0;
}

/* Keeps the hall's copy up to date, also after a restart has lost it. Returns when to try again. */
static int64_t send_draft(remote *self, int64_t now)
{
    visit *here = &self->player->visit;
    const table_draft *draft = seat_new_draft(&self->play->seat);
    if (!draft || here->socket < 0 || here->is_returning)
        return TABLE_NEVER;
    if (now < self->next_draft_at)
        return self->next_draft_at;
    visit_send(here, "draft", "{so si}", "moves", draft_to_json(draft, here->setup.game), "step",
               here->step);
    here->sight->draft = *draft;
    self->next_draft_at = now + DRAFT_EVERY_MS;
    return TABLE_NEVER;
}

/* A screen in the table's place, while the match goes on behind it. */
static void step_aside(remote *self, bool reviews)
{
    guest *player = self->player;
    company *others = self->company;
    player->is_aside = true;
    if (reviews)
        past_review_deal(player, player->sight.view.seat);
    else if (others->page == COMPANY_ROOM_PAGE)
        room_rows_show(player);
    else if (chat_show(player) && ui_has_picture(player->screen))
        company_obey(others, player, (table_request){REQUEST_ACTION, .action = ACTION_CHAT});
    player->is_aside = false;
    player->screen->nudge[0] = '\0';
    others->page = COMPANY_NO_PAGE;
    if (player->screen->interrupted)
        return;
    player->visit.news |= NEWS_SIGHT;
    player->visit.new_events = 0;
    play_resume(self->play);
}

/* The full screen has asked already. */
static bool means_to_leave(const remote *self)
{
    if (ui_has_picture(self->player->screen))
        return true;
    const bool leaves = guest_confirm_leaving(self->player);
    play_resume(self->play);
    return leaves;
}

static void obey(remote *self, table_request request)
{
    visit *here = &self->player->visit;
    const taas_status status = here->sight->view.open.status;
    char text[TAAS_MOVE_TEXT];
    if (company_obey(self->company, self->player, request))
        return;
    if (request.kind == REQUEST_MOVE && self->step_answered != here->step) {
        self->step_answered = here->step;
        visit_send(here, "move", "{ss si}", "move",
                   taas_move_format(here->setup.game, request.move, text), "step", here->step);
    } else if (request.kind == REQUEST_GO_ON) {
        visit_send(here, "ready", NULL);
    } else if (request_is(request, ACTION_REVIEW) && status != TAAS_PLAYING) {
        step_aside(self, true);
    } else if (request_is(request, ACTION_MENU) && status == TAAS_MATCH_OVER) {
        go_to_room(here);
    } else if (request_is(request, ACTION_MENU) && means_to_leave(self)) {
        guest_leave(self->player);
    } else if (request_is(request, ACTION_QUIT) && means_to_leave(self)) {
        ui_quit(self->player->screen);
    }
}

static void introduce(remote *self)
{
    const visit *here = &self->player->visit;
    prose people = {0};
    char tip[96];
    snprintf(tip, sizeof tip, "Room %s. Your seat's PIN is %s: the help has both.", here->info.code,
             here->pin);
    if (invite_tell(self->player) && here->seat >= 0 && !self->player->screen->is_page)
        play_alert(self->play, ALERT_TIP, tip);
    people_write(here, &people);
    self->player->screen->presenter->announce(&people);
}

void places_table(guest *player)
{
    visit *here = &player->visit;
    const ui *screen = player->screen;
    company others = {.doing = player->is_typing ? COMPANY_TYPING : COMPANY_IDLE};
    remote self = {.player = player,
                   .company = &others,
                   .seen = holds_see(here),
                   .first_line = here->chat_count};
    /* A result means nothing to someone who has only just come in. */
    if (here->info.is_finished && here->seat == TAAS_NO_SEAT) {
        go_to_room(here);
        return;
    }
    self.play = play_open(player->screen, &runner, &self);
    here->news = NEWS_SIGHT;
    take_news(&self, clock_now_ms());
    introduce(&self);
    player->is_typing = false;
    while (!screen->ended && !screen->interrupted && here->place == VISIT_TABLE) {
        take_news(&self, clock_now_ms());
        guest_keep_settings(player);
        invite_tell(player);
        const int64_t draft_due = send_draft(&self, clock_now_ms());
        const int64_t frame_due = play_present(self.play, clock_now_ms());
        const ui_input input = play_wait(self.play, clock_earlier(draft_due, frame_due), -1);
        /* The key that brings a player back does nothing else. A typed line is meant. */
        const bool only_wakes =
            visit_self(here)->is_away && !input.line && input.key.code != KEYS_NONE;
        /* Input was meant for what was shown, so a new sight voids it, unless the turn goes on. */
        if ((here->news & NEWS_SIGHT) && !screen->interrupted && here->place == VISIT_TABLE &&
            seat_is_same_turn(&self.play->seat, &here->sight->view))
            take_news(&self, clock_now_ms());
        if (!(here->news & NEWS_SIGHT) && !screen->interrupted && !only_wakes)
            obey(&self, play_take(self.play, input, clock_now_ms()));
        if (others.page != COMPANY_NO_PAGE)
            step_aside(&self, false);
    }
    player->is_typing = others.doing == COMPANY_TYPING && here->place == VISIT_TABLE;
    play_close(self.play);
}
