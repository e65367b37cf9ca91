/* A table as lines: what has happened since it last spoke, and then what to type. */
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/words.h"
#include "ui/plain/arrangement.h"
#include "ui/plain/dialogue.h"
#include "ui/plain/parts.h"
#include "ui/plain/speech.h"
#include "ui/plain/typed_move.h"
#include "ui/seat/assist.h"
#include "ui/seat/ending.h"
#include "ui/seat/story.h"

/* How far the telling has got. */
typedef struct plain_table {
    ui_seat *seat;
    int deal;
    int events;
    int sayings;
    bool is_scored;
    bool has_prompted;
    bool has_warned;  /* that a curtain hides nothing here */
    bool has_passed;  /* the current pause, without waiting for a line */
    uint64_t hold;    /* for speech_is_new */
    uint64_t waiting; /* likewise */
    bool could_move;  /* at the last sight */
    arrangement draft;
} plain_table;

static const table_request nothing = {.kind = REQUEST_NOTHING};

static void write_hands(const scene *stage, prose *text)
{
    for (int seat = 0; seat < stage->setup->players; seat++) {
        if (!stage->view->hands[seat])
            continue;
        if (scene_is_you(stage, seat))
            prose_add(text, INK_PLAIN, "Your hand: ");
        else
            prose_add(text, INK_PLAIN, "%s's hand: ", stage->names[seat]);
        prose_add_cards(text, stage->view->hands[seat], scene_hand_order(stage));
        prose_add(text, INK_PLAIN, ".\n");
    }
}

static void write_moves(const ui_seat *self, prose *text)
{
    taas_move legal[TAAS_MAX_MOVES];
    const int count = taas_legal(&self->sight->view, legal);
    const char *joint = "Your move: ";
    /* Single cards come first, and then sets and runs. */
    for (int i = 0; i < 2 * count; i++) {
        if ((taas_count(legal[i % count].cards) == 1) != (i < count))
            continue;
        prose_add(text, INK_PLAIN, "%s", joint);
        typed_move_write(self, legal[i % count], text);
        joint = ", ";
    }
    prose_add(text, INK_PLAIN, "?\n");
}

static void write_position(const ui_seat *self, prose *text)
{
    const scene *stage = &self->scene;
    self->game->say_felt(stage, text);
    write_hands(stage, text);
}

static void add_text(const ui_seat *shown, runner_text which, prose *text)
{
    prose more = seat_text(shown, which);
    prose_append(text, &more);
    prose_free(&more);
}

static void write_heading(const ui_seat *shown, prose *text)
{
    const taas_public *open = &shown->picture.open;
    char rules[TAAS_RULES_TEXT];
    table_heading heading = {0};
    shown->game->name_rules(open->rules, !shown->scene.is_one_deal, rules);
    shown->runner->heading(shown->context, &heading);
    prose_add(text, INK_PLAIN, "\n%s, %s%s%s.\n", open->game->title, heading.text,
              *rules ? ", " : "", rules);
    if (open->deals == 1 && !shown->runner->starts_mid_deal && !shown->stance.is_onlooker)
        prose_add(text, INK_PLAIN, "Type help at any time.\n");
    /* In the arcade or a replay the viewer's turn may be long in coming, so say the hands now. At
     * home it comes at once, and says the hand itself. */
    if ((shown->runner->is_live || shown->stance.is_onlooker) && !seat_may_move(shown) &&
        open->status == TAAS_PLAYING)
        write_hands(&shown->scene, text);
}

static void say_news(plain_table *self)
{
    const ui_seat *shown = self->seat;
    const taas_view *view = &shown->picture;
    const bool is_playing = view->open.status == TAAS_PLAYING;
    prose text = {0};
    if (self->is_scored && !is_playing && self->deal == view->open.deals)
        return;
    if (self->deal != view->open.deals || self->is_scored) {
        write_heading(shown, &text);
        self->events = shown->runner->starts_mid_deal && view->seat >= 0
                           ? scene_since_turn(&shown->scene, view->seat)
                           : 0;
    }
    story_write_lines(shown, self->events, &text);
    if (self->sayings != shown->sayings && !shown->scene.screen->is_scripted)
        seat_write_saying(shown, &text);
    self->sayings = shown->sayings;
    if (!is_playing) {
        ending_write(shown, 0, &text);
        prose_add(&text, INK_PLAIN, "\n");
    }
    speech_say(&text);
    self->deal = view->open.deals;
    self->events = view->history_size;
    self->is_scored = !is_playing;
}

