#include "ui/full/advice.h"

#include <string.h>

#include "base/clock.h"
#include "base/words.h"
#include "ui/full/overlay.h"
#include "ui/full/sheet.h"
#include "ui/seat/assist.h"
#include "ui/seat/story.h"
#include "ui/widgets/box.h"

static void advise_hold(const table_cue *cue, int64_t now, prose *prompt)
{
    prose_append(prompt, &cue->hold);
    if (cue->hold_until != TABLE_NEVER) {
        const int seconds = clock_seconds_left(now, cue->hold_until);
        prose_add(prompt, INK_ACCENT, " %d:%02d", seconds / 60, seconds % 60);
    }
    prose_add(prompt, INK_PLAIN, "%s", cue->hold_ending ? cue->hold_ending : "");
}

static void advise_with_game(const ui_seat *shown, prose *prompt, key_line *offers)
{
    const table_cue *cue = &shown->cue;
    const game_activity doing = seat_activity(shown);
    const bool is_guided = cue->prompt.length > 0;
    shown->game->advise(&shown->scene, prompt, offers);
    /* Once a move is under way, what the game says of it matters more than the runner's prompt. */
    if (is_guided && doing == ACTIVITY_NONE) {
        prompt->length = 0;
        prose_append(prompt, &cue->prompt);
    }
    if (doing <= ACTIVITY_SELECTING) {
        if (!is_guided && !cue->no_help && seat_may_move(shown)) {
            key_line_add(offers, ACTION_HINT, "hint");
            if (assist_has_memory(shown))
                key_line_add(offers, ACTION_MEMORY, "memory");
        }
        key_line_append(offers, &cue->offers);
    }
    if (!is_guided && !layout_has_log(&shown->scene.layout))
        key_line_add(offers, ACTION_LOG, "log");
}

static void advise(const ui_seat *shown, int64_t now, prose *prompt, key_line *offers)
{
    const table_cue *cue = &shown->cue;
    const bool is_playing = shown->picture.open.status == TAAS_PLAYING;
    /* While a card travels the key line stays as it is, or it would flicker at every move. */
    const bool goes_on =
        shown->sight->view.open.status == TAAS_PLAYING && shown->stance.takes_moves;
    if (seat_is_animating(shown) && !goes_on) {
        key_line_add(offers, ACTION_CONFIRM, "skip");
    } else if (cue->hold.length) {
        advise_hold(cue, now, prompt);
        key_line_append(offers, &cue->offers);
    } else if (is_playing &&
               (shown->stance.takes_moves || seat_activity(shown) == ACTIVITY_LOOKING_BACK)) {
        advise_with_game(shown, prompt, offers);
    } else {
        prose_append(prompt, &cue->prompt);
        key_line_append(offers, &cue->offers);
        if (shown->picture.open.status == TAAS_DEAL_OVER && shown->stance.takes_moves)
            key_line_add(offers, ACTION_RECALL, "%s", game_screen_recall_label(shown->game));
    }
    key_line_append(offers, &cue->standing);
    key_line_add(offers, ACTION_QUIT, "quit");
    key_line_add(offers, ACTION_HELP, "help");
}

static const prose *recent_line(full_table *self, int width)
{
    struct recent_line *line = &self->recent;
    if (line->width != width || line->events != self->seat->picture.history_size) {
        line->text.length = 0;
        line->width = width;
        line->events = self->seat->picture.history_size;
        story_write_recent(self->seat, width, &line->text);
        prose_fade(&line->text);
    }
    return &line->text;
}

/* What a bot has said, if its seat has no room for that; or else what has just happened, which a
 * curtain tells by itself. */
static void draw_recent(full_table *self, rect row)
{
    const ui_seat *shown = self->seat;
    const rect inside = box_inset(row, 1, 0);
    const bool has_curtain = shown->cue.pause.kind == PAUSE_CURTAIN && !seat_is_animating(shown);
    prose text = {0};
    if (!self->speech_is_on_felt)
        seat_write_saying(shown, &text);
    if (!text.length && !layout_has_log(&shown->scene.layout) && !has_curtain)
        prose_append(&text, recent_line(self, inside.width));
    prose_draw(full_screen_of(self), &text, inside, 0, ON_PANEL, PROSE_LEFT);
    ui_add_target(full_screen_of(self), row, ACTION_LOG, 0);
    prose_free(&text);
}

