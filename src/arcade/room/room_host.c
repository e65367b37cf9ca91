#include "arcade/room/room_host.h"

#include <string.h>

#include "arcade/room/chat.h"
#include "arcade/room/members.h"
#include "arcade/room/room_step.h"
#include "arcade/room/seats.h"
#include "base/clock.h"
#include "base/words.h"

static const room_member *host_of(const room *self)
{
    return room_member_numbered(self, self->host);
}

/* Whoever comes into an empty room is its host, and may have only guessed the code. */
static bool is_established(const room *self, taas_error *error)
{
    return self->host == self->owner || self->owner == ROSTER_NONE || host_of(self)->tally.played ||
           taas_fail(error, "That is for whoever made the room, or a host who has played in it.");
}

bool room_set_options(room *self, room_options options, taas_error *error)
{
    if (options.is_listed && !self->table.setup.timer_seconds)
        return taas_fail(error, "A listed room needs its timer: turn that on first.");
    self->options = options;
    self->has_strangers |= options.is_listed;
    self->changes.details = true;
    room_note_help(self);
    return true;
}

bool room_set_timer(room *self, const char *seconds, int64_t now, taas_error *error)
{
    int parsed = 0;
    if (!setup_parse_timer(seconds, &parsed, error))
        return false;
    if (parsed == 0 && self->options.is_listed)
        return taas_fail(
            error,
            "The timer can be 15, 30, 45, 60, 90 or 120. Only a private room can do without.");
    self->table.setup.timer_seconds = parsed;
    self->has_own_timer = true;
    /* A turn never gets longer, or a host could stall by changing the timer. */
    int64_t *deadlines = self->table.deadlines;
    int64_t before[TAAS_MAX_SEATS];
    memcpy(before, deadlines, sizeof before);
    if (room_is_in_play(self))
        table_restart_turn(&self->table, clock_earlier(now, self->timers.still_since));
    for (int seat = 0; parsed && seat < TAAS_MAX_SEATS; seat++)
        deadlines[seat] = clock_earlier(before[seat], deadlines[seat]);
    self->changes.details = true;
    return true;
}

bool room_set_code(room *self, const char *code, taas_error *error)
{
    if (!is_established(self, error))
        return false;
    words_copy(self->code, sizeof self->code, code);
    room_note(self, host_of(self), "%s has given the room a new code. The old one no longer works.",
              host_of(self)->person.name);
    self->changes.details = true;
    return true;
}

bool room_clear_tally(room *self, taas_error *error)
{
    if (!is_established(self, error))
        return false;
    ROOM_EACH_MEMBER (each, self)
        each->tally = (roster_tally){0};
    room_note(self, host_of(self), "%s has started a new tally.", host_of(self)->person.name);
    self->changes.details = true;
    return true;
}

/* Open seats go first, then bots', and then the seat of whoever sat down last. */
static int least_needed_seat(const room *self)
{
    int found = 0;
    int least = INT32_MAX;
    for (int seat = 0; seat < self->table.setup.players; seat++) {
        const room_member *member = room_member_at(self, seat);
        const int need =
            member ? 2 + self->ticks - member->moved_at : !taas_seats_have(self->open, seat);
        if (need <= least) {
            least = need;
            found = seat;
        }
    }
    return found;
}

/* The game has been asked whether it takes that many. */
static void resize(room *self, int players)
{
    table_setup *setup = &self->table.setup;
    while (setup->players > players)
        room_drop_seat(self, least_needed_seat(self));
    while (setup->players < players) {
        const int seat = setup->players++;
        setup->seats[seat] = (setup_seat){0};
        setup_seat_bot(setup, seat, TAAS_MEDIUM);
        self->open |= taas_seat_bit(seat);
    }
}

static bool note_new_terms(room *self)
{
    room_fill_seats(self);
    room_unready(self);
    return true;
}

bool room_set_game(room *self, const char *name, taas_error *error)
{
    table_setup *setup = &self->table.setup;
    taas_rules rules;
    const taas_game *game = taas_game_find(name, &rules, error);
    if (!game || !room_is_between_matches(self, error))
        return false;
    if (self->timers.starts_at != TABLE_NEVER)
        return taas_fail(error, "A quick match keeps the game that everyone came for.");
    if (self->options.waits_for_dropped == setup->game->waits_for_dropped)
        self->options.waits_for_dropped = game->waits_for_dropped;
    if (!self->has_own_timer)
        setup->timer_seconds = room_usual_timer(game);
    setup->game = game;
    setup->rules = rules;
    self->seat_limit = 0;
    resize(self, setup->players < game->min_players ? game->min_players : setup->players);
    resize(self, setup->players > game->max_players ? game->max_players : setup->players);
    room_note(self, host_of(self), "%s has changed the game to %s.", host_of(self)->person.name,
              game->title);
    return note_new_terms(self);
}

