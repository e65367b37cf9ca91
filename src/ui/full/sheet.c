#include "ui/full/sheet.h"

#include <stdio.h>

#include "ui/seat/ending.h"
#include "ui/widgets/box.h"
#include "ui/widgets/page.h"

enum {
    WIDTH_OF_SUMS = 54
}; /* the trophy goes with a sheet that has a hand and a sum in each row */
enum { LEAST_TEXT_WIDTH = 44, LEAST_TEXT_ROWS = 9, FRAME_COLUMNS = 6, DEAL_PICTURE_ROWS = 9 };

/* With a row for its caption. A match's end gets the largest that there is room for. */
static page_room room_for(const ui_seat *shown, const art_sheet *which, rect area)
{
    const bool outlined = card_is_outlined(shown->scene.screen);
    const bool is_result = ending_is_result(shown);
    const int rows = area.height - 3;
    const int most_rows = is_result || rows < DEAL_PICTURE_ROWS ? rows : DEAL_PICTURE_ROWS;
    const int text_width = which == &art_trophy ? WIDTH_OF_SUMS : LEAST_TEXT_WIDTH;
    page_room made = {.is_beside = true};
    made.place = art_place(which, outlined,
                           (rect){0, 0, area.width - text_width - FRAME_COLUMNS, most_rows});
    if (!made.place.width) {
        const int spare = rows - (is_result ? LEAST_TEXT_ROWS : shown->picture.open.players + 7);
        made.is_beside = false;
        made.place = art_place(which, outlined,
                               (rect){0, 0, area.width - 4, spare < most_rows ? spare : most_rows});
    }
    if (!made.place.width)
        return (page_room){0};
    made.place.height++;
    return made;
}

static void draw_mascot(const ui_seat *shown, const art_sheet *which, int seat, rect place)
{
    ui *screen = shown->scene.screen;
    char name[SETUP_NAME_SIZE + sizeof "…"];
    art_draw(screen, which, card_is_outlined(screen),
             (rect){place.x, place.y, place.width, place.height - 1}, INK_ACCENT);
    canvas_shorten(shown->scene.names[seat], place.width, name, sizeof name);
    ui_text(screen, box_centred(place, canvas_text_width(name), 1).x, place.y + place.height - 1,
            name, ON_PANEL, INK_STRONG);
}

/* Marigold petals on the felt, always in the same places. */
static void scatter_petals(ui *screen, rect area)
{
    static const ink inks[] = {INK_ACCENT, INK_ACCENT, INK_BAD, INK_GOOD};
    taas_rng rng = {0};
    for (int i = 0; i < area.width * area.height / 14; i++) {
        const int x = area.x + taas_rng_below(&rng, area.width);
        const int y = area.y + taas_rng_below(&rng, area.height);
        ui_text(screen, x, y, i % 3 ? "•" : "*", ON_FELT, inks[i % 4]);
    }
}

static void write_text(const ui_seat *shown, int width, prose *text)
{
    prose aside = seat_text(shown, TEXT_ASIDE);
    const bool has_saying = !ending_is_result(shown) && shown->scene.talk.speaker != TAAS_NO_SEAT;
    ending_write(shown, width, text);
    if (aside.length || has_saying)
        prose_add(text, INK_PLAIN, "\n");
    if (has_saying)
        seat_write_saying(shown, text);
    prose_append(text, &aside);
    prose_free(&aside);
}

void sheet_draw(full_table *self, key_line *offers)
{
    const ui_seat *shown = self->seat;
    const layout *parts = &shown->scene.layout;
    const taas_public *open = &shown->picture.open;
    ui *screen = full_screen_of(self);
    /* At a live table the prompt may be needed at any moment, to say who is being waited for. */
    const bool keeps_prompt = shown->runner->is_live || shown->cue.prompt.length;
    rect area = parts->middle;
    area.height = (keeps_prompt ? parts->prompt.y : parts->keys.y) - area.y;

    char title[64];
    if (ending_is_result(shown))
        snprintf(title, sizeof title, "Result of the %s", open->game->match_word);
    else if (shown->scene.is_one_deal)
        snprintf(title, sizeof title, "End of the %s", open->game->deal_word);
    else
        snprintf(title, sizeof title, "Scores after %s %d", open->game->deal_word, open->deals);
    const art_sheet *which = NULL;
    const int honoured = shown->game->choose_mascot(&shown->scene, &which);
    page_room picture = {0};
    if (honoured != TAAS_NO_SEAT)
        picture = room_for(shown, which, area);
    prose text = {0};
    if (ending_is_result(shown) && honoured != TAAS_NO_SEAT && !picture.place.width)
        prose_add(&text, INK_ACCENT, "%s", which->doodle);
    write_text(shown, page_text_width_with(area, &picture), &text);

    ui_fill(screen, area, ON_FELT);
    if (ending_is_result(shown))
        scatter_petals(screen, area);
    if (page_draw_with_room(screen, area, title, &text, &self->scroll, &picture) &&
        !key_line_offers(&shown->cue.offers, ACTION_UP))
        key_line_add(offers, ACTION_UP, "scroll");
    if (picture.place.width)
        draw_mascot(shown, which, honoured, picture.place);
    prose_free(&text);
}