static void write_turn(const plain_table *self, int64_t now, prose *text)
{
    const ui_seat *shown = self->seat;
    const int64_t deadline = shown->sight->deadline;
    write_position(shown, text);
    if (shown->cue.prompt.length)
        prose_append(text, &shown->cue.prompt);
    else
        shown->game->say_turn(&shown->scene, text);
    if (deadline != TABLE_NEVER && deadline > now)
        prose_add(text, INK_PLAIN, " You have %d seconds.", clock_seconds_left(now, deadline));
    prose_add(text, INK_PLAIN, "\n");
    if (arrangement_is_wanted(shown))
        arrangement_write_prompt(&self->draft, shown, text);
    else
        write_moves(shown, text);
}

static bool passes_unasked(const ui_seat *shown)
{
    const pause_kind kind = shown->cue.pause.kind;
    return kind == PAUSE_TO_LOOK ||
           (shown->scene.screen->is_scripted && (kind == PAUSE_TO_READ || kind == PAUSE_CURTAIN));
}

static bool wants_line(const ui_seat *shown)
{
    return shown->runner->is_live || seat_may_move(shown) || shown->cue.pause.kind != PAUSE_NONE;
}

static bool has_undo(const ui_seat *shown)
{
    return shown->runner->actions & ACTION_BIT(ACTION_UNDO);
}

static void say_curtain(plain_table *self)
{
    const scene *stage = &self->seat->scene;
    if (!self->has_warned)
        speech_say_line("Lines stay on the screen, so a hand can still be read after its turn. "
                        "Agree not to look back.");
    self->has_warned = true;
    speech_say_line("Pass to %s, who presses Enter.", stage->names[scene_next_person(stage)]);
}

static void say_prompt(plain_table *self, int64_t now)
{
    const ui_seat *shown = self->seat;
    const table_cue *cue = &shown->cue;
    const bool is_typed = !shown->scene.screen->is_scripted;
    prose text = seat_text(shown, TEXT_ASIDE);
    if (text.length)
        prose_add(&text, INK_PLAIN, "\n");
    if (seat_may_move(shown))
        write_turn(self, now, &text);
    else if (cue->pause.kind == PAUSE_TO_READ)
        prose_append(&text, &cue->prompt);
    speech_say(&text);
    if (passes_unasked(shown))
        return;
    if (cue->pause.kind == PAUSE_CURTAIN)
        say_curtain(self);
    else if (cue->pause.kind != PAUSE_NONE ||
             (is_typed && wants_line(shown) && cue->offers.count > 1))
        dialogue_offer(&cue->offers);
}

/* Without its countdown, which would be a line a second. */
static void say_hold(plain_table *self)
{
    const table_cue *cue = &self->seat->cue;
    prose text = {0};
    prose_append(&text, &cue->hold);
    prose_add(&text, INK_PLAIN, "%s", cue->hold_ending ? cue->hold_ending : "");
    if (speech_is_new(text.length ? text.text : "", &self->hold))
        speech_say(&text);
    prose_free(&text);
}

/* Where seats act at once, the news of one's move does not tell who is left. */
static void say_waiting(plain_table *self)
{
    const ui_seat *shown = self->seat;
    const taas_view *view = &shown->picture;
    prose text = {0};
    if (shown->runner->is_live && table_is_simultaneous(view->open.game) &&
        !taas_is_to_move(&view->open, view->seat))
        scene_write_waiting(&shown->scene, &text);
    if (speech_is_new(text.length ? text.text : "", &self->waiting))
        speech_say(&text);
    prose_free(&text);
}

static int64_t present(void *state, int64_t now)
{
    plain_table *self = state;
    if (seat_is_between_moves(self->seat))
        return TABLE_NEVER;
    seat_remark *remark = &self->seat->remark;
    say_news(self);
    if (*remark->text)
        speech_say_line("%s", remark->text);
    remark->text[0] = '\0';
    const bool is_left_to_stand_in =
        arrangement_is_wanted(self->seat) && self->seat->sight->deadline <= now;
    if (!self->has_prompted && !is_left_to_stand_in)
        say_prompt(self, now);
    self->has_prompted = true;
    say_waiting(self);
    say_hold(self);
    return TABLE_NEVER;
}