/* A strip across the window that hides what is under it. A tap on it means `tapped`. */
static void draw_strip(ui *screen, const prose *text, rect place, action tapped)
{
    ui_fill(screen, place, ON_PANEL);
    ui_add_target(screen, place, tapped, 0);
    prose_draw(screen, text, box_inset(place, 1, 0), 0, ON_PANEL, PROSE_LEFT);
    if (prose_height(text, place.width - 2) > place.height)
        ui_text(screen, place.width - 1, place.y + place.height - 1, "…", ON_PANEL, INK_STRONG);
}

/* As much of a text as fits above row `end`. It takes the header too if it must, but no clock. */
static rect place_at_top(const full_table *self, const prose *text, int end)
{
    const int width = self->seat->scene.layout.header.width;
    const int rows = prose_height(text, width - 2);
    const int top = rows < end || self->seat->sight->deadline != TABLE_NEVER;
    const int room = end > top ? end - top : 1;
    return (rect){0, top, width, rows < room ? rows : room};
}

/* Someone who is typing must still see that it is their turn. */
static rect usual_place(const full_table *self)
{
    rect usual = self->seat->scene.layout.prompt;
    usual.y -= self->seat->cue.field != NULL;
    return usual;
}

/* A long text can take the row of what has just happened, and then any spare row under the hand. */
static bool fits_under_hand(const full_table *self, const prose *text)
{
    const rect hand = self->seat->scene.layout.hand;
    const rect usual = usual_place(self);
    const int rows = prose_height(text, usual.width - 2);
    const bool has_spare_row = hand.height > TAAS_SUITS && !self->seat->game->has_hand_in_rows;
    return rows <= usual.height ||
           usual.y + usual.height - rows >= hand.y + hand.height - has_spare_row;
}

/* A prompt that is too long goes over the seats, so that the hand and the keys stay in view.
 * Returns the row that is left for what has just happened, which may be empty. */
static rect draw_prompt(full_table *self, const prose *prompt, bool is_on_table)
{
    ui *screen = full_screen_of(self);
    const layout *parts = &self->seat->scene.layout;
    const rect usual = usual_place(self);
    const int rows = prose_height(prompt, usual.width - 2);
    const bool is_at_top = !fits_under_hand(self, prompt);
    rect recent = is_on_table ? parts->recent : (rect){0};
    rect place = usual;
    if (is_on_table && !recent.height && usual.height > 1 && (rows < usual.height || is_at_top)) {
        recent = (rect){0, place.y++, usual.width, 1};
        place.height--;
        ui_fill(screen, recent, ON_PANEL);
    }
    if (is_at_top)
        place = place_at_top(self, prompt, parts->hand.y);
    else if (rows > usual.height)
        place = (rect){0, usual.y + usual.height - rows, usual.width, rows};
    if (recent.height)
        draw_recent(self, recent);
    if (prompt->length || is_on_table)
        draw_strip(screen, prompt, place, ACTION_NONE);
    if (rect_has(place, 0, recent.y))
        return (rect){0};
    return recent;
}

/* Drops the last sentence, unless it is the only one. */
static bool drop_sentence(prose *text)
{
    for (int end = text->length - 2; end > 0; end--) {
        if (text->text[end - 1] == '.' && text->text[end] == ' ') {
            text->text[text->length = end] = '\0';
            return true;
        }
    }
    return false;
}

/* How much of the remark is the hint: 0 unless it starts with that. */
static int hint_length(const ui_seat *shown)
{
    const size_t length = shown->help.has_hint ? strlen(shown->help.hint.text) : 0;
    return strncmp(shown->remark.text, shown->help.hint.text, length) == 0 ? (int)length : 0;
}

/* Puts the remark in the prompt's place, or else returns false to have it drawn over the seats. */
static bool place_remark(const full_table *self, prose *said, prose *prompt)
{
    const ui_seat *shown = self->seat;
    const int hint_end = hint_length(shown);
    if (!said->length)
        return true;
    prose below = {0};
    prose_append(&below, said);
    /* It may stay for many turns, so it must not hide what to do in them. */
    if (shown->remark.outlasts_moves && !shown->runner->is_live && prompt->length) {
        prose_add(&below, INK_PLAIN, "\n");
        prose_append(&below, prompt);
    }
    const bool fits = fits_under_hand(self, &below);
    if (fits) {
        prompt->length = 0;
        prose_append(prompt, &below);
    } else if (hint_end && hint_end < said->length) {
        /* What follows a hint would be the first to be cut from it. */
        prompt->length = 0;
        prose_add(prompt, shown->remark.ink, "%s", words_skip_space(shown->remark.text + hint_end));
        said->text[said->length = hint_end] = '\0';
    }
    prose_free(&below);
    return fits;
}

