#include "ui/scene/scene.h"

#include <string.h>

#include "table/table.h"
#include "ui/widgets/box.h"

bool scene_is_you(const scene *self, int seat)
{
    return strcmp(self->names[seat], SETUP_NAMELESS) == 0;
}

const char *scene_object(const scene *self, int seat)
{
    return scene_is_you(self, seat) ? "you" : self->names[seat];
}

const taas_event *scene_find(const scene *self, int kind)
{
    for (int i = self->view->history_size - 1; i >= 0; i--)
        if (self->view->history[i].kind == kind)
            return &self->view->history[i];
    return NULL;
}

int scene_since_turn(const scene *self, int seat)
{
    const taas_view *view = self->view;
    for (int i = view->history_size; i > 0; i--) {
        const taas_event *event = &view->history[i - 1];
        if (event->seat == seat && view->open.game->events[event->kind].is_move)
            return i;
    }
    return 0;
}

int scene_next_person(const scene *self)
{
    return table_first_to_move(&self->view->open, setup_people(self->setup));
}

void scene_write_waiting(const scene *self, prose *text)
{
    const char *joint = "Waiting for ";
    for (taas_cards seats = taas_seats_without(taas_to_move(&self->view->open), self->view->seat);
         seats;) {
        const char *name = self->names[taas_take_first(&seats)];
        prose_add(text, INK_FAINT, "%s%s%s", joint, name, seats ? "" : ".");
        joint = taas_count(seats) == 1 ? " and " : ", ";
    }
}

unsigned scene_hand_order(const scene *self)
{
    const unsigned usual = self->view->open.game->card_order;
    const hand_order order = self->screen->prefs.hand_order;
    if (order == HAND_BY_SUIT)
        return usual & ~(unsigned)TAAS_BY_RANK;
    return order == HAND_HIGH_FIRST ? usual | TAAS_HIGH_FIRST : usual;
}

rect scene_draw_hand(const scene *self, const spread *hand)
{
    const rect area = self->layout.hand;
    return spread_draw_within(self->screen, hand, self->layout.card,
                              box_inset(area, area.width > UI_MIN_WIDTH, 0));
}

taas_cards scene_cards_on_their_way(const scene *self, int kind)
{
    const taas_event *moment = self->moment;
    return moment && moment->kind == kind && moment->seat == self->view->seat ? moment->cards : 0;
}

int scene_progress_within(const scene *self, int from, int to)
{
    if (self->progress <= from || self->progress >= to)
        return self->progress <= from ? 0 : SCENE_AT_REST;
    return (self->progress - from) * SCENE_AT_REST / (to - from);
}

int scene_shake(const scene *self, int from)
{
    enum { EVERY = 40, LASTS = 320 };
    const int since = self->progress - from;
    return since >= 0 && since < LASTS ? since / EVERY % 3 - 1 : 0;
}

rect scene_travel(rect from, rect to, int progress)
{
    enum { HEAD_START = SCENE_AT_REST / 4 };
    const int gone = HEAD_START + progress * (SCENE_AT_REST - HEAD_START) / SCENE_AT_REST;
    return (rect){from.x + (to.x - from.x) * gone / SCENE_AT_REST,
                  from.y + (to.y - from.y) * gone / SCENE_AT_REST, to.width, to.height};
}

const char *scene_ordinal(int place)
{
    static const char *const words[TAAS_MAX_SEATS] = {"1st", "2nd", "3rd", "4th",
                                                      "5th", "6th", "7th", "8th"};
    return place >= 1 && place <= TAAS_MAX_SEATS ? words[place - 1] : "";
}

void scene_draw_banner(const scene *self, rect area, const char *text, surface on, int progress)
{
    char fitted[2 * SETUP_NAME_SIZE];
    canvas_shorten(text, area.width - 2, fitted, sizeof fitted);
    const int text_width = canvas_text_width(fitted);
    const int full = text_width + (area.height > 1 ? 10 : 2);
    /* A box with nothing in it would look like a fault, so that starts as wide as its words. */
    const int first = area.height >= 3 ? text_width + 2 : 2;
    const int width =
        progress < SCENE_AT_REST ? first + (full - first) * progress / SCENE_AT_REST : full;
    const rect place = box_centred(area, width, area.height);
    ui_fill(self->screen, place, on);
    if (place.height >= 3)
        box_draw(self->screen, place, BOX_HEAVY, on, INK_PLAIN);
    if (place.width >= text_width + 2)
        ui_text(self->screen, place.x + (place.width - text_width) / 2, place.y + place.height / 2,
                fitted, on, INK_STRONG);
}

int scene_sheet_rows(const scene *self)
{
    enum { FRAME_ROWS = 2 };
    return self->layout.prompt.y - self->layout.middle.y - FRAME_ROWS;
}

int scene_name_width(const scene *self, int most)
{
    int widest = 0;
    for (int seat = 0; seat < self->setup->players; seat++) {
        const int width = canvas_text_width(self->setup->seats[seat].name);
        widest = width > widest ? width : widest;
    }
    return widest < most ? widest : most;
}
