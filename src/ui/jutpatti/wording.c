/* Jut Patti in words: the log, and how a hand stands. */
#include "coach/jutpatti/ranks.h"
#include "ui/jutpatti/parts.h"

const char *jutpatti_name_wilds(const scene *self)
{
    return jutpatti_name_rank(wilds_of(self));
}

void jutpatti_write_distance(const scene *self, taas_cards hand, bool is_brief, prose *text)
{
    const int to_go = pairs_to_go(self, hand);
    if (to_go == 0)
        prose_add(text, INK_ACCENT, "all pairs");
    else if (to_go == 1)
        prose_add(text, INK_ACCENT, is_brief ? "1 to go" : "1 pair to go");
    else
        prose_add(text, INK_PLAIN, is_brief ? "%d to go" : "%d pairs to go", to_go);
}

static void write_card(const scene *self, taas_cards card, prose *text)
{
    prose_add_cards(text, card, 0);
    if (card & wilds_of(self))
        prose_add(text, INK_ACCENT, "(wild)");
}

log_entry jutpatti_narrate(const scene *self, const taas_event *event, narration manner,
                           prose *text)
{
    const char *name = event->seat >= 0 ? self->names[event->seat] : "";
    switch ((enum taas_jutpatti_event)event->kind) {
    case TAAS_JUTPATTI_DEALT:
        break;
    case TAAS_JUTPATTI_TURNED_UP:
        prose_add_cards(text, event->cards, 0);
        prose_add(text, INK_PLAIN, "turned up: ");
        prose_add(text, INK_ACCENT, "%s are wild", jutpatti_name_wilds(self));
        break;
    case TAAS_JUTPATTI_TOOK:
    case TAAS_JUTPATTI_DREW:
        prose_add(text, INK_PLAIN, "%s %s ", name,
                  event->kind == TAAS_JUTPATTI_TOOK ? "took" : "drew");
        write_card(self, event->cards, text);
        break;
    case TAAS_JUTPATTI_RESHUFFLED:
        prose_add(text, INK_FAINT, "A new stock was shuffled");
        break;
    case TAAS_JUTPATTI_THREW:
        prose_add(text, INK_PLAIN, "%s threw ", manner == NARRATE_SENTENCES ? name : "and");
        write_card(self, event->cards, text);
        return LOG_CONTINUATION;
    case TAAS_JUTPATTI_CALLED:
        prose_add(text, INK_ACCENT, "%s called Jut Patti", name);
        return LOG_NEW_PARAGRAPH;
    case TAAS_JUTPATTI_STALEMATE:
        prose_add(text, INK_ACCENT, "Nobody called in %d turns each", TAAS_JUTPATTI_MAX_TURNS);
        return LOG_NEW_PARAGRAPH;
    }
    return LOG_LINE;
}
