#include "ui/scene/plate.h"

#include <ctype.h>
#include <stdio.h>

#include "term/glyphs.h"
#include "ui/widgets/box.h"

enum { FACE_WIDTH = 6, LEAST_NAME = 6, SPEAKING_ROWS = 3, BUBBLE_MARGINS = 3 };

static const char *face_of(const scene *stage, int seat)
{
    const bool ascii = stage->screen->prefs.ascii || glyphs_stand_in(L'▄');
    return cast_face_at(stage->setup, seat, stage->talk.moods[seat], ascii);
}

void plate_write_face(const scene *stage, int seat, prose *text)
{
    prose_add(text, INK_ACCENT, "%s ", face_of(stage, seat));
}

/* With no room for a face, a bot's square brackets go round its name. */
static void write_name(const scene *stage, int seat, int room, bool has_face, char *text,
                       size_t size)
{
    const setup_seat *sitter = &stage->setup->seats[seat];
    const bool has_brackets = sitter->is_bot && !has_face;
    char name[SETUP_NAME_SIZE + sizeof "…"];
    canvas_shorten(sitter->name, room - 2 * has_brackets, name, sizeof name);
    snprintf(text, size, has_brackets ? "[%s]" : "%s", name);
}

/* Draws the face, the name and then `after`, in one row. */
static void draw_name_row(const scene *stage, int seat, const plate *content, rect row,
                          const prose *after, bool is_centred)
{
    ui *screen = stage->screen;
    const bool is_roomy = row.width > 30;
    const int after_width = after->length ? prose_width(after) + 1 + is_roomy : 0;
    const bool has_face = row.width - after_width >= FACE_WIDTH + LEAST_NAME + 1;
    const int before_width = has_face ? FACE_WIDTH + 1 : 1;
    char name[SETUP_NAME_SIZE + 8];
    write_name(stage, seat, row.width - before_width - after_width, has_face, name, sizeof name);
    const int width = before_width + canvas_text_width(name) + after_width;
    const bool marked = content->is_marked;
    const surface on = marked ? ON_HIGHLIGHT : ON_FELT;
    int x = row.x + (is_centred ? (row.width - width) / 2 : 0);
    ui_fill(screen,
            (rect){x, row.y,
                   width - after_width + (width < row.width && (is_roomy || !after_width)), 1},
            on);
    const char number[] = {content->number ? (char)('0' + content->number) : ' ', '\0'};
    x = ui_text(screen, x, row.y, marked ? "▶" : number, content->number ? ON_HIGHLIGHT : on,
                INK_STRONG);
    if (has_face)
        x = ui_text(screen, x, row.y, face_of(stage, seat), on, marked ? INK_PLAIN : INK_ACCENT) +
            1;
    const bool has_cards = stage->view->hand_sizes[seat] || content->piles;
    x = ui_text(screen, x, row.y, name, on, has_cards || marked ? INK_STRONG : INK_FAINT);
    prose_draw(screen, after, (rect){x + 1 + is_roomy, row.y, after_width, 1}, 0, ON_FELT,
               PROSE_LEFT);
}

/* A dot parts two numbers, such as a count of cards and a score. */
static void add_part(prose *text, const prose *part)
{
    if (text->length && part->length) {
        const bool joins_numbers = isdigit((unsigned char)text->text[text->length - 1]) &&
                                   isdigit((unsigned char)part->text[0]);
        prose_add(text, INK_FAINT, joins_numbers ? " · " : " ");
    }
    prose_append(text, part);
}

static void add_absence(const scene *stage, int seat, prose *text)
{
    if (stage->marks->absences[seat])
        prose_add(text, INK_BAD, "%s%s", text->length ? " " : "", stage->marks->absences[seat]);
}

/* Everything in one row. The viewer's own cards need no counting. */
static void draw_line(const scene *stage, int seat, const plate *content, rect row, bool is_foot)
{
    const int cards = stage->view->hand_sizes[seat];
    prose after = {0};
    prose_append(&after, &content->status);
    if (!after.length && !(is_foot && seat == stage->view->seat))
        prose_add(&after, cards == 1 ? INK_ACCENT : INK_PLAIN,
                  is_foot ? (cards == 1 ? "%d card" : "%d cards") : "%d", cards);
    if (prose_width(&after) + prose_width(&content->standing) + LEAST_NAME + 1 <= row.width)
        add_part(&after, &content->standing);
    add_absence(stage, seat, &after);
    draw_name_row(stage, seat, content, row, &after, is_foot);
    prose_free(&after);
}