static bool is_passing(const plain_table *self)
{
    return !self->has_passed && passes_unasked(self->seat);
}

static ui_input wait_for_line(void *state, int64_t until_ms, int other_fd)
{
    const plain_table *self = state;
    const ui_seat *shown = self->seat;
    if (is_passing(self) || seat_has_sequel_due(shown))
        return dialogue_wait(shown->scene.screen, false, 0, other_fd);
    return dialogue_wait(shown->scene.screen, wants_line(shown), until_ms, other_fd);
}

static void write_help(const ui_seat *shown, prose *text)
{
    const taas_game *game = shown->picture.open.game;
    add_text(shown, TEXT_HELP, text);
    prose_add(text, INK_PLAIN,
              "%s\n%s A card is its rank and suit: 9h, 10s, "
              "qd, or ace of clubs. The rank alone will do if only one card fits.\n",
              game->summary,
              game->piles_name ? "Type the cards that go together."
                               : "Type one of the moves that each turn lists.");
    if (game->piles_name)
        arrangement_write_help(shown, text);
    prose_add(text, INK_PLAIN,
              "look: the table, your hand and your moves. So does Enter.\n"
              "score: everyone's score so far.\n"
              "rules: how this game is played.\nlog: all that has happened in this %s.\n",
              game->deal_word);
    if (!shown->cue.no_help)
        prose_add(text, INK_PLAIN, "hint: the best move, and why.\n");
    if (assist_has_memory(shown))
        prose_add(text, INK_PLAIN,
                  "memory: the cards that are gone, and what is known of the other hands.\n");
    if (has_undo(shown))
        prose_add(text, INK_PLAIN, "undo: take back your last turn, when playing against bots.\n");
    add_text(shown, TEXT_COMMANDS, text);
    prose_add(text, INK_PLAIN, "menu, or quit: leave the table.\n");
}

static void write_scores(const scene *stage, prose *text)
{
    const taas_public *open = &stage->view->open;
    for (int seat = 0; seat < open->players; seat++)
        prose_add(text, INK_PLAIN, "%s%s %d", seat ? ", " : "Scores: ", stage->names[seat],
                  open->scores[seat]);
    prose_add(text, INK_PLAIN, ".");
}

static void write_no_review(const ui_seat *shown, prose *text)
{
    const taas_public *open = &shown->picture.open;
    if (open->status == TAAS_PLAYING && (shown->runner->actions & ACTION_BIT(ACTION_REVIEW)))
        prose_add(text, INK_PLAIN, "You can review this %s once it is over.",
                  open->game->deal_word);
    else
        prose_add(text, INK_PLAIN, "There is no review here.");
}

/* Returns whether the line was a question that the seat can answer by itself. */
static bool answer(plain_table *self, ui_input input)
{
    ui_seat *shown = self->seat;
    prose text = {0};
    if (input.action == ACTION_HELP) {
        write_help(shown, &text);
    } else if (input.action == ACTION_RULES) {
        shown->game->write_rules(shown->picture.open.rules, &text);
    } else if (input.action == ACTION_LOG) {
        story_write_lines(shown, 0, &text);
    } else if (input.action == ACTION_REVIEW) {
        write_no_review(shown, &text);
    } else if (words_equal(input.line, "score") || words_equal(input.line, "scores")) {
        write_scores(&shown->scene, &text);
    } else if (input.action == ACTION_UNDO) {
        prose_add(&text, INK_PLAIN, "Undo is for a match against bots at home.");
    } else if (input.action == ACTION_HINT) {
        assist_give_hint(shown);
    } else if (input.action == ACTION_MEMORY) {
        if (assist_admit_memory(shown))
            assist_write_memory(shown, MEMORY_CARD_BY_CARD, &text);
    } else if (input.action == ACTION_CONFIRM || words_equal(input.line, "look")) {
        if (!seat_may_move(shown) && shown->picture.open.status == TAAS_PLAYING)
            write_position(shown, &text);
        self->has_prompted = false;
    } else {
        return false;
    }
    speech_say(&text);
    return true;
}

