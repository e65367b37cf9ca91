#include "ui/play/assist.h"

#include "coach/grade.h"

bool assist_admit(play *self)
{
    const taas_view *view = &self->sight.view;
    bool is_admitted = false;
    if (!self->help.is_allowed)
        play_remark(self, INK_BAD,
                    self->online ? "This room does not allow hints or the memory."
                                 : "There are no hints in a lesson or a replay.");
    else if (view->seat < 0 || view->open.status != TAAS_PLAYING)
        play_remark(self, INK_BAD, "That is for when you have a hand to play.");
    else
        is_admitted = true;
    self->help.given |= is_admitted ? taas_seat_bit(view->seat) : 0;
    return is_admitted;
}

void assist_give_hint(play *self)
{
    play_help *help = &self->help;
    if (help->is_allowed && !self->scene.may_move) {
        play_remark(self, INK_BAD, "A hint is for your own turn.");
        return;
    }
    if (!assist_admit(self))
        return;
    if (!help->has_hint) {
        const taas_bot examiner =
            grade_examiner(self->sight.setup->game, 0, self->scene.screen->threads);
        hint_give(self->sight.setup, &self->sight.view, &examiner, &help->hint);
        help->has_hint = true;
    }
    self->game->point_at(&self->scene, help->hint.move);
    play_remark(self, INK_ACCENT, "%s", help->hint.text);
    self->remark_is_long = true;
}

play_overlay assist_toggle_memory(play *self)
{
    if (!assist_admit(self))
        return OVERLAY_NONE;
    prose text = {0};
    assist_write_memory(self, &text);
    const bool fits = play_has_room_for(self, &text);
    prose_free(&text);
    const layout *parts = &self->scene.layout;
    const bool has_panel = fits || (!parts->compact && parts->log.width > 0);
    self->help.shows_memory = has_panel && !self->help.shows_memory;
    return fits || self->help.shows_memory ? OVERLAY_NONE : OVERLAY_MEMORY;
}

bool assist_shows_memory(const play *self)
{
    return self->help.is_allowed && self->help.shows_memory && self->sight.view.seat >= 0;
}

void assist_note_viewer(play *self)
{
    /* At one keyboard it is not left open for the next person. */
    self->help.shows_memory &= self->sight.view.seat >= 0;
    if (assist_shows_memory(self))
        self->help.given |= taas_seat_bit(self->sight.view.seat);
}

static void write_cards(const scene *stage, taas_cards cards, const char *between_suits,
                        prose *text)
{
    enum { FEW = 5 };
    const unsigned order = stage->view->open.game->card_order;
    if (stage->screen->plain.is_on || taas_count(cards) <= FEW)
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

void assist_write_memory(const play *self, prose *text)
{
    const taas_view *view = &self->sight.view;
    recollection held;
    game_coach_of(view->open.game)->recollect(view, &held);
    const int before = text->length;
    for (int i = 1; i < view->open.players; i++) {
        const int seat = (view->seat + i) % view->open.players;
        if (held.lacks[seat] || held.known[seat])
            write_seat(&self->scene, &held, seat, text);
    }
    if (text->length == before)
        prose_add(text, INK_FAINT, "Nothing is known of the other hands.\n");
    prose_add(text, INK_ACCENT, "Cards gone: %d\n", taas_count(held.gone));
    if (held.gone)
        write_cards(&self->scene, held.gone, "\n", text);
}
