#include "ui/lobby/holds.h"

#include "base/text.h"

static void write_names(const visit *here, const char *lead, taas_seats seats, prose *text)
{
    prose_add(text, INK_PLAIN, "%s", lead);
    for (taas_cards rest = seats; rest;) {
        const int seat = taas_take_first(&rest);
        if (seat < here->setup.players)
            prose_add(text, INK_STRONG, "%s%s", here->setup.seats[seat].name, rest ? ", " : "");
    }
}

static void cue_pause(const guest *player, table_cue *cue)
{
    const visit *here = &player->visit;
    const roster_entry *self = visit_self(here);
    const roster_entry *host = roster_host(&here->people);
    prose_add(&cue->hold, INK_ACCENT, "Paused.");
    if (self->is_host)
        prose_add(&cue->hold, INK_PLAIN, " The clock has stopped until you go on.");
    else if (host)
        prose_add(&cue->hold, INK_PLAIN, " It goes on when %s says so.", host->name);
    if (self->is_host || !self->asks)
        key_line_add(&cue->offers, ACTION_PAUSE, self->is_host ? "go on" : "ask to go on");
    if (!ui_has_picture(player->screen))
        cue->hold_ending = self->is_host ? " Type resume." : " Type resume to ask.";
}

/* Whether a watcher has the name of someone awaited, with a number after it. */
static bool may_be_back(const visit *here)
{
    for (int i = 0; i < here->people.count; i++) {
        const roster_entry *watcher = &here->people.people[i];
        for (int seat = 0;
             watcher->is_here && watcher->seat == TAAS_NO_SEAT && seat < here->setup.players;
             seat++)
            if (taas_seats_have(here->awaited, seat) &&
                text_compare(watcher->name, here->setup.seats[seat].name) != TEXT_DIFFERENT)
                return true;
    }
    return false;
}

static void cue_absence(const guest *player, table_cue *cue)
{
    const visit *here = &player->visit;
    const bool is_adjourned = here->info.is_adjourned;
    const bool decides = visit_self(here)->is_host || (is_adjourned && here->seat != TAAS_NO_SEAT);
    if (is_adjourned)
        prose_add(&cue->hold, INK_ACCENT, "Adjourned, and kept. ");
    write_names(here, "Waiting for ", here->awaited, &cue->hold);
    cue->hold_until = here->adjourns_ms;
    if (decides)
        key_line_add(&cue->offers, ACTION_BOT, "go on with a bot");
    if (is_adjourned && may_be_back(here) && visit_self(here)->is_host)
        cue->hold_ending = ". If they are here as a watcher, give them the seat under players.";
    else if (is_adjourned && may_be_back(here) && here->seat == TAAS_NO_SEAT)
        cue->hold_ending = ". If that is you, ask the host for your seat.";
    else if (here->adjourns_ms == TABLE_NEVER)
        cue->hold_ending =
            decides && !ui_has_picture(player->screen) ? ". Type bot to go on without them." : ".";
    else if (ui_has_picture(player->screen))
        cue->hold_ending = ". Then it is adjourned, not lost.";
    else
        cue->hold_ending = ". After a minute the match is adjourned, not lost.";
}

/* Returns whether anyone has asked for a rematch. */
static bool write_wishes(const visit *here, prose *text)
{
    for (int i = 0; i < here->people.count; i++)
        if (here->people.people[i].is_ready)
            prose_add(text, INK_ACCENT, "%s%s",
                      text->length ? ", " : "For a rematch: ", here->people.people[i].name);
    return text->length > 0;
}

static void cue_result(const visit *here, table_cue *cue)
{
    const roster_entry *host = roster_host(&here->people);
    if (visit_self(here)->is_ready && here->starts_ms != TABLE_NEVER)
        prose_add(&cue->hold, INK_PLAIN, "The next match starts within a minute.");
    else if (visit_self(here)->is_ready && host)
        prose_add(&cue->hold, INK_PLAIN, "Waiting for %s.",
                  visit_self(here)->is_host ? "the players" : host->name);
    else if (host && host->is_ready)
        prose_add(&cue->hold, INK_ACCENT, "%s offers a rematch.", host->name);
    else if (here->starts_ms != TABLE_NEVER)
        prose_add(&cue->hold, INK_ACCENT, "The others want a rematch.");
    else if (!write_wishes(here, &cue->hold) && !here->info.has_started)
        prose_add(&cue->hold, INK_PLAIN, "The room is open, for %s next.",
                  here->info.setup.game->title);
    cue->hold_until = here->starts_ms;
}

/* How many are asking for a pause, and one of them. */
static int count_askers(const visit *here, const roster_entry **one)
{
    int count = 0;
    for (int i = 0; i < here->people.count && !here->info.is_paused; i++) {
        if (here->people.people[i].asks) {
            *one = &here->people.people[i];
            count++;
        }
    }
    return count;
}