bool room_set_players(room *self, int players, taas_error *error)
{
    table_setup trial = self->table.setup;
    if (!room_is_between_matches(self, error) || !setup_resize(&trial, players, error))
        return false;
    self->seat_limit = players;
    resize(self, players);
    return note_new_terms(self);
}

bool room_set_seat(room *self, int seat, const char *kind, taas_error *error)
{
    const bool opens = strcmp(kind, "open") == 0;
    taas_level level = TAAS_MEDIUM;
    if (!room_is_between_matches(self, error) || !room_has_seat(self, seat, error) ||
        (!opens && !setup_parse_level(kind, &level, error)))
        return false;
    if (room_member_at(self, seat))
        return taas_fail(error, "Someone is sitting in that seat.");
    setup_seat_bot(&self->table.setup, seat, level);
    self->open = opens ? self->open | taas_seat_bit(seat) : taas_seats_without(self->open, seat);
    return note_new_terms(self);
}

bool room_set_rules(room *self, const char *rules, taas_error *error)
{
    table_setup *setup = &self->table.setup;
    taas_rules parsed = {0};
    taas_state trial;
    if (!room_is_between_matches(self, error) ||
        !taas_rules_parse(setup->game, rules, &parsed, error) ||
        !taas_start(&trial, setup->game, setup->players, parsed, NULL, error))
        return false;
    setup->rules = parsed;
    return note_new_terms(self);
}

bool room_begin(room *self, int64_t now, taas_error *error)
{
    if (!room_is_between_matches(self, error))
        return false;
    if (!room_present(self))
        return taas_fail(error, "Nobody is sitting at the table.");
    room_start(self, now);
    return true;
}

bool room_end_match(room *self, int64_t now, taas_error *error)
{
    const room_member *host = host_of(self);
    /* One that began in this very turn of the hall's loop has not been shown to anyone. */
    if (!room_is_in_play(self) || self->changes.replaced)
        return taas_fail(error, "No match is being played.");
    if (self->kind == ROOM_QUICK)
        return taas_fail(error, "A quick match is played to its end. Leave, and a bot takes over.");
    if (host->seat == TAAS_NO_SEAT && room_people(self) && !is_established(self, error))
        return false;
    room_note(self, host, "%s has ended the match.", host->person.name);
    room_gather(self, now);
    return true;
}

bool room_free_seat(room *self, int seat, int64_t now, taas_error *error)
{
    room_member *member = room_member_at(self, seat);
    if (!room_is_in_play(self) || !member || room_is_attentive(member))
        return taas_fail(error, "Only the seat of someone who is away from a match can be freed.");
    if (host_of(self)->seat == TAAS_NO_SEAT && !is_established(self, error))
        return false;
    room_note(self, member, "A bot has %s's seat, and a watcher may take it.", member->person.name);
    room_stand(self, member, now);
    member->is_away = false;
    return true;
}

bool room_remove(room *self, room_member *member, int64_t now, taas_error *error)
{
    if (!member || room_is_host(self, member))
        return taas_fail(error, "That is not another person's seat.");
    if (room_number_of(self, member) == self->owner && self->kind != ROOM_QUICK)
        return taas_fail(error, "%s made this room, and cannot be removed from it.",
                         member->person.name);
    if (!room_is_here(member) &&
        (member->seat == TAAS_NO_SEAT || host_of(self)->seat == TAAS_NO_SEAT) &&
        !is_established(self, error))
        return false;
    const int seat = room_is_in_play(self) ? member->seat : TAAS_NO_SEAT;
    room_note(self, member, "%s has been removed.", member->person.name);
    room_bar(self, member->person.key);
    room_bar(self, member->person.identity);
    room_bar(self, member->alias);
    room_expel(self, member, "The host has removed you from the room.", now);
    /* Where the game has no ruling for this, or refuses it, a bot goes on with the seat. */
    const taas_verb *verbs = self->table.setup.game->verbs;
    for (uint8_t verb = 0; seat != TAAS_NO_SEAT && verbs[verb].name; verb++)
        if (verbs[verb].removes_seat)
            room_rule(self, (taas_move){.verb = verb, .target = (taas_seat)seat}, now, error);
    return true;
}