static void draw_open_cards(const scene *stage, taas_cards cards, rect room)
{
    prose text = {0};
    if (stage->view->open.game->card_order & TAAS_BY_RANK)
        prose_add_cards(&text, cards, scene_hand_order(stage));
    else
        prose_add_by_suit(&text, cards, scene_hand_order(stage), "  ");
    prose_draw(stage->screen, &text, room, 0, ON_FELT, PROSE_CENTRED);
    prose_free(&text);
}

/* The fan with its count, or the status; and then `after`. */
static void draw_holding(const scene *stage, int seat, const plate *content, rect room,
                         const prose *after)
{
    const int cards = content->status.length ? 0 : stage->view->hand_sizes[seat];
    prose text = {0};
    prose_append(&text, &content->status);
    if (cards)
        prose_add(&text, cards == 1 ? INK_ACCENT : INK_STRONG, "%d", cards);
    add_part(&text, after);
    const int text_width = prose_width(&text) < room.width ? prose_width(&text) : room.width;
    const int fans = content->piles ? content->piles : 1;
    const int length = content->piles ? content->pile_size : cards;
    const int fan = card_fan_width(length, (room.width - text_width - 1) / fans - 1, room.height);
    const int pitch = fan + (fan > 0);
    const int x = room.x + (room.width - fans * pitch - text_width) / 2;
    for (int i = 0; i < fans; i++)
        card_draw_fan(stage->screen, length, (rect){x + i * pitch, room.y, fan, room.height});
    prose_draw(stage->screen, &text,
               (rect){x + fans * pitch, room.y + room.height / 2, text_width, 1}, 0, ON_FELT,
               PROSE_LEFT);
    prose_free(&text);
}

/* A plate whose cards lie face up. Their count, or the status, goes beside the name. */
static void draw_open(const scene *stage, int seat, const plate *content, rect place)
{
    prose after = {0};
    prose_append(&after, &content->status);
    if (!after.length) {
        prose_add(&after, INK_STRONG, "%d", stage->view->hand_sizes[seat]);
        add_part(&after, &content->standing);
    }
    draw_name_row(stage, seat, content, (rect){place.x, place.y, place.width, 1}, &after, true);
    draw_open_cards(stage, content->open_cards,
                    (rect){place.x, place.y + 1, place.width, place.height - 1});
    prose_free(&after);
}

static void draw_rows(const scene *stage, int seat, const plate *content, rect place)
{
    const setup_seat *sitter = &stage->setup->seats[seat];
    const bool has_foot = place.height >= SPEAKING_ROWS;
    const int name_width = FACE_WIDTH + 2 + canvas_text_width(sitter->name);
    const bool fits_above =
        !stage->marks->absences[seat] && name_width + prose_width(&content->standing) < place.width;
    const rect holding = {place.x, place.y + 1, place.width, place.height - 1 - has_foot};
    prose after = {0};
    prose foot = {0};
    prose absence = {0};
    add_absence(stage, seat, &absence);
    draw_name_row(stage, seat, content, (rect){place.x, place.y, place.width, 1},
                  fits_above ? &content->standing : &absence, true);
    prose_free(&absence);
    if (!fits_above)
        prose_append(&after, &content->standing);
    if (sitter->is_bot && has_foot)
        prose_add(&foot, INK_FAINT, "%s%sbot",
                  sitter->is_program ? "" : taas_level_names[sitter->level],
                  sitter->is_program ? "" : " ");
    draw_holding(stage, seat, content, holding, &after);
    prose_draw(stage->screen, &foot, (rect){place.x, holding.y + holding.height, place.width, 1}, 0,
               ON_FELT, PROSE_CENTRED);
    prose_free(&after);
    prose_free(&foot);
}

static rect with_rows_below(const ring *seats, int seat)
{
    enum { SPARE_ROWS = 2 };
    rect place = seats->plates[seat];
    bool is_free = taas_seats_have(seats->flanking, seat);
    for (int other = 0; other < TAAS_MAX_SEATS; other++)
        is_free &=
            !rect_has(seats->plates[other], place.x, place.y + place.height + SPARE_ROWS - 1);
    place.height += is_free ? SPARE_ROWS : 0;
    return place;
}

