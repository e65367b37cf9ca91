#include "ui/seat/assist.h"

#include <string.h>

#include "base/words.h"
#include "coach/grade.h"

/* With open hands the sight shows other people's cards too, which help must not draw on. */
static void copy_own_view(const ui_seat *self, taas_view *view)
{
    *view = self->sight->view;
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++) {
        if (seat == view->seat)
            continue;
        view->hands[seat] = 0;
        memset(view->piles[seat], 0, sizeof view->piles[seat]);
    }
}

static bool admit(ui_seat *self)
{
    const taas_view *view = &self->sight->view;
    const char *refusal = self->cue.no_help;
    if (!refusal && (view->seat < 0 || view->open.status != TAAS_PLAYING))
        refusal = "You have no hand in play to help with.";
    if (refusal)
        seat_say(self, INK_BAD, "%s", refusal);
    else
        self->help.given |= taas_seat_bit(view->seat);
    return !refusal;
}

bool assist_has_memory(const ui_seat *self)
{
    return !self->cue.no_help && game_coach_of(self->picture.open.game)->recollect;
}

bool assist_admit_memory(ui_seat *self)
{
    if (self->cue.no_help || assist_has_memory(self))
        return admit(self);
    seat_say(self, INK_PLAIN, "There is nothing to remember in %s.",
             self->picture.open.game->title);
    return false;
}

void assist_give_hint(ui_seat *self)
{
    struct seat_help *help = &self->help;
    if (!self->cue.no_help && !self->scene.may_move) {
        seat_say(self, INK_BAD, "A hint is for your own turn.");
        return;
    }
    if (!admit(self))
        return;
    if (!help->has_hint) {
        const taas_bot examiner =
            grade_examiner(self->sight->setup->game, 0, self->scene.screen->threads);
        taas_view own;
        copy_own_view(self, &own);
        hint_give(self->sight->setup, &own, &examiner, &help->hint);
        help->has_hint = true;
    }
    seat_point_at(self, help->hint.move, help->hint.then);
    seat_say(self, INK_ACCENT, "%s", help->hint.text);
}

static void write_cards(const scene *stage, taas_cards cards, const char *between_suits,
                        prose *text)
{
    enum { FEW = 5 };
    const unsigned order = stage->view->open.game->card_order;
    if (taas_count(cards) <= FEW)
        prose_add_cards(text, cards, order);
    else
        prose_add_by_suit(text, cards, order, between_suits);
    prose_add(text, INK_PLAIN, "\n");
}

static void write_seat(const scene *stage, const recollection *held, int seat, prose *text)
{
    prose_add(text, INK_STRONG, "%s ", stage->names[seat]);
    if (held->lacks[seat]) {
        prose_add(text, INK_BAD, "has no ");
        for (int suit = 0; suit < TAAS_SUITS; suit++) {
            if (!(held->lacks[seat] & taas_all_of_suit(suit)))
                continue;
            prose_add_suit_chip(text, suit);
            prose_add(text, INK_PLAIN, " ");
        }
        prose_add(text, INK_PLAIN, held->known[seat] ? "\n  " : "\n");
    }
    if (held->known[seat]) {
        prose_add(text, INK_FAINT, "holds \t");
        write_cards(stage, held->known[seat], " ", text);
    }
}

static void write_gone(const scene *stage, const recollection *held, prose *text)
{
    const taas_cards gone = held->gone & ~held->turned;
    const int count = taas_count(gone);
    if (held->turned) {
        prose_add(text, INK_ACCENT, "Turned up: ");
        write_cards(stage, held->turned, " ", text);
    }
    if (!gone) {
        prose_add(text, INK_ACCENT, "No %scards gone\n", held->turned ? "other " : "");
        return;
    }
    prose_add(text, INK_ACCENT, "%d %scard%s gone:\n", count, held->turned ? "other " : "",
              count == 1 ? "" : "s");
    if (held->ranks_alone) {
        prose_add(text, INK_FAINT, count == 1 ? "rank \t" : "ranks \t");
        prose_add_ranks(text, gone, stage->view->open.game->card_order);
        prose_add(text, INK_PLAIN, "\n");
    } else {
        write_cards(stage, gone, "\n", text);
    }
}

static void say_cards(const scene *stage, taas_cards cards, prose *text)
{
    prose_add_cards(text, cards, stage->view->open.game->card_order);
    prose_add(text, INK_PLAIN, ".\n");
}

static void say_seat(const scene *stage, const recollection *held, int seat, prose *text)
{
    char suits[64] = "";
    taas_cards left = held->lacks[seat];
    for (int suit = 0; suit < TAAS_SUITS; suit++) {
        char plural[16] = "";
        if (!(left & taas_all_of_suit(suit)))
            continue;
        left &= ~taas_all_of_suit(suit);
        words_append(plural, sizeof plural, "%ss", taas_suit_name(suit));
        words_append_choice(suits, sizeof suits, plural, !left);
    }
    if (*suits)
        prose_add(text, INK_PLAIN, "%s has no %s.\n", stage->names[seat], suits);
    if (held->known[seat]) {
        prose_add(text, INK_PLAIN, "%s holds ", stage->names[seat]);
        say_cards(stage, held->known[seat], text);
    }
}

static void say_gone(const scene *stage, const recollection *held, prose *text)
{
    const taas_cards gone = held->gone & ~held->turned;
    const int count = taas_count(gone);
    const char *other = held->turned ? "other " : "";
    if (held->turned) {
        prose_add(text, INK_PLAIN, "The deal turned up ");
        say_cards(stage, held->turned, text);
    }
    if (!gone) {
        prose_add(text, INK_PLAIN, "No %scards are gone.\n", other);
        return;
    }
    prose_add(text, INK_PLAIN, "%d %s%s gone: ", count, other,
              count == 1 ? "card is" : "cards are");
    say_cards(stage, gone, text);
}

void assist_write_memory(const ui_seat *self, memory_form form, prose *text)
{
    taas_view own;
    copy_own_view(self, &own);
    const taas_view *view = &own;
    const recollection held = game_coach_recollect(view);
    const int before = text->length;
    for (int i = 1; i < view->open.players; i++) {
        const int seat = (view->seat + i) % view->open.players;
        if (form == MEMORY_CARD_BY_CARD)
            say_seat(&self->scene, &held, seat, text);
        else if (held.lacks[seat] || held.known[seat])
            write_seat(&self->scene, &held, seat, text);
    }
    if (text->length == before)
        prose_add(text, INK_FAINT, "Nothing is known of the other hands.\n");
    if (form == MEMORY_CARD_BY_CARD)
        say_gone(&self->scene, &held, text);
    else
        write_gone(&self->scene, &held, text);
}
