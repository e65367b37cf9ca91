/* Kitti in words: the names of sets, and the log. */
#include "ui/kitti/parts.h"
#include "ui/kitti/tally.h"

static kitti_tally tally_before(const scene *self, const taas_event *event)
{
    return kitti_tally_at(self->view, (int)(event - self->view->history));
}

kitti_name kitti_fit_name(const scene *self, taas_cards set, int width)
{
    for (int form = KITTI_NAME_WHOLE; form >= KITTI_NAME_CLASS; form--) {
        const kitti_name name = name_of(self, set, (kitti_name_form)form);
        if (canvas_text_width(name.text) <= width)
            return name;
    }
    return (kitti_name){""};
}

void kitti_write_set(const scene *self, taas_cards set, prose *text)
{
    taas_card cards[TAAS_KITTI_SET_SIZE];
    kitti_order_set(&self->view->open.rules, set, cards);
    for (int i = 0; i < TAAS_KITTI_SET_SIZE; i++)
        prose_add_cards(text, taas_only(cards[i]), 0);
}

static void narrate_set(const scene *self, const taas_event *event, const char *verb,
                        narration manner, prose *text)
{
    prose_add(text, INK_PLAIN, "%s %s ", self->names[event->seat], verb);
    kitti_write_set(self, event->cards, text);
    if (manner == NARRATE_SENTENCES)
        prose_add(text, INK_PLAIN, ", %s", name_of(self, event->cards, KITTI_NAME_PHRASE).text);
}

static void narrate_laying(const scene *self, const taas_event *event, narration manner,
                           prose *text)
{
    if (event->cards)
        narrate_set(self, event, "laid", manner, text);
    else if (event->kind == TAAS_KITTI_LAID_LAST)
        prose_add(text, INK_PLAIN, "%s is ready", self->names[event->seat]);
}

log_entry kitti_narrate(const scene *self, const taas_event *event, narration manner, prose *text)
{
    const char *name = event->seat >= 0 ? self->names[event->seat] : "";
    switch ((enum taas_kitti_event)event->kind) {
    case TAAS_KITTI_DEALT:
        break;
    case TAAS_KITTI_LAID:
    case TAAS_KITTI_LAID_LAST:
        narrate_laying(self, event, manner, text);
        break;
    case TAAS_KITTI_SHOWED:
        /* Its cards are still being turned over. */
        if (event != self->moment)
            narrate_set(self, event, "showed", manner, text);
        return event->seat == 0 ? LOG_NEW_PARAGRAPH : LOG_LINE;
    case TAAS_KITTI_WON:
        prose_add(text, INK_ACCENT, "%s won the %s show", name,
                  scene_ordinal(tally_before(self, event).begun));
        break;
    case TAAS_KITTI_TIED:
        prose_add(text, INK_ACCENT, "The %s show was a tie",
                  scene_ordinal(tally_before(self, event).begun));
        break;
    case TAAS_KITTI_TOOK:
        prose_add(text, INK_GOOD, "%s took the pot of %d", name, event->points);
        return LOG_NEW_PARAGRAPH;
    case TAAS_KITTI_SALAMI:
        prose_add(text, INK_GOOD, "Salami: 1 more point for winning every show");
        break;
    case TAAS_KITTI_KITTI:
        prose_add(text, INK_BAD, "Kitti: nobody took the pot");
        return LOG_NEW_PARAGRAPH;
    }
    return LOG_LINE;
}