void plate_draw(const scene *stage, const ring *seats, int seat, plate *content)
{
    const rect place = seats->plates[seat];
    if (place.height == 1)
        draw_line(stage, seat, content, place, seat == seats->foot_seat);
    else if (content->open_cards && seat != stage->view->seat)
        draw_open(stage, seat, content, with_rows_below(seats, seat));
    else
        draw_rows(stage, seat, content, place);
    prose_free(&content->standing);
    prose_free(&content->status);
}

bool plate_can_speak(const ring *seats, int seat)
{
    return seats->plates[seat].height >= SPEAKING_ROWS;
}

/* A strip as wide as the text needs, from `x` or as near to it as `within` allows. */
static rect place_bubble(const prose *text, int x, int y, rect within)
{
    const int wanted = prose_width(text) + BUBBLE_MARGINS;
    const int width = wanted < within.width ? wanted : within.width;
    const int last = within.x + within.width - width;
    x = x < last ? x : last;
    return (rect){x > within.x ? x : within.x, y, width,
                  prose_height(text, width - BUBBLE_MARGINS)};
}

/* A strip under the plate, with a tail at one end that points at its owner. A strip that is too
 * long to have an end there gives the owner's name instead. */
static void draw_bubble(const scene *stage, const ring *seats, int seat, const char *words,
                        surface on)
{
    enum { REACH = 5 }; /* from a plate's middle, within which a tail is under its face or name */
    const rect place = seats->plates[seat];
    const bool is_foot = seat == seats->foot_seat;
    const bool is_flanking = taas_seats_have(seats->flanking, seat);
    const rect within = is_flanking ? place : stage->layout.felt;
    const int middle = place.x + place.width / 2;
    const int y = place.y + place.height - 1;
    prose text = {0};
    prose_add(&text, INK_PLAIN, "%s", words);
    const int width = prose_width(&text) + BUBBLE_MARGINS;
    const int lead = width / 2 < REACH ? width / 2 : REACH;
    const bool tail_is_left =
        is_foot || is_flanking || middle - lead + width <= within.x + within.width;
    int x = tail_is_left ? middle - lead : middle + lead + 1 - width;
    const bool has_tail = tail_is_left || x >= within.x;
    if (is_foot) {
        x = within.x + within.width;
    } else if (!has_tail) {
        x = middle - width / 2;
        text.length = 0;
        prose_add(&text, INK_STRONG, "%s: ", stage->names[seat]);
        prose_add(&text, INK_PLAIN, "%s", words);
    }
    const rect bubble = place_bubble(&text, x, y, within);
    ui_fill(stage->screen, bubble, on);
    if (has_tail)
        ui_text(stage->screen, tail_is_left ? bubble.x : bubble.x + bubble.width - 1, y,
                is_foot ? "◀" : "▲", on, INK_FAINT);
    prose_draw(stage->screen, &text,
               (rect){bubble.x + 1 + tail_is_left, y, bubble.width - BUBBLE_MARGINS, bubble.height},
               0, on, PROSE_LEFT);
    prose_free(&text);
}

void plate_draw_voices(const scene *stage, const ring *seats)
{
    const int viewer = stage->view->seat;
    const int speaker = stage->talk.speaker;
    if (seats->foot.height && seats->foot_seat == TAAS_NO_SEAT && viewer >= 0) {
        prose text = {0};
        prose_add(&text, INK_STRONG, "%s's hand", stage->names[viewer]);
        prose_draw(stage->screen, &text, seats->foot, 0, ON_FELT, PROSE_CENTRED);
        prose_free(&text);
    }
    for (int seat = 0; seat < stage->setup->players; seat++)
        if (stage->marks->badges[seat] &&
            (plate_can_speak(seats, seat) || seat == seats->foot_seat))
            draw_bubble(stage, seats, seat, stage->marks->badges[seat], ON_HIGHLIGHT);
    if (speaker != TAAS_NO_SEAT && plate_can_speak(seats, speaker))
        draw_bubble(stage, seats, speaker, stage->talk.line, ON_CARD);
}