/* A hint is about the cards on the table, so it stops short of them until the rest is asked for. */
static void draw_long_remark(full_table *self, prose *remark, key_line *offers)
{
    const ui_seat *shown = self->seat;
    const int width = shown->scene.layout.header.width - 2;
    const bool is_brief = hint_length(shown) && !self->shows_whole_hint;
    const int end = is_brief ? self->cards_top : shown->scene.layout.hand.y;
    while (is_brief && prose_height(remark, width) > place_at_top(self, remark, end).height) {
        self->hint_is_cut = true;
        if (!drop_sentence(remark))
            break;
    }
    draw_strip(full_screen_of(self), remark, place_at_top(self, remark, end),
               self->hint_is_cut ? ACTION_HINT : ACTION_NONE);
    for (int i = 0; self->hint_is_cut && i < offers->count; i++)
        if (offers->offers[i].action == ACTION_HINT)
            words_copy(offers->offers[i].label, sizeof offers->offers[i].label, "more");
}

/* With no log to hold it, chat borrows the row of what has just happened, or else the seats'. */
static void draw_fresh_chat(const full_table *self, rect recent)
{
    const prose *chat = &self->seat->cue.chat;
    const bool fits = recent.height && prose_height(chat, recent.width - 2) <= recent.height;
    draw_strip(full_screen_of(self), chat,
               fits ? recent : place_at_top(self, chat, self->cards_top), ACTION_LOG);
}

static void draw_dialog(const ui_seat *shown)
{
    ui *screen = shown->scene.screen;
    const layout *parts = &shown->scene.layout;
    const table_cue *cue = &shown->cue;
    key_line offers = {0};
    if (cue->field) {
        ui_drop_targets(screen);
        const rect row = {0, parts->keys.y - 1, parts->keys.width, 1};
        const int more = ui_row_pitch(screen) - 1; /* a page's field is taller than a row */
        ui_fill(screen, (rect){0, row.y - more, row.width, 1 + more}, ON_PANEL);
        const int x = ui_text(screen, 1, row.y, cue->dialog_title, ON_PANEL, INK_STRONG);
        typing_draw(cue->field, screen, x, row.y, row.width - x - 1);
    } else {
        picker_draw(screen, cue->picker, parts->middle, cue->dialog_title);
    }
    key_line_add(&offers, ACTION_CONFIRM, cue->field ? "send" : "choose");
    key_line_add(&offers, ACTION_BACK, "cancel");
    key_line_draw(screen, &offers, parts->keys);
}

void advice_draw(full_table *self, int64_t now)
{
    const ui_seat *shown = self->seat;
    const seat_remark *remark = &shown->remark;
    const bool has_sheet = self->overlay == OVERLAY_NONE && !seat_is_animating(shown) &&
                           shown->picture.open.status != TAAS_PLAYING && !shown->cue.hides_sheet;
    key_line offers = {0};
    prose prompt = {0};
    prose said = {0};
    if (has_sheet)
        sheet_draw(self, &offers);
    if (self->overlay != OVERLAY_NONE)
        overlay_draw(self, &prompt, &offers);
    else
        advise(shown, now, &prompt, &offers);
    if (self->overlay != OVERLAY_SURE)
        prose_add_with_cards(&said, remark->ink, remark->text);
    const bool is_long = !place_remark(self, &said, &prompt);
    const rect recent =
        draw_prompt(self, &prompt,
                    !has_sheet && (self->overlay == OVERLAY_NONE || self->overlay == OVERLAY_SURE));
    if (shown->cue.chat.length && !self->chat_is_in_log)
        draw_fresh_chat(self, recent);
    self->hint_is_cut = false;
    if (is_long)
        draw_long_remark(self, &said, &offers);
    key_line_draw(shown->scene.screen, &offers, overlay_keys_place(self));
    prose_free(&prompt);
    prose_free(&said);
    if (shown->cue.field || shown->cue.picker)
        draw_dialog(shown);
}