static table_request request_move(ui_seat *shown, const char *line)
{
    table_request request = {REQUEST_MOVE, .seat = shown->sight->view.seat};
    taas_error error;
    const char *refusal = typed_move_parse(shown, line, &request.move, &error)
                              ? seat_refusal(shown, request.seat, request.move)
                              : error.text;
    if (!shown->stance.takes_moves)
        refusal =
            shown->cue.hold.length ? "No move can be made just now." : "Press Enter to go on.";
    if (refusal)
        seat_say(shown, INK_BAD, "%s", refusal);
    return refusal ? nothing : request;
}

static void say_draft(const plain_table *self)
{
    prose text = {0};
    arrangement_write_prompt(&self->draft, self->seat, &text);
    speech_say(&text);
}

static table_request arrange(plain_table *self, const char *line)
{
    table_request request = nothing;
    taas_error error;
    if (!arrangement_take(&self->draft, self->seat, line, &request, &error)) {
        seat_say(self->seat, INK_BAD, "%s", error.text);
    } else if (request.kind == REQUEST_NOTHING) {
        arrangement_report(&self->draft, self->seat);
        say_draft(self);
    }
    return request;
}

static table_request take(void *state, ui_input input, int64_t now)
{
    (void)now;
    plain_table *self = state;
    ui_seat *shown = self->seat;
    const table_pause *pause = &shown->cue.pause;
    if (seat_has_sequel_due(shown))
        return seat_take_sequel(shown);
    if (is_passing(self)) {
        self->has_passed = true;
        return (table_request){pause->unasked ? REQUEST_ACTION : REQUEST_GO_ON,
                               .action = pause->unasked};
    }
    if (!input.line ||
        (shown->runner->take_line && shown->runner->take_line(shown->context, input.line)))
        return nothing;
    if (pause->kind != PAUSE_NONE && input.action == pause->go_on)
        return (table_request){.kind = REQUEST_GO_ON};
    if (input.action == ACTION_UNDO && self->draft.count) {
        self->draft.count = 0;
        arrangement_report(&self->draft, shown);
        self->has_prompted = false;
        return nothing;
    }
    if (input.action == ACTION_QUIT || input.action == ACTION_MENU ||
        (input.action == ACTION_UNDO && has_undo(shown)) ||
        key_line_offers(&shown->cue.offers, input.action))
        return (table_request){.kind = REQUEST_ACTION, .action = input.action};
    if (answer(self, input))
        return nothing;
    return arrangement_is_wanted(shown) ? arrange(self, input.line)
                                        : request_move(shown, input.line);
}

static void *open_table(ui_seat *shown)
{
    plain_table *self = memory_zeroed(sizeof *self);
    self->seat = shown;
    return self;
}

static void refresh(void *state)
{
    plain_table *self = state;
    const bool goes_on = self->seat->turn.goes_on;
    const bool may_move = seat_may_move(self->seat);
    /* Only another seat's move leaves the prompt as it was. */
    self->has_prompted &=
        goes_on && may_move && self->could_move && self->events < self->seat->picture.history_size;
    self->has_passed = false;
    self->could_move = may_move;
    if (!goes_on)
        self->draft = arrangement_restore(self->seat);
    /* After an undo, the telling goes on from where the history now ends. */
    if (self->events > self->seat->picture.history_size)
        self->events = self->seat->picture.history_size;
}

static void resume(void *state)
{
    dialogue_take_turn(state);
}

/* All that an alert could say is in the lines already. */
static void alert(void *state, table_alert kind, const char *text)
{
    (void)state, (void)kind, (void)text;
}

static bool is_away(const void *state)
{
    (void)state;
    return false;
}

static bool has_room_for(const void *state, const prose *aside)
{
    (void)state, (void)aside;
    return true;
}

const table_presenter plain_table_presenter = {
    .open = open_table,
    .close = free,
    .refresh = refresh,
    .resume = resume,
    .present = present,
    .wait = wait_for_line,
    .take = take,
    .alert = alert,
    .is_away = is_away,
    .has_room_for = has_room_for,
};
