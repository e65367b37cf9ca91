#include "ui/lobby/invite.h"

#include <string.h>

#include "ui/widgets/box.h"
#include "ui/widgets/qr.h"

static void write_link(const visit *here, prose *text)
{
    prose_add(text, INK_ACCENT, "%s%s\n", here->link, here->info.code);
}

static void write_ways_in(const visit *here, prose *text)
{
    prose_add(text, INK_PLAIN, "Invite: ");
    if (*here->link) {
        write_link(here, text);
        prose_add(text, INK_PLAIN, "or ");
    }
    prose_add(text, INK_ACCENT, "%s %s\n", here->invite, here->info.code);
}

/* A low window has room only for the first lines, and a guest needs the ways back most. A browser
 * finds its own way back. */
void invite_write(const guest *self, prose *text)
{
    const visit *here = &self->visit;
    const bool invites = here->account.has_key || visit_self(here)->is_owner;
    if (self->screen->is_page && *here->link) {
        prose_add(text, INK_PLAIN, "Invite: ");
        write_link(here, text);
        return;
    }
    if (invites)
        write_ways_in(here, text);
    prose_add(text, INK_PLAIN, "Your seat's PIN, to come back: ");
    prose_add(text, INK_ACCENT, "%s\n", here->pin);
    if (!here->account.has_key && !here->stands_in && *here->account.pass) {
        prose_add(text, INK_PLAIN, "Your pass, to keep: ");
        prose_add(text, INK_ACCENT, "%s\n", here->account.pass);
    }
    if (!invites)
        write_ways_in(here, text);
}

bool invite_tell(guest *self)
{
    prose text = {0};
    if (strcmp(self->code_told, self->visit.info.code) == 0)
        return false;
    memcpy(self->code_told, self->visit.info.code, WIRE_CODE_SIZE);
    invite_write(self, &text);
    self->screen->presenter->announce(&text);
    return true;
}

static bool offers_qr(const guest *self)
{
    return self->visit.qr.is_offered && ui_has_picture(self->screen);
}

/* It waits, so that the rows are not drawn once and then moved aside. */
bool invite_fetch_qr(guest *self)
{
    visit *here = &self->visit;
    if (offers_qr(self) && strcmp(here->qr.asked_for, here->info.code) != 0) {
        memcpy(here->qr.asked_for, here->info.code, WIRE_CODE_SIZE);
        visit_send(here, "qr", NULL);
        guest_sync(self, "One moment…");
    }
    return !self->screen->interrupted;
}

/* False if there is none for the room's present code. */
static bool find_qr(const guest *self, qr *found)
{
    const visit_qr *kept = &self->visit.qr;
    *found = (qr){.modules = kept->modules, .rows = kept->rows};
    return kept->modules && strcmp(kept->code, self->visit.info.code) == 0;
}

int invite_draw_aside(const form *menu, rect room)
{
    enum { MARGINS = 2, ROOMY = 16 };
    const guest *self = menu->context;
    const visit *here = &self->visit;
    qr code;
    /* A link that is broken over two lines can be neither clicked nor copied. */
    const int link = canvas_text_width(here->link) + WIRE_CODE_LENGTH + MARGINS;
    const int spare = room.width - (link > UI_MIN_WIDTH ? link : UI_MIN_WIDTH);
    if (!find_qr(self, &code) || !qr_fit(menu->screen, &code, spare, room.height))
        return 0;
    const rect extent = qr_extent(menu->screen, code);
    const int width = extent.width + (spare - extent.width >= ROOMY ? 2 * MARGINS : 0);
    const rect side = {room.x + room.width - width, room.y, width, room.height};
    const rect place = box_centred(side, extent.width, extent.height);
    ui_fill(menu->screen, side, ON_FELT);
    qr_draw(menu->screen, code, place.x, place.y);
    return width;
}

/* The QR code, or why not, and under it the link. It leaves a line for the form's one row. */
static int draw_alone(const form *menu, rect room)
{
    enum { BARS = 2, ROWS = 1 };
    const guest *self = menu->context;
    ui *screen = menu->screen;
    prose text = {0};
    qr code;
    write_link(&self->visit, &text);
    const int link_rows = prose_height(&text, room.width);
    const bool has_code = find_qr(self, &code);
    const bool fits = has_code && qr_fit(screen, &code, room.width, room.height - link_rows - ROWS);
    const rect extent = qr_extent(screen, code);
    if (!has_code) {
        prose_add(&text, INK_PLAIN, "\nThe arcade has sent no QR code.");
    } else if (!fits) {
        const int width = extent.width > room.width ? extent.width : room.width;
        const int height = extent.height + prose_height(&text, width) + ROWS + BARS;
        prose_add(&text, INK_PLAIN, "\nFor the QR code, enlarge the window to %dx%d.", width,
                  height > room.height + BARS ? height : room.height + BARS);
    }
    room.height -= ROWS;
    const int above = fits ? extent.height : 0;
    const rect all = box_centred(room, room.width, above + prose_height(&text, room.width));
    ui_fill(screen, room, ON_FELT);
    if (fits)
        qr_draw(screen, code, room.x + (room.width - extent.width) / 2, all.y);
    prose_draw(screen, &text, (rect){all.x, all.y + above, all.width, all.height - above}, 0,
               ON_FELT, PROSE_CENTRED);
    prose_free(&text);
    return room.height;
}

void invite_describe_qr(guest *self, form *menu)
{
    if (!offers_qr(self) ||
        !form_button(menu, "QR code", "", "The invite's link, for a phone's camera to scan."))
        return;
    form alone = {
        .screen = self->screen, .title = "Scan to join", .draw_crest = draw_alone, .context = self};
    while (guest_form_next(self, &alone) && invite_fetch_qr(self))
        if (form_button(&alone, "Back to the room", "", ""))
            break;
}
