#include "ui/tutor/puzzle_table.h"

#include "base/words.h"
#include "ui/present/poster.h"
#include "ui/seat/assist.h"
#include "ui/seat/story.h"

guided *puzzle_table_open(ui *screen, const puzzle *posed, const char *heading)
{
    guided *self = guided_new(screen, posed->position.match.state.open.turn);
    self->table = posed->position;
    self->table.match = match_copy(&posed->position.match);
    self->guide.allows_help = self->guide.wants_move = true;
    words_copy(self->guide.heading, sizeof self->guide.heading, heading);
    guided_show(self, 0);
    return self;
}

/* What the others are known to lack, and with `all` to hold: a line or a sentence for each. */
static void write_known(const guided *self, bool all, const char *ending, prose *text)
{
    const taas_view *view = &self->sight.view;
    const recollection held = game_coach_recollect(view);
    for (int i = 1; i < view->open.players; i++) {
        const int seat = (view->seat + i) % view->open.players;
        const bool holds = all && held.known[seat];
        if (!view->hand_sizes[seat] || (!held.lacks[seat] && !holds))
            continue;
        prose_add(text, INK_STRONG, "%s", self->play->seat.scene.names[seat]);
        if (held.lacks[seat])
            prose_add(text, INK_PLAIN, " has no");
        for (int suit = 0, count = 0; suit < TAAS_SUITS; suit++) {
            if (!(held.lacks[seat] & taas_all_of_suit(suit)))
                continue;
            prose_add(text, INK_PLAIN, count++ ? " or " : " ");
            prose_add_suit_chip(text, suit);
        }
        if (holds) {
            prose_add(text, INK_PLAIN, "%s holds ", held.lacks[seat] ? " and" : "");
            prose_add_cards(text, held.known[seat], view->open.game->card_order);
        }
        prose_add(text, INK_PLAIN, "%s", ending);
    }
}

/* Makes the aside of `facts`, and under them as much of what led here as there is room for.
 * Returns how many events that is. */
static int fill_aside(guided *self, const prose *facts)
{
    enum { MOST_EVENTS = 40 };
    const ui_seat *shown = &self->play->seat;
    prose *aside = &self->guide.aside;
    int events = 0;
    for (bool fits = true; fits && events < MOST_EVENTS; events += fits) {
        prose log = {0};
        prose longer = {0};
        story_write_log(shown, shown->picture.history_size - events - 1, &log);
        prose_append(&longer, facts);
        prose_add(&longer, INK_PLAIN, "%s", facts->length ? "\n" : "");
        prose_append(&longer, &log);
        fits = play_has_room_for(self->play, &longer);
        if (fits) {
            aside->length = 0;
            prose_append(aside, &longer);
        }
        prose_free(&log);
        prose_free(&longer);
    }
    return events;
}

/* Returns whether there is room for one. Plain mode has told what led here already. */
static bool write_aside(guided *self)
{
    const taas_view *view = &self->sight.view;
    prose *aside = &self->guide.aside;
    aside->length = 0;
    if (!ui_has_picture(self->screen)) {
        write_known(self, true, ". ", aside);
        return true;
    }
    prose known = {0};
    prose counted = {0};
    write_known(self, true, "\n", &known);
    const recollection held = game_coach_recollect(view);
    prose_append(&counted, &known);
    /* Where the whole deck is dealt or only ranks count, the cards that are gone tell which are
     * still out. */
    if (held.gone && (held.ranks_alone || !view->face_down_size)) {
        prose_add(&counted, INK_ACCENT, held.turned ? "Gone or turned up\n" : "Cards gone\n");
        if (held.ranks_alone)
            prose_add_ranks(&counted, held.gone, view->open.game->card_order);
        else
            prose_add_by_suit(&counted, held.gone, view->open.game->card_order, "\n");
        prose_add(&counted, INK_PLAIN, "\n");
    }
    if (fill_aside(self, &counted) < 2)
        fill_aside(self, &known);
    prose_free(&known);
    prose_free(&counted);
    return aside->length > 0;
}

/* With nothing beside the table, the prompt has as much of what is known as two short rows hold. */
static void write_brief_question(const guided *self, prose *prompt)
{
    for (int all = 1; all >= 0; all--) {
        prompt->length = 0;
        write_known(self, all, " · ", prompt);
        if (!all && !prompt->length)
            break;
        prose_add(prompt, INK_ACCENT, "Best move?");
        if (prose_height(prompt, UI_MIN_WIDTH - 2) <= 2)
            return;
    }
    prompt->length = 0;
    prose_add(prompt, INK_ACCENT, "Best move? See the clues.");
}