void holds_cue(const guest *player, table_cue *cue)
{
    const visit *here = &player->visit;
    const taas_public *open = &here->sight->view.open;
    if (here->socket < 0 || here->is_returning) {
        prose_add(&cue->hold, INK_ACCENT, "Reconnecting. %s",
                  here->is_saved ? "Nothing is lost." : "The latest moves were not saved.");
    } else if (open->status == TAAS_MATCH_OVER) {
        cue_result(here, cue);
    } else if (visit_self(here)->is_away) {
        prose_add(&cue->hold, INK_BAD, "You are away, and a bot plays for you. ");
        const char *way_back = player->screen->is_touch ? "Tap the table." : "Press any key.";
        prose_add(&cue->hold, INK_PLAIN, "%s",
                  ui_has_picture(player->screen) ? way_back : "Press Enter.");
    } else if (here->info.is_paused) {
        cue_pause(player, cue);
    } else if (here->awaited) {
        cue_absence(player, cue);
    } else if (open->status != TAAS_PLAYING && taas_seats_have(here->ready, here->seat)) {
        write_names(here, "Waiting for ",
                    here->info.present & (taas_seats) ~(here->ready | here->info.covered),
                    &cue->hold);
    } else if (player->screen->is_touch || (visit_self(here)->is_host && holds_see(here).askers)) {
        key_line_add(&cue->standing, ACTION_PAUSE,
                     visit_self(here)->is_host ? "pause" : "ask pause");
    }
}

bool holds_stop_moves(const visit *here)
{
    return here->info.is_paused || here->awaited || visit_self(here)->is_away;
}

holds_seen holds_see(const visit *here)
{
    const roster_entry *asker = NULL;
    const int askers = count_askers(here, &asker);
    return (holds_seen){
        .askers = askers,
        .last_asker = asker ? asker->number : 0,
        .asks = visit_self(here)->asks && !here->info.is_paused,
        .present = here->info.present,
        .covered = here->info.covered,
        .claim = visit_self(here)->claim,
        .is_held = here->info.is_paused || here->awaited || here->socket < 0 || here->is_returning,
        .is_away = visit_self(here)->is_away,
    };
}

void holds_tell_of_asking(const guest *player, holds_seen before, ui_seat *shown)
{
    const visit *here = &player->visit;
    const ui *screen = player->screen;
    const roster_entry *host = roster_host(&here->people);
    const roster_entry *asker = NULL;
    const int askers = count_askers(here, &asker);
    char key[ACTION_KEY_TEXT];
    /* One may stop asking and another start between two looks. */
    if (!asker || !host || askers < before.askers ||
        (askers == before.askers && asker->number == before.last_asker))
        return;
    if (visit_self(here)->is_host) {
        const char *verb = screen->is_touch ? "tap" : ui_has_picture(screen) ? "press" : "type";
        seat_say(shown, INK_ACCENT, "%s%s for a pause: %s %s.", asker->name,
                 askers > 1 ? " and others ask" : " asks", verb,
                 screen->is_touch ? "Pause"
                                  : screen->presenter->name_action(screen, ACTION_PAUSE, key));
        shown->remark.outlasts_moves = true;
    } else if (visit_self(here)->asks && !before.asks) {
        seat_say(shown, INK_ACCENT, "You have asked for a pause. %s until %s agrees.",
                 here->setup.timer_seconds ? "The clock runs" : "Play goes on", host->name);
    }
}

void holds_announce(const guest *player, holds_seen before)
{
    const visit *here = &player->visit;
    const holds_seen now = holds_see(here);
    prose text = {0};
    if (!here->info.has_started || here->info.is_finished)
        return;
    for (int seat = 0; seat < here->setup.players; seat++) {
        const char *name = here->setup.seats[seat].name;
        if (seat != here->seat && taas_seats_have(now.covered & ~before.covered, seat))
            prose_add(&text, INK_PLAIN, "A bot plays for %s.\n", name);
        if (seat != here->seat && taas_seats_have(now.present & ~now.covered, seat) &&
            !taas_seats_have(before.present & ~before.covered, seat))
            prose_add(&text, INK_PLAIN, "Seat %d: %s is here.\n", seat + 1, name);
    }
    if (now.claim != before.claim && now.claim != TAAS_NO_SEAT)
        prose_add(&text, INK_PLAIN, "You take seat %d at the next deal. Type bot again not to.\n",
                  now.claim + 1);
    else if (now.claim != before.claim)
        prose_add(&text, INK_PLAIN, "You go on watching.\n");
    if (before.is_away && !now.is_away)
        prose_add(&text, INK_PLAIN, "You are playing again.\n");
    if (before.is_held && !now.is_held)
        prose_add(&text, INK_PLAIN, "Play goes on.\n");
    player->screen->presenter->announce(&text);
}