/* It depends on the window's size, so it is written before every frame. */
static void write_question(guided *self)
{
    guide *teacher = &self->guide;
    const ui_seat *shown = &self->play->seat;
    const bool has_aside = write_aside(self);
    teacher->prompt.length = 0;
    if (has_aside) {
        shown->game->say_turn(&shown->scene, &teacher->prompt);
        prose_add(&teacher->prompt, INK_ACCENT, " Best move?");
    } else {
        write_brief_question(self, &teacher->prompt);
    }
    teacher->offers = (key_line){0};
    key_line_add(&teacher->offers, ACTION_REVIEW, "clues");
    teacher->offers.offers[0].stays = true;
    key_line_add(&teacher->offers, ACTION_HINT, "answer");
    /* The usual place of the memory is taken. */
    if (has_aside && ui_has_picture(self->screen) && assist_has_memory(shown))
        key_line_add(&teacher->offers, ACTION_MEMORY, "memory");
    key_line_add(&teacher->offers, ACTION_BACK, "back");
}

static action show_page(guided *self, poster page)
{
    const action wanted = poster_show(self->screen, &page);
    play_resume(self->play);
    return wanted;
}

/* Returns whether the player asks for the answer, for which a narrow table has no key on view. */
static bool show_clues(guided *self)
{
    const ui_seat *shown = &self->play->seat;
    const bool has_picture = ui_has_picture(self->screen);
    prose text = {0};
    prose log = {0};
    if (assist_has_memory(shown))
        assist_write_memory(shown, has_picture ? MEMORY_BY_SUIT : MEMORY_CARD_BY_CARD, &text);
    prose_add(&text, INK_ACCENT, "Scores: ");
    for (int seat = 0; seat < self->table.setup.players; seat++)
        prose_add(&text, INK_PLAIN, "%s%s %d", seat ? ", " : "", shown->scene.names[seat],
                  shown->picture.open.scores[seat]);
    prose_add(&text, INK_ACCENT, "\n\nWhat led here\n");
    story_write_lines(shown, shown->picture.history_size - 4 * self->table.setup.players, &log);
    prose_append(&text, &log);
    poster page = {.title = "Clues", .text = &text};
    if (has_picture)
        key_line_add(&page.offers, ACTION_HINT, "answer");
    const action wanted = show_page(self, page);
    prose_free(&log);
    prose_free(&text);
    return wanted == ACTION_HINT;
}

static bool must_leave(const guided *self)
{
    return self->screen->ended || self->screen->interrupted;
}

puzzle_reply puzzle_table_ask(guided *self, taas_move *tried)
{
    while (!must_leave(self)) {
        write_question(self);
        const table_request request = guided_wait(self, TABLE_NEVER);
        if (request_is(request, ACTION_MENU))
            break;
        const bool wants_clues =
            request_is(request, ACTION_REVIEW) || request_is(request, ACTION_MEMORY);
        if (request_is(request, ACTION_HINT) || (wants_clues && show_clues(self)))
            return PUZZLE_GAVE_UP;
        if (request.kind == REQUEST_MOVE) {
            *tried = request.move;
            return PUZZLE_MOVED;
        }
    }
    return PUZZLE_LEFT;
}

/* The reason goes beside the table if it can, so that the cards that it names stay in view. */
static void write_answer(guided *self, const prose *result, const prose *why, const char *news)
{
    guide *teacher = &self->guide;
    teacher->aside.length = teacher->prompt.length = 0;
    teacher->offers = (key_line){0};
    key_line_add(&teacher->offers, ACTION_CONFIRM, "next");
    prose_append(&teacher->prompt, result);
    prose_add(&teacher->prompt, INK_PLAIN, " ");
    if (!ui_has_picture(self->screen)) {
        prose_append(&teacher->prompt, why);
        prose_add(&teacher->prompt, INK_PLAIN, "\n%s", news);
    } else if (play_has_room_for(self->play, why)) {
        prose_append(&teacher->aside, why);
        prose_add(&teacher->prompt, INK_PLAIN, "%s", news);
    } else {
        prose_append(&teacher->prompt, why);
        prose_add(&teacher->prompt, INK_FAINT, " %s", news);
        key_line_add(&teacher->offers, ACTION_HINT, "more");
    }
    key_line_add(&teacher->offers, ACTION_BACK, "back");
}

bool puzzle_table_answer(guided *self, const verdict *answer, const prose *result, const char *why,
                         const char *news)
{
    prose reasons = {0};
    prose_add_with_cards(&reasons, INK_PLAIN, why);
    self->guide.wants_move = false;
    guided_show(self, 0);
    seat_demonstrate(&self->play->seat, answer->best, answer->then);
    table_request request = {0};
    while (!must_leave(self) && request.kind != REQUEST_GO_ON &&
           !request_is(request, ACTION_MENU)) {
        write_answer(self, result, &reasons, news);
        request = guided_wait(self, TABLE_NEVER);
        if (request_is(request, ACTION_HINT))
            show_page(self, (poster){.title = "The answer", .text = &self->guide.prompt});
    }
    prose_free(&reasons);
    return request.kind == REQUEST_GO_ON;
}
